"""Boards, proposals, and the earlier meetings that every pairing system minds."""

import datetime as dt
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from clubrater.model.errors import ClubError
from clubrater.model.ids import CompetitorId
from clubrater.model.result import Result
from clubrater.model.settings import setting
from clubrater.model.words import NOTHING, Message, msg
from clubrater.tournament.competition import Competition
from clubrater.tournament.outings import rounds_held
from clubrater.trf.report import MOST_ROUNDS

Pair = frozenset[CompetitorId]  # of competitors


@dataclass(frozen=True, slots=True)
class Board:
    white: CompetitorId
    black: CompetitorId | None
    result: Result = Result.OPEN  # a bye's is known at once
    reason: Message = NOTHING  # stored with the game, so it names nobody

    @property
    def players(self) -> tuple[CompetitorId, ...]:
        return (self.white,) if self.black is None else (self.white, self.black)


@dataclass(frozen=True, slots=True)
class Proposal:
    round: int
    boards: tuple[Board, ...]  # games from the top, then the odd one out, then requested byes
    warnings: tuple[Message, ...]
    basis: object  # from `basis_of`; once that differs, the proposal is out of date


def basis_of(competition: Competition, round: int) -> object:
    """Return all that a pairing of that round rests on. The round's own results are no part."""
    entrants = [
        (each.id, each.is_due(round), each.withdrawn, each.requested_byes.get(round), each.groups)
        for each in competition.entrants
    ]
    games = [
        (game.round, game.players, None if game.round == round and game.black_id else game.result)
        for game in competition.games
    ]
    return competition.kind, dict(competition.settings), entrants, games


class NoLegalPairing(ClubError):
    """The rules allow no pairing of those present. The fewest rematches are the way on."""


@dataclass(frozen=True)
class Schedule:
    rounds: int = setting(
        0, msg("Rounds"), msg("How many are planned; 0 leaves it open."), high=MOST_ROUNDS
    )


@dataclass(frozen=True, slots=True)
class Meeting:
    """An earlier game that makes a pair's next one a rematch."""

    age: int  # 1 for the round before
    round: int | None = None  # None for a game in another event
    date: dt.date | None = None  # of such a game, if it has one

    def warning(self, one: str, other: str) -> Message:
        if self.round is not None:
            return msg(
                "{one} and {other} already met in round {round}.",
                one=one,
                other=other,
                round=self.round,
            )
        if self.date:
            return msg(
                "{one} and {other} already met on {day}.", one=one, other=other, day=self.date
            )
        return msg("{one} and {other} already met in another event.", one=one, other=other)

    @property
    def excuse(self) -> Message:
        """Why they are paired all the same."""
        if self.round is not None:
            return msg(
                "They met in round {round}, but no pairing has fewer rematches.", round=self.round
            )
        if self.date:
            return msg("They met on {day}, but no pairing has fewer rematches.", day=self.date)
        return msg("They met in another event, but no pairing has fewer rematches.")


def meetings(competition: Competition, latest: int | None = None) -> dict[Pair, Meeting]:
    """Return each pair's last game, played or still open, in that many of the latest rounds."""
    rounds = rounds_held(competition)[::-1]
    ages = {round: age for age, round in enumerate(rounds[:latest], 1)}
    return {
        frozenset(game.players): Meeting(ages[game.round], game.round)
        for game in competition.games
        if game.round in ages and game.black_id is not None and not game.result.is_forfeit
    }


def board_order(
    players: Sequence[CompetitorId],
    scores: Mapping[CompetitorId, float],
    numbers: Mapping[CompetitorId, int],
) -> tuple[float, float, int]:
    """Order boards by the higher score, the sum of both, and the number (C.04.2 art. 3.6)."""
    better = min(players, key=lambda player: (-scores[player], numbers[player]))
    return -scores[better], -sum(scores[player] for player in players), numbers[better]
