"""A member's rated games, each with the reason for its change."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from clubrater.club.ratings.ratings import AccountLine
from clubrater.gui.parts.arithmetic import Explanation
from clubrater.gui.widgets.basics import OneLine, button, column, panel, row
from clubrater.gui.widgets.table import Col, Table, name_col
from clubrater.model.figures import short_date, signed, whole
from clubrater.model.ids import MemberId
from clubrater.model.words import msg, msg_as, tr
from clubrater.rating.explain import Movement
from clubrater.rating.system import GameWorking

Line = tuple[int, AccountLine]
_RESULTS = {
    1.0: msg_as("a game", "won"),
    0.5: msg_as("a game", "drew"),
    0.0: msg_as("a game", "lost"),
}


def _of_game(text: Callable[[GameWorking], object]) -> Callable[[Line], object]:
    return lambda x: text(game) if (game := x[1].movement.working) else None


_COLUMNS: list[Col[Line]] = [
    Col(msg("Date"), lambda x: short_date(x[1].movement.date), order=lambda x: x[0], optional=1),
    Col(msg("Event"), lambda x: x[1].event or "", "left", stretch=True, optional=5),
    name_col(msg("Opponent"), lambda x: x[1].opponent or x[1].movement.note or ""),
    Col(
        msg("Their rating"),
        _of_game(lambda game: whole(game.opponent_rating)),
        help=msg("Going into the game"),
        optional=4,
    ),
    Col(
        msg_as("score", "Expected"),
        _of_game(lambda game: tr("{percent:whole}%", percent=100 * game.expected)),
        order=_of_game(lambda game: game.expected),
        help=msg("The score that the two ratings foretold"),
        optional=3,
    ),
    Col(msg("Result"), _of_game(lambda game: _RESULTS[game.score]), "centre"),
    Col(
        msg_as("rating", "Change"),
        lambda x: signed(x[1].movement.shown),
        order=lambda x: x[1].movement.shown,
        gain=lambda x: x[1].movement.shown,
        bold=True,
    ),
    Col(
        msg("New rating"),
        lambda x: whole(x[1].movement.rating),
        help=msg("After all of that round's games"),
        optional=2,
    ),
]


class GamesPanel(QWidget):
    moved = Signal()
    adjustment_opened = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._lines: Sequence[AccountLine] = ()
        self._opponent_id: MemberId | None = None  # set while only their games are shown
        self.table = Table(tr("Rated games"), _COLUMNS, key=lambda x: x[0])
        self.table.empty_text = tr("No rated games yet.")
        self._edit = button(tr("Chan&ge the adjustment…"), self.adjustment_opened.emit)
        self._why, self._against = Explanation(self._edit), OneLine()
        everyone = button(tr("A&ll games"), lambda: self.show_against(None))
        self._narrowed = panel(row(self._against, everyone, grow=self._against))
        arithmetic = self._why.arithmetic
        layout = column(self._narrowed, self.table, self._why, arithmetic)
        layout.setStretchFactor(self.table, 3)
        layout.setStretchFactor(arithmetic, 2)
        self.setLayout(layout)
        self.setFocusProxy(self.table)
        self.table.moved.connect(self._explain)
        self.table.opened.connect(self.adjustment_opened)
        self._why.wanted.toggled.connect(self._explain)

    @property
    def movement(self) -> Movement | None:
        return self.table.current[1].movement if self.table.current else None

    def put(self, lines: Sequence[AccountLine], *, same_member: bool) -> None:
        self._lines = lines
        self._fill(self._opponent_id if same_member else None)
        if not same_member:
            self.table.go_to_row(0)

    def show_against(self, opponent_id: MemberId | None) -> None:
        self.table.setFocus()
        self._fill(opponent_id)
        self.table.go_to_row(0)

    def _fill(self, opponent_id: MemberId | None) -> None:
        lines = list(enumerate(self._lines))[::-1]
        met = [x for x in lines if (g := x[1].movement.working) and g.opponent_id == opponent_id]
        self._opponent_id = opponent_id if met else None
        self._narrowed.setVisible(bool(met))
        if met:
            self._against.setText(
                tr("Only the games against {name}", name=met[0][1].opponent or "")
            )
        self.table.fill(met or lines)

    def _explain(self) -> None:
        line = self.table.current[1] if self.table.current else None
        self._why.setVisible(line is not None)
        self._why.arithmetic.setVisible(line is not None and self._why.wanted.isChecked())
        if line:
            move = line.movement
            self._why.put(move.headline(line.opponent or ""), move.words())
            self._edit.setVisible(move.adjustment is not None)
        self.moved.emit()
