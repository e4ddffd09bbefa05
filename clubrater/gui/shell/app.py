"""Starting the window."""

import gc
import sys
from pathlib import Path

from platformdirs import user_log_path
from PySide6.QtCore import QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from clubrater.gui import preferences
from clubrater.gui.errors import log_to, show_error
from clubrater.gui.shell.window import MainWindow
from clubrater.gui.theme import apply_text_size, apply_theme
from clubrater.paths import resource


def run(path: Path | None) -> None:
    app = QApplication(sys.argv[:1])
    app.setApplicationName("clubrater")
    app.setDesktopFileName("clubrater")
    app.setWindowIcon(QIcon(str(resource("icons/clubrater.svg"))))
    app.setStyle("Fusion")  # not for translation
    if preferences.text_size() != 100:
        apply_text_size(preferences.text_size())
    apply_theme(preferences.theme())
    log_to(user_log_path("clubrater", False) / "clubrater.log")
    sys.excepthook = show_error
    club = path or preferences.take_last_club()
    window = MainWindow(welcoming=club is None)
    window.show()
    QTimer.singleShot(0, lambda: _begin(window, club))
    app.exec()


def _begin(window: MainWindow, club: Path | None) -> None:
    if club:
        window.open_club(club)
    gc.freeze()  # or the collector would stall a key now and then, to visit every game
