"""What a pairing is, and what every pairing system offers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from clubrater.model.errors import ClubError
from clubrater.model.result import Result
from clubrater.model.settings import setting
from clubrater.tournament.competition import Competition, Entrant
from clubrater.tournament.outings import rounds_held
from clubrater.trf.report import MOST_ROUNDS

Pair = frozenset[int]  # of member ids


@dataclass(frozen=True, slots=True)
class Board:
    white: int
    black: int | None
    result: Result = Result.OPEN  # a bye's is known at once
    reason: str = ""  # stored with the game, so it names nobody

    @property
    def players(self) -> tuple[int, ...]:
        return (self.white,) if self.black is None else (self.white, self.black)


@dataclass(frozen=True, slots=True)
class Proposal:
    round: int
    boards: tuple[Board, ...]  # games from the top, then the odd one out, then requested byes
    warnings: tuple[str, ...] = ()


class NoLegalPairing(ClubError):
    """The rules allow no pairing of those present. The fewest rematches are the way on."""


@dataclass(frozen=True)
class Schedule:
    rounds: int = setting(0, "Rounds", "How many are planned; 0 leaves it open.", high=MOST_ROUNDS)


@dataclass(frozen=True, slots=True)
class Meeting:
    """An earlier game that makes a pair's next one a rematch."""

    age: int  # 1 for the round before
    when: str  # as in "they met in round 3"


class PairingSystem(Protocol):
    """A module. Its functions are given the competition as it stood before the round."""

    @property
    def SETTINGS(self) -> type: ...

    def pair(self, competition: Competition, round: int, players: Sequence[Entrant]) -> list[Board]:
        """A board for each of the players, of whom there are two at least."""

    def rematches(self, competition: Competition, round: int) -> Mapping[Pair, Meeting]:
        """The pairs that this system does not want to meet in the round."""


def meetings(competition: Competition, latest: int | None = None) -> dict[Pair, Meeting]:
    """Each pair's last game, over the board or still open, in that many of the latest rounds."""
    rounds = rounds_held(competition)[::-1]
    ages = {round: age for age, round in enumerate(rounds[:latest], 1)}
    return {
        frozenset(game.players): Meeting(ages[game.round], f"in round {game.round}")
        for game in competition.games
        if game.round in ages and game.black_id is not None and not game.result.is_forfeit
    }


def board_order(
    players: Sequence[int], scores: Mapping[int, float], numbers: Mapping[int, int]
) -> tuple[float, float, int]:
    """The higher score, then the sum of both, then the better player's number (C.04.2 art. 3.6)."""
    better = min(players, key=lambda player: (-scores[player], numbers[player]))
    return -scores[better], -sum(scores[player] for player in players), numbers[better]
