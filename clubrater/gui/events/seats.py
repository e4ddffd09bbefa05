"""A table of boards whose players are swapped by dragging, or by two clicks."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from PySide6.QtCore import QPoint, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QApplication, QStyleOptionViewItem

from clubrater.gui.widgets.columns import PADDING, CellPainter, Index, Records
from clubrater.gui.widgets.icons import icon
from clubrater.gui.widgets.table import Table
from clubrater.model.words import Text

T = TypeVar("T")
HANDLE = 26  # pixels at the end of a name's cell
_LONGEST_NAME = 22  # letters; a longer name takes a second line


class SeatTable(Table[T]):
    """A click on the arrows beside a name picks that player up, and a click on another name swaps.

    A click on the name itself only moves the cursor, so that looking at boards never changes one.
    """

    swapped = Signal(object, object)  # two seats
    held_changed = Signal()

    def __init__(self, name: Text, key: Callable[[T], Hashable]) -> None:
        super().__init__(name, [], key=key, sortable=False)
        self.held: Any = None
        self._pressed: tuple[Any, QPoint] | None = None
        self._target: Any = None  # the seat under a dragged player
        metrics = self.fontMetrics()
        self.verticalHeader().setDefaultSectionSize(2 * metrics.height() + 7)
        self.widest_name = _LONGEST_NAME * metrics.averageCharWidth()
        self.name_margin = HANDLE
        self.setItemDelegate(SeatPainter(self, self._model))

    def seat(self, row: int, column: int) -> Any:
        """Return who sits in that cell, or None if it holds nobody who can be swapped."""
        raise NotImplementedError

    def hold(self, seat: Any) -> None:
        self.held, self._target = seat, None
        self.viewport().update()
        self.held_changed.emit()

    def hold_or_swap(self, seat: Any) -> None:
        first = self.held
        self.hold(seat if first is None else None)
        if None not in (first, seat) and first != seat:
            self.swapped.emit(first, seat)

    def _seat_at(self, point: QPoint) -> Any:
        index = self.indexAt(point)
        return self.seat(index.row(), index.column()) if index.isValid() else None

    def _is_on_handle(self, point: QPoint) -> bool:
        return point.x() > self.visualRect(self.indexAt(point)).right() - HANDLE

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        point = event.position().toPoint()
        seat = self._seat_at(point) if event.button() == Qt.MouseButton.LeftButton else None
        if self.held is not None or (seat is not None and self._is_on_handle(point)):
            self.hold_or_swap(seat)
        self._pressed = (seat, point) if seat is not None and self.held in (None, seat) else None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if self._seat_at(point) is None or not self._is_on_handle(point):
            super().mouseDoubleClickEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if self._pressed is None:
            super().mouseMoveEvent(event)
        elif (point - self._pressed[1]).manhattanLength() > 2 * QApplication.startDragDistance():
            if self.held is None:
                self.hold(self._pressed[0])
            self._target = self._seat_at(point) or self.held
            self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
            self.viewport().update()
            if not self.viewport().rect().contains(point):  # on to boards that are out of sight
                bar = self.verticalScrollBar()
                bar.setValue(bar.value() + (1 if point.y() > 0 else -1))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self._pressed = None
        if self._target is not None:
            self.viewport().unsetCursor()
            self.hold_or_swap(self._seat_at(event.position().toPoint()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.held is not None:
            self.hold(None)
        else:
            super().keyPressEvent(event)

    def is_marked(self, seat: Any) -> bool:
        return seat in (self.held, self._target)


class SeatPainter(CellPainter):
    def __init__(self, table: SeatTable[Any], model: Records[Any]) -> None:
        super().__init__(table, model)
        self._seats = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        column = self._model.columns[index.column()]
        seat = self._seats.seat(index.row(), index.column()) if column.stretch else None
        if seat is None:
            super().paint(painter, option, index)
            return
        self.paint_background(painter, option)
        area, palette = option.rect, option.palette
        self.paint_text(
            painter,
            option,
            column,
            self._model.rows[index.row()],
            area.adjusted(PADDING, 0, -HANDLE, 0),
        )
        is_marked = self._seats.is_marked(seat)
        if is_marked:
            painter.setPen(QPen(palette.accent().color(), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(area.adjusted(1, 2, -1, -2), 4, 4)
        ink = palette.accent() if is_marked else palette.placeholderText()
        handle = QRect(area.right() - HANDLE + 5, area.center().y() - 6, 14, 14)
        icon("arrow-left-right", ink.color()).paint(painter, handle)
