"""Correcting a game: its players, result or date."""

import datetime as dt
from dataclasses import replace

from PySide6.QtWidgets import QDialogButtonBox, QSpinBox, QWidget

from clubrater.club.events import games
from clubrater.gui.desk import Desk
from clubrater.gui.parts.picker import MemberPicker
from clubrater.gui.widgets.basics import Choice, label
from clubrater.gui.widgets.dates import DateField
from clubrater.gui.widgets.forms import Dialog, form
from clubrater.model.event import Game
from clubrater.model.result import Result
from clubrater.model.words import msg, tr

_MEANINGS = {
    Result.OPEN: msg("no result yet"),
    Result.WHITE_WINS_BY_FORFEIT: msg("+/−  White wins by forfeit"),
    Result.BLACK_WINS_BY_FORFEIT: msg("−/+  Black wins by forfeit"),
    Result.DOUBLE_FORFEIT: msg("−/−  both absent"),
    Result.BOTH_LOSE: msg("0–0  played, both lose"),
    Result.BYE: msg("allocated bye"),
}
_HISTORY = object()
_RATED_AS = {
    None: msg("As the result"),
    Result.WHITE_WINS: msg("As 1–0, whatever the standings count"),
    Result.DRAW: msg("As ½–½, whatever the standings count"),
    Result.BLACK_WINS: msg("As 0–1, whatever the standings count"),
    Result.OPEN: msg("Not rated"),
    _HISTORY: msg("History: the opening ratings already include it"),
}


class GameDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk, game: Game) -> None:
        super().__init__(parent, tr("Correct a game"))
        self._desk, self._game = desk, game
        self._white, self._black = MemberPicker(desk), MemberPicker(desk, tr("Empty for a bye"))
        self._white.put(game.white_id)
        self._black.put(game.black_id)
        self._result = Choice(
            {each: _MEANINGS.get(each, each.label) for each in Result}, game.result
        )
        self._rated_as = Choice(_RATED_AS, _HISTORY if game.already_rated else game.rated_as)
        self._date = DateField(game.date)
        self._shown_date = self._date.day
        self._board = QSpinBox(minimum=1, maximum=999_999, value=game.board)
        self.lay_out(
            form(
                (tr("&White"), self._white),
                (tr("&Black"), self._black),
                (tr("&Result"), self._result),
                (tr("&For ratings"), self._rated_as),
                (tr("&Date"), self._date),
                (tr("B&oard"), self._board),
            ),
            label(tr("Ratings follow by themselves. Later pairings stay as played."), quiet=True),
        )
        self._result.activated.connect(self._date_the_result)
        remove = self.buttons.addButton(
            tr("Re&move game"), QDialogButtonBox.ButtonRole.DestructiveRole
        )
        remove.clicked.connect(self._remove)

    def _date_the_result(self) -> None:
        if self._date.day == self._shown_date:
            self._date.day = games.date_for(self._game, self._result.value) or dt.date.today()
            self._shown_date = self._date.day

    def _remove(self) -> None:
        self._desk.do(games.remove_game, self._game.id)
        self.reject()

    def save(self) -> None:
        is_history = self._rated_as.value is _HISTORY
        game = replace(
            self._game,
            white_id=self._white.member_id,
            black_id=self._black.member_id if self._black.text().strip() else None,
            result=self._result.value,
            rated_as=self._game.rated_as if is_history else self._rated_as.value,
            already_rated=is_history,
            date=self._date.day,
            board=self._board.value(),
        )
        self._desk.do(games.correct_game, game)
