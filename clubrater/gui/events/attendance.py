"""Ticking who has come, by keyboard."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from clubrater.club.events import entries
from clubrater.club.events.overview import Overview
from clubrater.gui.desk import Desk
from clubrater.gui.parts.picker import MemberPicker
from clubrater.gui.widgets.basics import STRETCH, action, button, caption, label, row
from clubrater.gui.widgets.forms import Dialog
from clubrater.gui.widgets.table import ENTER, Col, Table, name_col
from clubrater.model.ids import member_of
from clubrater.model.member import Member, Status
from clubrater.model.names import alphabetical
from clubrater.model.words import Text, msg, tr, tr_n


class AttendanceDialog(Dialog):
    def __init__(
        self, parent: QWidget, desk: Desk, view: Overview, verb: Text = msg("Save")
    ) -> None:
        super().__init__(parent, tr("Who is here?"), tr("{action} (Ctrl+Enter)", action=verb))
        self._desk, self._section = desk, view.section
        self._entrants = {member_of(entrant.id): entrant for entrant in view.competition.entrants}
        self._round = view.competition.last_round + 1
        self._elsewhere = desk.ask(entries.playing_elsewhere, view.section)
        self._present = {id for id, e in self._entrants.items() if e.present and not e.withdrawn}
        columns: list[Col[Member]] = [
            Col(tr("Here"), lambda m: "☑" if m.id in self._present else "☐", "centre", bold=True),
            name_col(tr("Name"), lambda m: desk.snapshot.names[m.id], alphabetical),
            Col(tr("Note"), self._note, "left", widest=tr("not entered yet")),
        ]
        self._table = Table(tr("Members"), columns, key=lambda member: member.id, sortable=False)
        self._table.empty_text = tr("Type a name above to add the first player.")
        self._table.setMinimumHeight(400)
        self._picker, self._count = (
            MemberPicker(desk, tr("Part of a name, or a walk-in's; then Enter")),
            label(scale=1),
        )
        ticks = row(
            button(tr("Tick &all"), lambda: self._tick_all(True)),
            button(tr("Tick &none"), lambda: self._tick_all(False)),
            STRETCH,
            self._count,
        )
        hint = label(tr("In the list, Space ticks or unticks and moves down."), quiet=True)
        self.lay_out(
            row(caption(tr("&Tick"), self._picker), self._picker),
            self._table,
            hint,
            ticks,
            grow=self._table,
            width=560,
        )
        self.setTabOrder(self._picker, self._table)
        self._picker.setFocus()
        self._picker.likely = self._entrants.keys() - self._present
        self._picker.picked.connect(self._tick_picked)
        self._picker.left_empty.connect(self._table.setFocus)
        self._table.clicked.connect(self._toggle)
        toggle = action(self._table, tr("Tick"), self._toggle_and_move, "Space Return Enter")
        toggle.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        action(self, verb, self.accept, "Ctrl+Return Ctrl+Enter")
        self._fill()

    def _note(self, member: Member) -> str:
        entrant = self._entrants.get(member.id)
        if member.id in self._elsewhere:
            return tr("in {section}", section=self._elsewhere[member.id].name)
        if entrant is None:
            return (
                tr("not entered yet") if self._entrants and member.id not in self._present else ""
            )
        bye = entrant.requested_byes.get(self._round)
        return tr("withdrawn") if entrant.withdrawn else bye.text if bye else ""

    def _fill(self) -> None:
        members = [
            member
            for member in self._desk.snapshot.members.values()
            if member.id in self._present
            or member.id in self._entrants
            or (member.status is Status.ACTIVE and member.id not in self._elsewhere)
        ]
        self._table.fill(
            sorted(members, key=lambda m: (m.id not in self._entrants, alphabetical(m)))
        )
        self._count.setText(tr_n("{count} here", "{count} here", len(self._present)))

    def _tick_picked(self) -> None:
        member_id = self._picker.member_id
        self._picker.put(None)
        self._present.add(member_id)
        self._fill()
        self._table.go_to(member_id)

    def _toggle(self) -> None:
        if self._table.current:
            self._present ^= {self._table.current.id}
            self._fill()

    def _toggle_and_move(self) -> None:
        self._toggle()
        self._table.go_to_row(self._table.currentIndex().row() + 1)

    def _tick_all(self, present: bool) -> None:
        """Tick or untick all. Once there are entries, only those are ticked."""
        entered = {id for id, entrant in self._entrants.items() if not entrant.withdrawn}
        everyone = entered or {member.id for member in self._table.rows}
        self._present = self._present | everyone if present else set()
        self._fill()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Enter ticks a name here; one Enter too many must not pair the round.
        if event.key() not in ENTER:
            super().keyPressEvent(event)

    def save(self) -> None:
        self._desk.do(entries.set_attendance, self._section, sorted(self._present))
