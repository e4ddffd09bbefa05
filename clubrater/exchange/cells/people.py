"""What a cell in a column of names holds: a name, perhaps with figures, or something else."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from clubrater.exchange.cells.ratings import NO_NUMBER, likely_rating, may_be_a_year
from clubrater.exchange.cells.scores import is_white, points_in
from clubrater.exchange.dates import date_within
from clubrater.model.names import LONGEST_NAME, name_key
from clubrater.model.words import Message, msg

ADDRESS = re.compile(r"[^\s@]@[^\s@]+\.\w|https?://|\bwww\.")
_SEVERAL_CELLS = re.compile(r"^[^(\[]*[,;|\t][\d.½]+[,;|\t]|^[^(\[]*[;|]\d")
_LETTER, _DIGIT = re.compile(r"[^\W\d_½]"), re.compile(r"[\d½(\[]")
_NUMBERED = re.compile(r"[^\W\d]+ ?\d+")  # "Player 1234" is a name
_BRACKETS = re.compile(r"(.*\S) ?[(\[]([^()\[\]]{1,30})[)\]]")
_TRAILING = re.compile(r"(.*[^\d\s,-]),? (?:(\d{1,3}(?:[.,]\d|½)?|½) ?[-–/] ?|[-–] )?(\S{1,9})")
_LEADING = re.compile(r"(?:\d{1,3}[.)] ?|\d{1,3} (?:- )?|\(\d{1,3}\) ?)([^\W\d].*)")
_PAIRING = re.compile(r" (?:[-–—]|vs?\.?|versus|gegen|contre|tegen) ", re.IGNORECASE)


class Named(NamedTuple):
    name: str
    rating: str = ""


def why_no_name(cell: str) -> Message | None:
    if ADDRESS.search(cell[:LONGEST_NAME]):
        return msg("“{text}” is an address, and an address is no name.", text=cell[:40])
    if not _DIGIT.search(cell):
        return None
    if _SEVERAL_CELLS.search(cell[:LONGEST_NAME]):
        return msg("“{text}” is several cells, and no name.", text=cell[:40])
    if date_within(cell) == cell:
        return msg("“{text}” is a date, and a date is no name.", text=cell[:40])
    if not _LETTER.search(cell):
        return msg("“{text}” is a number, and a number is no name.", text=cell[:40])
    return None


def both_players(cell: str) -> tuple[str, str] | None:
    """Split "Ann Lee - Bo Chan". A dash without spaces serves only if it is the only one."""
    sides = _PAIRING.split(cell)
    if len(sides) == 1:
        sides = re.split(r"[-–—]", cell)
    if len(sides) != 2 or not all(map(_LETTER.search, sides)):
        return None
    return sides[0].strip(), sides[1].strip()


def colour_marked(cell: str) -> tuple[str, str] | None:
    """Return the name and the colour's letter or word in "Ann Lee (W)"."""
    match = _BRACKETS.fullmatch(cell) if len(cell) <= LONGEST_NAME else None
    return (match[1], match[2].casefold()) if match and is_white(match[2]) is not None else None


def _without_figures(cell: str) -> tuple[Named, bool]:
    """Return the name and rating, and whether the figures could hardly be part of a name."""
    name, rating, is_sure = cell, "", False
    if leading := _LEADING.fullmatch(name):
        name = leading[1]
    while brackets := _BRACKETS.fullmatch(name):
        words = re.split(r"[,;]? +|;|,(?=\d{3})|(?<=\d{3}),", brackets[2].strip())
        ratings = [word for word in words if likely_rating(word)]
        unrated = [word for word in words if NO_NUMBER.fullmatch(word) and word.lower() != "new"]
        scores = [word for word in words if points_in(word) is not None]
        colours = [word for word in words[1:] if re.fullmatch(r"[WBwb]+|[-/]", word)]
        if not set(words) <= {*ratings, *unrated, *scores, *colours}:
            break
        name, rating = brackets[1], ratings[0] if ratings else rating
        is_sure |= len(words) > 1 or not words[0].isdecimal()
        is_sure |= bool(ratings) and not may_be_a_year(likely_rating(ratings[0]) or 0)
    if trailing := _TRAILING.fullmatch(name):
        start, score, figure = trailing.groups()
        is_rating = likely_rating(figure) is not None
        if score and (is_rating or figure == "0" or NO_NUMBER.fullmatch(figure)):
            name, rating, is_sure = start, figure if is_rating else "", True
        elif re.search(r"[ ,]", start) and (
            is_rating or re.fullmatch(r"\d*(½|\d[.,][05])", figure)
        ):
            name, rating = start, figure if is_rating else rating
    return (Named(name, rating), is_sure) if _LETTER.search(name) else (Named(cell), False)


def names_with_figures(cells: Collection[str], apart: Iterable[Iterable[str]]) -> dict[str, Named]:
    """Return the name and rating of each of a column's different cells that holds figures too.

    Figures that could be part of a name go only where most cells have some. They all stay where
    nothing else tells apart two cells in one of the groups, which are known to be two people.
    """
    cells_with = (c for c in cells if _DIGIT.search(c) and not _NUMBERED.fullmatch(c))
    read = {c: _without_figures(c) for c in cells_with if len(c) <= LONGEST_NAME}
    read = {cell: found for cell, found in read.items() if found[0].name != cell}
    is_usual = 2 * len(read) > len(cells)
    named = {cell: name for cell, (name, is_sure) in read.items() if is_sure or is_usual}
    shared = set()
    for group in apart if named else ():
        spellings = defaultdict(set)
        for cell in group:
            spellings[name_key(named[cell].name if cell in named else cell)].add(cell)
        shared |= {key for key, found in spellings.items() if len(found) > 1}
    return {cell: each for cell, each in named.items() if name_key(each.name) not in shared}


def figures_note(named: Mapping[str, Named]) -> Message:
    cell, example = min(named.items())
    return msg("Figures are not part of a name: “{cell}” is {name}.", cell=cell, name=example.name)
