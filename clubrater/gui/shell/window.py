"""The main window: the welcome page or an open club, and getting from one to the other."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path
from PySide6.QtCore import QSize
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow, QProgressBar

from clubrater.club.club import Club
from clubrater.club.safety import backups
from clubrater.gui import files, preferences
from clubrater.gui.desk import Desk
from clubrater.gui.safety.backups_dialog import LostFileDialog
from clubrater.gui.safety.banner import Banner, LastCopyDialog
from clubrater.gui.shell.club_view import PAGES, ClubView
from clubrater.gui.shell.menu_bar import Menus
from clubrater.gui.shell.new_club import NewClubDialog
from clubrater.gui.shell.welcome import Welcome
from clubrater.gui.transfer.menu import Transfers
from clubrater.gui.worker import Worker
from clubrater.model.errors import ClubError
from clubrater.model.faults import LostFile


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.view: ClubView | None = None
        self._banner: Banner | None = None
        self._worker = Worker(self)
        self._transfers = Transfers(self)
        self._menus = Menus(self, self._transfers)
        progress = QProgressBar(maximum=0)
        progress.setMaximumWidth(160)
        self.statusBar().addPermanentWidget(progress)
        progress.hide()
        self._worker.busy.connect(progress.setVisible)
        if not self.restoreGeometry(preferences.geometry()):
            self.resize(self.screen().availableSize().boundedTo(QSize(1366, 740)))
        self._welcome()

    @property
    def club_view(self) -> ClubView:
        assert self.view is not None  # what needs a club is disabled without one
        return self.view

    @property
    def desk(self) -> Desk:
        return self.club_view.desk

    def new_club(self, then: Callable[[], object] = lambda: None) -> None:
        if not self._may_leave(lambda: self.new_club(then)):
            return

        def created(club: Club) -> None:
            self._show(club)
            then()

        NewClubDialog(self, created).open()

    def choose_club(self) -> None:
        path = files.to_open(self, "Open a club", files.CLUBS)
        if path:
            self.open_club(path)

    def open_club(self, path: Path) -> None:
        self._open(lambda: backups.open_for_the_evening(path))

    def _open(self, opener: Callable[[], Club]) -> None:
        if not self._may_leave(lambda: self._open(opener)):
            return
        try:
            self._show(self._worker.run(opener))
        except LostFile as lost:
            LostFileDialog(self, lost).open()

    def open_damaged(self, path: Path) -> None:
        """To read and export what can still be read."""
        self._show(Club.open(path))
        self.desk.note_damage()

    def open_sample(self) -> None:
        from clubrater.club.sample import open_sample

        self._open(lambda: open_sample(user_data_path("clubrater", False)))

    def restore(self, path: Path, backup: Path) -> None:
        self._worker.run(lambda: backups.verify(backup))
        self._welcome()  # Windows moves no file that is open
        try:
            kept = self._worker.run(lambda: backups.restore(path, backup))
        except ClubError:
            with suppress(ClubError):
                self._show(Club.open(path))
            raise
        self.open_club(path)
        self._say_kept(f"Restored “{backup.stem}”.", kept)

    def save_as(self, path: Path) -> None:
        """Go on in a new file, with the open club as it last stood."""
        lifeline = self.desk.lifeline
        kept = self._worker.run(lambda: lifeline.save_as(path))
        self._welcome()
        self.open_club(path)
        self._say_kept(f"The club is now in {path}.", kept)

    def _say_kept(self, done: str, kept: Path | None) -> None:
        self.statusBar().showMessage(
            f"{done} The file that was there is kept as “{kept.stem}”." if kept else done
        )

    def _show(self, club: Club) -> None:
        self._release()
        try:
            self.view = ClubView(club, self._worker)
            self._banner = Banner(self)
            self.view.put_above_pages(self._banner)
            self.desk.changed.connect(self._follow)
            self.desk.trouble_changed.connect(self._menus.follow)
            self.desk.said.connect(self.statusBar().showMessage)
            self.setCentralWidget(self.view)
            self.view.show()
            self._follow()
        except BaseException:
            self._welcome()
            club.close()
            raise
        preferences.remember_club(club.path)
        self.statusBar().showMessage(f"Every change is saved at once, to {club.path}")
        self.desk.look()
        self.view.turn_to(PAGES[0])

    def close_club(self) -> None:
        if self._may_leave(self.close_club):
            self._welcome()

    def _may_leave(self, then: Callable[[], object]) -> bool:
        """Not without a word while this window holds the only copy of the club."""
        if self.view and self.desk.is_cut_off and not self.desk.lifeline.rescued:
            dialog = LastCopyDialog(self)
            dialog.accepted.connect(self._welcome)
            dialog.accepted.connect(lambda: then())
            dialog.open()
            return False
        return True

    def _welcome(self) -> None:
        self._release()
        welcome = Welcome(
            self.new_club,
            self.choose_club,
            self._transfers.import_file,
            self.open_sample,
            self.open_club,
        )
        self.setCentralWidget(welcome)
        welcome.setFocus()
        self.statusBar().clearMessage()
        self._follow()

    def _release(self) -> None:
        if self.view:
            self.view.close_club()
        if self._banner:
            self._banner.release()
        self.view = self._banner = None

    def _follow(self) -> None:
        name = self.view.desk.club.details.name if self.view else ""
        self.setWindowTitle(f"{name} – clubrater" if name else "clubrater")
        self._menus.follow()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_leave(self.close):
            event.ignore()
            return
        preferences.set_geometry(self.saveGeometry())
        self._release()
