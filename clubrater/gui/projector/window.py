"""The projector follows each result as it is typed, and turns its own pages."""

from contextlib import suppress

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from clubrater.club.printing.evening import projected
from clubrater.gui.desk import Desk
from clubrater.gui.projector.slides import Slide, SlidePainter, slides_of
from clubrater.gui.widgets.basics import action
from clubrater.model.errors import ClubError
from clubrater.model.ids import EventId
from clubrater.sheets.sheet import Sheet

PAGE_MS = 10_000
_KEYS = "←  → turn   ·   Space holds   ·   F11 window   ·   Esc closes"


def project(owner: QWidget, desk: Desk, event_id: EventId) -> None:
    """There is one projector. It opens on a display other than the director's, if there is one."""
    main = owner.window()
    projector = main.findChild(Projector)
    if projector is None:
        projector = Projector(main, desk)
        others = [screen for screen in QGuiApplication.screens() if screen is not main.screen()]
        screen = others[0] if others else main.screen()
        projector.setScreen(screen)
        projector.setGeometry(screen.geometry())
        # On a second display, the keyboard must stay with the results.
        projector.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating, bool(others))
        projector.showFullScreen()
    projector.follow(event_id)


class Projector(QWidget):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle("Projector – clubrater")
        self.setAccessibleName("Projector")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumSize(480, 320)
        self._desk, self._event_id, self._number = desk, 0, 0
        self._sheets: list[Sheet] = []
        self.slides: list[Slide] = []
        self._clock = QTimer(self, interval=PAGE_MS)
        self._clock.timeout.connect(lambda: self._turn(1))
        self._clock.start()
        # A moment later, so that the director's own window answers the key first.
        self._soon = QTimer(self, interval=100, singleShot=True)
        self._soon.timeout.connect(self._refresh)
        desk.changed.connect(self._soon.start)
        desk.closing.connect(self._soon.stop)
        desk.closing.connect(self.close)
        action(self, "Next page", lambda: self._turn(1), "Right Down PgDown")
        action(self, "Page before", lambda: self._turn(-1), "Left Up PgUp")
        action(self, "Hold", self._hold, "Space")
        action(self, "Full screen", self._toggle_full_screen, "F11")
        action(self, "Close", self.close, "Esc")

    @property
    def slide(self) -> Slide:
        return self.slides[self._number]

    def follow(self, event_id: EventId) -> None:
        self._event_id, self._number = event_id, 0
        self._refresh()

    def _refresh(self) -> None:
        before = [sheet.subtitle for sheet in self._sheets[:1]]
        # A fault of the file is for the director's window to tell, not for the wall.
        with suppress(ClubError):
            self._sheets = self._desk.ask(projected, self._desk.rating_list, self._event_id)
        if [sheet.subtitle for sheet in self._sheets[:1]] != before:  # a new round comes first
            self._number = 0
        self._cut()

    def _cut(self) -> None:
        self.slides = slides_of(self._sheets, self.size())
        self._number = max(0, min(self._number, len(self.slides) - 1))
        self.update()

    def _turn(self, by: int) -> None:
        self._number = (self._number + by) % max(1, len(self.slides))
        if self._clock.isActive():
            self._clock.start()
        self.update()

    def _hold(self) -> None:
        (self._clock.stop if self._clock.isActive() else self._clock.start)()
        self.update()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def changeEvent(self, event: QEvent) -> None:
        self.update()  # the keys show only while they reach this window

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._cut()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.slides:
            return
        held = "" if self._clock.isActive() else "Held   ·   "
        count = f"{held}{self._number + 1} of {len(self.slides)}"
        with QPainter(self) as painter:
            hint = _KEYS if self.isActiveWindow() else ""
            SlidePainter(painter, self.size()).paint(self.slide, count, hint)
