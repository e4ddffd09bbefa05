"""Tie-breaks that look only at a player's own results (C.07 art. 7)."""

from collections.abc import Callable
from itertools import groupby

from clubrater.model.ids import CompetitorId
from clubrater.model.result import Result
from clubrater.model.words import msg
from clubrater.tournament.outings import REVERSED
from clubrater.tournament.tiebreaks.codes import Code
from clubrater.tournament.tiebreaks.field import Field, Term, Turn, Working, summed
from clubrater.trf import Colour

_SO_FAR, _STARTING_NUMBER = msg("the score so far"), msg("Starting number")
_COUNTED: dict[str, Callable[[Turn, Field], bool]] = {
    "WIN": lambda turn, field: turn.points == field.worth.win and not turn.is_open,  # art. 7.1
    "WON": lambda turn, _: turn.result is Result.WHITE_WINS,  # art. 7.2
    "BPG": lambda turn, _: turn.played and turn.colour is Colour.BLACK,  # art. 7.3
    "BWG": lambda turn, _: turn.result is Result.WHITE_WINS and turn.colour is Colour.BLACK,
    "REP": lambda turn, _: not turn.given_up,  # art. 7.6
    "GE": lambda turn, _: not turn.given_up,  # its name until 2024
}


def count(field: Field, code: Code) -> dict[CompetitorId, Working]:
    counts = _COUNTED[code.system]
    terms = {p: [Term(t, 1) for t in turns if counts(t, field)] for p, turns in field.turns.items()}
    return {player: Working(len(own), own) for player, own in terms.items()}


def progressive(field: Field, code: Code) -> dict[CompetitorId, Working]:
    """Sum the running scores (art. 7.5). Among loose games, each game counts as a round."""
    found = {}
    for player, turns in field.turns.items():
        terms: list[Term] = []
        running = 0.0
        for _, step in groupby(enumerate(turns), key=lambda item: item[1].round or -item[0]):
            together = [turn for _, turn in step]
            running += sum(turn.points for turn in together)
            counts = len(terms) >= code.cut_low
            terms.append(Term(together[-1], running, _SO_FAR, (), counts))
        found[player] = summed(terms)
    return found


def standard_points(field: Field, code: Code) -> dict[CompetitorId, Working]:
    """Score a game against the opponent's points, and any other round against a draw (art. 7.7)."""

    def term(turn: Turn) -> Term:
        bar = field.worth.of(REVERSED[turn.result]) if turn.result and turn.played else None
        bar = field.worth.draw if bar is None else bar
        return Term(turn, 1.0 if turn.points > bar else 0.5 if turn.points == bar else 0.0)

    return {
        player: summed([term(turn) for turn in turns if turn.result and not turn.is_open])
        for player, turns in field.turns.items()
    }


def starting_number(field: Field, code: Code) -> dict[CompetitorId, Working]:
    """Return each player's starting number (art. 7.8)."""
    return {p: Working(e.number, (), _STARTING_NUMBER) for p, e in field.entrants.items()}
