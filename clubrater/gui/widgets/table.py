"""A sortable, searchable table of records."""

import html
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QLineEdit,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from clubrater.gui.widgets.basics import action
from clubrater.model.text import matches, plain
from clubrater.model.words import Message, Text, tr

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
_NO_INDEX = QModelIndex()
_Role = Qt.ItemDataRole
_ALIGN = {
    "left": Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter,
    "centre": Qt.AlignmentFlag.AlignCenter,
    "right": Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter,
}
_SELECTED, _ELIDE = QStyle.StateFlag.State_Selected, Qt.TextElideMode.ElideRight
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_MEASURED_ROWS = 150  # at each end; more would slow a long table for no visible gain
_NARROWEST_NAME = 110


@dataclass(frozen=True)
class Col(Generic[T]):
    heading: Text
    text: Callable[[T], object]  # None shows as blank
    align: str = "right"
    order: Callable[[T], Any] | None = None  # by default, what `text` gives
    stretch: bool = False
    bold: bool = False
    widest: Text = ""  # keeps a column from jumping as it fills
    help: Text = ""

    def shown(self, record: T) -> str:
        value = self.text(record)
        return "" if value is None else str(value)


def name_col(
    heading: Text, text: Callable[[T], Text], order: Callable[[T], Any] | None = None
) -> Col[T]:
    return Col(heading, text, "left", order, stretch=True)


class _Model(QAbstractTableModel, Generic[T]):
    def __init__(self, table: QTableView) -> None:
        super().__init__(table)
        self.columns: Sequence[Col[T]] = []
        self.rows: Sequence[T] = []
        self.bold = QFont(table.font())
        self.bold.setBold(True)

    def rowCount(self, parent: Index = _NO_INDEX) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _NO_INDEX) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        column = self.columns[index.column()]
        if role == _Role.DisplayRole:
            return column.shown(self.rows[index.row()])
        if role == _Role.ToolTipRole and column.stretch:
            return f"<nobr>{html.escape(column.shown(self.rows[index.row()]))}</nobr>"
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> object:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.columns):
            return None
        column = self.columns[section]
        answers: dict[int, object] = {
            _Role.DisplayRole: str(column.heading),
            _Role.TextAlignmentRole: _ALIGN[column.align],
            _Role.ToolTipRole: str(column.help) or None,
        }
        return answers.get(role)


class _Painter(QStyledItemDelegate):
    """Paints cells directly. Qt's own delegate is slow: it asks the model seven times a cell."""

    def __init__(self, table: QTableView, model: _Model[Any]) -> None:
        super().__init__(table)
        self._table, self._model = table, model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        column, area, palette = self._model.columns[index.column()], option.rect, option.palette
        ink = palette.text()
        if _SELECTED in option.state:
            # Without the keyboard, the cursor must not look as if typing went there.
            has_keyboard = self._table.hasFocus()
            painter.fillRect(area, palette.accent() if has_keyboard else palette.midlight())
            ink = palette.base() if has_keyboard else ink
        if text := column.shown(self._model.rows[index.row()]):
            area = area.adjusted(8, 0, -8, 0)
            painter.setPen(ink.color())
            painter.setFont(self._model.bold if column.bold else option.font)
            if column.align == "left":  # figures are given the room that they need
                text = painter.fontMetrics().elidedText(text, _ELIDE, area.width())
            painter.drawText(area, _ALIGN[column.align], text)


