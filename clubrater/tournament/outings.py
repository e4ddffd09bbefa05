"""A section's games as each player saw them."""

from collections.abc import Iterable
from typing import NamedTuple

from clubrater.model.ids import CompetitorId
from clubrater.model.result import Result
from clubrater.tournament.competition import Competition, Encounter
from clubrater.trf import Colour

# Looked up once, since the standings ask these of every game after every key press.
REVERSED = {result: result.reversed for result in Result}
_PLAYED = {result: result.is_played for result in Result}


class Outing(NamedTuple):
    """One player's game or bye."""

    round: int  # 0 for a loose game
    opponent: CompetitorId | None
    colour: Colour | None
    result: Result  # as if this player had White
    played: bool  # finished over the board
    game: Encounter

    @property
    def met(self) -> bool:
        """For pairing, a forfeit gives neither an opponent nor a colour (C.04.2 art. 3.4, 3.5)."""
        return self.played or self.result.is_open


def outings_of(
    players: Iterable[CompetitorId], games: Iterable[Encounter]
) -> dict[CompetitorId, list[Outing]]:
    """Return each competitor's outings, in the order of the games."""
    found: dict[CompetitorId, list[Outing]] = {player: [] for player in players}
    for game in games:
        round, white, black, result = game.round or 0, game.white_id, game.black_id, game.result
        played = _PLAYED[result]
        if white in found:
            colour = None if black is None else Colour.WHITE
            found[white].append(Outing(round, black, colour, result, played, game))
        if black is not None and black in found:
            found[black].append(Outing(round, white, Colour.BLACK, REVERSED[result], played, game))
    return found


def outings(competition: Competition) -> dict[CompetitorId, list[Outing]]:
    return outings_of((entrant.id for entrant in competition.entrants), competition.games)


def rounds_held(competition: Competition) -> list[int]:
    """Return the rounds that have a board; a deleted round leaves a gap."""
    return sorted({game.round for game in competition.games if game.round})


def allocated_byes(history: Iterable[Outing]) -> int:
    return sum(outing.result is Result.BYE for outing in history)
