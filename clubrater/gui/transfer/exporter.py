"""Asking where an export should go, and writing it."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from clubrater.club.club import Club
from clubrater.club.events import events
from clubrater.club.transfer import exports
from clubrater.gui import files
from clubrater.gui.transfer.table_in_view import rows_of, table_in_view
from clubrater.gui.widgets.basics import Choice
from clubrater.gui.widgets.forms import Dialog, form
from clubrater.gui.widgets.messages import tell
from clubrater.model.errors import ClubError
from clubrater.model.rating_list import RatingList

if TYPE_CHECKING:
    from clubrater.gui.shell.window import MainWindow


class Exporter:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window

    def _ask_where(self, title: str, what: str, suffix: str, kinds: str = "") -> Path | None:
        suggested = self._window.desk.club.path.with_name(files.file_name(what, suffix))
        return files.to_save(self._window, title, suggested, kinds)

    def members(self) -> None:
        self._export(exports.export_members, "members")

    def games(self) -> None:
        self._export(exports.export_games, "games")

    def _export(self, export: Callable[[Club, RatingList, Path], None], what: str) -> None:
        desk = self._window.desk
        name = f"{desk.club.details.name} {what}"
        if path := self._ask_where(f"Export all {what}", name, ".xlsx", files.TABLES):
            desk.ask(export, desk.rating_list, path)
            desk.said.emit(f"Wrote {path}")

    def table(self) -> None:
        desk, table = self._window.desk, table_in_view(self._window)
        title, rows = table.accessibleName(), rows_of(table)
        if path := self._ask_where(f"Export the table: {title}", title, ".xlsx", files.TABLES):
            desk.ask(lambda _: exports.export_table(rows, title, path))
            desk.said.emit(f"Wrote {path}")

    def pgn(self) -> None:
        club = self._window.desk.club
        latest = events.latest_event(club)
        if latest is None:
            raise ClubError("The club has no event to export yet.")
        choice = Choice({event.id: event.name for event in events.all_events(club)}, latest.id)
        _EventChoice(self._window, choice, self._export_pgn).open()

    def _export_pgn(self, event_id: int, name: str) -> None:
        desk = self._window.desk
        if path := self._ask_where("Export an event as PGN", name, ".pgn"):
            warnings = desk.ask(exports.export_pgn, events.sections_of(desk.club, event_id), path)
            desk.said.emit(f"Wrote {path}")
            if warnings:
                tell(self._window, "\n".join(warnings))


class _EventChoice(Dialog):
    def __init__(
        self, window: "MainWindow", choice: Choice, then: Callable[[int, str], None]
    ) -> None:
        super().__init__(window, "Export an event as PGN", "Export…")
        self._choice, self._then = choice, then
        self.lay_out(form(("&Event", choice)))
        choice.setFocus()

    def save(self) -> None:
        self._then(self._choice.value, self._choice.currentText())
