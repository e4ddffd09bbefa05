"""An open club: the sidebar and its pages."""

import importlib
from typing import Any, NamedTuple

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtWidgets import QListWidget, QStackedWidget, QWidget

from clubrater.club.owner import Owner
from clubrater.club.printing.request import Request
from clubrater.gui.desk import Desk
from clubrater.gui.waiting import Waiter
from clubrater.gui.widgets.basics import column, row
from clubrater.model.ids import MemberId
from clubrater.model.words import Message, msg, msg_as, tr


class Page(NamedTuple):
    package: str  # whose `page` module holds the class named by the page's key
    label: Message
    menu_text: Message


PAGES = {  # not for translation
    "Events": Page("events", msg("Events"), msg("&Events")),
    "Members": Page("members", msg("Members"), msg("&Members")),
    "Ratings": Page("ratings", msg("Ratings"), msg("&Ratings")),
    "Print": Page("printing", msg_as("page", "Print"), msg_as("page", "&Print")),
    "Analysis": Page("analysis", msg("Analysis"), msg("&Analysis")),
    "History": Page("history", msg("History"), msg("&History")),
}
_KEYS = tuple(PAGES)
EVENTS, _MEMBERS, _PRINT = "Events", "Members", "Print"  # not for translation


class ClubView(QWidget):
    def __init__(self, owner: Owner, waiter: Waiter) -> None:
        super().__init__()
        self.desk = Desk(owner, waiter, self)
        self._made: dict[str, Any] = {}
        self._pages = QStackedWidget()
        self._sidebar = QListWidget()
        self._sidebar.setObjectName("sidebar")
        self._sidebar.setAccessibleName(tr("Pages"))
        self._sidebar.addItems([str(page.label) for page in PAGES.values()])
        self._sidebar.setFixedWidth(112)
        self._sidebar.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Ctrl+1 to 6 are its keys
        for number, page in enumerate(PAGES.values()):
            tip = tr("{page} (Ctrl+{number})", page=page.label, number=number + 1)
            self._sidebar.item(number).setToolTip(tip)
        self._sidebar.currentRowChanged.connect(lambda number: self.turn_to(_KEYS[number]))
        self._main = column(self._pages, grow=self._pages)
        layout = row(self._sidebar, self._main, grow=self._main)
        layout.setContentsMargins(8, 8, 10, 0)
        layout.setSpacing(12)
        self.setLayout(layout)
        self.desk.member_wanted.connect(self._show_member)
        self.desk.sheet_wanted.connect(self._show_sheet)
        self.desk.trouble_changed.connect(self._follow_trouble)

    def put_above_pages(self, banner: QWidget) -> None:
        self._main.insertWidget(0, banner)

    def _follow_trouble(self) -> None:
        """Disable the pages while the file is out of reach, since results would go nowhere."""
        was_enabled, usable = self._pages.isEnabled(), not self.desk.health.is_cut_off
        if not usable:
            self.setFocus()  # or it would pass to a button, for the next key to press
        self._pages.setEnabled(usable)
        self._sidebar.setEnabled(usable)
        if usable and not was_enabled:
            self.turn_to(_KEYS[self._sidebar.currentRow()])

    def page(self, key: str) -> Any:
        """Return a page. Each is loaded when first needed, so that the window opens sooner."""
        if key not in self._made:
            module = importlib.import_module(f"clubrater.gui.{PAGES[key].package}.page")
            self._made[key] = getattr(module, f"{key}Page")(self.desk)  # not for translation
            self._pages.addWidget(self._made[key])
        return self._made[key]

    def turn_to(self, key: str) -> None:
        with QSignalBlocker(self._sidebar):
            self._sidebar.setCurrentRow(_KEYS.index(key))
        self._pages.setCurrentWidget(self.page(key))
        self.page(key).enter()

    def print_this(self) -> None:
        """Print whatever the page in view is about."""
        self.page(_KEYS[self._sidebar.currentRow()]).print_this()

    def close_club(self) -> None:
        self.hide()
        for timer in self.findChildren(QTimer):  # the pages live on until Qt deletes them
            timer.stop()
        self.desk.close()

    def _show_member(self, member_id: MemberId) -> None:
        self.turn_to(_MEMBERS)
        self.page(_MEMBERS).go_to(member_id)

    def _show_sheet(self, request: Request) -> None:
        self.page(_PRINT).choose(request)
        self.turn_to(_PRINT)
