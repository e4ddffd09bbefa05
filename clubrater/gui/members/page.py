"""The club's members, beside the account of the one under the cursor."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QPushButton, QSplitter

from clubrater.club.members import members
from clubrater.club.printing.request import Request
from clubrater.club.ratings.ratings import rating_table
from clubrater.gui.desk import Desk, View
from clubrater.gui.members.account import AccountPanel
from clubrater.gui.members.forgetting import ForgetDialog
from clubrater.gui.members.member_dialog import MemberDialog
from clubrater.gui.members.merging import DuplicatesDialog, MergeDialog
from clubrater.gui.widgets.basics import STRETCH, action, button, column, label, panel, row
from clubrater.gui.widgets.table import Col, Table, name_col
from clubrater.model.figures import whole
from clubrater.model.ids import MemberId
from clubrater.model.member import Status
from clubrater.model.names import alphabetical
from clubrater.model.words import msg, tr, tr_n
from clubrater.rating.table import RatingLine

_COLUMNS: list[Col[RatingLine]] = [
    name_col(msg("Name"), lambda line: line.name, lambda line: alphabetical(line.member)),
    Col(msg("Status"), lambda line: line.member.status.label, "left"),
    Col(msg("Rating"), lambda line: whole(line.rating)),
    Col(msg("Games"), lambda line: line.games),
]
_MARKS = {
    Status.ACTIVE: msg("&Active"),
    Status.INACTIVE: msg("&Inactive"),
    Status.GUEST: msg("&Guest"),
}


class MembersPage(View):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._count = label(quiet=True)
        self._table = Table(tr("Members"), _COLUMNS, key=lambda line: line.member.id)
        self._table.empty_text = tr(
            "No members yet.\n\nAdd them here, import a spreadsheet (Ctrl+I), or just type "
            "their names as you pair a round."
        )
        self._table.setSelectionMode(Table.SelectionMode.ExtendedSelection)
        self._search = self._table.search_box(tr("Find a member"))
        self._account = AccountPanel(desk)
        self._edit_button = button(tr("E&dit…"), self._edit)
        self._more = QPushButton(tr("&Mark as"))
        menu = QMenu(self._more)
        for status, text in _MARKS.items():
            menu.addAction(str(text), partial(self._mark, status))
        self._more.setMenu(menu)
        self._merge_button = button(tr("Mer&ge…"), self._merge)
        self._remove_button = QPushButton(tr("&Remove"))
        ways = QMenu(self._remove_button)
        ways.addAction(tr("&Remove someone added by mistake"), self._remove)
        ways.addAction(tr("&Forget them, at their request…"), self._forget)
        self._remove_button.setMenu(ways)
        action(self, tr("Add a member"), self._add, "Ctrl+N")

        buttons = row(
            self._edit_button, self._more, self._merge_button, self._remove_button, STRETCH
        )
        split = QSplitter(Qt.Orientation.Horizontal, childrenCollapsible=False, handleWidth=12)
        split.addWidget(panel(column(self._search, self._table, buttons)))
        split.addWidget(self._account)
        split.setSizes([440, 780])
        add = button(tr("&Add member…"), self._add, prominent=True)
        duplicates = button(tr("Find d&uplicates…"), lambda: DuplicatesDialog(self, desk).open())
        top = row(label(tr("Members"), scale=1.6), self._count, STRETCH, duplicates, add)
        self.setLayout(column(top, split, grow=split))
        self.setFocusProxy(self._search)
        self._table.opened.connect(self._edit)
        self._table.moved.connect(self._follow_cursor)

    def refresh(self) -> None:
        lines = self.desk.ask(rating_table, self.desk.rating_list).lines
        self._count.setText(tr_n("{count} member", "{count} members", len(lines)))
        self._table.fill(sorted(lines, key=lambda line: alphabetical(line.member)))

    def go_to(self, member_id: MemberId) -> None:
        self._point_at(member_id)
        self._account.setFocus()

    def _point_at(self, member_id: MemberId) -> None:
        self._search.clear()
        self._table.go_to(member_id)

    def print_this(self) -> None:
        member_id = self._table.current.member.id if self._table.current else None
        self.desk.sheet_wanted.emit(
            Request("statement", self.desk.rating_list, member_id=member_id)
        )

    def _follow_cursor(self) -> None:
        for each in (self._edit_button, self._more, self._merge_button, self._remove_button):
            each.setEnabled(self._table.current is not None)
        self._account.show_member(self._table.current)

    def _add(self) -> None:
        dialog = MemberDialog(self, self.desk)
        dialog.saved.connect(self._point_at)
        dialog.open()

    def _edit(self) -> None:
        if self._table.current:
            MemberDialog(self, self.desk, self._table.current.member).open()

    def _mark(self, status: Status) -> None:
        self.desk.do(members.set_status, [line.member.id for line in self._table.selected], status)

    def _merge(self) -> None:
        """Merge the two marked members. With only one marked, ask for the other."""
        lines = sorted(self._table.selected, key=lambda line: -line.games)
        if len(lines) == 2:
            dialog = MergeDialog(self, self.desk, lines[0].member.id, lines[1].member.id)
        elif self._table.current:
            dialog = MergeDialog(self, self.desk, self._table.current.member.id, None)
        else:
            return
        dialog.merged.connect(self._point_at)
        self._table.setFocus()  # or Ctrl+Z afterwards would undo the search
        dialog.open()

    def _forget(self) -> None:
        if self._table.current:
            ForgetDialog(self, self.desk, self._table.current.member.id).open()

    def _remove(self) -> None:
        if self._table.current:
            self.desk.do(members.remove_member, self._table.current.member.id)
