"""An open club: the sidebar and its pages."""

import importlib
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtWidgets import QListWidget, QStackedWidget, QWidget

from clubrater.club.owner import Owner
from clubrater.club.printing.request import Request
from clubrater.gui.desk import Desk
from clubrater.gui.waiting import Waiter
from clubrater.gui.widgets.basics import column, row
from clubrater.model.ids import MemberId

PAGES = ("Events", "Members", "Ratings", "Print", "Analysis", "History")


class ClubView(QWidget):
    def __init__(self, owner: Owner, waiter: Waiter) -> None:
        super().__init__()
        self.desk = Desk(owner, waiter, self)
        self._made: dict[str, Any] = {}
        self._pages = QStackedWidget()
        self._sidebar = QListWidget()
        self._sidebar.setObjectName("sidebar")
        self._sidebar.setAccessibleName("Pages")
        self._sidebar.addItems(PAGES)
        self._sidebar.setFixedWidth(112)
        self._sidebar.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Ctrl+1 to 6 are its keys
        for number, name in enumerate(PAGES):
            self._sidebar.item(number).setToolTip(f"{name} (Ctrl+{number + 1})")
        self._sidebar.currentRowChanged.connect(lambda number: self.turn_to(PAGES[number]))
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
        """Cut off from its file, a page could only mislead, or take results that go nowhere."""
        was_enabled, usable = self._pages.isEnabled(), not self.desk.health.is_cut_off
        if not usable:
            self.setFocus()  # or it would pass to a button, for the next key to press
        self._pages.setEnabled(usable)
        self._sidebar.setEnabled(usable)
        if usable and not was_enabled:
            self.turn_to(PAGES[self._sidebar.currentRow()])

    def page(self, name: str) -> Any:
        """Each is loaded when first needed, so that the window opens sooner."""
        if name not in self._made:
            package = "printing" if name == "Print" else name.lower()
            module = importlib.import_module(f"clubrater.gui.{package}.page")
            self._made[name] = getattr(module, f"{name}Page")(self.desk)
            self._pages.addWidget(self._made[name])
        return self._made[name]

    def turn_to(self, name: str) -> None:
        with QSignalBlocker(self._sidebar):
            self._sidebar.setCurrentRow(PAGES.index(name))
        self._pages.setCurrentWidget(self.page(name))
        self.page(name).enter()

    def print_this(self) -> None:
        """Whatever the page in view is about."""
        self.page(PAGES[self._sidebar.currentRow()]).print_this()

    def close_club(self) -> None:
        self.hide()
        for timer in self.findChildren(QTimer):  # the pages live on until Qt deletes them
            timer.stop()
        self.desk.close()

    def _show_member(self, member_id: MemberId) -> None:
        self.turn_to("Members")
        self.page("Members").go_to(member_id)

    def _show_sheet(self, request: Request) -> None:
        self.page("Print").choose(request)
        self.turn_to("Print")
