"""One event: its section and round in view, and the next step as the one prominent button."""

import datetime as dt

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QSizePolicy, QTabWidget

from clubrater.club.events import events, pairing, rounds
from clubrater.club.events.rounds import Step
from clubrater.club.events.standings import competition_of
from clubrater.club.printing.request import Request
from clubrater.gui.desk import Desk, View
from clubrater.gui.events.attendance import AttendanceDialog
from clubrater.gui.events.boards_tab import BoardsTab
from clubrater.gui.events.crosstable_tab import CrosstableTab
from clubrater.gui.events.menus import EventMenus
from clubrater.gui.events.players_tab import PlayersTab
from clubrater.gui.events.proposal import ProposalDialog
from clubrater.gui.events.standings_tab import StandingsTab
from clubrater.gui.events.tab import InView, Tab
from clubrater.gui.parts.out_of_date import OutOfDate
from clubrater.gui.widgets.basics import Choice, action, button, column, label, row
from clubrater.model.event import Event, EventKind, Section
from clubrater.model.figures import counted, short_date
from clubrater.tournament.competition import Competition
from clubrater.tournament.systems.kinds import TITLES, planned_rounds
from clubrater.tournament.systems.propose import propose

_LATEST = -1  # in place of a round's number


class EventView(View):
    left = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.event_id, self._section_id = 0, 0
        self._round: int | None = _LATEST
        self._title, self._about = label(scale=1.4), label(quiet=True)
        self._title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._sections, self._rounds = Choice(), Choice()
        for choice, name in ((self._sections, "Section"), (self._rounds, "Round")):
            choice.setAccessibleName(name)
            choice.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self._sections.setToolTip("Alt+Up and Alt+Down turn the sections")
        self._rounds.setToolTip("Alt+Left and Alt+Right turn the rounds")
        self._next = button("", self._take_next_step, prominent=True)
        self._next.setToolTip("Ctrl+Enter")

        self.boards = BoardsTab(desk)
        self._sheets: dict[Tab, str] = {}
        self._tabs = QTabWidget()
        for tab, title, sheet in (
            (self.boards, "&Boards", "pairings"),
            (PlayersTab(desk), "&Players", "entries"),
            (StandingsTab(desk), "&Standings", "standings"),
            (CrosstableTab(desk), "Cr&osstable", "crosstable"),
        ):
            self._tabs.addTab(tab, title)
            self._sheets[tab] = sheet
        self._out_of_date = OutOfDate(desk)
        self._menus = EventMenus(self)
        round_button, event_button = QPushButton("&Round"), QPushButton("Sett&ings")
        round_button.setMenu(self._menus.round)
        event_button.setMenu(self._menus.event)
        titles = column(self._title, self._about)
        titles.setSpacing(0)
        back = button("‹ &All events", self.left.emit)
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
        action(self, "Next step", self._take_next_step, "Ctrl+Return Ctrl+Enter")
        action(self, "Earlier round", lambda: self._rounds.turn(-1), "Alt+Left")
        action(self, "Later round", lambda: self._rounds.turn(1), "Alt+Right")
        action(self, "Section above", lambda: self._sections.turn(-1), "Alt+Up")
        action(self, "Section below", lambda: self._sections.turn(1), "Alt+Down")

    def go_to(self, event_id: int, section_id: int = 0) -> None:
        if event_id != self.event_id:
            self._tabs.setCurrentWidget(self.boards)
        self.event_id, self._section_id, self._round = event_id, section_id, _LATEST
        self.outdate()

    def take_focus(self) -> None:
        if not self.isVisibleTo(self.window()):  # its event is gone
            return
        self._tab.enter()
        to_pair = self._step[0] in (Step.PAIR, Step.TICK_AND_PAIR)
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
        club = self.desk.club
        event = events.find_event(club, self.event_id)
        if event is None:
            self.left.emit()
            return
        sections = {section.id: section for section in events.sections_of(club, event.id)}
        self._sections.offer({id: each.name for id, each in sections.items()}, self._section_id)
        self._sections.setVisible(len(sections) > 1)
        section = sections[self._sections.value]
        competition = self.desk.ask(competition_of, section)
        self._offer_rounds(event, competition)
        self.view = InView(event, section, self._round, competition)
        self._step = rounds.next_step(club, section, competition)
        self._next.setText(self._step[0].value.format(self._step[1]))
        self._describe(event, section, competition)
        self._menus.follow()
        self._out_of_date.refresh()
        for tab in self._sheets:
            tab.present(self.view)

    def _offer_rounds(self, event: Event, competition: Competition) -> None:
        options: dict[int | None, str] = {
            each.number: f"Round {each.number}   {short_date(each.date)}"
            for each in rounds.rounds_of(self.desk.club, event.id)
        }
        loose = any(game.round is None for game in competition.games)
        if loose or event.kind is EventKind.LOOSE or not options:
            options[None] = "Loose games"
        self._rounds.offer(
            options, self._round if self._round in options else competition.last_round
        )
        self._rounds.setVisible(list(options) != [None])
        self._round = self._rounds.value

    def _describe(self, event: Event, section: Section, competition: Competition) -> None:
        planned, waiting = (
            planned_rounds(competition),
            sum(g.result.is_open for g in competition.games),
        )
        facts = [
            TITLES[event.kind],
            counted(len(competition.entrants), "player"),
            counted(planned, "round") if planned else "",
            f"{counted(waiting, 'game')} to be played" if waiting else "",
            "" if events.lists_fed(self.desk.club, event.id) else "unrated",
        ]
        self._title.setText(event.name)
        self._about.setText("  ·  ".join(filter(None, facts)))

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
        step, number = self._step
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
            games = counted(postponed, "game")
            self.desk.said.emit(
                f"Round {number} is finished. Postponed, having no result: {games}."
            )

    def tick_and_pair(self, method: pairing.Method = propose) -> None:
        dialog = AttendanceDialog(self, self.desk, self.view, "Pair")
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
        """By default, the sheet of the tab in view."""
        view, tab = self.view, self._tab
        paired = any(game.round == view.round for game in view.competition.games)
        sheet = sheet or (
            self._sheets[tab] if view.round or tab is not self.boards else "standings"
        )
        request = Request(
            sheet, self.desk.rating_list, view.event, round=view.round if paired else None
        )
        self.desk.sheet_wanted.emit(request)
