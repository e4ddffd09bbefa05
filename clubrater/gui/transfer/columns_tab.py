"""How each column of a table was read, for the director to change."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QScrollArea, QSizePolicy

from clubrater.exchange.headings import FIELDS, Kind
from clubrater.exchange.table import Column
from clubrater.gui.widgets.basics import Choice, label, panel
from clubrater.model.text import tidy
from clubrater.model.words import Message, msg, tr

_MOST_SHOWN = 100
_HEADINGS = (msg("Column"), msg("Heading"), msg("Read as"), msg("First cells"))
_MEANINGS: dict[str | None, Message] = {
    None: msg("Left out"),
    **{key: msg("{field} (games)", field=x.label) for key, x in FIELDS[Kind.GAMES].items()},
    **{key: msg("{field} (members)", field=x.label) for key, x in FIELDS[Kind.MEMBERS].items()},
}


class ColumnsTab(QScrollArea):
    changed = Signal(object)  # the fields by column

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self._columns: list[Column] = []
        self._choices: list[Choice] = []

    def fill(self, columns: list[Column]) -> None:
        # Left standing while only the fields change, so that the keyboard stays where it is.
        if [replace(c, field=None) for c in columns] != [
            replace(c, field=None) for c in self._columns
        ]:
            self._build(columns[:_MOST_SHOWN])
        self._columns = columns
        for choice, column in zip(self._choices, columns, strict=False):
            choice.choose(column.field)

    def _build(self, columns: list[Column]) -> None:
        grid = QGridLayout()
        grid.setHorizontalSpacing(18)
        grid.setVerticalSpacing(4)
        for place, text in enumerate(_HEADINGS):
            grid.addWidget(label(text, quiet=True), 0, place)
        self._choices = [Choice(_MEANINGS) for _ in columns]
        for line, (column, choice) in enumerate(zip(columns, self._choices, strict=True), 1):
            choice.setAccessibleName(tr("Column {letters}", letters=column.letters))
            choice.activated.connect(partial(self._choose, column.index, choice))
            samples = label("   ·   ".join(map(tidy, column.samples)))
            samples.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            cells = label(column.letters), label(tidy(column.heading)[:30]), choice, samples
            for place, cell in enumerate(cells):
                grid.addWidget(cell, line, place)
        grid.setColumnStretch(3, 1)
        grid.setRowStretch(len(columns) + 1, 1)
        self.setWidget(panel(grid))

    def _choose(self, index: int, choice: Choice, _: int) -> None:
        """Give the column its field. No other loses it, since arrow keys pass over each choice."""
        fields = {column.index: column.field for column in self._columns} | {index: choice.value}
        self.changed.emit({index: field for index, field in fields.items() if field})
