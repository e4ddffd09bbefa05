"""A member's rating over time, form, opponents, and each game with its arithmetic."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QWidget

from clubrater.club.ratings.explanations import Story, story_of
from clubrater.club.ratings.ratings import AccountLine
from clubrater.gui.desk import Desk
from clubrater.gui.members.dialogs import AdjustmentDialog
from clubrater.gui.parts.arithmetic import Arithmetic
from clubrater.gui.parts.lists import ListChooser
from clubrater.gui.widgets.basics import button, column, label, panel, row
from clubrater.gui.widgets.chart import ChartView
from clubrater.gui.widgets.table import Col, Table, name_col
from clubrater.model.figures import counted, points_text, short_date, signed, whole
from clubrater.model.ids import MemberId
from clubrater.rating.head_to_head import HeadToHead
from clubrater.rating.system import GameWorking
from clubrater.rating.table import RatingLine
from clubrater.sheets.rating_chart import marked, rating_chart
from clubrater.sheets.sheet import Chart

Line = tuple[int, AccountLine]
_BAND = "Shaded: where the true strength probably lies (± 2 RD)."


def _game_figure(heading: str, text: Callable[[GameWorking], object]) -> Col[Line]:
    return Col(heading, lambda x: text(game) if (game := x[1].movement.working) else None)


_COLUMNS: list[Col[Line]] = [
    Col("Date", lambda x: short_date(x[1].movement.date), order=lambda x: x[0]),
    name_col("Event", lambda x: x[1].event or ""),
    name_col("Opponent", lambda x: x[1].opponent or x[1].movement.note or ""),
    _game_figure("Score", lambda game: points_text(game.score)),
    _game_figure("Expected", lambda game: f"{game.expected:.2f}"),
    _game_figure("K", lambda game: whole(game.k)),
    Col(
        "Change",
        lambda x: signed(x[1].movement.change),
        order=lambda x: x[1].movement.change,
        bold=True,
    ),
    Col("Rating", lambda x: whole(x[1].movement.rating), help="After all of that round's games"),
]


class AccountPanel(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._story = desk, Story()
        self._line: RatingLine | None = None
        self._names: Mapping[int, str] = {}
        self._plot: Chart | None = None
        self._opponent_id: int | None = None  # set while only their games are shown
        self._name, self._figures = label(scale=1.3, wrap=True), label(quiet=True, wrap=True)
        self._form, self._lists = label(wrap=True), ListChooser(desk)
        self._chart, self._band = ChartView("Rating over time"), label(quiet=True)
        self._opponents = Table("Head to head", self._opponent_columns(), lambda x: x.opponent_id)
        self._opponents.setToolTip("Enter or a double click shows the games against that opponent")
        self._games = Table("Rated games", _COLUMNS, key=lambda x: x[0])
        self._words = Arithmetic("Arithmetic")
        self._words.setFixedHeight(self.fontMetrics().height() * 10 + 8)
        self._adjust = button("Ad&just rating…", self._new_adjustment)
        self._all_games = button("All &games", lambda: self._show_games(None))
        self._overview = panel(row(column(self._chart, self._band), self._opponents))
        self._opponents.setFixedWidth(300)
        self._overview.setFixedHeight(self.fontMetrics().height() * 14)
        self.setLayout(
            column(
                row(self._name, self._lists, self._adjust, grow=self._name),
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
            name_col("Head to head", lambda x: self._names[x.opponent_id]),
            Col("W–D–L", lambda x: f"{x.wins}–{x.draws}–{x.losses}", "centre", lambda x: x.games),
            Col("±", lambda x: signed(x.change), order=lambda x: x.change, help="Rating points"),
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
        self._form.setText(_form_in_words(line.form, story.record) if line else "")
        self._overview.setVisible(self._plot is not None)
        self._band.setText(_BAND if self._plot and self._plot.band else "")
        self._games.empty_text = "No rated games yet." if line else ""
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


def _form_in_words(form: int, record: str) -> str:
    if not record:
        return ""
    brackets = "   (in brackets: another band, not counted)" if "(" in record else ""
    return f"Form {signed(form)}, with the latest game last:  {record}{brackets}"


def _summary(line: RatingLine) -> str:
    parts = [
        f"Rating {whole(line.rating)}",
        f"RD {whole(line.rd)}" if line.rd else "",
        f"rank {line.rank}" if line.rank else line.block.value,
        counted(line.games, "game"),
        f"K {whole(line.k)}, {line.tier}",
        f"streak {line.streak}" if line.streak else "",
    ]
    return "  ·  ".join(filter(None, parts))
