"""What the club's games say: which system suits it, its statistics, and unlikely results."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QTabWidget

from clubrater.club.printing.request import Request
from clubrater.gui.analysis.advice_tab import AdviceTab
from clubrater.gui.analysis.compare_tab import CompareTab
from clubrater.gui.analysis.comparing import Comparing
from clubrater.gui.analysis.fair_play_tab import FairPlayTab
from clubrater.gui.analysis.statistics_tab import StatisticsTab
from clubrater.gui.desk import Desk, View
from clubrater.gui.parts.lists import ListChooser
from clubrater.gui.widgets.basics import STRETCH, button, column, label, row
from clubrater.model.words import tr


class AnalysisPage(View):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._statistics, self._fair_play = StatisticsTab(desk), FairPlayTab(desk)
        comparing = Comparing(self, desk)
        self._comparing_views = AdviceTab(desk, comparing), CompareTab(desk, comparing)
        self._views: dict[View, str] = {
            self._comparing_views[0]: tr("&Advice"),
            self._comparing_views[1]: tr("&Compare systems"),
            self._statistics: tr("&Statistics"),
            self._fair_play: tr("Fair pla&y"),
        }
        self._tabs = QTabWidget()
        for view, title in self._views.items():
            self._tabs.addTab(view, title)
        self._lists = ListChooser(desk)
        printing = button(tr("&Print statistics"), self.print_this, icon="printer")
        top = row(label(tr("Analysis"), scale=1.6), STRETCH, self._lists, printing)
        top.setSpacing(12)
        self.setLayout(column(top, self._tabs, grow=self._tabs))
        self._tabs.currentChanged.connect(self.take_focus)

    def refresh(self) -> None:
        self._lists.refresh()

    def take_focus(self) -> None:
        view = list(self._views)[self._tabs.currentIndex()]
        if view in self._comparing_views:
            view.outdate()  # the other may have asked about another date meanwhile
        view.enter()

    def hideEvent(self, event: QHideEvent) -> None:
        """Turn away from fair play, which players must not see when the page comes back."""
        if not event.spontaneous() and self._tabs.currentWidget() is self._fair_play:
            with QSignalBlocker(self._tabs):
                self._tabs.setCurrentIndex(0)

    def print_this(self) -> None:
        """Print the statistics, whichever tab is in view. Fair play is never printed."""
        unplayed = self._statistics.unplayed.value
        self.desk.sheet_wanted.emit(Request("statistics", self.desk.rating_list, unplayed=unplayed))
