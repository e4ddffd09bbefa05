"""A list of things to tick."""

from collections.abc import Collection, Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from clubrater.model.words import Text

K = TypeVar("K")


class TickList(QListWidget, Generic[K]):
    """A list with a tick box on each line. Space ticks the line under the cursor."""

    def __init__(self, names: Mapping[K, Text], ticked: Collection[K], most_lines: int) -> None:
        super().__init__()
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.ensurePolished()
        self._items = {id: QListWidgetItem(str(name), self) for id, name in names.items()}
        self.tick(ticked)
        self.setCurrentRow(0)
        self.setFixedHeight(max(1, min(most_lines, len(names))) * self.sizeHintForRow(0) + 6)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """The whole line is the target, and not only its small box."""
        if item := self.itemAt(event.position().toPoint()):
            self.setCurrentItem(item)
            is_ticked = item.checkState() is Qt.CheckState.Checked
            item.setCheckState(Qt.CheckState.Unchecked if is_ticked else Qt.CheckState.Checked)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()  # a double click must not cancel itself

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def tick(self, ids: Collection[K]) -> None:
        for id, item in self._items.items():
            item.setCheckState(Qt.CheckState.Checked if id in ids else Qt.CheckState.Unchecked)

    @property
    def ticked(self) -> list[K]:
        checked = Qt.CheckState.Checked
        return [id for id, item in self._items.items() if item.checkState() is checked]
