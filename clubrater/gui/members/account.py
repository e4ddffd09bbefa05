"""A member's rating over time, form, opponents, and each game with its arithmetic."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from clubrater.club.ratings.explanations import Story, story_of
from clubrater.club.ratings.ratings import AccountLine
from clubrater.gui.desk import Desk
from clubrater.gui.members.adjustment_dialog import AdjustmentDialog
from clubrater.gui.parts.arithmetic import Arithmetic
from clubrater.gui.parts.lists import ListChooser
from clubrater.gui.widgets.basics import button, column, facts, label, panel, row
from clubrater.gui.widgets.chart import ChartView
from clubrater.gui.widgets.table import Col, Table, name_col
from clubrater.model.figures import number_text, points_text, short_date, signed, whole
from clubrater.model.ids import MemberId
from clubrater.model.member import Member
from clubrater.model.words import Message, Text, msg, msg_as, tr, tr_n
from clubrater.rating.form import streak_label
from clubrater.rating.head_to_head import HeadToHead
from clubrater.rating.system import GameWorking
from clubrater.rating.table import RatingLine
from clubrater.rating.tiers import tier_label
from clubrater.sheets.rating_chart import marked, rating_chart
from clubrater.sheets.sheet import Chart

Line = tuple[int, AccountLine]
_BAND = msg("Shaded: where the true strength probably lies (± 2 RD).")


def _game_figure(heading: Text, text: Callable[[GameWorking], object]) -> Col[Line]:
    return Col(heading, lambda x: text(game) if (game := x[1].movement.working) else None)


_COLUMNS: list[Col[Line]] = [
    Col(msg("Date"), lambda x: short_date(x[1].movement.date), order=lambda x: x[0]),
    name_col(msg("Event"), lambda x: x[1].event or ""),
    name_col(msg("Opponent"), lambda x: x[1].opponent or x[1].movement.note or ""),
    _game_figure(msg("Score"), lambda game: points_text(game.score)),
    _game_figure(msg_as("score", "Expected"), lambda game: number_text(game.expected, ".2f")),
    _game_figure(msg("K"), lambda game: whole(game.k)),
    Col(
        msg_as("rating", "Change"),
        lambda x: signed(x[1].movement.change),
        order=lambda x: x[1].movement.change,
        bold=True,
    ),
    Col(
        msg("Rating"),
        lambda x: whole(x[1].movement.rating),
        help=msg("After all of that round's games"),
    ),
]


class AccountPanel(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._story = desk, Story()
        self._line: RatingLine | None = None
        self._names: Mapping[MemberId, str] = {}
        self._plot: Chart | None = None
        self._opponent_id: MemberId | None = None  # set while only their games are shown
        self._name, self._figures = label(scale=1.3, wrap=True), label(quiet=True, wrap=True)
        self._details = label(wrap=True)
        self._details.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._details.setMinimumWidth(1)  # a long address must not widen the window
        self._form, self._lists = label(wrap=True), ListChooser(desk)
        self._chart, self._band = ChartView(tr("Rating over time")), label(quiet=True)
        self._opponents = Table(
            tr("Head to head"), self._opponent_columns(), lambda x: x.opponent_id
        )
        self._opponents.setToolTip(
            tr("Enter or a double click shows the games against that opponent")
        )
        self._games = Table(tr("Rated games"), _COLUMNS, key=lambda x: x[0])
        self._words = Arithmetic(tr("Arithmetic"))
        self._words.setFixedHeight(self.fontMetrics().height() * 10 + 8)
        self._adjust = button(tr("Ad&just rating…"), self._new_adjustment)
        self._all_games = button(tr("All &games"), lambda: self._show_games(None))
        self._overview = panel(row(column(self._chart, self._band), self._opponents))
        self._opponents.setFixedWidth(300)
        self._overview.setFixedHeight(self.fontMetrics().height() * 14)
        self.setLayout(
            column(
                row(self._name, self._lists, self._adjust, grow=self._name),
                self._details,
                self._figures,
                self._overview,
                row(self._form, self._all_games, grow=self._form),
                self._games,
                self._words,
                grow=self._games,
            )
        )
        self.setFocusProxy(self._games)
        self._games.moved.connect(self._show_arithmetic)
        self._games.opened.connect(self._open_adjustment)
        self._opponents.opened.connect(self._open_opponent)

    def _opponent_columns(self) -> list[Col[HeadToHead]]:
        return [
            name_col(tr("Head to head"), lambda x: self._names[x.opponent_id]),
            Col(
                tr("W–D–L"), lambda x: f"{x.wins}–{x.draws}–{x.losses}", "centre", lambda x: x.games
            ),
            Col(
                "±", lambda x: signed(x.change), order=lambda x: x.change, help=tr("Rating points")
            ),
        ]

    def show_member(self, line: RatingLine | None) -> None:
        same = line and self._line and line.member.id == self._line.member.id
        desk, self._line = self._desk, line
        story = desk.ask(story_of, desk.rating_list, line.member.id) if line else Story()
        self._story, self._names = story, desk.snapshot.names
        self._plot = rating_chart([each.movement for each in story.lines])
        self._lists.refresh()
        self._adjust.setEnabled(line is not None)
        self._name.setText(line.name if line else "")
        self._figures.setText(_summary(line) if line else "")
        self._details.setText(_details_of(line.member) if line else "")
        self._details.setVisible(bool(self._details.text()))
        self._form.setText(_form_in_words(line.form, story.record) if line else "")
        self._overview.setVisible(self._plot is not None)
        self._band.setText(str(_BAND) if self._plot and self._plot.band else "")
        self._games.empty_text = tr("No rated games yet.") if line else ""
        self._opponents.fill(story.opponents)
        still_met = any(each.opponent_id == self._opponent_id for each in story.opponents)
        self._show_games(self._opponent_id if same and still_met else None)
        if not same:
            self._games.go_to_row(0)
            self._opponents.go_to_row(0)

    def _open_opponent(self) -> None:
        if self._opponents.current:
            self._show_games(self._opponents.current.opponent_id)
            self._games.go_to_row(0)

    def _show_games(self, opponent_id: MemberId | None) -> None:
        def is_shown(game: GameWorking | None) -> bool:
            return opponent_id is None or (game is not None and game.opponent_id == opponent_id)

        self._opponent_id = opponent_id
        if self._all_games.hasFocus():
            self._games.setFocus()
        self._all_games.setVisible(opponent_id is not None)
        lines = enumerate(self._story.lines)
        self._games.fill([x for x in lines if is_shown(x[1].movement.working)][::-1])

    def _show_arithmetic(self) -> None:
        move = self._games.current[1].movement if self._games.current else None
        self._words.show_steps(move.words() if move else [])
        self._chart.show_chart(marked(self._plot, move) if self._plot and move else self._plot)

    def _new_adjustment(self) -> None:
        if self._line:
            AdjustmentDialog(self, self._desk, self._line).open()

    def _open_adjustment(self) -> None:
        current = self._games.current
        if self._line and current and current[1].movement.adjustment:
            AdjustmentDialog(self, self._desk, self._line, current[1].movement.adjustment).open()


def _form_in_words(form: int, record: Message) -> str:
    if not record:
        return ""
    text = tr("Form {form:signed}, with the latest game last:  {record}", form=form, record=record)
    if "(" in str(record):
        return "   ".join([text, tr("(in brackets: another band, not counted)")])
    return text


def _details_of(member: Member) -> str:
    return facts(member.title, member.club, member.email, member.phone)


def _summary(line: RatingLine) -> str:
    return facts(
        tr("Rating {rating:whole}", rating=line.rating),
        tr("RD {rd:whole}", rd=line.rd) if line.rd else None,
        tr("rank {rank}", rank=line.rank) if line.rank else line.block.label,
        tr_n("{count} game", "{count} games", line.games),
        tr("K {k:whole}, {tier}", k=line.k, tier=tier_label(line.tier)),
        tr("streak {streak}", streak=streak_label(line.streak)) if line.streak else None,
    )
