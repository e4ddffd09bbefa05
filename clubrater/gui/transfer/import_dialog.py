"""Importing a file, after a rehearsal that shows what would happen."""

from collections import Counter
from collections.abc import Iterable, Mapping

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QCompleter,
    QLineEdit,
    QPlainTextEdit,
    QSpinBox,
    QTabWidget,
    QWidget,
)

from clubrater.club.events.events import all_events
from clubrater.club.transfer.import_report import Finding, ImportOptions, ImportReport, SeenGame
from clubrater.club.transfer.imports import Pasted, Source, import_file, preview
from clubrater.exchange.dates import DATE_ORDERS, read_date
from clubrater.exchange.limits import MOST_ROWS
from clubrater.gui.desk import Desk
from clubrater.gui.transfer.columns_tab import ColumnsTab
from clubrater.gui.transfer.people_tab import RANK, PeopleTab
from clubrater.gui.widgets.basics import Choice, label, row
from clubrater.gui.widgets.forms import Dialog, form
from clubrater.gui.widgets.table import Col, Table, name_col
from clubrater.model.errors import ClubError
from clubrater.model.figures import short_date

_ENCODINGS = ("", "utf-8", "cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "mac-roman")
_MOST_LINES = 2000
_COLUMNS_TAB, _PEOPLE_TAB, _GAMES_TAB = range(3)


class ImportDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk, source: Source) -> None:
        super().__init__(parent, f"Import: {source.name}", "Import")
        self._desk, self._source = desk, source
        self._fields: Mapping[int, str] | None = None
        self._chosen_sheet: str | None = None
        self._chosen_header: int | None = None
        self._rehearsed: ImportOptions | None = None

        self._event = QLineEdit(placeholderText="If the file names none")
        self._event.setCompleter(QCompleter([event.name for event in desk.ask(all_events)], self))
        self._date = QLineEdit(placeholderText="If the file has none: 2026-03-31")
        orders = {order: meaning.capitalize() for order, meaning in DATE_ORDERS.items()}
        self._order, self._sheet = Choice({None: "Work it out", **orders}), Choice()
        self._encoding = QComboBox(editable=True)
        self._encoding.addItems(_ENCODINGS)
        encoding = self._encoding.lineEdit()
        assert encoding is not None
        encoding.setPlaceholderText("Work it out")
        self._header = QSpinBox(maximum=MOST_ROWS)
        self._header.setSpecialValueText("None")
        self._header.setKeyboardTracking(False)
        self._guests = QCheckBox("Unknown names are &guests")
        self._update = QCheckBox("&Update: the file wins where they differ")
        self._outcome = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self._outcome.setFixedHeight(self.fontMetrics().lineSpacing() * 6 + 12)
        self._outcome.setAccessibleName("What the import will do")

        self._columns, self._people = ColumnsTab(), PeopleTab()
        self._games: Table[SeenGame] = Table("Games", [], key=lambda seen: seen.game.row)
        self._games.empty_text = "No game has been read."
        self._tabs = QTabWidget()
        for tab in (self._columns, self._people, self._games):
            self._tabs.addTab(tab, "")
        self._tabs.setTabText(_COLUMNS_TAB, "&Columns")
        self.lay_out(
            label(f"{source.name[:80]}, into the list {desk.rating_list.name[:40]}", scale=1.2),
            self._outcome,
            self._tabs,
            row(
                form(("&Sheet", self._sheet), ("&Headings in row", self._header)),
                form(("Date &order", self._order), ("E&ncoding", self._encoding)),
                form(("&Event", self._event), ("&Date", self._date)),
                form(("", self._guests), ("", self._update)),
            ),
            grow=self._tabs,
            width=900,
        )
        self.resize(1120, 640)

        for changed in (
            *(field.editingFinished for field in (self._event, self._date, encoding)),
            *(self._order.activated, self._encoding.activated, self._people.changed),
            *(self._guests.toggled, self._update.toggled),
        ):
            changed.connect(self._rehearse)
        self._columns.changed.connect(self._choose_fields)
        self._header.valueChanged.connect(self._choose_header)
        self._sheet.activated.connect(self._choose_sheet)
        self._rehearse()
        self.ok.setFocus()

    # Each of these choices is made within the one before it.
    def _choose_sheet(self) -> None:
        self._chosen_sheet = self._sheet.value
        self._choose_header(None)

    def _choose_header(self, number: int | None) -> None:
        self._chosen_header = number
        self._choose_fields(self._fields if number is not None else None)

    def _choose_fields(self, fields: Mapping[int, str] | None) -> None:
        self._fields = fields
        self._rehearse()

    def _options(self) -> ImportOptions:
        return ImportOptions(
            event=self._event.text().strip() or None,
            date=read_date(self._date.text()) if self._date.text().strip() else None,
            date_order=self._order.value,
            encoding=self._encoding.currentText().strip() or None,
            list_name=self._desk.rating_list.name,
            guests=self._guests.isChecked(),
            update=self._update.isChecked(),
            sheet=self._chosen_sheet,
            header_row=self._chosen_header,
            fields=self._fields,
            matches=dict(self._people.matches),
        )

    def _rehearse(self) -> None:
        try:
            options = self._options()
        except ClubError as error:
            self._rehearsed = None
            self._outcome.setPlainText(f"⚠ {error}")
            return
        if options != self._rehearsed:
            self._rehearsed = options
            self.refusal.say()
            self._show(self._desk.ask(preview, self._source, options))

    def _show(self, report: ImportReport) -> None:
        verdict = f"⚠ {report.refusal}" if report.refusal else report.summary
        lines = [*verdict.splitlines(), *report.notes]
        more = [f"… and {len(lines) - _MOST_LINES:,} more."] * (len(lines) > _MOST_LINES)
        self._outcome.setPlainText("\n".join([line[:2000] for line in lines[:_MOST_LINES]] + more))

        self._sheet.offer(
            {name: name for name in report.sheets}, report.sheet or self._chosen_sheet
        )
        self._sheet.setEnabled(bool(report.sheets))
        self._encoding.setEnabled(not report.sheets and not isinstance(self._source, Pasted))
        layout = report.layout
        self._header.blockSignals(True)
        self._header.setValue(layout.header_row if layout else 0)
        self._header.blockSignals(False)
        self._header.setEnabled(layout is not None)

        self._columns.fill(layout.columns if layout else [])
        self._people.fill(report)
        games = sorted(report.games, key=lambda seen: (RANK[seen.finding], seen.game.row))
        self._games.fill(games, _game_columns(report))
        alike = sum(1 for person in report.people if person.alike)
        people = _tally("Peop&le", (person.finding for person in report.people))
        self._tabs.setTabText(_PEOPLE_TAB, people + f", {alike:,} to look at" * bool(alike))
        self._tabs.setTabText(_GAMES_TAB, _tally("G&ames", (seen.finding for seen in games)))
        self._tabs.setTabVisible(_COLUMNS_TAB, layout is not None)
        self._tabs.setTabVisible(_GAMES_TAB, bool(games))

    def save(self) -> None:
        report = self._desk.do(import_file, self._source, self._options())
        self._desk.say(f"{self._source.name}: {report.summary}")


def _tally(title: str, findings: Iterable[Finding]) -> str:
    counts = Counter(findings)
    listed = ", ".join(f"{counts[each]:,} {each.value}" for each in Finding if counts[each])
    return f"{title}: {listed}" if listed else title


def _game_columns(report: ImportReport) -> list[Col[SeenGame]]:
    names = report.names
    return [
        Col(report.unit.capitalize(), lambda seen: seen.game.row or None),
        Col("Finding", lambda seen: seen.finding.value, "left"),
        Col("Date", lambda seen: short_date(seen.game.date), order=lambda seen: seen.game.date),
        name_col("Event", lambda seen: seen.event),
        Col("Round", lambda seen: seen.game.round),
        name_col("White", lambda seen: names[seen.game.white_id]),
        Col("Result", lambda seen: seen.game.result.text, "centre"),
        name_col("Black", lambda seen: names.get(seen.game.black_id or 0, "")),
        name_col("Note", lambda seen: seen.detail),
    ]
