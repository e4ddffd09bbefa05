"""Correcting a game: its players, result or date."""

import datetime as dt
from dataclasses import replace

from PySide6.QtWidgets import QDialogButtonBox, QSpinBox, QWidget

from clubrater.club.events import games
from clubrater.gui.desk import Desk
from clubrater.gui.parts.picker import MemberPicker
from clubrater.gui.widgets.basics import Choice, DateField, label
from clubrater.gui.widgets.forms import Dialog, form
from clubrater.model.event import Game
from clubrater.model.result import Result

_MEANINGS = {
    Result.OPEN: "no result yet",
    Result.WHITE_WINS_BY_FORFEIT: "+/−  White wins by forfeit",
    Result.BLACK_WINS_BY_FORFEIT: "−/+  Black wins by forfeit",
    Result.DOUBLE_FORFEIT: "−/−  both absent",
    Result.BOTH_LOSE: "0–0  played, both lose",
    Result.BYE: "allocated bye",
}
_RATED_AS = {
    None: "As the result",
    Result.WHITE_WINS: "As 1–0, whatever the standings count",
    Result.DRAW: "As ½–½, whatever the standings count",
    Result.BLACK_WINS: "As 0–1, whatever the standings count",
    Result.OPEN: "Not rated",
}


class GameDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk, game: Game) -> None:
        super().__init__(parent, "Correct a game")
        self._desk, self._game = desk, game
        self._white, self._black = MemberPicker(desk), MemberPicker(desk, "Empty for a bye")
        self._white.put(game.white_id)
        self._black.put(game.black_id)
        self._result = Choice(
            {each: _MEANINGS.get(each, each.text) for each in Result}, game.result
        )
        self._rated_as = Choice(_RATED_AS, game.rated_as)
        self._date = DateField(game.date)
        self._shown_date = self._date.day
        self._board = QSpinBox(minimum=1, maximum=999_999, value=game.board)
        self.lay_out(
            form(
                ("&White", self._white),
                ("&Black", self._black),
                ("&Result", self._result),
                ("&For ratings", self._rated_as),
                ("&Date", self._date),
                ("B&oard", self._board),
            ),
            label("Ratings follow by themselves. Later pairings stay as played.", quiet=True),
        )
        self._result.activated.connect(self._date_the_result)
        remove = self.buttons.addButton("Re&move game", QDialogButtonBox.ButtonRole.DestructiveRole)
        remove.clicked.connect(self._remove)

    def _date_the_result(self) -> None:
        if self._date.day == self._shown_date:
            self._date.day = games.date_for(self._game, self._result.value) or dt.date.today()
            self._shown_date = self._date.day

    def _remove(self) -> None:
        self._desk.do(games.remove_game, self._game.id)
        self.reject()

    def save(self) -> None:
        game = replace(
            self._game,
            white_id=self._white.member_id,
            black_id=self._black.member_id if self._black.text().strip() else None,
            result=self._result.value,
            rated_as=self._rated_as.value,
            date=self._date.day,
            board=self._board.value(),
        )
        self._desk.do(games.correct_game, game)
