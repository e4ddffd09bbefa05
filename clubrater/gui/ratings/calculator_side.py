"""One player of the calculator: a member, or typed figures."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGroupBox, QLineEdit

from clubrater.gui.desk import Desk
from clubrater.gui.parts.picker import MemberPicker
from clubrater.gui.widgets.basics import column, panel, row
from clubrater.gui.widgets.forms import NumberField, form
from clubrater.model.ids import NO_MEMBER, ListId, MemberId
from clubrater.model.rating_list import Opening
from clubrater.model.words import tr
from clubrater.rating.calculator import TypedPlayer


class Side(QGroupBox):
    changed = Signal()

    def __init__(self, desk: Desk, colour: str) -> None:
        super().__init__(colour)
        self.picker = MemberPicker(desk, newcomers=False)
        self._rating = NumberField(None, tr("Or type one; blank is a newcomer"))
        self._rd, self._games = NumberField(None, tr("Usual")), NumberField(None, tr("Plenty"))
        self._peak = NumberField(None)
        self._record = QLineEdit(placeholderText=tr("WWDLW"))
        self._extras = (self._games, self._rd, self._peak, self._record)
        typed = (self._rating, *self._extras)
        self._hints = {field: field.placeholderText() for field in typed}
        self._more = panel(
            row(
                form((tr("Earlier games"), self._games), (tr("Uncertainty"), self._rd)),
                form((tr("Highest rating"), self._peak), (tr("Latest results"), self._record)),
            )
        )
        layout = column(form((tr("Member"), self.picker), (tr("Rating"), self._rating)), self._more)
        layout.setContentsMargins(9, 6, 9, 6)
        self.setLayout(layout)
        self._more.hide()
        for field in typed:
            field.textEdited.connect(lambda: self.picker.put(None))
        self.picker.textChanged.connect(self._follow_name)
        for field in (self.picker, *typed):
            name = tr(
                "{colour}: {field}", colour=colour.replace("&", ""), field=field.accessibleName()
            )
            field.setAccessibleName(name)
            field.textChanged.connect(self.changed)
        self.picker.picked.connect(self.changed)

    def show_more(self, shown: bool) -> None:
        self._more.setVisible(shown)
        for field in () if shown else self._extras:
            field.clear()  # a figure out of sight must not count

    def _follow_name(self, name: str) -> None:
        """Clear the figures when a name is typed, since a player is one or the other."""
        for field, hint in self._hints.items():
            field.setPlaceholderText("" if name else hint)
            if name:
                field.clear()

    def player(self) -> MemberId | TypedPlayer | None:
        """Return the member or the typed figures, or None while a name is being typed."""
        if self.picker.text():
            return self.picker.choice if isinstance(self.picker.choice, int) else None
        figures = self._rating.number, self._games.count, self._peak.number, self._rd.number
        return TypedPlayer(Opening(ListId(0), NO_MEMBER, *figures), self._record.text())
