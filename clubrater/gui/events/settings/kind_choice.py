"""The kinds of event as plain choices, each with what it is for."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QRadioButton, QWidget

from clubrater.gui.widgets.basics import OneLine, literal
from clubrater.model.words import tr
from clubrater.tournament.systems.kind import Kind
from clubrater.tournament.systems.kinds import KINDS


class KindChoice(QWidget):
    chosen = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(tr("Kind"))
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(7)
        grid.setColumnStretch(1, 1)
        self._buttons = {kind: QRadioButton(literal(kind.title)) for kind in KINDS.values()}
        for line, (kind, each) in enumerate(self._buttons.items()):
            each.setChecked(kind.name == name)
            each.toggled.connect(lambda is_on: self.chosen.emit() if is_on else None)
            grid.addWidget(each, line, 0)
            summary = OneLine(quiet=True)
            summary.setText(str(kind.summary))
            grid.addWidget(summary, line, 1)

    @property
    def kind(self) -> Kind:
        return next(kind for kind, each in self._buttons.items() if each.isChecked())
