"""All that can be done to a round, a section or an event, beyond the next step."""

import datetime as dt
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLineEdit, QMenu

from clubrater.club.events import events, pairing, rounds
from clubrater.gui import files
from clubrater.gui.events.event_dialog import EventDialog
from clubrater.gui.widgets.basics import DateField, action
from clubrater.gui.widgets.forms import FieldDialog
from clubrater.gui.widgets.messages import tell
from clubrater.model.event import EventKind, Round, Section
from clubrater.tournament.systems.kinds import SYSTEMS
from clubrater.tournament.systems.propose import propose_latecomers

if TYPE_CHECKING:
    from clubrater.gui.events.event_view import EventView


class EventMenus:
    def __init__(self, owner: "EventView") -> None:
        self._owner, self._desk = owner, owner.desk
        self.round, self.event = QMenu(owner), QMenu(owner)
        self._pair = self._item(
            self.round, "Tick players and &pair the next round…", owner.tick_and_pair
        )
        self._late = self._item(
            self.round,
            "Pair &latecomers…",
            lambda: owner.tick_and_pair(propose_latecomers),
            "Ctrl+L",
        )
        self._add = self._item(self.round, "&Add an empty round…", self._add_round)
        self.round.addSeparator()
        self._of_boards = [
            self._item(
                self.round, "&Check the results by typing them again", owner.check_results, "Ctrl+K"
            ),
            self._item(self.round, "&Unpair this round", self._unpair),
        ]
        self.round.addSeparator()
        for text, sheet in (
            ("pai&rings", "pairings"),
            ("result &slips", "slips"),
            ("&noticeboard pack", "noticeboard"),
        ):
            self._of_boards.append(
                self._item(self.round, f"Print the {text}", partial(owner.print_sheet, sheet))
            )
        self._item(
            self.round,
            "Show on the pro&jector",
            self._project,
            "F5",
        )
        self.round.addSeparator()
        self._of_round = [
            self._item(self.round, "Change its &date…", self._date_round),
            self._item(
                self.round,
                "Dele&te this round",
                lambda: self._desk.do(rounds.delete_round, self._round().id),
            ),
        ]
        self.round.addSeparator()
        self.round.addActions(owner.boards.board_actions)

        self._item(
            self.event,
            "&Settings…",
            lambda: EventDialog(owner, self._desk, owner.view.event).open(),
        )
        self._item(
            self.event,
            "&Add a section…",
            lambda: self._name_section(Section(owner.view.event.id, "")),
        )
        self._item(
            self.event, "&Rename this section…", lambda: self._name_section(owner.view.section)
        )
        self._item(
            self.event,
            "&Delete this section",
            lambda: self._desk.do(events.delete_section, owner.view.section.id),
        )
        self.event.addSeparator()
        self._item(self.event, "&Export as TRF…", self._export)

    def _item(self, menu: QMenu, text: str, act: Callable[[], object], keys: str = "") -> QAction:
        made = action(self._owner, text, act, keys)
        menu.addAction(made)
        return made

    def follow(self) -> None:
        view = self._owner.view
        has_boards = any(game.round == view.round for game in view.competition.games)
        self._pair.setEnabled(view.event.kind in SYSTEMS)
        self._late.setEnabled(view.event.kind in SYSTEMS and view.competition.last_round > 0)
        self._add.setEnabled(view.event.kind is not EventKind.LOOSE)
        for each in self._of_boards:
            each.setEnabled(has_boards and view.round is not None)
        for each in self._of_round:
            each.setEnabled(view.round is not None)

    def _round(self) -> Round:
        view = self._owner.view
        return next(
            r for r in rounds.rounds_of(self._desk.club, view.event.id) if r.number == view.round
        )

    def _add_round(self) -> None:
        date = DateField(dt.date.today())
        FieldDialog(
            self._owner, "Add a round", ("&Date", date), lambda: self._owner.start_round(date.day)
        ).open()

    def _date_round(self) -> None:
        round_ = self._round()
        date = DateField(round_.date)
        FieldDialog(
            self._owner,
            f"Date of round {round_.number}",
            ("&Date", date),
            lambda: self._desk.do(rounds.date_round, round_.id, date.day),
            "Its games move with it, except those that have a date of their own.",
        ).open()

    def _unpair(self) -> None:
        self._desk.do(pairing.unpair, self._owner.view.section, self._round().number)

    def _name_section(self, section: Section) -> None:
        name = QLineEdit(section.name)

        def save() -> None:
            saved = self._desk.do(events.save_section, replace(section, name=name.text()))
            self._owner.go_to(saved.event_id, saved.id)

        FieldDialog(self._owner, "Section", ("&Name", name), save).open()

    def _project(self) -> None:
        from clubrater.gui.projector.window import project

        project(self._owner, self._desk, self._owner.event_id)

    def _export(self) -> None:
        from clubrater.club.transfer.exports import export_trf

        view = self._owner.view
        suggested = self._desk.club.path.with_name(files.file_name(view.event.name, ".trf"))
        path = files.to_save(self._owner, "Export as a FIDE tournament report", suggested)
        if path:
            warnings = self._desk.ask(export_trf, view.section, path)
            self._desk.said.emit(f"Wrote {path}")
            if warnings:
                tell(self._owner, "\n".join(warnings))
