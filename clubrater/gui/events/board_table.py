"""A round's boards, taking results from the keyboard."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent

from clubrater.club.events.boards import BoardLine
from clubrater.gui.events.result_keys import ResultKeys
from clubrater.gui.widgets.table import ENTER, Col, Table, name_col
from clubrater.model.figures import short_date, signed, whole
from clubrater.model.result import Result
from clubrater.model.words import Message, msg, tr
from clubrater.rating.stakes import Stake

_MODIFIER_KEYS = (Qt.Key.Key_Shift, Qt.Key.Key_AltGr, Qt.Key.Key_CapsLock, Qt.Key.Key_NumLock)


def _side(
    stake: Callable[[BoardLine], Stake], rating_help: Message, change_help: Message
) -> list[Col[BoardLine]]:
    def rating(line: BoardLine) -> int | None:
        going_in = stake(line).rating
        return None if going_in is None else whole(going_in)

    def change(line: BoardLine) -> str | None:
        points = stake(line).change
        return None if points is None else signed(points)

    return [
        Col(msg("Rating"), rating, help=rating_help),
        Col("±", change, bold=True, widest="+00", help=change_help),
    ]


def _number(line: BoardLine) -> int | None:
    return line.game.board if line.black else None


COLUMNS: list[Col[BoardLine]] = [
    Col(msg("Bd"), _number, help=msg("Board")),
    name_col(msg("White"), lambda line: line.white),
    *_side(
        lambda line: line.white_stake,
        msg("White's rating going into the game"),
        msg("White's rating change"),
    ),
    Col(msg("Result"), lambda line: line.game.result.text * bool(line.black), "centre", bold=True),
    name_col(msg("Black"), lambda line: line.black or f"({line.game.result.text})"),
    *_side(
        lambda line: line.black_stake,
        msg("Black's rating going into the game"),
        msg("Black's rating change"),
    ),
    Col(msg("Date"), lambda line: short_date(line.game.date)),
    Col(msg("Note"), lambda line: line.note, "left", widest=msg("No result yet")),
]


class BoardTable(Table[BoardLine]):
    typed = Signal(object, bool)  # a result, and whether it amends the last
    hinted = Signal(str)

    def __init__(self) -> None:
        super().__init__(tr("Boards"), COLUMNS, key=lambda line: line.game.id, sortable=False)
        self.keys = ResultKeys()

    def move_on(self) -> bool:
        """Go to the next board that is not a bye. Return False if there is none."""
        below = range(self.currentIndex().row() + 1, len(self.rows))
        row = next((row for row in below if self.rows[row].black), None)
        if row is not None:
            self.go_to_row(row)
        return row is not None

    def go_to_first_open(self) -> None:
        waiting = (n for n, line in enumerate(self.rows) if line.game.result is Result.OPEN)
        self.go_to_row(next(waiting, 0))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, text = event.key(), event.text()
        is_chord = event.modifiers() in (
            Qt.KeyboardModifier.ControlModifier,
            Qt.KeyboardModifier.AltModifier,
        )
        if text and text.isprintable() and not is_chord and self.current:
            stroke = self.keys.press(text)
            if stroke.result:
                self.typed.emit(stroke.result, stroke.amends)
            elif stroke.hint:
                self.hinted.emit(str(stroke.hint))
            return
        ends_a_result = key in ENTER and self.keys.is_midway  # as typed into a spreadsheet
        if key not in _MODIFIER_KEYS:
            self.keys.reset()
        if key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and self.current:
            self.typed.emit(Result.OPEN, False)
        elif not ends_a_result:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.keys.reset()
        super().mousePressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.keys.reset()
        super().focusOutEvent(event)
