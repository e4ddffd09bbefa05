"""From key presses to results.

One key is a result, and it is saved at once. Someone who goes on from habit, as in 1/2-1/2, is
still on the same board: the further keys confirm or amend that result.
"""

from typing import NamedTuple

from clubrater.model.result import Result
from clubrater.model.words import NOTHING, Message, lines, msg

LEGEND = lines(
    msg("1 or W: White wins"),
    msg("0 or L: Black wins"),
    msg("5, = or D: a draw"),
    msg("F and then 1, 0 or F: won by forfeit, or both absent"),
    msg("P: postponed"),
    msg("Delete clears a result, and Enter corrects the players or the date."),
)

_SPELLINGS = {  # not for translation
    spelling: result
    for result, spellings in {
        Result.WHITE_WINS: "1 w 1-0",
        Result.BLACK_WINS: "0 l 0-1",
        Result.DRAW: "5 = d ½ ½-½ =-= 5-5 1/ 1/2 1/2-1/2 0. 0.5 0.5-0.5 .5 .5-.5",
        Result.WHITE_WINS_BY_FORFEIT: "f1 fw f1-0 + +- +/- +--",
        Result.BLACK_WINS_BY_FORFEIT: "f0 fl f0-1 -+ -/+ --+",
        Result.DOUBLE_FORFEIT: "ff 0-0 -/- ---",
        Result.POSTPONED: "p",
    }.items()
    for spelling in spellings.split()
}
_BEGINNINGS = {spelling[:end] for spelling in _SPELLINGS for end in range(1, len(spelling) + 1)}
_SAME_KEYS = str.maketrans({":": "-", "–": "-", ",": ".", " ": None})


def _normal(text: str) -> str:
    return text.lower().translate(_SAME_KEYS)


def spelled(text: str) -> Result | None:
    """Return the result that the whole text spells, if any."""
    return _SPELLINGS.get(_normal(text))


class Stroke(NamedTuple):
    result: Result | None = None
    amends: bool = False  # it replaces the last result, and does not go on the next board
    hint: Message = NOTHING


class ResultKeys:
    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._typed = ""
        self._given: Result | None = None

    @property
    def is_midway(self) -> bool:
        """Whether the last key was part of a result."""
        return bool(self._typed)

    def press(self, key: str) -> Stroke:
        key = _normal(key)
        if not key:
            return Stroke()
        if self._typed + key not in _BEGINNINGS:
            # After "1-" or "F", a wrong key is a slip and must not land on the next board.
            slip = self._typed if self._typed not in _SPELLINGS else ""
            self.reset()
            if slip or key not in _BEGINNINGS:
                return Stroke(
                    hint=msg(
                        "“{keys}” is not a result. Type 1, 0 or =, or click one.", keys=slip + key
                    )
                )
        self._typed += key
        result = _SPELLINGS.get(self._typed)
        if self._typed == "f":
            return Stroke(
                hint=msg("Forfeit: 1 if White wins, 0 if Black wins, F if both are absent.")
            )
        if result is None or result is self._given:
            return Stroke()
        amends, self._given = self._given is not None, result
        return Stroke(result, amends)
