"""Long work that leaves the window usable, and rests while its page is out of sight."""

import time
from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from clubrater.gui.desk import Desk
from clubrater.model.errors import ClubError
from clubrater.rating.analysis.work import Work

T = TypeVar("T")
_SLICE = 0.01  # seconds
_RETRY = 50  # milliseconds


class Job(QObject):
    """Gives the club's owner one short slice at a time, so that other jobs come in between."""

    progressed = Signal(float)
    refused = Signal(str)

    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent)
        self._page, self._desk = parent, desk
        self._running: tuple[Work[Any], Callable[[Any], object]] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._advance)

    @property
    def is_running(self) -> bool:
        return self._running is not None

    def start(self, work: Work[T], done: Callable[[T], object]) -> None:
        """Start the work, in place of any that is under way."""
        self._running = work, done
        self.progressed.emit(0.0)
        self._timer.start(0)

    def _advance(self) -> None:
        if self._running is None:
            return
        # What the director is waiting for comes first, and so does any other page.
        if self._desk.is_busy or not self._page.isVisible():
            self._timer.start(_RETRY)
            return
        running, self._running = self._running, None  # so that any error ends the work
        work, done = running
        try:
            progress = self._desk.ask(lambda _: _slice_of(work))
        except ClubError as error:
            self.refused.emit(str(error))
            return
        if self._running:  # newer work has been started meanwhile
            return
        if isinstance(progress, StopIteration):
            done(progress.value)
        else:
            self._running = running
            self.progressed.emit(progress)
            self._timer.start(0)


def _slice_of(work: Work[Any]) -> float | StopIteration:
    """Return the share of the work that is done after one more slice, or its end."""
    until = time.monotonic() + _SLICE
    try:
        share = next(work)
        while time.monotonic() < until:
            share = next(work)
    except StopIteration as end:
        return end
    return share
