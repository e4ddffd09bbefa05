"""Adding and editing a member, and adjusting a rating."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QDialogButtonBox,
    QFormLayout,
    QGroupBox,
    QLineEdit,
    QWidget,
)

from clubrater.club.club import Club
from clubrater.club.lookup import Roster
from clubrater.club.members import members
from clubrater.club.ratings.ratings import rules
from clubrater.exchange.members import read_birth
from clubrater.gui.desk import Desk
from clubrater.gui.widgets.basics import Choice, DateField, label, row
from clubrater.gui.widgets.forms import Dialog, NumberField, form
from clubrater.model.errors import ClubError
from clubrater.model.figures import whole
from clubrater.model.ids import ListId, MemberId
from clubrater.model.member import FEDERATION_FIGURES, Member, Status
from clubrater.model.names import family_name_of
from clubrater.model.rating_list import Adjustment, Opening
from clubrater.rating.table import RatingLine


def _group(title: str, layout: QFormLayout) -> QGroupBox:
    box = QGroupBox(title)
    box.setLayout(layout)
    return box


def _records_of(club: Club, list_id: ListId, member_id: MemberId) -> tuple[Opening, list[str]]:
    return members.opening_of(club, list_id, member_id), members.former_names(club, member_id)


class MemberDialog(Dialog):
    saved = Signal(int)

    def __init__(self, parent: QWidget, desk: Desk, member: Member | None = None) -> None:
        super().__init__(
            parent, "Edit member" if member else "Add member", "Save" if member else "Add"
        )
        self._desk, self._member = desk, member or Member("")
        member, self._list = self._member, desk.rating_list
        opening, self._formers = desk.ask(_records_of, self._list.id, member.id)
        self._roster = desk.ask(Roster)
        self._guess_rd = members.guess_rd(self._list)
        self._name = QLineEdit(member.name)
        # A family name that only follows from the name should go on following it.
        own_family_name = member.family_name != family_name_of(member.name)
        self._family_name = QLineEdit(member.family_name * own_family_name)
        self._namesake = label(quiet=True, wrap=True)
        self._status = Choice({each: each.value.capitalize() for each in Status}, member.status)
        self._born = QLineEdit(
            member.born or "", placeholderText="2014-06-15 or 2014. Never printed."
        )
        self._rating = NumberField(opening.rating, "Blank for a newcomer")
        self._guess = QCheckBox("Only a &guess")
        self._games = NumberField(opening.games, "Blank if established")
        self._peak, self._rd = NumberField(opening.peak), NumberField(opening.rd, "For Glicko")
        self._guess.setChecked((opening.games, opening.rd) == (0, self._guess_rd))
        self._fide_id, self._uschess_id = (
            QLineEdit(member.fide_id or ""),
            QLineEdit(member.uschess_id or ""),
        )
        self._federation = {
            field: NumberField(getattr(member, field)) for field in FEDERATION_FIGURES
        }
        self._arrange()
        self._name.textChanged.connect(self._follow_name)
        self._guess.toggled.connect(self._follow_guess)
        self._follow_name()
        if not member.id:
            another = self.buttons.addButton("Add and &next", QDialogButtonBox.ButtonRole.ApplyRole)
            another.clicked.connect(self._add_and_next)

    def _arrange(self) -> None:
        person = form(
            ("N&ame", self._name),
            ("", self._namesake),
            ("&Family name", self._family_name),
            ("&Status", self._status),
            ("&Born", self._born),
        )
        opening = form(
            ("&Rating", self._rating),
            ("", self._guess),
            ("&Earlier games", self._games),
            ("&Highest rating", self._peak),
            ("R&D", self._rd),
        )
        federations = form(
            ("FIDE ID", self._fide_id),
            ("FIDE rating", self._federation["fide_rating"]),
            ("FIDE K", self._federation["fide_k"]),
            ("US Chess ID", self._uschess_id),
            ("US Chess rating", self._federation["uschess_rating"]),
            ("US Chess games", self._federation["uschess_games"]),
        )
        groups = row(
            _group("Opening values, before any game here", opening),
            _group("Federations", federations),
        )
        self.lay_out(person, groups, width=640)
        self.setTabOrder(self._name, self._rating)

    def _follow_name(self) -> None:
        name = self._name.text()
        self._family_name.setPlaceholderText(family_name_of(name) or "For A–Z lists")
        others = [m for m in self._roster.called(name) if m.id != self._member.id]
        if others:
            self._namesake.setText("Another member has this name. Numbers will tell them apart.")
        else:
            self._namesake.setText(f"Formerly {'; '.join(self._formers)}" * bool(self._formers))

    def _follow_guess(self, is_guess: bool) -> None:
        self._games.put(0 if is_guess else None)
        self._rd.put(self._guess_rd if is_guess else None)

    def save(self) -> None:
        member = replace(
            self._member,
            name=self._name.text(),
            family_name=self._family_name.text(),
            status=self._status.value,
            born=read_birth(self._born.text()),
            fide_id=self._fide_id.text().strip() or None,
            uschess_id=self._uschess_id.text().strip() or None,
            **{field: number.count for field, number in self._federation.items()},  # type: ignore[arg-type]
        )
        opening = Opening(
            self._list.id,
            member.id,
            self._rating.number,
            self._games.count,
            self._peak.number,
            self._rd.number,
        )
        if member.id:
            self._desk.do(members.edit_member, member, [opening])
        else:
            member = self._desk.do(members.add_member, member, [opening])
        self.saved.emit(member.id)

    def _add_and_next(self) -> None:
        if self.attempt(self.save):
            self._roster = self._desk.ask(Roster)
            self._guess.setChecked(False)
            for field in self.findChildren(QLineEdit):
                field.clear()
            self._name.setFocus()


class AdjustmentDialog(Dialog):
    def __init__(
        self, parent: QWidget, desk: Desk, line: RatingLine, old: Adjustment | None = None
    ) -> None:
        super().__init__(parent, "Adjust a rating")
        self._desk, self._member_id, self._id = desk, line.member.id, old.id if old else 0
        self._list = desk.rating_list
        self._rating = NumberField(old.rating if old else whole(line.rating))
        self._rd = NumberField(old.rd if old else None, "Blank leaves it as it is")
        self._date = DateField(old.date if old else None)
        self._reason = QLineEdit(
            old.reason if old else "", placeholderText="Shown among their games"
        )
        fields = form(
            ("New &rating", self._rating),
            ("R&D", self._rd),
            ("&From", self._date),
            ("Rea&son", self._reason),
        )
        note = label("It applies before that day's games.", quiet=True)
        self.lay_out(label(line.name, scale=1.2, wrap=True), fields, note)
        fields.setRowVisible(self._rd, rules(self._list).system.has_rd)
        self._rating.selectAll()
        if old:
            remove = self.buttons.addButton("Re&move", QDialogButtonBox.ButtonRole.DestructiveRole)
            remove.clicked.connect(self._remove)

    def _remove(self) -> None:
        self._desk.do(members.remove_adjustment, self._id)
        self.reject()

    def save(self) -> None:
        rating = self._rating.number
        if rating is None:
            raise ClubError("Type the new rating.")
        values = self._date.day, rating, self._rd.number, self._reason.text()
        self._desk.do(members.adjust, Adjustment(self._list.id, self._member_id, *values, self._id))
