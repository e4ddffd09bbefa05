"""Picking a member by part of a name."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QModelIndex, QStringListModel, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCompleter, QLineEdit, QListView

from clubrater.club.lookup import suggestions
from clubrater.club.members import members
from clubrater.gui.desk import Desk
from clubrater.gui.widgets.icons import icon
from clubrater.gui.widgets.table import ENTER
from clubrater.model.errors import ClubError
from clubrater.model.ids import MemberId
from clubrater.model.member import Member, Status
from clubrater.model.names import alphabetical, name_key
from clubrater.model.result import BYES, Result
from clubrater.model.text import matches, plain, tidy
from clubrater.model.words import Text, msg, tr


@dataclass(frozen=True)
class Newcomer:
    name: str
    status: Status | None  # None if that is still to be asked


class MemberPicker(QLineEdit):
    """A field that suggests members, and offers to add an unknown name. Enter or Tab picks."""

    picked = Signal()
    left_empty = Signal()  # Enter or Escape with nothing typed

    def __init__(
        self,
        desk: Desk,
        hint: Text = msg("Part of a name"),
        *,
        byes: bool = False,
        newcomers: bool = True,
        ask_about: Callable[[str], object] | None = None,
    ) -> None:
        """`ask_about` is handed an unknown name, in place of adding it at once."""
        super().__init__(placeholderText=str(hint))
        self._desk, self._byes, self._newcomers = desk, byes, newcomers
        self._ask_about = ask_about
        self.likely: Collection[MemberId] = ()  # suggested first
        self.choice: MemberId | Result | None = None
        self._offers: list[MemberId | Result | Newcomer] = []
        self._texts = QStringListModel(self)
        self._completer = QCompleter(self._texts, self)
        self._completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self._completer.setMaxVisibleItems(12)
        self._completer.setWidget(self)
        self._popup = QListView()
        self._completer.setPopup(self._popup)
        self._completer.activated[QModelIndex].connect(lambda index: self._take(index.row()))  # type: ignore[index]
        self.textEdited.connect(self._suggest)
        everyone = self.addAction(icon("chevron-down"), QLineEdit.ActionPosition.TrailingPosition)
        everyone.setToolTip(tr("Choose from the members"))
        everyone.triggered.connect(self._offer_everyone)

    def put(self, choice: MemberId | Result | None) -> None:
        self.choice, self._offers = choice, []
        self._popup.hide()
        if isinstance(choice, int):
            self.setText(self._desk.snapshot.names[choice])
        else:
            self.setText(choice.text if choice else "")

    @property
    def member_id(self) -> MemberId:
        """Return the member who was picked or typed out in full. Refuse anything else."""
        for offer, text in zip(self._offers, self._texts.stringList(), strict=False):
            if isinstance(offer, int) and name_key(text) == name_key(self.text()):
                self.put(offer)
        if not isinstance(self.choice, int):
            self.setFocus()
            raise ClubError(
                msg(
                    "{field}: type part of a name, and pick it from the list.",
                    field=self.accessibleName(),
                )
            )
        return self.choice

    def _suggest(self) -> None:
        typed, names = tidy(self.text()), self._desk.snapshot.names
        self.choice = None
        found, alike = suggestions(names, typed, self.likely)
        says_bye = plain(typed) == plain(Result.BYE.text)
        byes = [bye for bye in BYES if self._byes and len(typed) > 2 and matches(typed, bye.text)]
        offers: dict[MemberId | Result | Newcomer, str] = {
            bye: bye.text for bye in byes if says_bye
        }
        offers |= {id: names[id] for id in found}
        offers |= {bye: bye.text for bye in byes}
        is_known = any(name_key(text) == name_key(typed) for text in offers.values())
        # A result typed into the wrong place is no name.
        is_name = any(map(str.isalpha, typed)) and not says_bye
        if self._ask_about and is_name and not is_known:
            offers[Newcomer(typed, None)] = tr("“{name}” is new to the club…", name=typed)
        elif self._newcomers and is_name and not is_known:
            offers[Newcomer(typed, Status.ACTIVE)] = tr("Add “{name}” as a new member", name=typed)
            offers[Newcomer(typed, Status.GUEST)] = tr("Add “{name}” as a guest", name=typed)
        offers |= {id: names[id] for id in alike}
        self._show(offers)

    def _offer_everyone(self) -> None:
        club = self._desk.snapshot
        members = [
            x
            for x in club.members.values()
            if x.status is not Status.INACTIVE or x.id in self.likely
        ]
        members.sort(key=lambda member: (member.id not in self.likely, alphabetical(member)))
        offers: dict[MemberId | Result | Newcomer, str] = {x.id: club.names[x.id] for x in members}
        self.setFocus()
        self._show(offers | {bye: bye.text for bye in BYES if self._byes})

    def _show(self, offers: Mapping[MemberId | Result | Newcomer, str]) -> None:
        self._offers, popup = list(offers), self._popup
        self._texts.setStringList(list(offers.values()))
        if not offers:
            popup.hide()
            return
        area = self.rect()
        area.setWidth(max(self.width(), popup.sizeHintForColumn(0) + 24))
        self._completer.complete(area)
        popup.setCurrentIndex(popup.model().index(0, 0))

    def _take(self, row: int) -> None:
        offer = self._offers[row]
        if isinstance(offer, Newcomer):
            self._popup.hide()
            if self._ask_about:
                self._ask_about(offer.name)
                return
            member = Member(offer.name, status=offer.status or Status.ACTIVE)
            offer = self._desk.do(members.add_member, member).id
        self.put(offer)
        self.picked.emit()

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return super().event(event)
        if event.type() == QEvent.Type.KeyPress and self._pressed(event):
            event.accept()
            return True
        return super().event(event)

    def _pressed(self, event: QKeyEvent) -> bool:
        popup, key = self._popup, event.key()
        if popup.isVisible() and key in (*ENTER, Qt.Key.Key_Tab):
            self._take(max(0, popup.currentIndex().row()))
            return True
        if key in ENTER and self.choice is None and self.text():
            self._suggest()
            return True
        if key in ENTER and self.choice is not None:
            self.picked.emit()
        elif key in (*ENTER, Qt.Key.Key_Escape) and not self.text():
            self.left_empty.emit()
        return False
