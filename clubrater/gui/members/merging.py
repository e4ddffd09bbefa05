"""Likely duplicates, and merging two members with the effect in view."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from clubrater.club.members.duplicates import Likeness, likely_duplicates
from clubrater.club.members.merge import Shift, merge, preview_merge
from clubrater.club.ratings.ratings import rating_table
from clubrater.gui.desk import Desk
from clubrater.gui.parts.member_chooser import MemberChooser
from clubrater.gui.widgets.basics import button, column, label, row
from clubrater.gui.widgets.forms import Dialog
from clubrater.gui.widgets.table import Col, Table, name_col
from clubrater.model.figures import signed
from clubrater.model.ids import NO_MEMBER, MemberId
from clubrater.model.words import msg, msg_as, tr, tr_n


def _from_to(before: int | None, after: int | None) -> str:
    if before is None:
        return "" if after is None else f"→ {after}"
    return str(before) if after in (None, before) else f"{before} → {after}"


def _change_text(shift: Shift) -> str:
    if shift.games_after is None:
        return tr("merged")
    return "" if shift.change is None else signed(shift.change)


_SHIFTS: list[Col[Shift]] = [
    name_col(msg("Member"), lambda x: x.name),
    Col(msg("Games"), lambda x: _from_to(x.games_before, x.games_after), optional=1),
    Col(msg("Rating"), lambda x: _from_to(x.before, x.after)),
    Col(
        msg_as("rating", "Change"),
        lambda x: _change_text(x),
        bold=True,
        gain=lambda x: x.change,
    ),
]


class MergeDialog(Dialog):
    merged = Signal(int)

    def __init__(
        self, parent: QWidget, desk: Desk, kept_id: MemberId, other_id: MemberId | None
    ) -> None:
        super().__init__(parent, tr("Merge two members"), tr("&Merge"))
        self._desk, self._kept_id, self._other_id = desk, kept_id, other_id
        self._heading, self._moved = label(scale=1.2, wrap=True), label(quiet=True, wrap=True)
        self._swap = button(tr("&Keep the other name"), self._swap_names)
        self._swap.setAutoDefault(False)
        self._notes = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self._notes.setAccessibleName(tr("What the merge does"))
        self._notes.setFixedHeight(self.fontMetrics().height() * 5)
        self._shifts = Table(
            tr("Effect on ratings"),
            _SHIFTS,
            lambda x: (x.rating_list.id, x.member_id),
            sortable=False,
        )
        effect = column(self._notes, self._shifts, self._moved, grow=self._shifts)
        both = row(effect, grow=effect)
        if other_id is None:
            self._chooser = MemberChooser(desk, tr("The same person as"), kept_id)
            self._chooser.chosen.connect(self._choose)
            self._chooser.clicked.connect(self._choose)
            both.insertWidget(0, self._chooser, 1)
        top = row(self._heading, self._swap, grow=self._heading)
        self.lay_out(top, both, grow=both, width=700 if other_id else 1040, height=520)
        self._first_id = kept_id
        self._preview()
        (self._shifts if other_id else self._chooser).setFocus()

    def _choose(self, member_id: MemberId) -> None:
        self._kept_id, self._other_id = self._first_id, member_id
        self._preview()
        self.ok.setFocus()

    def _swap_names(self) -> None:
        if self._other_id:
            self._kept_id, self._other_id = self._other_id, self._kept_id
            self._preview()

    def _preview(self) -> None:
        names = self._desk.snapshot.names
        kept, other = names[self._kept_id], names.get(self._other_id or NO_MEMBER)
        self._heading.setText(
            tr("{other} becomes {kept}", other=other, kept=kept)
            if other
            else tr("Who else is {kept}?", kept=kept)
        )
        self._swap.setEnabled(other is not None)
        self._notes.hide()
        self._moved.clear()
        self._shifts.empty_text = "" if other else tr("Pick them on the left to see the effect.")
        self._shifts.fill([])
        self.ok.setEnabled(other is not None and self.attempt(self._show_effect))

    def _show_effect(self) -> None:
        two = self._kept_id, self._other_id or NO_MEMBER
        effect = self._desk.ask(preview_merge, *two)
        several = len({shift.rating_list.id for shift in effect.shifts}) > 1
        lists: list[Col[Shift]] = [Col(tr("List"), lambda x: x.rating_list.name, "left")] * several
        self._notes.setPlainText("\n".join(map(str, effect.notes)))
        self._notes.setVisible(bool(effect.notes))
        self._shifts.fill(effect.shifts, lists + _SHIFTS)
        others = {shift.member_id for shift in effect.shifts}.difference(two)
        self._moved.setText(
            tr_n(
                "It moves the rating of {count} other member. Undo takes it back.",
                "It moves the rating of {count} other members. Undo takes it back.",
                len(others),
            )
        )

    def save(self) -> None:
        self._desk.do(merge, self._kept_id, self._other_id or NO_MEMBER)
        self.merged.emit(self._kept_id)


class DuplicatesDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent, tr("Likely duplicates"), tr("&See the merge…"))
        self._desk = desk
        self._games: dict[MemberId, int] = {}
        self._names = desk.snapshot.names
        columns: list[Col[Likeness]] = [
            name_col(tr("Member"), lambda x: self._names[x.first.id]),
            Col(tr("Games"), lambda x: self._games[x.first.id]),
            name_col(tr("May also be"), lambda x: self._names[x.second.id]),
            Col(tr("Games"), lambda x: self._games[x.second.id]),
            Col(tr("Why"), lambda x: x.why, "left"),
        ]
        self._table = Table(
            tr("Likely duplicates"), columns, key=lambda x: (x.first.id, x.second.id)
        )
        self._table.empty_text = tr("No two members look like one person.")
        note = tr(
            "Left out: two who have met, played in one round, or differ in an ID or year of birth."
        )
        self.lay_out(
            self._table, label(note, quiet=True, wrap=True), grow=self._table, width=820, height=420
        )
        self.cancel.setText(tr("Close"))
        self._table.opened.connect(self.accept)
        self._table.setFocus()
        self._list()

    def _list(self) -> None:
        rating_list = self._desk.rating_list
        found, lines = self._desk.ask(
            lambda club: (likely_duplicates(club), rating_table(club, rating_list).lines)
        )
        self._names = {line.member.id: line.name for line in lines}
        self._games = {line.member.id: line.games for line in lines}
        self._table.fill(found)
        self.ok.setEnabled(bool(found))

    def accept(self) -> None:
        """Show the merge of the marked pair, and stay open for the next."""
        if pair := self._table.current:
            ids = sorted((pair.first.id, pair.second.id), key=lambda id: -self._games[id])
            dialog = MergeDialog(self, self._desk, *ids)
            dialog.merged.connect(self._list)
            dialog.open()
