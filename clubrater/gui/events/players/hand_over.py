"""Giving an entry, with its results, to the member who really played."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from clubrater.club.events.reassign import hand_over
from clubrater.gui.desk import Desk
from clubrater.gui.parts.member_chooser import MemberChooser
from clubrater.gui.widgets.basics import label
from clubrater.gui.widgets.forms import Dialog
from clubrater.model.errors import ClubError
from clubrater.model.event import Entry
from clubrater.model.words import sentences, tr


class HandOverDialog(Dialog):
    handed_over = Signal(int)

    def __init__(self, parent: QWidget, desk: Desk, entry: Entry) -> None:
        super().__init__(parent, tr("Wrong member"), tr("&Move the entry"))
        self._desk, self._entry = desk, entry
        self._chooser = MemberChooser(desk, tr("Who really played"), entry.member_id)
        self._chooser.chosen.connect(self.accept)
        note = tr(
            "The entry goes to them with all its boards and results in this event. Other "
            "events stay as they are. Undo takes it back."
        )
        self.lay_out(
            label(
                tr("Who really played as {name}?", name=desk.snapshot.names[entry.member_id]),
                scale=1.2,
                wrap=True,
            ),
            self._chooser,
            label(note, quiet=True, wrap=True),
            grow=self._chooser,
            width=620,
        )
        self._chooser.setFocus()

    def save(self) -> None:
        member_id = self._chooser.member_id
        if member_id is None:
            raise ClubError(
                tr("Mark the member who played. Someone new is added on the Members page.")
            )
        if notes := self._desk.do(hand_over, self._entry.id, member_id):
            self._desk.say(sentences(tr("The entry has moved."), *notes))
        self.handed_over.emit(member_id)
