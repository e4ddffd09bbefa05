"""How a figure in a table was worked out: beside the table, or in a dialog."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from clubrater.gui.widgets.basics import column, label
from clubrater.gui.widgets.forms import Dialog
from clubrater.model.words import Text, tr, tr_as


class Working(NamedTuple):
    title: Text
    meaning: Text
    steps: Sequence[Text]


class WorkingPanel(QWidget):
    def __init__(self, hint: Text = "") -> None:
        super().__init__()
        self.working: Working | None = None
        self._title = label(scale=1, wrap=True)
        self._steps = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self._steps.setAccessibleName(tr_as("arithmetic", "Working"))
        hints = [label(hint, quiet=True, wrap=True)] if hint else []
        self.setLayout(column(self._title, self._steps, *hints, grow=self._steps))

    def show_working(self, working: Working | None) -> None:
        self.working = working
        title, meaning, steps = working or Working("", "", ())
        self._title.setText(str(title))
        self._steps.setPlainText("\n".join(map(str, [meaning, "", *steps])).strip())


class WorkingDialog(Dialog):
    def __init__(self, parent: QWidget, working: Working) -> None:
        super().__init__(parent, tr_as("arithmetic", "Working"), tr("Close"))
        shown = WorkingPanel()
        shown.show_working(working)
        self.lay_out(shown, grow=shown, width=520, height=380)
        self.cancel.hide()

    def save(self) -> None:
        """There is nothing to save."""
