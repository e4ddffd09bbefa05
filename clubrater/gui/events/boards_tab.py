"""A round's boards, beside the live standings."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QSplitter

from clubrater.club.club import Club
from clubrater.club.events import games
from clubrater.club.events.boards import BoardLine, at_stake
from clubrater.club.events.overview import Overview
from clubrater.club.events.pairing import round_warnings
from clubrater.gui.desk import Desk
from clubrater.gui.events.board_entry import BoardEntry
from clubrater.gui.events.board_table import BoardTable
from clubrater.gui.events.game_dialog import GameDialog
from clubrater.gui.events.result_check import ResultCheck
from clubrater.gui.events.result_keys import LEGEND
from clubrater.gui.events.standings_tab import StandingsTable
from clubrater.gui.events.tab import Tab
from clubrater.gui.parts.lists import ListChooser
from clubrater.gui.widgets.basics import action, column, label, panel
from clubrater.gui.widgets.messages import Notice
from clubrater.model.errors import ClubError
from clubrater.model.ids import GameId, member_of
from clubrater.model.result import Result
from clubrater.model.words import Message, msg, tr
from clubrater.rating.stakes import Outcomes
from clubrater.tournament.standings.standings import standings


def _empty_text(view: Overview) -> Message:
    if view.round is None:
        return msg("No games yet.\n\nType two names and a result above.")
    if view.kind.pairs_itself:
        return msg(
            "Round {round} is not paired yet.\n\n"
            "The button at the top right (Ctrl+Enter) always takes the next step.",
            round=view.round,
        )
    return msg(
        "Round {round} has no boards yet.\n\n"
        "Type White's and Black's names above; a new name is offered as a new member.\n"
        "When all are paired, press Enter once more and type the results.",
        round=view.round,
    )


def _changes(outcomes: Outcomes) -> Message:
    win, draw, loss = (outcome.change for outcome in outcomes)
    return msg(
        "win {win:signed}, draw {draw:signed}, loss {loss:signed}", win=win, draw=draw, loss=loss
    )


class BoardsTab(Tab):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.table, self.entry = BoardTable(), BoardEntry(desk)
        self.check = ResultCheck(desk, self.table)
        self._standings, self._standings_title = StandingsTable(), label(scale=1)
        self._standings.setSelectionMode(BoardTable.SelectionMode.NoSelection)
        self._standings.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._warnings, self._why = Notice(most_lines=2), label(wrap=True)
        self._worth, self._lists = label(wrap=True), ListChooser(desk)
        self._worth.setAccessibleName(tr("At stake"))
        self._search = self.table.search_box(tr("Find a player's board"))
        self._shown: object = None
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._show_standings)
        # The game of the last key, and the revisions before and after it.
        self._last_entry = (GameId(0), 0, 0)

        left = column(
            self.entry,
            self.check,
            self.table,
            self._warnings,
            self._worth,
            self._why,
            label(LEGEND, quiet=True),
            grow=self.table,
        )
        split = QSplitter(Qt.Orientation.Horizontal, childrenCollapsible=False, handleWidth=12)
        split.addWidget(panel(left))
        right = column(self._lists, self._search, self._standings_title, self._standings)
        split.addWidget(panel(right))
        split.setSizes([880, 310])
        layout = column(split)
        layout.setContentsMargins(8, 8, 8, 8)
        self.setLayout(layout)

        self.table.typed.connect(self._typed)
        self.table.hinted.connect(desk.said)
        self.table.opened.connect(self.correct)
        self.table.moved.connect(self._describe_board)
        self.entry.added.connect(self.table.go_to)
        self.entry.done.connect(self.take_results)
        self.check.changed.connect(self.refresh)
        self._search.returnPressed.connect(self._search.clear)
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.board_actions = [
            action(self.table, tr("Correct this &board…"), self.correct, "F2"),
            action(self.table, tr("S&wap its colours"), lambda: self._on_board(games.swap_colours)),
            action(
                self.table,
                tr("Re&move this board"),
                lambda: self._on_board(games.remove_game),
                "Shift+Del",
            ),
        ]

    def refresh(self) -> None:
        view, competition = self.view, self.view.competition
        self._lists.refresh(view.lists)
        lines = list(view.boards)
        moved, self._shown = (
            self._shown != (view.section.id, view.round),
            (view.section.id, view.round),
        )
        if moved:
            self.check.stop()
        self.table.empty_text = _empty_text(view)
        self._soon.start()  # the board that was typed on is painted first
        self.table.fill(self.check.masked(lines))
        seated = {player for line in lines for player in line.game.players if view.round}
        entered = {member_of(entrant.id) for entrant in competition.entrants}
        self.entry.aim_at(view.section, view.round, entered - seated)
        if moved:
            self.table.go_to_first_open()
            self._show_standings()

    def _show_standings(self) -> None:
        self._soon.stop()
        view, competition = self.view, self.view.competition
        line, list_id = self.table.current, self.desk.rating_list.id
        table, warnings, stakes = self.desk.ask(
            lambda club: (
                standings(competition, view.after_round),
                round_warnings(competition, view.round) if view.round else [],
                at_stake(club, line.game, list_id) if line else None,
            )
        )
        self._show_stakes(line, stakes)
        self._standings.show_standings(table, brief=True)
        self._standings_title.setText(
            tr("Standings after round {round}", round=table.after_round)
            if table.after_round
            else tr("Standings")
        )
        self._standings.setEnabled(not self.check.is_on)
        self._warnings.say(*(f"⚠ {warning}" for warning in warnings))

    def take_focus(self) -> None:
        typing_next = self.view.round is None or (
            not self.table.rows and not self.view.kind.pairs_itself
        )
        (self.entry if typing_next else self.table).setFocus()

    def take_results(self) -> None:
        self.table.go_to_first_open()
        self.table.setFocus()

    def correct(self) -> None:
        if self.table.current and not self.check.is_on:
            GameDialog(self, self.desk, self.table.current.game).open()

    def _on_board(self, operation: Callable[[Club, GameId], None]) -> None:
        if self.table.current and not self.check.is_on:
            self.desk.do(operation, self.table.current.game.id)

    def _describe_board(self) -> None:
        line = self.table.current
        if not self._soon.isActive():  # else they come with the standings
            list_id = self.desk.rating_list.id
            self._show_stakes(line, self.desk.ask(at_stake, line.game, list_id) if line else None)
        # Its room is kept while any game is open, so that the boards do not jump.
        self._worth.setVisible(any(each.game.result.is_open for each in self.table.rows))
        reason = line.game.reason if line else ""
        self._why.setText(tr("Why this pairing? {reason}", reason=reason))
        self._why.setVisible(bool(reason))

    def _show_stakes(self, line: BoardLine | None, sides: tuple[Outcomes, Outcomes] | None) -> None:
        if line is None or sides is None or self.check.is_on:
            self._worth.clear()
            return
        self._worth.setText(
            tr(
                "At stake for {white}: {white_changes}.   For {black}: {black_changes}.",
                white=line.white,
                white_changes=_changes(sides[0]),
                black=line.black or "",
                black_changes=_changes(sides[1]),
            )
        )

    def _typed(self, result: Result, amends: bool) -> None:
        line, undo_first = self.table.current, False
        if self.check.is_on:
            self.check.typed(result, amends)
            return
        if amends:
            game_id, before, after = self._last_entry
            undo_first = before != after
        elif line and line.black:
            game_id = line.game.id
        else:
            self.table.keys.reset()
            self.desk.say(tr("A bye takes no result. Enter changes it; Shift+Del removes it."))
            return

        def enter(club: Club) -> tuple[GameId, int, int]:
            if undo_first and club.revision == after:
                club.undo()  # so that one Undo takes back the whole result
            revision = club.revision
            games.enter_result(club, game_id, result)
            return game_id, revision, club.revision

        try:
            self._last_entry = self.desk.do(enter)
        except ClubError:
            self.table.keys.reset()
            raise
        if result is not Result.OPEN and not amends:
            self.table.move_on()
