"""The crosstable, just as it prints."""

from collections.abc import Sequence
from operator import itemgetter

from clubrater.gui.desk import Desk
from clubrater.gui.events.tab import Tab
from clubrater.gui.widgets.basics import column, label
from clubrater.gui.widgets.table import Col, Table
from clubrater.model.words import tr
from clubrater.sheets.crosstable import crosstable_block
from clubrater.tournament.standings.crosstable import crosstable

Line = Sequence[str]


class CrosstableTab(Tab):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._table: Table[Line] = Table(
            tr("Crosstable"), [], key=lambda line: line[1], sortable=False
        )
        self._table.empty_text = tr("The crosstable appears with the first players.")
        self._table.setShowGrid(True)
        self._legend = label(quiet=True, wrap=True)
        layout = column(self._table, self._legend, grow=self._table)
        layout.setContentsMargins(8, 8, 8, 8)
        self.setLayout(layout)
        self.setFocusProxy(self._table)

    def refresh(self) -> None:
        competition, after_round = self.view.competition, self.view.after_round
        block, legend = self.desk.ask(
            lambda _: crosstable_block(competition, crosstable(competition, after_round), "")
        )
        columns = [
            Col[Line](each.heading, itemgetter(at), each.align, bold=each.strong)
            for at, each in enumerate(block.columns)
        ]
        self._table.fill(block.rows, columns)
        self._legend.setText("     ".join(f"{term} : {meaning}" for term, meaning, _ in legend))
