"""A grid as a table: its header is found by its headings, whatever stands above it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import compress
from typing import NamedTuple, TypeVar

from clubrater.exchange.formulas import restored
from clubrater.exchange.grid import Grid, column_letters
from clubrater.exchange.headings import EXTRAS, Kind, fields_by_column, kind_of, recognised
from clubrater.exchange.problems import Problems, Unit, located
from clubrater.model.errors import ClubError
from clubrater.model.words import Message, msg

T = TypeVar("T")
_SAMPLES = 4
_SHARED_BY_ROWS = ("date", "event", "section", "round")
NO_HEADINGS = msg(
    "No row of headings was found. A table of games needs the headings white, black and result; "
    "a table of members needs name."
)


class Row(NamedTuple):
    number: int  # as a spreadsheet counts
    cells: dict[str, str]  # by field; a blank cell is left out


@dataclass(frozen=True)
class Column:
    index: int
    heading: str
    samples: tuple[str, ...]
    field: str | None  # None if it is left out

    @property
    def letters(self) -> str:
        return column_letters(self.index)


@dataclass(frozen=True)
class Layout:
    """How a grid's columns are read. It may lack what a table needs, and still be shown."""

    header_row: int  # 0 for none
    header: list[str]
    columns: list[Column]


@dataclass(frozen=True)
class Table:
    """A table's cells, by column. A long column has few different cells; each is read once."""

    kind: Kind
    numbers: Sequence[int]  # of its rows
    cells: Mapping[str, Sequence[str]]  # by field
    letters: Mapping[str, str] = field(default_factory=dict)  # each field's column

    def column(self, field: str) -> Sequence[str]:
        return self.cells.get(field) or [""] * len(self.numbers)

    @property
    def rows(self) -> list[Row]:
        return [
            Row(number, {f: cell for f, cell in zip(self.cells, cells, strict=True) if cell})
            for number, *cells in zip(self.numbers, *self.cells.values(), strict=True)
        ]

    def only(self, kept: Sequence[object]) -> "Table":
        """Return the rows whose place in `kept` is true."""
        cells = {field: list(compress(column, kept)) for field, column in self.cells.items()}
        return replace(self, numbers=list(compress(self.numbers, kept)), cells=cells)

    def read(self, reader: Callable[..., T], problems: Problems, *fields: str) -> list[T | None]:
        """Return what the reader makes of each row's cells in those fields; None if it refuses."""
        columns = [self.column(each) for each in fields]
        values, faults = {}, {}
        for cells in set(zip(*columns, strict=True)):
            try:
                values[cells] = reader(*cells)
            except ClubError as error:
                faults[cells] = error.message
        for number, *row in zip(self.numbers, *columns, strict=True) if faults else ():
            if tuple(row) in faults:
                problems.add(number, faults[tuple(row)], fields[0])
        return list(map(values.get, zip(*columns, strict=True)))


def lay_out(
    grid: Grid, header_row: int | None = None, fields: Mapping[int, str] | None = None
) -> Layout:
    """Work out the header and fields that are not given. `fields` are by column, from 0."""
    if not grid.top:
        raise ClubError(msg("It is empty."))
    header_row = grid.header[1] if header_row is None else header_row
    header = dict(grid.top).get(header_row, [])
    fields = fields_by_column(header) if fields is None else fields
    samples: dict[int, list[str]] = {index: [] for index, cell in enumerate(header) if cell}
    for number, cells in grid.top:
        for index, cell in enumerate(cells if number > header_row else ()):
            if cell:
                samples.setdefault(index, []).append(cell[:40])
    columns = [
        Column(
            index, "".join(header[index : index + 1]), tuple(cells[:_SAMPLES]), fields.get(index)
        )
        for index, cells in sorted(samples.items())
    ]
    return Layout(header_row, header, columns)


def _by_field(layout: Layout) -> tuple[Kind, dict[str, Column]]:
    """Return the kind and each field's column. Refuse a missing field or a doubled one."""

    def refusal(cause: Message) -> ClubError:
        row = layout.header_row
        return ClubError(located(Unit.ROW.place(row), cause) if row else cause)

    columns: dict[str, Column] = {}
    for column in layout.columns:
        if column.field and (first := columns.setdefault(column.field, column)) is not column:
            raise refusal(
                msg(
                    "columns {first} and {second} are both read as “{heading}”. Rename one, or "
                    "leave it out.",
                    first=first.letters,
                    second=column.letters,
                    heading=column.field,
                )
            )
    if not columns:
        raise ClubError(NO_HEADINGS)
    kind = kind_of(columns)
    names = ("last_name" if "last_name" in columns else "name",)
    for needed in ("white", "black", "result") if kind is Kind.GAMES else names:
        if needed not in columns:
            raise refusal(
                msg("a table of games needs a column headed “{heading}”.", heading=needed)
                if kind is Kind.GAMES
                else msg("a table of members needs a column headed “{heading}”.", heading=needed)
            )
    return kind, columns


def read_table(grid: Grid, layout: Layout, problems: Problems) -> Table:
    kind, columns = _by_field(layout)
    places = [column.index for column in columns.values()]
    header, separator, width = layout.header, grid.separator, len(layout.header)
    padding, text_of = [""] * (max(places) + 1), _Texts().__getitem__
    only_names = len(columns.keys() - EXTRAS) == 1
    numbers: list[int] = []
    flat: list[str] = []  # row after row
    for number, cells in grid.rows:
        if number <= layout.header_row or cells == header:
            continue
        if separator and 0 < width < len(cells) and any(cells[width:]):
            cause = msg(
                "There are more cells than headings. Put quotes round any with “{separator}”.",
                separator=separator,
            )
            problems.add(number, cause)
        elif separator and "\n" in "".join(cells) and _has_swallowed_rows(cells, separator, width):
            problems.add(number, msg('A cell runs on over the rows below it. Is a quote (") open?'))
        elif not only_names or not recognised(cells)[0]:  # a title such as "Players" above "Name"
            numbers.append(number)
            flat += map(text_of, map((cells + padding).__getitem__, places))
    by_field = {each: flat[place :: len(places)] for place, each in enumerate(columns)}
    for each in columns.keys() & _SHARED_BY_ROWS:
        blocks = {first: last for at, first, last in grid.merged if at == columns[each].index}
        _fill_merged(numbers, by_field[each], blocks)
    return Table(kind, numbers, by_field, {each: at.letters for each, at in columns.items()})


class _Texts(dict[str, str]):
    """The text of each cell, restored and held only once however often the cell repeats."""

    def __missing__(self, cell: str) -> str:
        self[cell] = restored(cell)
        return self[cell]


def _has_swallowed_rows(cells: list[str], separator: str, width: int) -> bool:
    """Return whether a cell holds further lines that are as wide as the table."""
    lines = (line for cell in cells for line in cell.split("\n")[1:])
    return any(line.count(separator) >= (width or len(cells)) - 1 for line in lines)


def _fill_merged(numbers: Sequence[int], cells: list[str], blocks: Mapping[int, int]) -> None:
    """Copy a merged cell into each of its rows. `blocks` gives the last row by the first."""
    text, last = "", 0
    for place, number in enumerate(numbers if blocks else ()):
        if number in blocks:
            text, last = cells[place], blocks[number]
        elif number <= last:
            cells[place] = cells[place] or text
