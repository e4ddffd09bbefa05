"""The main window's menus."""

import html
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QAction, QActionGroup, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu, QMessageBox, QWidget

from clubrater.club.club import Club
from clubrater.gui import preferences
from clubrater.gui.frame import Frame
from clubrater.gui.safety.backups_dialog import BackupsDialog
from clubrater.gui.shell.club_view import PAGES
from clubrater.gui.theme import THEMES, apply_theme
from clubrater.gui.transfer.menu import Transfers
from clubrater.gui.widgets.basics import action, literal
from clubrater.gui.widgets.forms import FieldDialog
from clubrater.model.errors import ClubError
from clubrater.model.words import Message, lines, sentences

_UNDO_KEYS = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)
_ABOUT = """<h3>clubrater {version}</h3>
<p>Pairings, results, ratings and noticeboard sheets for a chess club.</p>
<p>Glicko is Mark Glickman's system; Elo_s follows Jim Fox's essay on Arpad Elo's.
Swiss pairings are made by <a href="https://www.gacrux.no">gacrux (www.gacrux.no)</a>.
Sheets are set in DejaVu Sans.</p>"""


class Menus(QObject):
    def __init__(self, window: Frame, transfers: Transfers) -> None:
        super().__init__(window)
        self._window = window
        self._for_a_club: list[QAction] = []  # even one that is cut off from its file
        self._for_its_file: list[QAction] = []
        bar = window.menuBar()
        self._file(bar.addMenu("&File"), transfers)
        self._edit(bar.addMenu("&Edit"))
        self._view(bar.addMenu("&View"))
        help_menu = bar.addMenu("&Help")
        self._item(help_menu, "&Manual", self._manual, "F1")
        self._item(help_menu, "&About clubrater", self._about)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._watch_field)

    def _watch_field(self, _: QWidget | None, field: QWidget | None) -> None:
        if isinstance(field, QLineEdit) and field.window() is self._window:
            field.installEventFilter(self)

    def eventFilter(self, field: QObject, event: QEvent) -> bool:
        """A page may start in its search box. With nothing typed there, Undo means the club's."""
        return (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and isinstance(field, QLineEdit)
            and not field.text()
            and any(event.matches(keys) for keys in _UNDO_KEYS)
        )

    def _item(self, menu: QMenu, text: str, act: Callable[[], object], keys: str = "") -> QAction:
        made = action(self._window, text, act, keys)
        menu.addAction(made)
        return made

    def _file(self, menu: QMenu, transfers: Transfers) -> None:
        window, item = self._window, partial(self._item, menu)
        item("&New club…", window.new_club, "Ctrl+Shift+N")
        item("&Open…", window.choose_club, "Ctrl+O")
        recent = menu.addMenu("Open &recent")
        recent.aboutToShow.connect(lambda: self._list_recent(recent))
        item("Open the &sample club", window.open_sample)
        self._for_a_club.append(item("&Close club", window.close_club, "Ctrl+W"))
        menu.addSeparator()
        self._for_its_file += transfers.add_to(menu)
        self._for_its_file.append(item("&Print…", window.print_this, "Ctrl+P"))
        menu.addSeparator()
        self._for_a_club.append(item("&Backups…", lambda: BackupsDialog(window).open()))
        self._for_its_file.append(item("Chec&k the club file", self._check))
        menu.addSeparator()
        item("&Quit", window.close, "Ctrl+Q")

    def _edit(self, menu: QMenu) -> None:
        window, item = self._window, partial(self._item, menu)
        self._undo = item("&Undo", lambda: window.desk.undo(), "Ctrl+Z")
        self._redo = item("&Redo", lambda: window.desk.redo(), "Ctrl+Y Ctrl+Shift+Z")
        menu.addSeparator()
        self._for_its_file.append(item("Re&name the club…", self._rename))

    def _view(self, menu: QMenu) -> None:
        for number, name in enumerate(PAGES, 1):
            turn = partial(self._window.turn_to, name)
            self._for_its_file.append(self._item(menu, f"&{name}", turn, f"Ctrl+{number}"))
        menu.addSeparator()
        themes = QActionGroup(self)
        for theme in THEMES:
            choice = self._item(menu, f"&{theme.capitalize()} colours", partial(_set_theme, theme))
            choice.setCheckable(True)
            choice.setChecked(theme == preferences.theme())
            themes.addAction(choice)

    def follow(self) -> None:
        window = self._window
        club = (
            window.desk.snapshot if window.has_club and not window.desk.health.is_cut_off else None
        )
        for each in self._for_a_club:
            each.setEnabled(window.has_club)
        for each in self._for_its_file:
            each.setEnabled(club is not None)
        for item, verb, what in (
            (self._undo, "&Undo", club and club.next_undo),
            (self._redo, "&Redo", club and club.next_redo),
        ):
            item.setText(f"{verb}: {literal(what)}" if isinstance(what, Message) else verb)
            item.setEnabled(bool(what))

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in preferences.recent_clubs():
            menu.addAction(literal(str(path)), partial(self._window.open_club, path))

    def _rename(self) -> None:
        desk = self._window.desk
        name = QLineEdit(desk.snapshot.details.name)
        FieldDialog(
            self._window,
            "Rename the club",
            ("&Name", name),
            lambda: desk.do(Club.rename, name.text()),
        ).open()

    def _check(self) -> None:
        from clubrater.club.safety.check import check

        findings = self._window.desk.ask(check)
        if findings.faults:
            advice = "The club file is not sound. File ▸ Backups can restore an earlier one."
            raise ClubError(lines(advice, *findings.faults))
        self._window.desk.say(sentences("The club file is sound.", *findings.warnings))

    def _manual(self) -> None:
        from clubrater.gui.shell.manual import show_manual

        show_manual(self._window)

    def _about(self) -> None:
        from importlib.metadata import version

        text = _ABOUT.format(version=html.escape(version("clubrater")))
        QMessageBox.about(self._window, "About clubrater", text)


def _set_theme(theme: str) -> None:
    preferences.set_theme(theme)
    apply_theme(theme)
