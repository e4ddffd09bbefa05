"""Choosing among a club's rating lists."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from clubrater.gui.desk import Desk
from clubrater.gui.widgets.basics import Choice, caption, row
from clubrater.model.rating_list import RatingList
from clubrater.model.words import tr


class ListChooser(QWidget):
    """A drop-down that turns the whole window to another list. It hides if there is only one."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._choice = desk, Choice()
        self._choice.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self._choice.setMaximumWidth(220)
        self.setLayout(row(caption(tr("&List"), self._choice), self._choice, grow=self._choice))
        self._choice.activated.connect(lambda: desk.turn_to_list(self._choice.value))

    def refresh(self, among: Sequence[RatingList] | None = None) -> None:
        lists = self._desk.snapshot.lists if among is None else among
        self._choice.offer({each.id: each.name for each in lists}, self._desk.rating_list.id)
        self.setVisible(len(lists) > 1)
