"""Every game is written twice, once on each player's line. This makes the two agree."""

from collections.abc import Mapping

from clubrater.model.words import msg
from clubrater.trf.player_line import PlayerLine
from clubrater.trf.report import RATED, UNRATED, Cell, Colour, Mark

_OPPOSITE = {
    Mark.WIN: Mark.LOSS,
    Mark.LOSS: Mark.WIN,
    Mark.DRAW: Mark.DRAW,
    Mark.FORFEIT_WIN: Mark.FORFEIT_LOSS,
    Mark.FORFEIT_LOSS: Mark.FORFEIT_WIN,
    Mark.OPEN: Mark.OPEN,
}
# Laws of Chess 12.9: after a penalty the two scores may add up to less than one.
_PENALTIES = ({Mark.LOSS}, {Mark.DRAW, Mark.LOSS})
_FORFEITED = {Mark.WIN: Mark.FORFEIT_WIN, Mark.LOSS: Mark.FORFEIT_LOSS}
_FORFEITS = set(_FORFEITED.values())


def reconcile(players: Mapping[int, PlayerLine]) -> None:
    """Complete the cells from each other, with a warning; refuse those that contradict."""
    done: set[tuple[int, int]] = set()
    for number, own in players.items():
        for round, cell in list(own.cells.items()):
            if cell.opponent is None or (number, round) in done:
                continue
            if cell.opponent == number:
                raise own.line.refusal(
                    msg(
                        "{name} is their own opponent in round {round}.",
                        name=own.player.name,
                        round=round,
                    )
                )
            if cell.opponent not in players:
                raise own.line.refusal(
                    msg(
                        "the opponent in round {round} is number {opponent}, who has no line.",
                        round=round,
                        opponent=cell.opponent,
                    )
                )
            _agree(own, players[cell.opponent], round)
            done.add((cell.opponent, round))


def _agree(own: PlayerLine, other: PlayerLine, round: int) -> None:
    name, opponent, line = own.player.name, other.player.name, other.line.number
    cell, answer = own.cells[round], other.cells.get(round)
    absent = answer == Cell(Mark.ZERO_BYE) and cell.mark is Mark.FORFEIT_WIN
    if (answer is None or absent) and own.in_columns and other.in_columns:
        own.line.warn(
            msg(
                "the game of round {round} between {name} and {opponent} is missing from line "
                "{line}, and is taken from this line.",
                round=round,
                name=name,
                opponent=opponent,
                line=line,
            )
        )
        answer = Cell(_opposite(cell.mark), own.player.number)
    elif answer is None or answer.opponent != own.player.number:
        raise own.line.refusal(
            msg(
                "it has a game in round {round} between {name} and {opponent}, but line {line} "
                "says otherwise.",
                round=round,
                name=name,
                opponent=opponent,
                line=line,
            )
        )

    marks = _marks(cell.mark, answer.mark)
    if marks is None:
        raise own.line.refusal(
            msg(
                "the result of round {round} between {name} and {opponent} is “{here}” here "
                "and “{there}” on line {line}.",
                round=round,
                name=name,
                opponent=opponent,
                here=cell.mark.value,
                there=answer.mark.value,
                line=line,
            )
        )
    if marks != (cell.mark, answer.mark):
        own.line.warn(
            msg(
                "the result of round {round} between {name} and {opponent} is written "
                "differently on line {line}; it is read as “{here}” to “{there}”.",
                round=round,
                name=name,
                opponent=opponent,
                here=marks[0].value,
                there=marks[1].value,
                line=line,
            )
        )

    colour = cell.colour or (answer.colour.other if answer.colour else None)
    if cell.colour is answer.colour:
        if marks[0] not in _FORFEITS:  # the colours of a forfeit count for nothing
            if colour:
                raise own.line.refusal(
                    msg(
                        "in round {round} between {name} and {opponent}, line {line} has the "
                        "same colour.",
                        round=round,
                        name=name,
                        opponent=opponent,
                        line=line,
                    )
                )
            own.line.warn(
                msg(
                    "the game of round {round} between {name} and {opponent} has no colours; "
                    "they are made up.",
                    round=round,
                    name=name,
                    opponent=opponent,
                )
            )
        lower = own.player.number < other.player.number
        colour = Colour.WHITE if lower == bool(round % 2) else Colour.BLACK
    assert colour
    own.cells[round] = Cell(marks[0], other.player.number, colour)
    other.cells[round] = Cell(marks[1], own.player.number, colour.other)


def _opposite(mark: Mark) -> Mark:
    return UNRATED[_OPPOSITE[RATED[mark]]] if mark in RATED else _OPPOSITE[mark]


def _marks(own: Mark, other: Mark) -> tuple[Mark, Mark] | None:
    """Return the two marks as one result; None if they disagree about who scored."""
    if own is Mark.OPEN:
        return _opposite(other), other
    if other is Mark.OPEN:
        return own, _opposite(own)
    unrated = own in RATED or other in RATED
    own, other = RATED.get(own, own), RATED.get(other, other)
    if {own, other} & _FORFEITS:
        own, other = _FORFEITED.get(own, own), _FORFEITED.get(other, other)
        agreed = {own, other} in (_FORFEITS, {Mark.FORFEIT_LOSS})
        return (own, other) if agreed else None
    if other is not _OPPOSITE[own] and {own, other} not in _PENALTIES:
        return None
    return (UNRATED[own], UNRATED[other]) if unrated else (own, other)
