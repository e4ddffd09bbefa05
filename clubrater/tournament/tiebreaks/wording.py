"""A tie-break's arithmetic in a director's words."""

from clubrater.model.ids import CompetitorId
from clubrater.model.result import Result
from clubrater.tournament.tiebreaks.field import Field, Term, Working

_OUTCOMES = {
    Result.OPEN: "open game against",
    Result.POSTPONED: "postponed game against",
    Result.WHITE_WINS: "beat",
    Result.DRAW: "drew with",
    Result.ONLY_WHITE_DRAWS: "half a point against",
    Result.WHITE_WINS_BY_FORFEIT: "won by forfeit against",
    Result.BLACK_WINS_BY_FORFEIT: "forfeited against",
    Result.DOUBLE_FORFEIT: "double forfeit with",
    Result.BLACK_WINS: "lost to",
    Result.BOTH_LOSE: "no points against",
    Result.ONLY_BLACK_DRAWS: "no points against",
}


def figure(number: float) -> str:
    return f"{number:.3f}".rstrip("0").rstrip(".")


def happened(field: Field, round: int, opponent: CompetitorId | None, result: Result | None) -> str:
    """As in "Round 2, beat Ada Quill"; the result is as if the player had White."""
    if result is None:
        what = "absent"
    elif opponent is None:
        what = result.text
    else:
        what = f"{_OUTCOMES[result]} {field.entrants[opponent].name}"
    return f"Round {round}, {what}" if round else what[:1].upper() + what[1:]


def worded(field: Field, working: Working) -> list[str]:
    """A line for each term, then one for the value."""
    if working.value is None:
        return ["No game is finished over the board yet, so there is no value."]
    lines = [_line(field, term) for term in working.terms]
    return [*lines, f"{working.summary}: {figure(working.value)}"]


def _line(field: Field, term: Term) -> str:
    turn = term.turn
    line = f"{happened(field, turn.round, turn.opponent, turn.result)}: {figure(term.value)}"
    if term.note:
        line += f" ({term.note.format(*map(figure, term.figures))})"
    return line if term.counts else f"{line}, not counted"
