"""Choosing a list's rating system, with what that would do in view."""

from functools import partial

from PySide6.QtWidgets import QRadioButton, QWidget

from clubrater.club.ratings import ratings
from clubrater.club.ratings.overview import Rerated, rerated
from clubrater.gui.desk import Desk
from clubrater.gui.widgets.basics import STRETCH, column, label, literal, row
from clubrater.gui.widgets.forms import Dialog
from clubrater.gui.widgets.table import Col, Table, name_col
from clubrater.model.figures import signed
from clubrater.model.words import msg, msg_as, tr
from clubrater.rating.rerating import rerating_words
from clubrater.rating.systems import SYSTEMS

_COLUMNS: list[Col[Rerated]] = [
    name_col(msg("Name"), lambda x: x.name),
    Col(msg("Now"), lambda x: x.before),
    Col(msg("Would be"), lambda x: x.after, bold=True),
    Col(
        msg_as("rating", "Change"),
        lambda x: signed(x.after - x.before),
        order=lambda x: x.after - x.before,
        gain=lambda x: x.after - x.before,
        optional=1,
    ),
]


class SystemDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent, tr("Rating system"), tr("&Switch"))
        self._desk, self._list = desk, desk.rating_list
        self._chosen = self._list.system
        self._effect = label(wrap=True)
        self._table = Table(tr("Effect on ratings"), _COLUMNS, key=lambda x: x.name)
        self._table.empty_text = tr("Nobody has a rating yet.")
        choices, options = column(), {}
        for name, system in SYSTEMS.items():
            in_use = msg("{system} (in use)", system=system.title)
            options[name] = QRadioButton(literal(in_use if name == self._chosen else system.title))
            summary = label(system.summary, quiet=True, wrap=True)
            summary.setContentsMargins(22, 0, 0, 6)
            choices.addWidget(options[name])
            choices.addWidget(summary)
        choices.setSpacing(2)
        both = row()
        both.addLayout(column(choices, STRETCH), 2)
        both.addWidget(self._table, 3)
        both.setSpacing(14)
        self.lay_out(both, self._effect, grow=both, width=800, height=420)
        for name, option in options.items():
            option.toggled.connect(partial(self._preview, name))
        options[self._chosen].setChecked(True)
        options[self._chosen].setFocus()

    def _preview(self, name: str, is_on: bool) -> None:
        if not is_on:
            return
        self._chosen, is_other = name, name != self._list.system
        lines = self._desk.ask(rerated, self._list, name)
        self._table.fill(lines, _COLUMNS if is_other else _COLUMNS[:2])
        self._effect.setText(
            str(rerating_words([x.after - x.before for x in lines]))
            if is_other
            else tr("Choose a system to see what it would do. Nothing changes until you switch.")
        )
        self.ok.setEnabled(is_other)

    def save(self) -> None:
        self._desk.do(ratings.set_rules, self._list.id, self._chosen)
