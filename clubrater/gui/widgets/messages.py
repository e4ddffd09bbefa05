"""Telling the director something."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QMessageBox, QWidget

from clubrater.gui.widgets.basics import label, row
from clubrater.model.words import Text, tr_n

_MOST_LINES = 10


def _shortened(lines: Sequence[str], most: int) -> str:
    if len(lines) <= most + 1:
        return "\n".join(lines)
    more = tr_n("… and {count} more.", "… and {count} more.", len(lines) - most)
    return "\n".join([*lines[:most], more])


def tell(parent: QWidget | None, message: Text, details: Text = "") -> None:
    """Show a message that must be dismissed before anything else is typed."""
    text = str(message)
    lines = text.splitlines()
    box = QMessageBox(
        QMessageBox.Icon.Warning, "clubrater", _shortened(lines, _MOST_LINES), parent=parent
    )
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setDetailedText(str(details) or (text if len(lines) > _MOST_LINES else ""))
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if parent is None:
        box.exec()
    else:
        box.open()


def inform(parent: QWidget, message: Text) -> None:
    """Show something that the director has asked to see."""
    box = QMessageBox(QMessageBox.Icon.NoIcon, "clubrater", str(message), parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()


class Notice(QFrame):
    """A warning in the page, hidden while there is none."""

    def __init__(self, *buttons: QWidget, most_lines: int = 3) -> None:
        super().__init__()
        self.setObjectName("notice")
        self._text, self._most_lines = label(wrap=True), most_lines
        layout = row(self._text, *buttons, grow=self._text)
        layout.setContentsMargins(8, 4, 8, 4)
        self.setLayout(layout)
        self.hide()

    @property
    def text(self) -> str:
        return self._text.text()

    def say(self, *lines: Text) -> None:
        self._text.setText(_shortened([str(line) for line in lines], self._most_lines))
        self.setVisible(bool(lines))
