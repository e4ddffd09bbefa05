"""A section's entries."""

from collections.abc import Callable

from PySide6.QtWidgets import QMenu, QPushButton

from clubrater.club.events import entries
from clubrater.gui.desk import Desk
from clubrater.gui.events.attendance import AttendanceDialog
from clubrater.gui.events.entry_dialog import EntryDialog
from clubrater.gui.events.hand_over import HandOverDialog
from clubrater.gui.events.tab import Tab
from clubrater.gui.parts.picker import MemberPicker
from clubrater.gui.widgets.basics import (
    STRETCH,
    action,
    button,
    caption,
    column,
    label,
    literal,
    row,
)
from clubrater.gui.widgets.table import Col, Table, name_col
from clubrater.model.event import Entry, Section
from clubrater.model.ids import member_of
from clubrater.model.result import Result
from clubrater.model.words import tr, tr_n
from clubrater.tournament.competition import Entrant


class PlayersTab(Tab):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        columns: list[Col[Entrant]] = [
            Col(tr("No."), lambda e: e.number, help=tr("Starting number")),
            name_col(tr("Name"), lambda e: e.name),
            Col(tr("Rating"), lambda e: e.rating),
            Col(tr("Next round"), self._status, "left", widest=Result.HALF_BYE.label),
            name_col(tr("Byes asked for"), self._byes),
            name_col(tr("Kept apart"), lambda e: e.apart),
        ]
        self._table = Table(tr("Entries"), columns, key=lambda entrant: member_of(entrant.id))
        self._table.empty_text = tr(
            "Nobody is entered yet.\n\nType a name above, or tick them off the members' list."
        )
        self._picker, self._count = (
            MemberPicker(desk, tr("Part of a name, then Enter")),
            label(quiet=True),
        )
        self._withdraw = button(tr("&Withdraw"), self._toggle_withdrawn)
        self._move, self._sections = QPushButton(tr("&Move to")), QMenu(self)
        self._move.setMenu(self._sections)
        self._edit_button = button(tr("B&yes, rating, kept apart…"), self._edit)
        self._wrong = button(tr("Wron&g member…"), self._hand_over)
        top = row(
            caption(tr("E&nter a player"), self._picker),
            self._picker,
            button(
                tr("&Tick who is here…"), lambda: AttendanceDialog(self, desk, self.view).open()
            ),
            self._table.search_box(tr("Find a player")),
        )
        layout = column(
            top,
            self._table,
            row(self._edit_button, self._withdraw, self._move, self._wrong, STRETCH, self._count),
        )
        layout.setContentsMargins(8, 8, 8, 8)
        self.setLayout(layout)
        self.setFocusProxy(self._picker)
        action(self._table, tr("Withdraw"), self._toggle_withdrawn, "Shift+Del")
        self._picker.picked.connect(self._enter)
        self._picker.left_empty.connect(self._table.setFocus)
        self._table.opened.connect(self._edit)
        self._table.moved.connect(self._follow_cursor)

    def _status(self, entrant: Entrant) -> str:
        bye = entrant.requested_byes.get(self.view.competition.last_round + 1)
        if entrant.withdrawn:
            return tr("withdrawn")
        return bye.text if bye else tr("✓ plays") if entrant.present else tr("absent")

    def _byes(self, entrant: Entrant) -> str:
        asked = entrant.requested_byes.items()
        return "; ".join(tr("round {round}: {bye}", round=n, bye=bye.label) for n, bye in asked)

    def refresh(self) -> None:
        competition = self.view.competition
        self._table.fill(competition.entrants)
        due = sum(entrant.is_due(competition.last_round + 1) for entrant in competition.entrants)
        self._count.setText(
            tr_n(
                "{count} entry, {due} to play next",
                "{count} entries, {due} to play next",
                len(competition.entrants),
                due=due,
            )
        )
        self._sections.clear()
        for section in self.view.sections:
            if section.id != self.view.section.id:
                self._sections.addAction(literal(section.name), self._mover(section))
        self._move.setVisible(not self._sections.isEmpty())

    def _mover(self, section: Section) -> Callable[[], object]:
        return lambda: self.desk.do(entries.move_entry, self._entry().id, section)

    def _entry(self) -> Entry:
        assert self._table.current is not None
        return self.view.entries[member_of(self._table.current.id)]

    def _follow_cursor(self) -> None:
        current = self._table.current
        for each in (self._edit_button, self._withdraw, self._move, self._wrong):
            each.setEnabled(current is not None)
        self._withdraw.setText(
            tr("Undo &withdrawal") if current and current.withdrawn else tr("&Withdraw")
        )

    def _enter(self) -> None:
        member_id = self._picker.member_id
        self._picker.put(None)
        self.desk.do(entries.enter, self.view.section, member_id)
        self._table.go_to(member_id)

    def _edit(self) -> None:
        if self._table.current:
            EntryDialog(
                self, self.desk, self._entry(), self._table.current, self.view.competition
            ).open()

    def _hand_over(self) -> None:
        dialog = HandOverDialog(self, self.desk, self._entry())
        dialog.handed_over.connect(self._table.go_to)
        dialog.open()

    def _toggle_withdrawn(self) -> None:
        current = self._table.current
        if current and current.withdrawn:
            self.desk.do(entries.enter, self.view.section, member_of(current.id))
        elif current:
            self.desk.do(entries.withdraw, self._entry().id)
