"""Asking where an export should go, and writing it."""

from collections.abc import Callable
from pathlib import Path

from clubrater.club.club import Club
from clubrater.club.events import events
from clubrater.club.transfer import exports
from clubrater.gui import files
from clubrater.gui.frame import Frame
from clubrater.gui.transfer.table_in_view import rows_of, table_in_view
from clubrater.gui.widgets.basics import Choice
from clubrater.gui.widgets.forms import Dialog, form
from clubrater.gui.widgets.messages import tell
from clubrater.model.errors import ClubError
from clubrater.model.ids import EventId
from clubrater.model.rating_list import RatingList


class Exporter:
    def __init__(self, window: Frame) -> None:
        self._window = window

    def _ask_where(self, title: str, what: str, suffix: str, kinds: str = "") -> Path | None:
        suggested = self._window.desk.path.with_name(files.file_name(what, suffix))
        return files.to_save(self._window, title, suggested, kinds)

    def members(self) -> None:
        self._export(exports.export_members, "members")

    def games(self) -> None:
        self._export(exports.export_games, "games")

    def _export(self, export: Callable[[Club, RatingList, Path], None], what: str) -> None:
        desk = self._window.desk
        name = f"{desk.snapshot.details.name} {what}"
        if path := self._ask_where(f"Export all {what}", name, ".xlsx", files.TABLES):
            desk.ask(export, desk.rating_list, path)
            desk.say(f"Wrote {path}")

    def table(self) -> None:
        desk, table = self._window.desk, table_in_view(self._window)
        title, rows = table.accessibleName(), rows_of(table)
        if path := self._ask_where(f"Export the table: {title}", title, ".xlsx", files.TABLES):
            desk.ask(lambda _: exports.export_table(rows, title, path))
            desk.say(f"Wrote {path}")

    def pgn(self) -> None:
        latest, every = self._window.desk.ask(
            lambda club: (events.latest_event(club), events.all_events(club))
        )
        if latest is None:
            raise ClubError("The club has no event to export yet.")
        choice = Choice({event.id: event.name for event in every}, latest.id)
        _EventChoice(self._window, choice, self._export_pgn).open()

    def _export_pgn(self, event_id: EventId, name: str) -> None:
        desk = self._window.desk
        if path := self._ask_where("Export an event as PGN", name, ".pgn"):
            warnings = desk.ask(
                lambda club: exports.export_pgn(club, events.sections_of(club, event_id), path)
            )
            desk.say(f"Wrote {path}")
            if warnings:
                tell(self._window, "\n".join(warnings))


class _EventChoice(Dialog):
    def __init__(self, window: Frame, choice: Choice, then: Callable[[int, str], None]) -> None:
        super().__init__(window, "Export an event as PGN", "Export…")
        self._choice, self._then = choice, then
        self.lay_out(form(("&Event", choice)))
        choice.setFocus()

    def save(self) -> None:
        self._then(self._choice.value, self._choice.currentText())
