"""One event: its section and round in view, and the next step as the one prominent button."""

import datetime as dt

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QSizePolicy, QTabWidget

from clubrater.club.events import pairing, rounds
from clubrater.club.events.overview import LATEST, Overview, overview_of
from clubrater.club.events.rounds import Step
from clubrater.club.printing.request import Request
from clubrater.gui.desk import Desk, View
from clubrater.gui.events.attendance import AttendanceDialog
from clubrater.gui.events.boards_tab import BoardsTab
from clubrater.gui.events.crosstable_tab import CrosstableTab
from clubrater.gui.events.menus import EventActions, EventMenus
from clubrater.gui.events.players_tab import PlayersTab
from clubrater.gui.events.proposal import ProposalDialog
from clubrater.gui.events.standings_tab import StandingsTab
from clubrater.gui.events.tab import Tab
from clubrater.gui.parts.out_of_date import OutOfDate
from clubrater.gui.widgets.basics import Choice, action, button, column, facts, label, row
from clubrater.model.event import Round
from clubrater.model.figures import short_date
from clubrater.model.ids import EventId, SectionId
from clubrater.model.words import tr, tr_as, tr_n
from clubrater.tournament.systems.propose import propose


def _round_title(held: Round | None) -> str:
    if held is None:
        return tr("Loose games")
    return "   ".join([tr("Round {round}", round=held.number), short_date(held.date)])


