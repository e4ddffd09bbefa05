"""What a director should know about a round's boards before they go on the wall."""

from collections import Counter
from collections.abc import Iterator, Sequence

from clubrater.model.event import EventKind
from clubrater.model.result import Result
from clubrater.model.settings import configured
from clubrater.tournament.competition import Competition
from clubrater.tournament.outings import Outing, allocated_byes, outings
from clubrater.tournament.points import Points
from clubrater.tournament.systems import club_night
from clubrater.tournament.systems.colours import balance, twice_running
from clubrater.tournament.systems.kinds import SYSTEMS
from clubrater.tournament.systems.pairing import Board, Meeting, Pair, meetings
from clubrater.tournament.systems.swiss import free_points
from clubrater.trf import Colour


def histories_of(competition: Competition) -> dict[int, list[Outing]]:
    if competition.kind is EventKind.CLUB_NIGHT:
        return club_night.histories(competition)
    return outings(competition)


def rematches_of(competition: Competition, round: int) -> dict[Pair, Meeting]:
    system = SYSTEMS.get(competition.kind)
    return dict(system.rematches(competition, round)) if system else meetings(competition)


def warnings(competition: Competition, round: int, boards: Sequence[Board]) -> list[str]:
    """Board by board. The competition's own games of that round and later ones are ignored."""
    check = _Check(competition.until(round - 1), round)
    found = [warning for board in boards for warning in check.of(board)]
    if competition.kind is EventKind.SWISS:
        seats = Counter(player for board in boards for player in board.players)
        found += [f"{check.name(p)} is on more than one board." for p, n in seats.items() if n > 1]
    return list(dict.fromkeys(found))


class _Check:
    def __init__(self, competition: Competition, round: int) -> None:
        self._entrants = {entrant.member_id: entrant for entrant in competition.entrants}
        self._histories = histories_of(competition)
        self._rematches = rematches_of(competition, round)
        self._worth = configured(Points, competition.settings)
        self._is_swiss = competition.kind is EventKind.SWISS
        self._round = round

    def name(self, player: int) -> str:
        return self._entrants[player].name if player in self._entrants else "A new entrant"

    def of(self, board: Board) -> Iterator[str]:
        if board.black is None:
            if board.result is Result.BYE:
                yield from self._bye(board.white)
            return
        both = f"{self.name(board.white)} and {self.name(board.black)}"
        if met := self._rematches.get(frozenset(board.players)):
            yield f"{both} already met {met.when}."
        white, black = map(self._entrants.get, board.players)
        if white and black and white.groups & black.groups:
            yield f"{both} are to be kept apart."
        if not board.result.is_forfeit:
            yield from self._colour(board.white, Colour.WHITE)
            yield from self._colour(board.black, Colour.BLACK)

    def _colour(self, player: int, colour: Colour) -> Iterator[str]:
        history, word = self._histories.get(player, []), colour.name.title()
        if twice_running(history) is colour:
            yield f"{self.name(player)} has {word} for the third time in a row."
        elif self._is_swiss and (lead := balance(history) * (1 if word == "White" else -1)) >= 2:
            other = colour.other.name.title()
            yield f"{self.name(player)} will have had {lead + 1} more {word}s than {other}s."

    def _bye(self, player: int) -> Iterator[str]:
        history = self._histories.get(player, [])
        had = allocated_byes(history)
        # In a long league the bye comes round again; it is only unfair out of turn.
        due = (p for p, entrant in self._entrants.items() if entrant.is_due(self._round))
        if had and (self._is_swiss or any(allocated_byes(self._histories[p]) < had for p in due)):
            yield f"{self.name(player)} has already had the allocated bye."
        elif self._is_swiss and (free := free_points(history, self._worth)):
            yield (
                f"{self.name(player)} gets the bye after a win without playing "
                f"in round {free[-1].round}."
            )
