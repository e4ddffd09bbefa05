"""Every likely reading of a grid's first rows, scored by how much of them it explains."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest

from clubrater.exchange.cells.shapes import Shape, shapes_of
from clubrater.exchange.cells.titles import title_in
from clubrater.exchange.grid import HEADER_WITHIN, SEPARATORS, Grid
from clubrater.exchange.headings import (
    EXTRAS,
    FIELDS,
    PLAYERS,
    REPEATED,
    Kind,
    field_headed,
    heads_players,
)
from clubrater.exchange.meanings.of_games import as_games
from clubrater.exchange.meanings.of_members import as_members
from clubrater.exchange.meanings.phrases import is_heading
from clubrater.exchange.meanings.sample import WIDEST, Meanings, Sampled, sampled
from clubrater.exchange.table import Column, Layout, lacking

# The director's meanings, by column, under a row of headings in a kind of table.
Given = Callable[[Sequence[str], Kind], Mapping[int, str]]

_HEADERS_TRIED = 5
_NAME = Shape.NAME, Shape.NOBODY
_RATING = Shape.RATING, Shape.BLANK, Shape.FIGURE
_FITS = {
    **dict.fromkeys(("white", "black", "player", "opponent", "loser"), _NAME),
    **dict.fromkeys(("name", "first_name", "last_name"), _NAME),
    **dict.fromkeys(("rating", "white_rating", "black_rating"), _RATING),
    **dict.fromkeys(("white_score", "black_score"), (Shape.SCORE,)),
    "pairing": (Shape.PAIRING,),
    "result": (Shape.RESULT, Shape.SCORE, Shape.NOBODY),
    "date": (Shape.DATE,),
    "round_result": (Shape.OUTING, Shape.SCORE, Shape.NOBODY),
    "email": (Shape.EMAIL,),
}


@dataclass(frozen=True)
class Header:
    rows: tuple[int, ...]  # none, one or two
    cells: Sequence[str]


@dataclass(frozen=True)
class Candidate:
    grid: Grid
    header: Header
    kind: Kind
    meanings: Meanings

    @cached_property
    def score(self) -> float:
        """Count a point for each cell that is what its column means, and for each heading."""
        meanings = self.meanings
        total = -0.1 * len(self.header.rows)
        for column in meanings.columns:
            key, filled = meanings.fields.get(column.index), len(column.filled)
            if key is None or (key not in REPEATED and meanings.column(key) is not column):
                total -= 0.05 * filled
                continue
            fits = column.count(*_FITS[key]) if key in _FITS else 0
            worth = fits - 0.25 * (filled - fits) if key in _FITS else 0.3 * filled
            worth *= 2 if key == "pairing" else 1
            if column.index in meanings.guessed:
                total += 0.8 * worth
            else:
                total += worth + (0.5 if key in EXTRAS else 2) * bool(column.heading)
        return total

    @property
    def heads_its_players(self) -> bool:
        """Whether a heading, and not only the cells, says where the names are."""
        fields, guessed = self.meanings.fields, self.meanings.guessed
        named = any(key in PLAYERS and index not in guessed for index, key in fields.items())
        return named or any(map(heads_players, self.header.cells[:WIDEST]))

    @property
    def is_whole(self) -> bool:
        return lacking(self.kind, set(self.meanings.fields.values())) is None

    @property
    def layout(self) -> Layout:
        fields = self.meanings.fields
        columns = [
            Column(c.index, c.heading, tuple(x[:40] for x in c.filled[:4]), fields.get(c.index))
            for c in self.meanings.columns
            if c.heading or c.filled or c.index in fields
        ]
        rows = self.header.rows
        return Layout(rows[-1] if rows else 0, list(self.header.cells), columns, rows)


def best_reading(grids: Sequence[Grid], header_row: int | None, given: Given) -> Candidate:
    """Return the reading that explains the most. It may have no meanings, if none is found."""
    headed = [(grid, each) for grid in grids for each in _headers(grid, header_row, given)]
    # "Members" alone is a title if a row of several headings follows.
    is_headed = any(_is_full(grid, each) for grid, each in headed)
    if is_headed:
        headed = [(grid, each) for grid, each in headed if sum(map(bool, each.cells)) > 1]
    found = [each for grid, header in headed for each in _readings(grid, header, given)]
    if is_headed:
        found = [each for each in found if each.heads_its_players] or found
    for place, grid in enumerate(grids if header_row is None else ()):
        is_lines = place > 0 and not grid.separator and all(grid is not g for g, _ in headed)
        if grid.top and (is_lines or not is_headed):
            found += filter(_convinces, _readings(grid, _above_the_rows(grid), given))
    if found:
        return max(found, key=lambda candidate: candidate.score)
    grid = max(grids, key=lambda grid: sum(len(cells) > 1 for _, cells in grid.top))
    header = Header((header_row,), dict(grid.top).get(header_row, [])) if header_row else None
    header = header or Header((), [])
    return Candidate(grid, header, Kind.MEMBERS, Meanings(_sample(grid, header), {}))


def _is_full(grid: Grid, header: Header) -> bool:
    """Return whether the row is surely a header: "Player, Gary" among other names is none."""
    cells = header.cells[:WIDEST]
    first = next((number for number, cells in grid.top if sum(map(bool, cells)) > 1), 0)
    has_name = any(field_headed(cell, Kind.MEMBERS) == "name" for cell in cells)
    is_row = first in header.rows or sum(map(bool, cells)) > 2
    return sum(map(is_heading, cells)) > 1 or (has_name and is_row)


def _headers(grid: Grid, header_row: int | None, given: Given) -> Iterator[Header]:
    """Yield the rows with the most headings, each alone and with the row above or below it."""
    top = [(number, cells[:WIDEST]) for number, cells in grid.top]
    if header_row == 0:
        yield Header((), [])
        return
    counts: dict[tuple[str, ...], tuple[int, int]] = {}
    for place, (number, cells) in enumerate(top):
        if number == header_row or (header_row is None and place < HEADER_WITHIN):
            named = {n for kind in Kind for n in given(cells, kind).keys() - given([], kind).keys()}
            count = (_headings_in(cells) + len(named)) or number == header_row
            if count:
                counts.setdefault(tuple(cells), (-count, place))
    for _, place in sorted(sorted(counts.values())[:_HEADERS_TRIED], key=lambda each: each[1]):
        number, cells = grid.top[place]
        if header_row or not _numbers_under(cells, dict(top).get(number + 1, ())):
            yield Header((number,), cells)
        for upper in (place - 1, place) if header_row is None else (place - 1,):
            if 0 <= upper < len(top) - 1:
                (first, above), (second, below) = top[upper : upper + 2]
                if second == first + 1 and (joined := _joined(above, below)):
                    yield Header((first, second), joined)


def _headings_in(cells: Sequence[str]) -> int:
    filled = list(filter(None, cells))
    if len(filled) == 1 and re.search(f"[{SEPARATORS}]|  ", re.sub(r"\(.*\)", "", filled[0][:200])):
        return 0  # it is split in the wrong way
    count = sum(map(is_heading, filled))
    if not count or (count == 1 and title_in(" ".join(filled))):
        return 0
    shapes = [shapes_of(cell) for cell in filled if not is_heading(cell)]
    has_data = any(
        found & {Shape.RESULT, Shape.EMAIL, Shape.RATING} and Shape.YEAR not in found
        for found in shapes
    )
    has_data |= count == 1 and any(Shape.FIGURE in found for found in shapes) and "2" not in cells
    if has_data and not heads_players(filled[0]):
        return 0
    return count if count > 1 or len(filled) > 1 or heads_players(filled[0]) else 0


def _numbers_under(above: Sequence[str], below: Sequence[str]) -> bool:
    """Return whether the lower row counts 1, 2, 3 under one heading, such as "Round"."""
    pairs = [pair for pair in zip_longest(above, below, fillvalue="") if pair[1].isdecimal()]
    counts_up = [lower for _, lower in pairs] == [str(n + 1) for n in range(len(pairs))]
    return len(pairs) > 1 and counts_up and {upper for upper, _ in pairs} - {""} == {pairs[0][0]}


def _joined(above: Sequence[str], below: Sequence[str]) -> list[str] | None:
    """Return two rows of headings as one: "White" over "Name" and "Rating" heads them both."""
    is_title = sum(map(bool, above)) == 1 and not any(below[: list(map(bool, above)).index(True)])
    is_numbered = _numbers_under(above, below)
    words = list(filter(None, below))
    known = sum(is_heading(cell) or Shape.COLOUR in shapes_of(cell) for cell in words)
    if is_title or (2 * known < len(words) and not is_numbered) or not any(map(is_heading, above)):
        return None
    for pair in zip(above, below, strict=False):
        names_fields = (any(field_headed(cell, kind) for kind in Kind) for cell in pair)
        if all(names_fields) and not is_heading(" ".join(pair)):
            return None  # they are two headers, and not two halves of one
    cells, over = [], ""
    for upper, lower in zip_longest(above, below, fillvalue=""):
        over = upper or (over if lower else "")
        both = f"{over} {lower}".strip()
        ways = () if lower.isdecimal() else (both, upper, lower)
        cells.append(next(filter(is_heading, ways), lower if lower.isdecimal() else both))
        over = over if lower else ""
    return cells


def _above_the_rows(grid: Grid) -> Header:
    """Return the headings of a table with none that is known: words over a column of figures."""
    rows = [line for line in grid.top if sum(map(bool, line[1])) > 1]
    figures = {Shape.FIGURE, Shape.RATING, Shape.RESULT, Shape.DATE, Shape.SCORE, Shape.BLANK}

    def has_figures(cells: Sequence[str]) -> bool:
        return any(shapes_of(cell) & {*figures, Shape.NOBODY} for cell in cells[:WIDEST] if cell)

    if len(rows) > 1 and not has_figures(rows[0][1]) and has_figures(rows[1][1]):
        return Header((rows[0][0],), rows[0][1])
    return Header((), [])


def _sample(grid: Grid, header: Header) -> list[Sampled]:
    """Return the columns below the header, without repeated headings, titles and remarks."""
    own = [cells for number, cells in grid.top if number in header.rows]
    last = max(header.rows, default=0)
    rows = [cells for number, cells in grid.top if number > last and cells not in own]
    if any(sum(map(bool, cells)) > 1 for cells in rows):
        players = [n for n, cell in enumerate(header.cells[:WIDEST]) if heads_players(cell)]
        rows = [cells for cells in rows if not _is_aside(cells, players)]
    return sampled(header.cells, rows)


def _is_aside(cells: Sequence[str], players: Sequence[int]) -> bool:
    filled = [n for n, cell in enumerate(cells) if cell]
    first = cells[filled[0]] if filled else ""
    if len(filled) <= 1:
        return filled != players or Shape.NAME not in shapes_of(first)
    is_title = len(filled) <= 3 and title_in(" ".join(filter(None, cells))) is not None
    return is_title and not any(shapes_of(cells[n]) & {Shape.RESULT, Shape.NAME} for n in filled)


def _readings(grid: Grid, header: Header, given: Given) -> Iterator[Candidate]:
    columns = _sample(grid, header)
    for kind, understand in ((Kind.GAMES, as_games), (Kind.MEMBERS, as_members)):
        chosen = given(header.cells, kind)
        if any(key and key not in FIELDS[kind] for key in chosen.values()):
            continue
        meanings = Meanings(columns, chosen)
        understand(meanings)
        candidate = Candidate(grid, header, kind, meanings)
        if _is_of_its_kind(candidate):
            yield candidate


def _is_of_its_kind(candidate: Candidate) -> bool:
    """Return whether the headings or the director say what the table is, or else its cells do."""
    meanings = candidate.meanings
    sure = {key for index, key in meanings.fields.items() if index not in meanings.guessed}
    if any(meanings.given.values()):
        return True
    if candidate.kind is Kind.GAMES:
        return (
            bool(sure & {"white", "black"})
            or {"player", "opponent"} <= sure
            or (candidate.is_whole)
        )
    of_games = {field_headed(cell, Kind.GAMES) for cell in candidate.header.cells[:WIDEST]}
    is_games = bool(of_games & {"white", "black", "opponent", "result", "winner"})
    return bool(sure & {"name", "last_name"}) or (candidate.is_whole and not is_games)


def _convinces(candidate: Candidate) -> bool:
    """Return whether the cells alone make a table. Any text has lines, and most are no names."""
    meanings = candidate.meanings
    if any(meanings.given.values()):
        return True
    if any(column.holds_only(Shape.COLOUR) for column in meanings.free if not column.heading):
        return False
    if candidate.kind is Kind.GAMES or meanings.has("rating", "email", "round_result"):
        return candidate.is_whole
    name = meanings.column("name")
    others = [column for column in meanings.free if column.filled]
    if name is None or not all(c.holds(Shape.FIGURE) for c in others):
        return False
    words = [re.findall(r"[^\W\d][^\s,]*", cell) for cell in name.filled]
    return len(words) > 1 and all(
        2 <= len(each) <= 5 and each[0][0].isupper() and each[-1][0].isupper() for each in words
    )
