"""Waiting for another thread as if it were a plain call."""

from concurrent.futures import Future, wait
from typing import TypeVar

from PySide6.QtCore import QEventLoop, QObject, QTimer, Signal

T = TypeVar("T")
_UNNOTICED = 0.1  # seconds


class Waiter(QObject):
    """Waits for a future while the window keeps painting. Keys are queued, so none is lost."""

    busy = Signal(bool)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._waiting = 0

    @property
    def is_busy(self) -> bool:
        return self._waiting > 0

    def outcome(self, future: Future[T]) -> T:
        self._waiting += 1
        try:
            if wait([future], _UNNOTICED).not_done:
                self.busy.emit(True)
                loop = QEventLoop(self)
                poll = QTimer(loop, interval=10)
                poll.timeout.connect(lambda: loop.quit() if future.done() else None)
                poll.start()
                loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
                poll.stop()
                loop.deleteLater()
                self.busy.emit(self._waiting > 1)
            return future.result()
        finally:
            self._waiting -= 1
