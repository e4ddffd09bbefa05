"""The fields that follow from the details that a member or an event declares."""

from dataclasses import replace
from typing import Any, Generic, TypeVar

from PySide6.QtWidgets import QGridLayout, QLineEdit, QTabWidget, QWidget

from clubrater.gui.widgets.basics import Choice, caption, label, literal, row
from clubrater.gui.widgets.forms import blaming
from clubrater.model.errors import ClubError
from clubrater.model.fields import Birth, Detail, Field, OneOf, fields_of
from clubrater.model.words import Message, msg, tr

Record = TypeVar("Record")
_MOST_LINES = 6  # further details start another column


class DetailsForm(Generic[Record]):
    """An input for each detail of a record, on one page for each group of details."""

    def __init__(self, record: Record) -> None:
        self._record: Any = record
        kind: type = type(record)
        fields = fields_of(kind).values()
        self._inputs = {field: _input(field, field.of(record)) for field in fields}
        groups: dict[Message, list[Field]] = {}
        for field in fields:
            groups.setdefault(field.group or msg("Details"), []).append(field)
        self._pages = {group: self._page(each) for group, each in groups.items()}

    def _page(self, fields: list[Field]) -> QWidget:
        page = QWidget()
        grid = QGridLayout(page)
        for number, field in enumerate(fields):
            side, line = divmod(number, _MOST_LINES)
            box = self._inputs[field]
            notes = [label(tr("Never printed"), quiet=True)] if field.private else []
            grid.addWidget(caption(literal(field.label), box), line, 2 * side)
            grid.addLayout(row(box, *notes, grow=box), line, 2 * side + 1)
        grid.setRowStretch(_MOST_LINES, 1)
        return page

    def add_to(self, tabs: QTabWidget) -> None:
        for group, page in self._pages.items():
            tabs.addTab(page, literal(group))

    def clear(self) -> None:
        for box in self._inputs.values():
            if isinstance(box, Choice):
                box.choose(None)
            else:
                box.clear()

    def read(self) -> Record:
        """Return the record with the details as typed. Raise FieldError for one that is refused."""
        changed = {}
        for field, box in self._inputs.items():
            typed = _text(box.value if isinstance(box, Choice) else box.text())
            # An untouched value stays, since an earlier release may have allowed it.
            if typed != _text(field.of(self._record)):
                with blaming(box):
                    changed[field.key] = _value(field, typed)
        record: Record = replace(self._record, **changed)
        return record


def _text(value: Detail) -> str:
    return "" if value is None else str(value)


def _input(field: Field, value: Detail) -> Choice | QLineEdit:
    if isinstance(field.reader, OneOf):
        return Choice({None: "", **field.reader.labels}, value)
    box = QLineEdit(_text(value), placeholderText=str(field.hint))
    box.setCursorPosition(0)
    return box


def _value(field: Field, typed: str) -> Detail:
    if not isinstance(field.reader, Birth):
        return field.read(typed)
    # Imported late, so that the window opens sooner.
    from clubrater.exchange.members import read_birth

    try:
        born = read_birth(typed)
    except ClubError as error:
        raise ClubError(msg("{field}: {reason}", field=field.label, reason=error.message)) from None
    return field.read(born)
