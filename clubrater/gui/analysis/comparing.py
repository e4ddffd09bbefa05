"""The comparison of the systems that two tabs show, worked out once and in the background."""

import datetime as dt

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from clubrater.club.analysis.compare import record_of
from clubrater.gui.analysis.job import Job
from clubrater.gui.desk import Desk
from clubrater.model.rating_list import RatingList
from clubrater.model.words import tr
from clubrater.rating.analysis.compare import Comparison, compare, with_fit
from clubrater.rating.analysis.forecasts import Record


class Comparing(QObject):
    """Tries every system, and then goes on to tune Glicko if there are games enough."""

    changed = Signal()

    def __init__(self, page: QWidget, desk: Desk) -> None:
        super().__init__(page)
        self._desk, self._job = desk, Job(page, desk)
        self._asked: tuple[Record, RatingList, dt.date | None] | None = None
        self.comparison: Comparison | None = None
        self.refusal = ""
        self._job.refused.connect(self._refused)

    @property
    def is_running(self) -> bool:
        return self._job.is_running

    def progress_bar(self) -> QProgressBar:
        bar = QProgressBar(maximum=100, textVisible=False)
        bar.setAccessibleName(tr("Progress"))
        bar.setFixedSize(160, 10)
        self._job.progressed.connect(lambda share: bar.setValue(int(100 * share)))
        return bar

    def ask(self, test_from: dt.date | None = None) -> None:
        rating_list = self._desk.rating_list
        asked = self._desk.ask(record_of, rating_list), rating_list, test_from
        if asked != self._asked:  # else the change was to nothing that a rating rests on
            self._asked, self.comparison, self.refusal = asked, None, ""
            self._job.start(compare(*asked), self._compared)
        self.changed.emit()

    def _compared(self, comparison: Comparison) -> None:
        if comparison.can_tell and comparison.earlier_games:
            self._job.start(with_fit(comparison), self._keep)
        self._keep(comparison)

    def _keep(self, comparison: Comparison) -> None:
        self.comparison = comparison
        self.changed.emit()

    def _refused(self, reason: str) -> None:
        self.refusal = reason
        self.changed.emit()
