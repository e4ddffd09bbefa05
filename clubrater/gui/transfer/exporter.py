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
from clubrater.model.words import lines, tr


class Exporter:
    def __init__(self, window: Frame) -> None:
        self._window = window

    def _ask_where(
        self, title: str, name: str, suffix: str, kinds: files.Kinds = ()
    ) -> Path | None:
        suggested = self._window.desk.path.with_name(files.file_name(name, suffix))
        return files.to_save(self._window, title, suggested, kinds)

    def members(self) -> None:
        name = tr("{club} members", club=self._window.desk.snapshot.details.name)
        self._export(exports.export_members, tr("Export all members"), name)

    def games(self) -> None:
        name = tr("{club} games", club=self._window.desk.snapshot.details.name)
        self._export(exports.export_games, tr("Export all games"), name)

    def _export(
        self, export: Callable[[Club, RatingList, Path], None], title: str, name: str
    ) -> None:
        desk = self._window.desk
        if path := self._ask_where(title, name, ".xlsx", files.TABLES):
            desk.ask(export, desk.rating_list, path)
            desk.say(tr("Wrote {file}", file=path))

    def table(self) -> None:
        desk, table = self._window.desk, table_in_view(self._window)
        title, rows = table.accessibleName(), rows_of(table)
        if path := self._ask_where(
            tr("Export the table: {title}", title=title), title, ".xlsx", files.TABLES
        ):
            desk.ask(lambda _: exports.export_table(rows, title, path))
            desk.say(tr("Wrote {file}", file=path))

    def pgn(self) -> None:
        latest, every = self._window.desk.ask(
            lambda club: (events.latest_event(club), events.all_events(club))
        )
        if latest is None:
            raise ClubError(tr("The club has no event to export yet."))
        choice = Choice({event.id: event.name for event in every}, latest.id)
        _EventChoice(self._window, choice, self._export_pgn).open()

    def _export_pgn(self, event_id: EventId, name: str) -> None:
        desk = self._window.desk
        if path := self._ask_where(tr("Export an event as PGN"), name, ".pgn"):
            warnings = desk.ask(
                lambda club: exports.export_pgn(club, events.sections_of(club, event_id), path)
            )
            desk.say(tr("Wrote {file}", file=path))
            if warnings:
                tell(self._window, lines(*warnings))


class _EventChoice(Dialog):
    def __init__(self, window: Frame, choice: Choice, then: Callable[[EventId, str], None]) -> None:
        super().__init__(window, tr("Export an event as PGN"), tr("Export…"))
        self._choice, self._then = choice, then
        self.lay_out(form((tr("&Event"), choice)))
        choice.setFocus()

    def save(self) -> None:
        self._then(self._choice.value, self._choice.currentText())
