"""One player's share of a result, and the result or bye that shares add up to."""

import re
from enum import Enum
from functools import lru_cache

from clubrater.exchange.results import simplified
from clubrater.model.result import Result
from clubrater.model.text import plain


class Score(Enum):
    """The values are how a crosstable writes them."""

    WIN = "1"
    DRAW = "½"
    LOSS = "0"
    FORFEIT_WIN = "+"
    FORFEIT_LOSS = "-"
    OPEN = "*"

    @property
    def points(self) -> float:
        return {Score.WIN: 1, Score.FORFEIT_WIN: 1, Score.DRAW: 0.5}.get(self, 0)

    @property
    def opposite(self) -> "Score":
        return next(black for white, black in _RESULTS if white is self)

    @property
    def as_bye(self) -> Result:
        return {1: Result.FULL_BYE, 0.5: Result.HALF_BYE}.get(self.points, Result.ZERO_BYE)


_WORDS = {  # not for translation
    Score.WIN: "1 w win won wins sieg gewonnen gain gagne victoire victoria gana winst",
    Score.DRAW: "½ = d draw drawn drew tie remis remise nul nulle tablas empate gelijk",
    Score.LOSS: "0 l loss lost lose niederlage verloren perte perdu defaite derrota verlies",
    Score.FORFEIT_WIN: "+ 1f 1ff f1 1x x1 1k 1r wo w/o",
    Score.FORFEIT_LOSS: "- -- f ff 0f 0ff f0 0k 0r def",
    Score.OPEN: "* ?",
}
_SCORES = {word: score for score, words in _WORDS.items() for word in words.split()}
# The first with each of White's scores is the usual one.
_RESULTS = {
    (Score.WIN, Score.LOSS): Result.WHITE_WINS,
    (Score.LOSS, Score.WIN): Result.BLACK_WINS,
    (Score.DRAW, Score.DRAW): Result.DRAW,
    (Score.FORFEIT_WIN, Score.FORFEIT_LOSS): Result.WHITE_WINS_BY_FORFEIT,
    (Score.FORFEIT_LOSS, Score.FORFEIT_WIN): Result.BLACK_WINS_BY_FORFEIT,
    (Score.OPEN, Score.OPEN): Result.OPEN,
    (Score.WIN, Score.FORFEIT_LOSS): Result.WHITE_WINS_BY_FORFEIT,
    (Score.FORFEIT_WIN, Score.LOSS): Result.WHITE_WINS_BY_FORFEIT,
    (Score.FORFEIT_LOSS, Score.WIN): Result.BLACK_WINS_BY_FORFEIT,
    (Score.LOSS, Score.FORFEIT_WIN): Result.BLACK_WINS_BY_FORFEIT,
    (Score.FORFEIT_LOSS, Score.FORFEIT_LOSS): Result.DOUBLE_FORFEIT,
    (Score.LOSS, Score.LOSS): Result.DOUBLE_FORFEIT,
    (Score.DRAW, Score.LOSS): Result.ONLY_WHITE_DRAWS,
    (Score.LOSS, Score.DRAW): Result.ONLY_BLACK_DRAWS,
}
_WHITE = "w white weiss wit blanc blancs blancas"  # not for translation
_BLACK = "b black s schwarz z zwart n noir noirs negras"  # not for translation


@lru_cache(maxsize=1024)
def score_in(cell: str) -> Score | None:
    simple = simplified(cell[:20])
    return _SCORES.get(simple) or _SCORES.get(plain(simple))


def result_of(white: Score, black: Score | None = None) -> Result | None:
    """Return the result, or None if the two scores cannot be of one game."""
    return _RESULTS.get((white, black or white.opposite))


def points_in(cell: str) -> float | None:
    """Return a total such as 3½, 3,5 or 3."""
    match = re.fullmatch(r"(\d{1,3}(?:[.,]\d\d?)?)? ?(½|1/2)?", cell)
    if not (match and cell):
        return None
    return float((match[1] or "0").replace(",", ".")) + 0.5 * bool(match[2])


def is_white(cell: str, *, b_is_white: bool = False) -> bool | None:
    """Return whether the colour is White, or None if it is no colour.

    In French and Spanish, B is White. A column shows that by having N for Black.
    """
    word = cell.casefold().strip("(). ")
    if word in _WHITE.split() or (word == "b" and b_is_white):
        return True
    return False if word in _BLACK.split() else None
