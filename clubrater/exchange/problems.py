"""Every bad row of a file, gathered so that the director mends them in one go."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from typing import NamedTuple

from clubrater.model.errors import ClubError
from clubrater.model.words import Message, lines, msg, msg_n


class Unit(Enum):
    """What the places in a file are: a table has rows, and PGN has lines."""

    ROW = auto()
    LINE = auto()

    @property
    def label(self) -> Message:
        return msg("Row") if self is Unit.ROW else msg("Line")

    def place(self, number: int) -> Message:
        if self is Unit.ROW:
            return msg("row {number}", number=number)
        return msg("line {number}", number=number)

    def places(self, numbers: Iterable[int]) -> Message:
        """Return "row 4, row 9 to row 12" for numbers in rising order."""
        runs: list[list[int]] = []
        for number in numbers:
            if runs and number <= runs[-1][-1] + 1:
                runs[-1].append(number)
            else:
                runs.append([number])
        named: list[Message] = []
        for run in runs:
            named += [self._range(run[0], run[-1])] if len(run) > 3 else map(self.place, run)
        return msg("{places:commas}", places=named)

    def _range(self, first: int, last: int) -> Message:
        if self is Unit.ROW:
            return msg("row {first} to row {last}", first=first, last=last)
        return msg("line {first} to line {last}", first=first, last=last)

    def unreadable(self, count: int) -> Message:
        if self is Unit.ROW:
            return msg_n(
                "{count} row cannot be read; nothing was imported.",
                "{count} rows cannot be read; nothing was imported.",
                count,
            )
        return msg_n(
            "{count} line cannot be read; nothing was imported.",
            "{count} lines cannot be read; nothing was imported.",
            count,
        )


def located(place: Message | str, cause: Message) -> Message:
    """Put a place, such as a row or a file, before what is said of it."""
    return msg("{place}: {cause}", place=place, cause=cause)


def column_index(letters: str) -> int:
    """Return 0 for A, 26 for AA."""
    return sum(26**n * (ord(each) - ord("A") + 1) for n, each in enumerate(letters[::-1])) - 1


class Problem(NamedTuple):
    row: int
    cause: Message
    column: int | None  # from 0, if one cell is at fault


class CellError(ClubError):
    """A refusal of the cell that holds one field."""

    def __init__(self, message: Message, field: str) -> None:
        super().__init__(message)
        self.field = field


class Problems:
    def __init__(self, unit: Unit = Unit.ROW) -> None:
        self.unit = unit
        self.columns: dict[str, int] = {}  # by field
        self._found: dict[int, dict[Message, int | None]] = {}

    def add(self, row: int, cause: Message, cell: str | int | None = None) -> None:
        """Add a problem. `cell` is the field or the column at fault."""
        column = self.columns.get(cell) if isinstance(cell, str) else cell
        self._found.setdefault(row, {}).setdefault(cause, column)

    def __iter__(self) -> Iterator[Problem]:
        for row in sorted(self._found):
            yield from (Problem(row, *each) for each in self._found[row].items())

    def __contains__(self, row: int) -> bool:
        return row in self._found

    @contextmanager
    def in_row(self, row: int) -> Iterator[None]:
        """Add a refusal within the block to that row's problems, and carry on after the block."""
        try:
            yield
        except ClubError as error:
            self.add(row, error.message, error.field if isinstance(error, CellError) else None)

    def refuse_if_any(self) -> None:
        if not self._found:
            return
        # One cause in 5,000 rows is one line, not 5,000.
        rows_by_cause: dict[Message, list[int]] = {}
        for row, causes in sorted(self._found.items()):
            for cause in causes:
                rows_by_cause.setdefault(cause, []).append(row)
        listed = (located(self.unit.places(rows), cause) for cause, rows in rows_by_cause.items())
        raise ClubError(lines(self.unit.unreadable(len(self._found)), *listed))
