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
from clubrater.model.figures import number_text, signed, whole
from clubrater.model.ids import NO_MEMBER, ListId, MemberId
from clubrater.model.rating_list import Opening
from clubrater.model.words import Message, msg, msg_as, sentences, tr
from clubrater.rating.calculator import SystemOutcomes, TypedPlayer
from clubrater.rating.system import GameWorking


class _Line(NamedTuple):
    key: str
    title: Message
    text: Callable[[GameWorking], object]
    ending: int = 0  # White's win, draw or loss

    def games(self, outcomes: SystemOutcomes) -> tuple[GameWorking, GameWorking]:
        return outcomes.white[self.ending], outcomes.black[-1 - self.ending]


def _change(game: GameWorking) -> str:
    return signed(game.change)


_LINES = [
    _Line("rating", msg("Rating"), lambda game: whole(game.rating)),
    _Line("expected", msg("Expected score"), lambda game: number_text(game.expected, ".2f")),
    _Line("k", msg("K"), lambda game: whole(game.k)),
    _Line("white", msg("White wins"), _change, 0),
    _Line("draw", msg_as("result", "Draw"), _change, 1),
    _Line("black", msg("Black wins"), _change, 2),
]


def _heading(system: Message, ending: int) -> Message:
    whose = (
        msg("Under {system}, if White wins today: White's arithmetic, and Black's.", system=system),
        msg(
            "Under {system}, if it is a draw today: White's arithmetic, and Black's.", system=system
        ),
        msg("Under {system}, if Black wins today: White's arithmetic, and Black's.", system=system),
    )
    return sentences(
        whose[ending], msg("A member has the rating that each system makes of their games.")
    )


def _column(outcomes: SystemOutcomes) -> Col[_Line]:
    def both(line: _Line) -> str:
        return "  /  ".join(str(line.text(game)) for game in line.games(outcomes))

    return Col(outcomes.system.title, both, "centre", stretch=True, help=outcomes.system.summary)


class _Side(QGroupBox):
    changed = Signal()

    def __init__(self, desk: Desk, colour: str) -> None:
        super().__init__(colour)
        self.picker = MemberPicker(
            desk, tr("Part of a name, or else figures below"), newcomers=False
        )
        self._rating, self._rd = (
            NumberField(None, tr("A newcomer")),
            NumberField(None, tr("For Glicko")),
        )
        self._games, self._peak = (
            NumberField(None, tr("Established")),
            NumberField(None, tr("For Elo_s")),
        )
        self._record = QLineEdit(placeholderText=tr("For Elo_s, such as: WWDLW"))
        typed = (self._rating, self._rd, self._games, self._peak, self._record)
        self._hints = {field: field.placeholderText() for field in typed}
        self.setLayout(
            column(
                form((tr("Member"), self.picker)),
                row(
                    form((tr("Rating"), self._rating), (tr("Earlier games"), self._games)),
                    form((tr("RD"), self._rd), (tr("Highest rating"), self._peak)),
                ),
                form((tr("Latest results"), self._record)),
            )
        )
        self.layout().setContentsMargins(9, 6, 9, 9)  # type: ignore[union-attr]
        for field in typed:
            field.textEdited.connect(lambda: self.picker.put(None))
        self.picker.textChanged.connect(self._follow_name)
        for field in (self.picker, *typed):
            field.setAccessibleName(
                tr(
                    "{colour}: {field}",
                    colour=colour.replace("&", ""),
                    field=field.accessibleName(),
                )
            )
            field.textChanged.connect(self.changed)
        self.picker.picked.connect(self.changed)

    def _follow_name(self, name: str) -> None:
        """Clear the figures when a name is typed, since a player is one or the other."""
        for field, hint in self._hints.items():
            field.setPlaceholderText("" if name else hint)
            if name:
                field.clear()

    def player(self) -> MemberId | TypedPlayer | None:
        """Return the member or the typed figures, or None while a name is being typed."""
        if self.picker.text():
            return self.picker.choice if isinstance(self.picker.choice, int) else None
        figures = self._rating.number, self._games.count, self._peak.number, self._rd.number
        return TypedPlayer(Opening(ListId(0), NO_MEMBER, *figures), self._record.text())


class CalculatorDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk, white: MemberId | None = None) -> None:
        super().__init__(parent, tr("Rating calculator"), tr("Work out"))
        self._desk, self._outcomes = desk, list[SystemOutcomes]()
        # It holds a copy of the games, and is only ever run by the club's owner.
        self._calculator = desk.ask(calculator_for, desk.rating_list)
        self._sides = _Side(desk, tr("&White")), _Side(desk, tr("&Black"))
        self._table = Table[_Line](
            tr("Every system"), [], key=lambda line: line.key, sortable=False
        )
        self._table.setSelectionBehavior(Table.SelectionBehavior.SelectItems)
        self._table.setFixedHeight(self._table.verticalHeader().defaultSectionSize() * 7 + 12)
        self._table.empty_text = tr(
            "Pick each member with Enter, or clear the name and type figures."
        )
        self._heading = label(quiet=True)
        self._words = Arithmetic(tr("White's arithmetic")), Arithmetic(tr("Black's arithmetic"))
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
        """Stay open on Enter, so that the figures remain in view."""

    def _refresh(self) -> None:
        self._outcomes = []
        self.attempt(self._calculate)
        was_empty = not self._table.rows
        columns: Sequence[Col[_Line]] = [
            name_col(tr("White / Black"), lambda line: line.title),
            *map(_column, self._outcomes),
        ]
        self._table.fill(_LINES if self._outcomes else [], columns)
        if was_empty and self._outcomes:
            systems = [outcomes.system.name for outcomes in self._outcomes]
            self._table.go_to("white", 1 + systems.index(self._desk.rating_list.system))

    def _calculate(self) -> None:
        white, black = (side.player() for side in self._sides)
        if white is not None and black is not None:
            self._outcomes = self._desk.ask(lambda _: self._calculator.game(white, black))

    def _show_arithmetic(self) -> None:
        line = self._table.current
        if line is None or not self._outcomes:
            for each in (self._heading, *self._words):
                each.clear()
            return
        outcomes = self._outcomes[max(0, self._table.currentIndex().column() - 1)]
        self._heading.setText(str(_heading(outcomes.system.title, line.ending)))
        for words, game in zip(self._words, line.games(outcomes), strict=True):
            words.show_steps(game.words())
