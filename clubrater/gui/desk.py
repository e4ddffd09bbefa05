"""The director's desk: the open club, and the one place where the window acts on it."""

from collections.abc import Callable
from contextlib import suppress
from typing import Concatenate, ParamSpec, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from clubrater.club.club import Club
from clubrater.club.lookup import list_named
from clubrater.club.safety.history import latest
from clubrater.club.safety.lifeline import Lifeline
from clubrater.gui.worker import Worker
from clubrater.model.errors import ClubError
from clubrater.model.faults import LostFile, Trouble
from clubrater.model.rating_list import RatingList

P = ParamSpec("P")
T = TypeVar("T")


class Desk(QObject):
    """A ClubError that no dialog catches reaches the director through the application's hook."""

    changed = Signal()
    said = Signal(str)
    looked = Signal()  # at the file: after each operation, and once a second
    trouble_changed = Signal()
    closing = Signal()
    # One page asks for another.
    member_wanted = Signal(int)
    sheet_wanted = Signal(object)

    def __init__(self, club: Club, worker: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self.club, self._worker, self._seen = club, worker, club.revision
        self.lifeline = Lifeline(club)
        self.trouble: Trouble | None = None
        self._list_id = 0
        self._watch = QTimer(self, interval=1000)
        self._watch.timeout.connect(self._look_for_outside_changes)
        self._watch.start()

    @property
    def rating_list(self) -> RatingList:
        """The list that every page shows."""
        return self.club.file.find(RatingList, id=self._list_id) or list_named(self.club)

    def turn_to_list(self, list_id: int) -> None:
        self._list_id = list_id
        self.changed.emit()

    def close(self) -> None:
        self._watch.stop()
        self.closing.emit()
        self.lifeline.close()
        self.club.close()

    def ask(self, query: Callable[Concatenate[Club, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return self._worker.run(lambda: query(self.club, *args, **kwargs))
        except LostFile as error:
            self.note_damage()
            raise ClubError(f"{error.cause} File ▸ Backups can restore it.") from error

    def do(
        self, operation: Callable[Concatenate[Club, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        try:
            outcome = self.ask(operation, *args, **kwargs)
        finally:
            self.look()
        if self._follow():
            self.said.emit(f"Saved: {latest(self.club)}")
        return outcome

    def undo(self) -> None:
        self.said.emit(f"Undone: {self.do(Club.undo)}")

    def redo(self) -> None:
        self.said.emit(f"Redone: {self.do(Club.redo)}")

    @property
    def is_cut_off(self) -> bool:
        return self.trouble is not None and self.trouble.cuts_off

    def note_damage(self) -> None:
        self.lifeline.note_damage()
        self.look()

    def look(self) -> bool:
        """At the file; False if it is in use or lost, and so not to be read just now."""
        known, readable = self.trouble, False
        # A fault of the disk is told when the director next acts, not once a second.
        with suppress(ClubError):
            if not self._worker.is_busy:
                self.trouble = self.lifeline.look()
                readable = not self.is_cut_off
        if self.trouble is not known:
            self.trouble_changed.emit()
        self.looked.emit()
        return readable

    def _follow(self) -> bool:
        seen, self._seen = self._seen, self.club.revision
        if seen != self._seen:
            self.changed.emit()
        return seen != self._seen

    def _look_for_outside_changes(self) -> None:
        with suppress(ClubError):
            if self.look() and self._follow():
                self.said.emit(f"Changed by another window or command: {latest(self.club)}")


class View(QWidget):
    """Follows the club while it is in sight. Whoever brings it into sight calls `enter`.

    Not on a show event: waiting for the worker there would re-enter Qt in mid-layout.
    """

    def __init__(self, desk: Desk, *, follows_club: bool = True) -> None:
        super().__init__()
        self.desk, self._stale = desk, True
        if follows_club:
            desk.changed.connect(self.outdate)

    def outdate(self) -> None:
        self._stale = True
        self._catch_up()

    def enter(self) -> None:
        self._catch_up()
        self.take_focus()

    def _catch_up(self) -> None:
        if self._stale and self.isVisibleTo(self.window()):
            self._stale = False
            try:
                self.refresh()
            except BaseException:
                self._stale = True  # so that coming back to the page tries again
                raise

    def take_focus(self) -> None:
        self.setFocus()

    def refresh(self) -> None:
        raise NotImplementedError
