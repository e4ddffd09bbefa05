"""The one way in for a table: text or a sheet's grid, read as members, games or both."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from clubrater.exchange.games import GameRow, read_games
from clubrater.exchange.grid import Grid, Line, text_grid
from clubrater.exchange.headings import Kind
from clubrater.exchange.members import MemberRow, read_members
from clubrater.exchange.problems import Problems
from clubrater.exchange.table import Layout, lay_out, read_table
from clubrater.model.errors import ClubError
from clubrater.model.text import plain
from clubrater.model.words import Message, msg


@dataclass(frozen=True)
class Choices:
    """What the director has settled. Rows count from 1 and columns from 0.

    A meaning is a key of `FIELDS`, or "" to leave the column out.
    """

    header_row: int | None = None  # 0 for a table without one
    fields: Mapping[int, str] | None = None  # of every column that is to be read
    named: Mapping[str, str] = field(default_factory=dict)  # by heading or letter; must be there
    remembered: Mapping[str, str] = field(default_factory=dict)  # by heading; used where it fits
    cells: Mapping[tuple[int, int], str] = field(default_factory=dict)  # by row and column
    skipped: Collection[int] = ()
    date_order: str | None = None


@dataclass
class Reading:
    """What a table holds. A crosstable gives both members and games; take the members in first."""

    layout: Layout | None = None
    members: list[MemberRow] = field(default_factory=list)
    games: list[GameRow] = field(default_factory=list)
    problems: Problems = field(default_factory=Problems)
    notes: list[Message] = field(default_factory=list)
    refusal: Message | None = None  # of the whole table; the layout may still be there to show


def read(content: str | Grid, choices: Choices) -> Reading:
    """Read a table. Nothing is raised: a fault is the reading's refusal, or one of its problems."""
    reading = Reading()
    try:
        grid = _mended(text_grid(content) if isinstance(content, str) else content, choices)
        layout = reading.layout = lay_out(grid, choices.header_row, choices.fields)
        layout = reading.layout = _as_chosen(layout, choices)
        table = read_table(grid, layout, reading.problems)
        reading.problems.columns = {c.field: c.index for c in layout.columns if c.field}
        if table.kind is Kind.GAMES:
            reading.games = read_games(table, choices.date_order, reading.problems, reading.notes)
        else:
            found = read_members(table, choices.date_order, reading.problems, reading.notes)
            reading.members = found
    except ClubError as error:
        reading.refusal = error.message
    return reading


def fitness(grid: Grid) -> float:
    """Return how much of a table a sheet is: 0 for none, and more for the sheet to prefer."""
    return min(2, int(grid.header[0]))


def cells_of(content: str | Grid, rows: Collection[int], choices: Choices) -> dict[int, list[str]]:
    """Return the cells of those rows, with the corrections, for the director to see and mend."""
    grid = text_grid(content) if isinstance(content, str) else content
    lines = _mended(grid, replace(choices, skipped=())).rows
    return {number: cells for number, cells in lines if number in rows}


def _as_chosen(layout: Layout, choices: Choices) -> Layout:
    by_heading = {plain(c.heading): c.index for c in layout.columns if c.heading}
    places = {c.letters.casefold(): c.index for c in layout.columns} | by_heading
    chosen = {by_heading.get(plain(name)): key for name, key in choices.remembered.items()}
    chosen = chosen if choices.fields is None else {}
    for name, key in choices.named.items():
        if plain(name) not in places:
            raise ClubError(msg("The table has no column “{name}”.", name=name))
        chosen[places[plain(name)]] = key
    taken = {key for index, key in chosen.items() if index is not None}
    columns = [
        replace(c, field=chosen.get(c.index, None if c.field in taken else c.field) or None)
        for c in layout.columns
    ]
    return replace(layout, columns=columns)


def _mended(grid: Grid, choices: Choices) -> Grid:
    skipped = set(choices.skipped)

    def lines(rows: Iterable[Line]) -> Iterator[Line]:
        for number, cells in rows:
            for (row, column), text in choices.cells.items():
                if row == number:
                    cells = cells + [""] * (column + 1 - len(cells))
                    cells[column] = text.strip()
            if number not in skipped:
                yield number, cells

    if not (choices.cells or skipped):
        return grid
    return replace(grid, top=list(lines(grid.top)), rows=lines(grid.rows))
