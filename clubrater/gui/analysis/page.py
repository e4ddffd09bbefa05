"""What the club's games say: its statistics, which system suits it, and unlikely results."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QTabWidget

from clubrater.club.printing.request import Request
from clubrater.gui.analysis.compare_tab import CompareTab
from clubrater.gui.analysis.fair_play_tab import FairPlayTab
from clubrater.gui.analysis.statistics_tab import StatisticsTab
from clubrater.gui.desk import Desk, View
from clubrater.gui.widgets.basics import STRETCH, button, column, label, row
from clubrater.model.words import tr


class AnalysisPage(View):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._statistics, self._fair_play = StatisticsTab(desk), FairPlayTab(desk)
        self._views: dict[View, str] = {
            self._statistics: tr("&Statistics"),
            CompareTab(desk): tr("&Compare systems"),
            self._fair_play: tr("Fair pla&y"),
        }
        self._tabs = QTabWidget()
        for view, title in self._views.items():
            self._tabs.addTab(view, title)
        self._about = label(quiet=True)
        printing = button(tr("&Print statistics"), self.print_this)
        top = row(label(tr("Analysis"), scale=1.6), self._about, STRETCH, printing)
        top.setSpacing(12)
        self.setLayout(column(top, self._tabs, grow=self._tabs))
        self._tabs.currentChanged.connect(self.take_focus)

    def refresh(self) -> None:
        self._about.setText(tr("Rating list: {name}", name=self.desk.rating_list.name))

    def take_focus(self) -> None:
        list(self._views)[self._tabs.currentIndex()].enter()

    def hideEvent(self, event: QHideEvent) -> None:
        """Turn away from fair play, which players must not see when the page comes back."""
        if not event.spontaneous() and self._tabs.currentWidget() is self._fair_play:
            with QSignalBlocker(self._tabs):
                self._tabs.setCurrentWidget(self._statistics)

    def print_this(self) -> None:
        """Print the statistics, whichever tab is in view. Fair play is never printed."""
        unplayed = self._statistics.unplayed.value
        self.desk.sheet_wanted.emit(Request("statistics", self.desk.rating_list, unplayed=unplayed))
