"""What a game between any two players is worth, with every system side by side."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox, QDialogButtonBox, QTabWidget, QWidget

from clubrater.club.ratings.explanations import calculator_for
from clubrater.gui.desk import Desk
from clubrater.gui.parts.arithmetic import Arithmetic
from clubrater.gui.ratings.calculator_side import Side
from clubrater.gui.widgets.basics import Choice, OneLine, caption, column, label, panel, row
from clubrater.gui.widgets.forms import Dialog
from clubrater.gui.widgets.table import Col, Table, name_col
from clubrater.model.figures import shown_change, signed, whole
from clubrater.model.ids import MemberId
from clubrater.model.words import Message, lines, msg, msg_as, tr
from clubrater.rating.calculator import SystemOutcomes
from clubrater.rating.system import GameWorking


def _both(ending: int) -> Callable[[SystemOutcomes], str]:
    def text(outcomes: SystemOutcomes) -> str:
        changes = (shown_change(game.rating, game.change) for game in _games(outcomes, ending))
        return _BETWEEN.join(map(signed, changes))

    return text


def _games(outcomes: SystemOutcomes, ending: int) -> tuple[GameWorking, GameWorking]:
    """Return White's and Black's side of White's win (0), draw (1) or loss (2)."""
    return outcomes.white[ending], outcomes.black[-1 - ending]


_BETWEEN = "  /  "
_ENDINGS = (msg("White wins"), msg_as("result", "Draw"), msg("Black wins"))
_COLUMNS: list[Col[SystemOutcomes]] = [
    name_col(msg("System"), lambda x: x.system.title),
    Col(
        msg("Ratings"),
        lambda x: _BETWEEN.join(str(whole(game.rating)) for game in _games(x, 1)),
        "centre",
        help=msg("A member has the rating that each system makes of their games."),
    ),
    Col(
        msg("White should score"),
        lambda x: tr("{percent:whole}%", percent=100 * x.white.draw.expected),
        "centre",
        optional=1,
    ),
    *(Col(title, _both(ending), "centre", bold=True) for ending, title in enumerate(_ENDINGS)),
]


def _answer(outcomes: SystemOutcomes) -> Message:
    white, black = ([shown_change(g.rating, g.change) for g in side] for side in outcomes[1:])
    return lines(
        msg("Under {system}, in a game played today:", system=outcomes.system.title),
        msg(
            "White ({rating:whole}) gets {win:signed} for a win, {draw:signed} for a draw and "
            "{loss:signed} for a loss.",
            rating=outcomes.white.draw.rating,
            win=white[0],
            draw=white[1],
            loss=white[2],
        ),
        msg(
            "Black ({rating:whole}) gets {win:signed} for a win, {draw:signed} for a draw and "
            "{loss:signed} for a loss.",
            rating=outcomes.black.draw.rating,
            win=black[0],
            draw=black[1],
            loss=black[2],
        ),
    )


class CalculatorDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk, white: MemberId | None = None) -> None:
        super().__init__(parent, tr("Rating calculator"), tr("Work out"))
        self._desk, self._outcomes = desk, list[SystemOutcomes]()
        # It holds a copy of the games, and is only ever run by the club's owner.
        self._calculator = desk.ask(calculator_for, desk.rating_list)
        self._sides = Side(desk, tr("&White")), Side(desk, tr("&Black"))
        more = QCheckBox(tr("&More figures"))
        self._answer = label(wrap=True)
        self._table = Table(tr("Every system"), _COLUMNS, lambda x: x.system.name, sortable=False)
        self._ending, self._under = Choice(dict(enumerate(_ENDINGS))), OneLine(quiet=True)
        self._words = Arithmetic(tr("White's arithmetic")), Arithmetic(tr("Black's arithmetic"))
        words = row(*self._words)
        which = row(
            caption(tr("&Result"), self._ending), self._ending, self._under, grow=self._under
        )
        tabs = QTabWidget()
        for title, layout in (
            (tr("What is at stake"), column(self._answer, self._table, grow=self._table)),
            (tr("The arithmetic"), column(which, words, grow=words)),
        ):
            layout.setContentsMargins(0, 6, 0, 0)
            tabs.addTab(panel(layout), title)
        self.lay_out(row(*self._sides), tabs, grow=tabs, width=880, height=520)
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Close)
        self.buttons.addButton(more, QDialogButtonBox.ButtonRole.ResetRole)
        self.ok.hide()
        self._sides[0].picker.put(white)
        self._sides[white is not None].picker.setFocus()
        for side in self._sides:
            side.changed.connect(self._refresh)
            more.toggled.connect(side.show_more)
        self._table.moved.connect(self._explain)
        self._ending.activated.connect(self._explain)
        self._refresh()

    def accept(self) -> None:
        """Stay open on Enter, so that the figures remain in view."""

    def _refresh(self) -> None:
        self._outcomes = []
        self.attempt(self._calculate)
        was_empty = not self._table.rows
        self._table.fill(self._outcomes)
        if was_empty:
            self._table.go_to(self._desk.rating_list.system)

    def _calculate(self) -> None:
        white, black = (side.player() for side in self._sides)
        if white is not None and black is not None:
            self._outcomes = self._desk.ask(lambda _: self._calculator.game(white, black))

    def _explain(self) -> None:
        outcomes = self._table.current
        if outcomes is None:
            self._answer.setText(tr("Pick each member from the list, or type their ratings."))
            for each in (self._under, *self._words):
                each.clear()
            return
        self._answer.setText(str(_answer(outcomes)))
        self._under.setText(
            tr(
                "Under {system}: White's on the left, Black's on the right.",
                system=outcomes.system.title,
            )
        )
        for words, game in zip(self._words, _games(outcomes, self._ending.value), strict=True):
            words.show_steps(game.words())
