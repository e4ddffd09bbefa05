"""What a cell looks like. A cell may look like several things: 1 is a count and a score."""

import re
from enum import Enum, auto
from functools import lru_cache

from clubrater.exchange.cells.people import ADDRESS, both_players, why_no_name
from clubrater.exchange.cells.ratings import NO_NUMBER, likely_rating, may_be_a_year
from clubrater.exchange.cells.rounds import Dialect, outing_in
from clubrater.exchange.cells.scores import is_white, points_in, score_in
from clubrater.exchange.cells.titles import title_in
from clubrater.exchange.dates import date_within
from clubrater.exchange.headings import heads_players
from clubrater.exchange.results import result_in, says_bye, says_nobody
from clubrater.model.member import DETAILS


class Shape(Enum):
    NAME = auto()
    PAIRING = auto()  # both players
    NOBODY = auto()
    FIGURE = auto()  # any number
    COUNT = auto()  # a board, a round or a place
    RATING = auto()
    YEAR = auto()
    BLANK = auto()  # a dash, or "unrated"
    RESULT = auto()  # both sides' scores
    SCORE = auto()  # one side's
    OUTING = auto()  # a crosstable's opponent and score
    COLOUR = auto()
    JOINT = auto()  # what stands between two names or two scores
    DATE = auto()
    EMAIL = auto()
    PHONE = auto()
    TITLE = auto()


# Letters, with one comma at most, and perhaps figures before or after them.
_NAME = re.compile(r"(\(?\d{1,3}[.)]? ?)?['‘’\"]?[^\W\d_½][^,;|\t:]*(, ?[^\W\d][^,;|\t:]*)?")
_BRACKETS = re.compile(r"\([^()]*\)")
_WORDS = re.compile(r"[^\W\d_½][^;|\t:]{0,99}")


@lru_cache(maxsize=1 << 14)
def shapes_of(cell: str) -> frozenset[Shape]:
    if len(cell) > 100:
        return frozenset()
    rating, date, outing = likely_rating(cell), date_within(cell), outing_in(cell, Dialect())
    score, result = score_in(cell), result_in(cell)
    is_date = bool(date) and (cell.startswith(date) or len(cell) - len(date) < 12)
    looks = {
        Shape.NOBODY: says_bye(cell) or says_nobody(cell),
        Shape.FIGURE: cell.isdecimal() or points_in(cell.rstrip(".")) is not None,
        Shape.COUNT: re.fullmatch(r"=?\d{1,3}[.=]?(-\d{1,3})?", cell) and not result,
        Shape.RATING: rating,
        Shape.YEAR: rating and cell.isdecimal() and may_be_a_year(rating),
        Shape.BLANK: cell == "0" or NO_NUMBER.fullmatch(cell),
        Shape.RESULT: result and not (score or result.is_open or cell.isalpha()),
        Shape.SCORE: score,
        Shape.OUTING: outing and outing.opponent,
        Shape.COLOUR: is_white(cell) is not None,
        Shape.JOINT: re.fullmatch(r"[-–—:]|vs?\.?", cell),
        Shape.DATE: is_date,
        Shape.EMAIL: "@" in cell and ADDRESS.search(cell) and not re.search(r"[\s,;]", cell),
        Shape.PHONE: re.fullmatch(r"[+0(][\d ()-]{3,}\d", cell) and not (is_date or result),
        Shape.TITLE: cell.isupper() and len(cell) in (2, 3) and not DETAILS["title"].refusal(cell),
    }
    looks[Shape.COUNT] = looks[Shape.COUNT] or cell in ("0", "1")
    found = {shape for shape, has in looks.items() if has}
    if found <= {Shape.COLOUR} and not (result or heads_players(cell) or title_in(cell)):
        if _NAME.fullmatch(_BRACKETS.sub("", cell)) and not ADDRESS.search(cell):
            found.add(Shape.NAME)
        if " " in cell and both_players(cell) and not re.search(r"\S-\S", cell):
            found.add(Shape.PAIRING)
    return frozenset(found)


def is_plain_name(cell: str) -> bool:
    """Return whether the cell is no heading, title, date or address. Quicker than its shapes."""
    if not _WORDS.fullmatch(cell) or heads_players(cell):
        return False
    return not (title_in(cell) or why_no_name(cell) or date_within(cell))
