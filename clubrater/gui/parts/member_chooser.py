"""Choosing the member whom another was mistaken for."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from clubrater.club.members.duplicates import most_alike_first
from clubrater.club.ratings.ratings import rating_table
from clubrater.gui.desk import Desk
from clubrater.gui.widgets.basics import column
from clubrater.gui.widgets.table import ENTER, Col, Table, name_col
from clubrater.model.figures import short_date, whole
from clubrater.rating.table import RatingLine

# All that tells two of one name apart.
_COLUMNS: list[Col[RatingLine]] = [
    name_col("Name", lambda line: line.name),
    Col("Rating", lambda line: whole(line.rating)),
    Col("Games", lambda line: line.games),
    Col("Born", lambda line: line.member.born and line.member.born[:4]),
    Col("Last played", lambda line: short_date(line.last_played), order=lambda x: x.last_played),
]


class MemberChooser(QWidget):
    """Everyone else, namesakes first. Unlike a picker, it never adds a member."""

    chosen = Signal(int)

    def __init__(self, desk: Desk, name: str, other_than: int) -> None:
        super().__init__()
        lines = {line.member.id: line for line in desk.ask(rating_table, desk.rating_list).lines}
        self._table = Table(name, _COLUMNS, key=lambda line: line.member.id)
        self._table.empty_text = "There is no other member."
        self._table.fill([lines[id] for id in desk.ask(most_alike_first, other_than)])
        self._table.setMinimumSize(480, 220)
        search = self._table.search_box("Find a member")
        self.setLayout(column(search, self._table))
        self.setFocusProxy(search)
        self._table.opened.connect(self._choose)

    @property
    def member_id(self) -> int | None:
        return self._table.current.member.id if self._table.current else None

    def _choose(self) -> None:
        if self.member_id:
            self.chosen.emit(self.member_id)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in the search box goes on to the table, and must not press the dialog's button."""
        event.setAccepted(event.key() in ENTER)