class EventView(View):
    left = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.event_id = EventId(0)
        self._section_id: SectionId | None = None
        self._round: int | None = LATEST
        self._title, self._about = label(scale=1.4), label(quiet=True)
        self._title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._sections, self._rounds = Choice(), Choice()
        for choice, name in ((self._sections, tr("Section")), (self._rounds, tr("Round"))):
            choice.setAccessibleName(name)
            choice.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self._sections.setToolTip(tr("Alt+Up and Alt+Down turn the sections"))
        self._rounds.setToolTip(tr("Alt+Left and Alt+Right turn the rounds"))
        self._next = button("", self._take_next_step, prominent=True)
        self._next.setToolTip("Ctrl+Enter")

        self.boards = BoardsTab(desk)
        self._sheets: dict[Tab, str] = {}
        self._tabs = QTabWidget()
        for tab, title, sheet in (
            (self.boards, tr("&Boards"), "pairings"),
            (PlayersTab(desk), tr("&Players"), "entries"),
            (StandingsTab(desk), tr("&Standings"), "standings"),
            (CrosstableTab(desk), tr("Cr&osstable"), "crosstable"),
        ):
            self._tabs.addTab(tab, title)
            self._sheets[tab] = sheet
        self._out_of_date = OutOfDate(desk)
        self._menus = EventMenus(
            self,
            desk,
            EventActions(
                self.tick_and_pair,
                self.check_results,
                self.print_sheet,
                self.start_round,
                self.go_to,
                self.boards.board_actions,
            ),
        )
        round_button, event_button = QPushButton(tr("&Round")), QPushButton(tr("Sett&ings"))
        round_button.setMenu(self._menus.round)
        event_button.setMenu(self._menus.event)
        titles = column(self._title, self._about)
        titles.setSpacing(0)
        back = button(tr("‹ &All events"), self.left.emit)
        top = row(
            back,
            titles,
            self._sections,
            self._rounds,
            round_button,
            event_button,
            self._next,
            grow=titles,
        )
        self.setLayout(column(top, self._out_of_date, self._tabs, grow=self._tabs))

        self._sections.activated.connect(self._show_section)
        self._rounds.activated.connect(lambda: self._show_round(self._rounds.value))
        self._tabs.currentChanged.connect(self._follow_tab)
        action(self, tr("Next step"), self._take_next_step, "Ctrl+Return Ctrl+Enter")
        action(self, tr("Earlier round"), lambda: self._rounds.turn(-1), "Alt+Left")
        action(self, tr("Later round"), lambda: self._rounds.turn(1), "Alt+Right")
        action(self, tr("Section above"), lambda: self._sections.turn(-1), "Alt+Up")
        action(self, tr("Section below"), lambda: self._sections.turn(1), "Alt+Down")

    def go_to(self, event_id: EventId, section_id: SectionId | None = None) -> None:
        if event_id != self.event_id:
            self._tabs.setCurrentWidget(self.boards)
        self.event_id, self._section_id, self._round = event_id, section_id, LATEST
        self.outdate()

    def take_focus(self) -> None:
        if not self.isVisibleTo(self.window()):  # its event is gone
            return
        self._tab.enter()
        to_pair = self.view.next_step[0] in (Step.PAIR, Step.TICK_AND_PAIR)
        if self._tab is self.boards and to_pair and not self.boards.table.rows:
            self._next.setFocus()

    def _follow_tab(self) -> None:
        # The Round menu would keep their keys alive for a board that is out of sight.
        for each in self.boards.board_actions:
            each.setEnabled(self._tab is self.boards)
        self.take_focus()

    @property
    def _tab(self) -> Tab:
        return list(self._sheets)[self._tabs.currentIndex()]

    def refresh(self) -> None:
        desk = self.desk
        view = desk.ask(overview_of, self.event_id, self._section_id, self._round, desk.rating_list)
        if view is None:
            self.left.emit()
            return
        self.view, self._round = view, view.round
        self._sections.offer({each.id: each.name for each in view.sections}, view.section.id)
        self._sections.setVisible(len(view.sections) > 1)
        options = {number: _round_title(held) for number, held in view.rounds.items()}
        self._rounds.offer(options, view.round)
        self._rounds.setVisible(list(options) != [None])
        step, number = view.next_step
        self._next.setText(str(step.label(number)))
        self._describe(view)
        self._menus.follow(view)
        self._out_of_date.show_found(view.outdated)
        for tab in self._sheets:
            tab.present(view)

    def _describe(self, view: Overview) -> None:
        event, competition = view.event, view.competition
        planned, waiting = (
            view.kind.planned_rounds(competition),
            sum(g.result.is_open for g in competition.games),
        )
        self._title.setText(event.name)
        self._about.setText(
            facts(
                view.kind.title,
                tr_n("{count} player", "{count} players", len(competition.entrants)),
                tr_n("{count} round", "{count} rounds", planned) if planned else None,
                tr_n("{count} game to be played", "{count} games to be played", waiting)
                if waiting
                else None,
                None if view.lists else tr_as("event", "unrated"),
            )
        )

    def _show_round(self, number: int | None) -> None:
        self._round = number
        self.outdate()
        self.take_focus()

    def _show_section(self) -> None:
        self.go_to(self.event_id, self._sections.value)
        self.take_focus()

    def _show_boards(self, number: int) -> None:
        self._tabs.setCurrentWidget(self.boards)
        self._show_round(number)

    def _take_next_step(self) -> None:
        step, number = self.view.next_step
        match step:
            case Step.START:
                self.start_round(dt.date.today())
            case Step.TYPE_PAIRINGS:
                self._show_boards(number)
            case Step.TICK_AND_PAIR:
                self.tick_and_pair()
            case Step.PAIR:
                self._propose(propose)
            case Step.FINISH:
                self._finish(number)
            case Step.PRINT:
                self.print_sheet("standings")

    def start_round(self, date: dt.date) -> None:
        self._show_boards(self.desk.do(rounds.add_round, self.event_id, date).number)

    def _finish(self, number: int) -> None:
        postponed = self.desk.do(rounds.finish_round, self.view.section, number)
        self._show_round(number)
        if postponed:
            self.desk.say(
                tr_n(
                    "Round {round} is finished. Postponed, having no result: {count} game.",
                    "Round {round} is finished. Postponed, having no result: {count} games.",
                    postponed,
                    round=number,
                )
            )

    def tick_and_pair(self, method: pairing.Method = propose) -> None:
        dialog = AttendanceDialog(self, self.desk, self.view, tr("Pair"))
        dialog.accepted.connect(lambda: self._propose(method))
        dialog.open()

    def _propose(self, method: pairing.Method) -> None:
        dialog = ProposalDialog(self, self.desk, self.view.section, method)
        dialog.paired.connect(self._paired)
        dialog.open()

    def _paired(self, number: int, then_print: bool) -> None:
        self._show_boards(number)
        self.boards.take_results()
        if then_print:
            self.print_sheet("pairings")

    def check_results(self) -> None:
        self._tabs.setCurrentWidget(self.boards)
        self.boards.check.start()

    def print_sheet(self, sheet: str | None = None) -> None:
        """Turn to the Print page with that sheet, or with the one of the tab in view."""
        view, tab = self.view, self._tab
        paired = any(game.round == view.round for game in view.competition.games)
        sheet = sheet or (
            self._sheets[tab] if view.round or tab is not self.boards else "standings"
        )
        request = Request(
            sheet, self.desk.rating_list, view.event, round=view.round if paired else None
        )
        self.desk.sheet_wanted.emit(request)
