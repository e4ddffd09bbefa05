"""Rows of cells as a spreadsheet shows them, before any has a meaning; and CSV read as such."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from clubrater.exchange.headings import recognised
from clubrater.exchange.limits import MOST_ROWS, MOST_TEXT_CELLS
from clubrater.model.errors import ClubError
from clubrater.model.words import msg

HEADER_WITHIN = 50
# Tab first: it wins where there is one column, so "Okafor, Yusuf" stays one cell.
_SEPARATORS = "\t;,|"

Line = tuple[int, list[str]]  # a row that is not empty, and its number as a spreadsheet counts


@dataclass(frozen=True)
class Grid:
    top: Sequence[Line]  # the rows that may be the header
    rows: Iterable[Line]  # all of them, to be gone through once
    separator: str = ""
    merged: Sequence[tuple[int, int, int]] = ()  # column, first row, last row

    @property
    def header(self) -> tuple[float, int]:
        """Return the most fields that a row names and that row's number, or else 0 and 0."""
        counts = ((recognised(cells)[0], number) for number, cells in self.top)
        return max([(0, 0), *counts], key=lambda count: count[0])


def column_letters(index: int) -> str:
    """Return A for 0, AA for 26."""
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def text_grid(text: str) -> Grid:
    """Split the text at the separator that shows the most headings."""
    # A spreadsheet may save a million empty rows after the last one.
    text = text.rstrip(f"\r\n {_SEPARATORS}") if text.count("\n") > MOST_ROWS else text
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > MOST_ROWS + 1:
        raise ClubError(
            msg("It has more than {most:,} rows, the most that are read.", most=MOST_ROWS)
        )
    top = text[:100_000]
    grids = [
        Grid(list(islice(_rows(top, each), HEADER_WITHIN)), _rows(text, each), each)
        for each in _SEPARATORS
    ]
    grid = max(grids, key=lambda grid: grid.header[0])
    if not grid.header[0]:
        grid = max(grids, key=lambda grid: sum(len(cells) > 1 for _, cells in grid.top))
    if text.count(grid.separator) > MOST_TEXT_CELLS:
        raise ClubError(
            msg("It has more than {most:,} cells, the most that are read.", most=MOST_TEXT_CELLS)
        )
    return grid


def _rows(text: str, separator: str) -> Iterator[Line]:
    lines = map(re.Match.group, re.finditer(r".*\n|.+", text))
    number = 0
    try:
        for number, cells in enumerate(
            csv.reader(lines, delimiter=separator, skipinitialspace=True), 1
        ):
            cells = list(map(str.strip, cells))
            if any(cells):
                yield number, cells
    except csv.Error as error:
        raise ClubError(
            msg(
                "row {number}: a cell is longer than {most:,} characters, the most that are read. "
                'Is a quote (") open?',
                number=number + 1,
                most=csv.field_size_limit(),
            )
        ) from error
