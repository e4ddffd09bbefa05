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
from clubrater.model.ids import MemberId
from clubrater.model.words import Text, msg, tr
from clubrater.rating.table import RatingLine

# All that tells two of one name apart.
_COLUMNS: list[Col[RatingLine]] = [
    name_col(msg("Name"), lambda line: line.name),
    Col(msg("Rating"), lambda line: whole(line.rating)),
    Col(msg("Games"), lambda line: line.games, optional=1),
    Col(msg("Born"), lambda line: line.member.born and line.member.born[:4], optional=1),
    Col(
        msg("Last played"),
        lambda line: short_date(line.last_played),
        order=lambda x: x.last_played,
        optional=2,
    ),
]


class MemberChooser(QWidget):
    """Lists every other member, namesakes first. Unlike a picker, it never adds one."""

    chosen = Signal(int)  # by Enter or a double click
    clicked = Signal(int)

    def __init__(self, desk: Desk, name: Text, other_than: MemberId) -> None:
        super().__init__()
        rating_list = desk.rating_list
        ratings, ids = desk.ask(
            lambda club: (rating_table(club, rating_list), most_alike_first(club, other_than))
        )
        lines = {line.member.id: line for line in ratings.lines}
        self._table = Table(name, _COLUMNS, key=lambda line: line.member.id)
        self._table.empty_text = tr("There is no other member.")
        self._table.fill([lines[id] for id in ids])
        self._table.setMinimumHeight(8 * self.fontMetrics().height())
        search = self._table.search_box(tr("Find a member"))
        self.setLayout(column(search, self._table))
        self.setFocusProxy(search)
        self._table.opened.connect(self._choose)
        self._table.clicked.connect(lambda: self.clicked.emit(self.member_id))

    @property
    def member_id(self) -> MemberId | None:
        return self._table.current.member.id if self._table.current else None

    def _choose(self) -> None:
        if self.member_id:
            self.chosen.emit(self.member_id)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keep Enter from the dialog's button: in the search box, it goes on to the table."""
        event.setAccepted(event.key() in ENTER)
