"""A player's round in a crosstable, as the pairing programs write it."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from clubrater.exchange.cells.scores import Score, is_white, score_in
from clubrater.exchange.results import read_bye, says_bye
from clubrater.model.result import Result


class Outing(NamedTuple):
    opponent: int | None = None
    score: Score = Score.OPEN
    has_white: bool | None = None
    bye: Result | None = None  # with neither this nor an opponent, they were not in the round


class Dialect(NamedTuple):
    """What only the other cells of a crosstable can settle."""

    b_is_white: bool = False
    has_signs: bool = False  # -1 is a loss to number 1, and not a point without an opponent


_OPPONENT, _COLOUR = r"(?P<opponent>\d{1,4})", r"(?P<colour>[wbszn])"
_SCORE = r"(?P<score>[10][fkr]?|0?[.,]5|1/2|[½=+*-]|--)"
_SIGN = r"(?P<sign>[-+=<>])"
_FORMS = [
    re.compile(form)
    for form in (
        rf"{_OPPONENT}{_COLOUR}{_SCORE}?",  # Chess-Results and Swiss-Manager: 12w1
        rf"(?P<letter>[wldxf]){_OPPONENT}(?:[(/-]?{_COLOUR}\)?)?",  # SwissSys, US Chess: W12
        rf"{_SIGN}(?:{_COLOUR}|(?P<forfeit>f)){_OPPONENT}",  # Vega: +W12
        rf"{_SIGN}{_OPPONENT}{_COLOUR}?",  # Papi, and by hand: +12B
        rf"{_OPPONENT}:(?:(?P<letter>[wld])|{_SCORE})?",  # SwissPerfect: 12:W
        rf"{_SCORE}/?{_COLOUR}{_OPPONENT}",  # 1w12
        rf"{_SCORE}\({_COLOUR}?{_OPPONENT}\)",  # 1 (w12)
        rf"{_SCORE}\({_OPPONENT}{_COLOUR}\)",  # 1 (12w)
        rf"{_OPPONENT}[(/:]{_COLOUR}[)/:](?:(?P<letter>[wld])|{_SCORE})?",  # 12 (w) 1
        rf"{_COLOUR}{_OPPONENT}{_SIGN}",  # w12+
        rf"{_COLOUR}{_OPPONENT}(?:[(/:]|(?=½)){_SCORE}\)?",  # w12:1
        rf"(?P<colour>b){_OPPONENT}",  # paired, but not yet played
    )
]
_LETTERS = dict(zip("wldxf", "10½+-", strict=True))
_SIGNS = dict(zip("+-=><", "10½+-", strict=True))
_BYES = {  # not for translation
    Result.BYE: "b pab +pab +bye bye+ exe exempt",
    Result.FULL_BYE: "x fpb +fpb",
    Result.HALF_BYE: "h hpb =hpb =bye bye=",
    Result.ZERO_BYE: "z zpb f",
}
_BYE_CODES = {code: bye for bye, codes in _BYES.items() for code in codes.split()}
_AWAY = ("", "u", "u0", ":", "0:", "*", ".", "unp", "wd", "abs", "absent")
_DASHES = str.maketrans("‐‑–—−", "-----")


def _bare(cell: str) -> str:
    return "".join(cell[:30].casefold().split()).translate(_DASHES).lstrip("'")


def dialect_of(cells: Iterable[str]) -> Dialect:
    text = "\n".join(map(_bare, set(cells)))
    return Dialect(
        b_is_white=re.search(r"\dn|n\d", text) is not None,
        has_signs=re.search(r"^([+=][1-9]\d*|-[2-9]|-[1-9]\d+)$", text, re.M) is not None,
    )


@lru_cache(maxsize=4096)
def outing_in(cell: str, dialect: Dialect) -> Outing | None:
    """Return what the cell says, or None if it cannot be read."""
    text = _bare(cell)
    code = text.strip("-")
    if dialect.has_signs and text.isdecimal() and int(text):
        text = f"+{text}"  # a spreadsheet drops the plus
    elif text in ("-1", "--1") and not dialect.has_signs:
        return Outing(bye=Result.BYE)
    if code in _AWAY:
        return Outing()
    if text == "-bye":
        return Outing(bye=Result.ZERO_BYE)
    if bye := _BYE_CODES.get(code) or _BYE_CODES.get(code.removesuffix("0")):
        return Outing(bye=bye)
    if says_bye(text):
        return Outing(bye=read_bye("", text, has_white=True))
    match = next(filter(None, (form.fullmatch(text) for form in _FORMS)), None)
    if match is None:
        alone = score_in(code.removeprefix("0-").removeprefix(":"))
        return Outing(bye=alone.as_bye) if alone else None
    parts = match.groupdict("")
    written = _LETTERS.get(parts.get("letter", "")) or _SIGNS.get(parts.get("sign", ""))
    score = score_in(parts["sign"] if parts.get("forfeit") else written or parts.get("score", ""))
    if not int(parts["opponent"]):
        return Outing(bye=score.as_bye if score else None)
    colour = is_white(parts.get("colour", ""), b_is_white=dialect.b_is_white)
    return Outing(int(parts["opponent"]), score or Score.OPEN, colour)