class Table(QTableView, Generic[T]):
    """A table whose cursor stays on the same record, known by `key`, when it is refilled."""

    moved = Signal()
    opened = Signal()  # by Enter or a double click

    def __init__(
        self,
        name: Text,
        columns: Sequence[Col[T]],
        key: Callable[[T], Hashable],
        *,
        sortable: bool = True,
    ) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setAccessibleName(str(name))
        self.empty_text: Text = ""
        self._key, self._filter, self._filling = key, "", False
        self._records: Sequence[T] = []
        self._widths: list[int] = []
        self._model: _Model[T] = _Model(self)
        self._model.columns = columns
        self.setModel(self._model)
        self.setItemDelegate(_Painter(self, self._model))
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 10)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSectionsClickable(sortable)
        header.setSortIndicatorClearable(True)
        header.sortIndicatorChanged.connect(lambda: self.fill(self._records))
        self.doubleClicked.connect(self.opened)

    @property
    def rows(self) -> Sequence[T]:
        return self._model.rows

    @property
    def current(self) -> T | None:
        index = self.currentIndex()
        return self.rows[index.row()] if index.isValid() else None

    @property
    def selected(self) -> list[T]:
        return [self.rows[index.row()] for index in self.selectionModel().selectedRows()]

    def fill(self, records: Sequence[T], columns: Sequence[Col[T]] | None = None) -> None:
        current, at, model = self.current, self.currentIndex(), self._model
        row, place, scrolled = at.row(), at.column(), self.verticalScrollBar().value()
        self._records, self._filling = records, True
        model.beginResetModel()
        model.columns = columns or model.columns
        model.rows = self._arranged(records)
        model.endResetModel()
        self._measure()
        self.updateGeometries()
        self.verticalScrollBar().setValue(scrolled)
        if current is None or not self.go_to(self._key(current), place):
            self.go_to_row(row)
        self._filling = False
        self.moved.emit()

    def _arranged(self, records: Sequence[T]) -> Sequence[T]:
        columns, header = self._model.columns, self.horizontalHeader()
        if self._filter:
            words = [column for column in columns if column.align == "left"]
            records = [
                r for r in records if matches(self._filter, " ".join(c.shown(r) for c in words))
            ]
        is_sorted = header.sectionsClickable() and 0 <= header.sortIndicatorSection() < len(columns)
        header.setSortIndicatorShown(is_sorted)
        if not is_sorted:
            return records
        column = columns[header.sortIndicatorSection()]
        value = column.order or column.text

        def order(record: T) -> Any:
            found = value(record)
            return plain(str(found)) if isinstance(found, str | Message) else found

        falling = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
        known = sorted((r for r in records if value(r) is not None), key=order, reverse=falling)
        return known + [r for r in records if value(r) is None]

    def go_to(self, key: Hashable, column: int = 0) -> bool:
        row = next((n for n, record in enumerate(self.rows) if self._key(record) == key), None)
        if row is not None:
            self.go_to_row(row, column)
        return row is not None

    def go_to_row(self, row: int, column: int = 0) -> None:
        row, column = min(row, len(self.rows) - 1), min(column, len(self._model.columns) - 1)
        self.setCurrentIndex(self._model.index(max(0, row), max(0, column)))

    def search_box(self, hint: Text) -> QLineEdit:
        """Make a box that filters the table as one types. Enter or Down goes to the table."""
        box = QLineEdit(placeholderText=tr("{hint} (Ctrl+F)", hint=hint), clearButtonEnabled=True)
        box.setAccessibleName(str(hint))
        box.setMinimumWidth(220)
        box.textChanged.connect(self.search)
        box.returnPressed.connect(self.setFocus)
        action(box, hint, box.setFocus, "Ctrl+F")
        for keys, act in (("Down", self.setFocus), ("Esc", box.clear)):
            action(box, hint, act, keys).setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        return box

    def search(self, text: str) -> None:
        self._filter = text.strip()
        self.fill(self._records)

    def _measure(self) -> None:
        sample = [*self.rows[:_MEASURED_ROWS], *self.rows[_MEASURED_ROWS:][-_MEASURED_ROWS:]]
        arrow = self.horizontalHeader().sortIndicatorSection()
        self._widths = []
        for place, column in enumerate(self._model.columns):
            metrics = QFontMetrics(self._model.bold if column.bold else self.font())
            texts = {column.shown(record) for record in sample}
            cells = max(map(metrics.horizontalAdvance, [*texts, str(column.widest)]))
            heading = metrics.horizontalAdvance(str(column.heading)) + 18 * (place == arrow)
            self._widths.append(max(cells, heading) + 20)
        self._spread()

    def _spread(self) -> None:
        """Share the width that the figures leave among the names, narrowest column first."""
        widths = list(self._widths)
        stretchy = [n for n, column in enumerate(self._model.columns) if column.stretch and widths]
        room = self.viewport().width() - sum(w for n, w in enumerate(widths) if n not in stretchy)
        spare = max(0, room - sum(widths[n] for n in stretchy)) // max(1, len(stretchy))
        for left, n in zip(
            range(len(stretchy), 0, -1), sorted(stretchy, key=widths.__getitem__), strict=True
        ):
            widths[n] = (
                widths[n] + spare if spare else min(widths[n], max(_NARROWEST_NAME, room // left))
            )
            room -= widths[n]
        for place, width in enumerate(widths):
            self.setColumnWidth(place, width)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if not self._filling:
            self.moved.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._spread()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and self.current is not None:
            self.opened.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows:
            with QPainter(self.viewport()) as painter:
                painter.setPen(self.palette().placeholderText().color())
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                text = str(self.empty_text)
                if self._records:
                    text = tr("Nothing matches “{text}”.", text=self._filter)
                painter.drawText(self.viewport().rect().adjusted(30, 0, -30, 0), flags, text)
