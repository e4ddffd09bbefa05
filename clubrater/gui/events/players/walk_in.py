"""Someone at the door who is not in the club yet: member or guest, and how strong?"""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QRadioButton, QWidget

from clubrater.club.club import Club
from clubrater.club.events.overview import Overview
from clubrater.club.lookup import Roster
from clubrater.club.members.walk_ins import add_walk_in
from clubrater.gui.desk import Desk
from clubrater.gui.widgets.basics import column, label
from clubrater.gui.widgets.forms import Dialog, NumberField, blaming, form
from clubrater.model.ids import MemberId
from clubrater.model.member import Status
from clubrater.model.names import member_name
from clubrater.model.words import tr, tr_as


class WalkInFields(QWidget):
    def __init__(self, view: Overview, status: Status) -> None:
        super().__init__()
        self._event_id = view.event.id
        self._member = QRadioButton(tr("A new &member"))
        self._guest = QRadioButton(tr("A &guest: a visitor who stays off the rating list"))
        (self._guest if status is Status.GUEST else self._member).setChecked(True)
        self._rating = NumberField(None, tr("Their own or a guess; blank for a beginner"))
        rating = view.seeding.heading if view.seeding.by_federation else tr("&Rating")
        self.setLayout(column(self._member, self._guest, form((rating, self._rating))))
        self.setFocusProxy(self._rating)

    def adder(self, name: str) -> Callable[[Club], MemberId]:
        """Return the operation that adds them, as the fields now stand."""
        status = Status.GUEST if self._guest.isChecked() else Status.ACTIVE
        rating, event_id = self._rating.count, self._event_id
        return lambda club: add_walk_in(club, name, status, rating, event_id)


class WalkInDialog(Dialog):
    added = Signal(int)

    def __init__(self, parent: QWidget, desk: Desk, view: Overview, name: str = "") -> None:
        super().__init__(parent, tr("Someone new"), tr_as("a member", "Add"))
        self._desk, self._name = desk, QLineEdit(name)
        self._fields = WalkInFields(view, Status.ACTIVE if name else Status.GUEST)
        self._roster, self._known = desk.ask(Roster), label(quiet=True, wrap=True)
        self.lay_out(form((tr("&Name"), self._name)), self._known, self._fields)
        self._name.textChanged.connect(self._follow_name)
        self._follow_name()
        (self._fields if name else self._name).setFocus()

    def _follow_name(self) -> None:
        is_known = bool(self._roster.called(self._name.text()))
        self._known.setText(tr("The club knows this name already, so nobody is added.") * is_known)
        self._fields.setEnabled(not is_known)

    def save(self) -> None:
        with blaming(self._name):
            name = member_name(self._name.text())
            known = self._roster.only(name)
        member_id = known.id if known else self._desk.do(self._fields.adder(name))
        self.accepted.connect(lambda: self.added.emit(member_id))
