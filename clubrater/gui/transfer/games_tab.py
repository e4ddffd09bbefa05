"""The games of a file, and what the club makes of each."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from clubrater.club.transfer.import_report import ImportReport, SeenGame
from clubrater.gui.transfer.people_tab import RANK
from clubrater.gui.widgets.basics import STRETCH, button, column, row
from clubrater.gui.widgets.table import Col, Table, name_col
from clubrater.model.figures import short_date
from clubrater.model.ids import NO_MEMBER
from clubrater.model.words import tr


class GamesTab(QWidget):
    row_wanted = Signal(str, int)  # a sheet, and the row of it to correct or skip

    def __init__(self) -> None:
        super().__init__()
        self._sheet: str | None = None
        self._table: Table[SeenGame] = Table(tr("Games"), [], key=lambda seen: seen.game.row)
        self._mend = button(tr("Co&rrect or skip its row"), self._want_row)
        layout = column(self._table, row(STRETCH, self._mend))
        layout.setContentsMargins(0, 6, 0, 0)
        self.setLayout(layout)
        self._table.opened.connect(self._want_row)

    def fill(self, report: ImportReport) -> None:
        self._sheet = report.tables[-1].name if report.tables else None
        self._mend.setVisible(self._sheet is not None)
        games = sorted(report.games, key=lambda seen: (RANK[seen.finding], seen.game.row))
        self._table.fill(games, _columns(report))

    def _want_row(self) -> None:
        if self._sheet is not None and self._table.current:
            self.row_wanted.emit(self._sheet, self._table.current.game.row)


def _columns(report: ImportReport) -> list[Col[SeenGame]]:
    names = report.names
    columns: list[Col[SeenGame]] = [
        Col(report.unit.label, lambda seen: seen.game.row or None),
        Col(tr("Finding"), lambda seen: str(seen.finding.label), "left"),
        Col(tr("Date"), lambda seen: short_date(seen.game.date), order=lambda seen: seen.game.date),
        name_col(tr("Event"), lambda seen: seen.event),
        Col(tr("Round"), lambda seen: seen.game.round),
        name_col(tr("White"), lambda seen: names[seen.game.white_id]),
        Col(tr("Result"), lambda seen: seen.game.result.text, "centre"),
        name_col(tr("Black"), lambda seen: names.get(seen.game.black_id or NO_MEMBER, "")),
    ]
    if any(seen.detail for seen in report.games):
        columns.append(name_col(tr("Note"), lambda seen: str(seen.detail)))
    return columns
