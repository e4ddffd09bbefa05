"""What a game between any two players is worth, with every system side by side."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialogButtonBox, QGroupBox, QLineEdit, QWidget

from clubrater.club.ratings.explanations import calculator_for
from clubrater.gui.desk import Desk
from clubrater.gui.parts.arithmetic import Arithmetic
from clubrater.gui.parts.picker import MemberPicker
from clubrater.gui.widgets.basics import column, label, row
from clubrater.gui.widgets.forms import Dialog, NumberField, form
from clubrater.gui.widgets.table import Col, Table, name_col
from clubrater.model.figures import signed, whole
from clubrater.model.rating_list import Opening
from clubrater.rating.calculator import TypedPlayer, Verdict
from clubrater.rating.system import GameWorking


class _Line(NamedTuple):
    title: str
    text: Callable[[GameWorking], object]
    ending: int = 0  # White's win, draw or loss

    def games(self, verdict: Verdict) -> tuple[GameWorking, GameWorking]:
        return verdict.white[self.ending], verdict.black[-1 - self.ending]


_LINES = [
    _Line("Rating", lambda game: whole(game.rating)),
    _Line("Expected score", lambda game: f"{game.expected:.2f}"),
    _Line("K", lambda game: whole(game.k)),
    *(
        _Line(title, lambda game: signed(game.change), ending)
        for ending, title in enumerate(("White wins", "Draw", "Black wins"))
    ),
]


def _column(verdict: Verdict) -> Col[_Line]:
    def both(line: _Line) -> str:
        return "  /  ".join(str(line.text(game)) for game in line.games(verdict))

    return Col(verdict.system.title, both, "centre", stretch=True, help=verdict.system.summary)


class _Side(QGroupBox):
    changed = Signal()

    def __init__(self, desk: Desk, colour: str) -> None:
        super().__init__(colour)
        self.picker = MemberPicker(desk, "Part of a name, or else figures below", newcomers=False)
        self._rating, self._rd = NumberField(None, "A newcomer"), NumberField(None, "For Glicko")
        self._games, self._peak = NumberField(None, "Established"), NumberField(None, "For Elo_s")
        self._record = QLineEdit(placeholderText="For Elo_s, such as: WWDLW")
        typed = (self._rating, self._rd, self._games, self._peak, self._record)
        self._hints = {field: field.placeholderText() for field in typed}
        self.setLayout(
            column(
                form(("Member", self.picker)),
                row(
                    form(("Rating", self._rating), ("Earlier games", self._games)),
                    form(("RD", self._rd), ("Highest rating", self._peak)),
                ),
                form(("Latest results", self._record)),
            )
        )
        self.layout().setContentsMargins(9, 6, 9, 9)  # type: ignore[union-attr]
        for field in typed:
            field.textEdited.connect(lambda: self.picker.put(None))
        self.picker.textChanged.connect(self._follow_name)
        for field in (self.picker, *typed):
            field.setAccessibleName(f"{colour.lstrip('&')}: {field.accessibleName()}")
            field.textChanged.connect(self.changed)
        self.picker.picked.connect(self.changed)

    def _follow_name(self, name: str) -> None:
        """A player is a member or typed in, so writing either clears the other."""
        for field, hint in self._hints.items():
            field.setPlaceholderText("" if name else hint)
            if name:
                field.clear()

    def player(self) -> int | TypedPlayer | None:
        """None while a name is being typed."""
        if self.picker.text():
            return self.picker.choice if isinstance(self.picker.choice, int) else None
        figures = self._rating.number, self._games.count, self._peak.number, self._rd.number
        return TypedPlayer(Opening(0, 0, *figures), self._record.text())


class CalculatorDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk, white: int | None = None) -> None:
        super().__init__(parent, "Rating calculator", "Work out")
        self._desk, self._verdicts = desk, list[Verdict]()
        self._calculator = desk.ask(calculator_for, desk.rating_list)
        self._sides = _Side(desk, "&White"), _Side(desk, "&Black")
        self._table = Table[_Line]("Every system", [], key=lambda line: line.title, sortable=False)
        self._table.setSelectionBehavior(Table.SelectionBehavior.SelectItems)
        self._table.setFixedHeight(self._table.verticalHeader().defaultSectionSize() * 7 + 12)
        self._table.empty_text = "Pick each member with Enter, or clear the name and type figures."
        self._heading = label(quiet=True)
        self._words = Arithmetic("White's arithmetic"), Arithmetic("Black's arithmetic")
        words = row(*self._words)
        self.lay_out(row(*self._sides), self._table, self._heading, words, grow=words, width=900)
        self.resize(1180, 640)
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Close)
        self.ok.hide()
        self._sides[0].picker.put(white)
        self._sides[white is not None].picker.setFocus()
        for side in self._sides:
            side.changed.connect(self._refresh)
        self._table.moved.connect(self._show_arithmetic)
        self._refresh()

    def accept(self) -> None:
        """Enter leaves the figures in view."""

    def _refresh(self) -> None:
        self._verdicts = []
        self.attempt(self._calculate)
        was_empty = not self._table.rows
        columns: Sequence[Col[_Line]] = [
            name_col("White / Black", lambda line: line.title),
            *map(_column, self._verdicts),
        ]
        self._table.fill(_LINES if self._verdicts else [], columns)
        if was_empty and self._verdicts:
            systems = [verdict.system.name for verdict in self._verdicts]
            self._table.go_to("White wins", 1 + systems.index(self._desk.rating_list.system))

    def _calculate(self) -> None:
        white, black = (side.player() for side in self._sides)
        if white is not None and black is not None:
            self._verdicts = self._desk.ask(lambda _: self._calculator.game(white, black))

    def _show_arithmetic(self) -> None:
        line = self._table.current
        if line is None or not self._verdicts:
            for each in (self._heading, *self._words):
                each.clear()
            return
        verdict = self._verdicts[max(0, self._table.currentIndex().column() - 1)]
        ending = ("White wins", "it is a draw", "Black wins")[line.ending]
        self._heading.setText(
            f"Under {verdict.system.title}, if {ending} today: White's arithmetic, and Black's. "
            "A member has the rating that each system makes of their games."
        )
        for words, game in zip(self._words, line.games(verdict), strict=True):
            words.show_steps(game.words())
