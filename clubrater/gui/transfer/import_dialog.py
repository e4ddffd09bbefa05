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
from clubrater.exchange.problems import located
from clubrater.gui.desk import Desk
from clubrater.gui.transfer.columns_tab import ColumnsTab
from clubrater.gui.transfer.people_tab import RANK, PeopleTab
from clubrater.gui.widgets.basics import Choice, label, row
from clubrater.gui.widgets.forms import Dialog, form
from clubrater.gui.widgets.table import Col, Table, name_col
from clubrater.model.errors import ClubError
from clubrater.model.figures import short_date
from clubrater.model.ids import NO_MEMBER
from clubrater.model.words import Message, msg_n, tr, tr_as, tr_n

_ENCODINGS = ("", "utf-8", "cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "mac-roman")
_MOST_LINES = 2000
_COLUMNS_TAB, _PEOPLE_TAB, _GAMES_TAB = range(3)


class ImportDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk, source: Source) -> None:
        super().__init__(parent, tr("Import: {file}", file=source.name), tr_as("verb", "Import"))
        self._desk, self._source = desk, source
        self._fields: Mapping[int, str] | None = None
        self._chosen_sheet: str | None = None
        self._chosen_header: int | None = None
        self._rehearsed: ImportOptions | None = None

        self._event = QLineEdit(placeholderText=tr("If the file names none"))
        self._event.setCompleter(QCompleter([event.name for event in desk.ask(all_events)], self))
        self._date = QLineEdit(placeholderText=tr("If the file has none: 2026-03-31"))
        self._order, self._sheet = Choice({None: tr("Work it out"), **DATE_ORDERS}), Choice()
        self._encoding = QComboBox(editable=True)
        self._encoding.addItems(_ENCODINGS)
        encoding = self._encoding.lineEdit()
        assert encoding is not None
        encoding.setPlaceholderText(tr("Work it out"))
        self._header = QSpinBox(maximum=MOST_ROWS)
        self._header.setSpecialValueText(tr_as("row of headings", "None"))
        self._header.setKeyboardTracking(False)
        self._guests = QCheckBox(tr("Unknown names are &guests"))
        self._update = QCheckBox(tr("&Update: the file wins where they differ"))
        self._outcome = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self._outcome.setFixedHeight(self.fontMetrics().lineSpacing() * 6 + 12)
        self._outcome.setAccessibleName(tr("What the import will do"))

        self._columns, self._people = ColumnsTab(), PeopleTab()
        self._games: Table[SeenGame] = Table(tr("Games"), [], key=lambda seen: seen.game.row)
        self._games.empty_text = tr("No game has been read.")
        self._tabs = QTabWidget()
        for tab in (self._columns, self._people, self._games):
            self._tabs.addTab(tab, "")
        self._tabs.setTabText(_COLUMNS_TAB, tr("&Columns"))
        self.lay_out(
            label(
                tr(
                    "{file}, into the list {list}",
                    file=str(source.name)[:80],
                    list=desk.rating_list.name[:40],
                ),
                scale=1.2,
            ),
            self._outcome,
            self._tabs,
            row(
                form(
                    (tr_as("workbook", "&Sheet"), self._sheet),
                    (tr("&Headings in row"), self._header),
                ),
                form((tr("Date &order"), self._order), (tr("E&ncoding"), self._encoding)),
                form((tr("&Event"), self._event), (tr("&Date"), self._date)),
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

    # Another sheet resets the row of headings and the fields.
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
        verdict = f"⚠ {report.refusal}" if report.refusal else str(report.summary)
        every = [*verdict.splitlines(), *report.notes]
        shown = [str(line)[:2000] for line in every[:_MOST_LINES]]
        if more := len(every) - len(shown):
            shown.append(tr_n("… and {count} more.", "… and {count} more.", more))
        self._outcome.setPlainText("\n".join(shown))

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
        people = _tally(person.finding for person in report.people)
        if alike := sum(1 for person in report.people if person.alike):
            people.append(msg_n("{count} to look at", "{count} to look at", alike))
        self._tabs.setTabText(
            _PEOPLE_TAB, tr("Peop&le: {counts:commas}", counts=people) if people else tr("Peop&le")
        )
        counts = _tally(seen.finding for seen in games)
        self._tabs.setTabText(_GAMES_TAB, tr("G&ames: {counts:commas}", counts=counts))
        self._tabs.setTabVisible(_COLUMNS_TAB, layout is not None)
        self._tabs.setTabVisible(_GAMES_TAB, bool(games))

    def save(self) -> None:
        report = self._desk.do(import_file, self._source, self._options())
        self._desk.say(located(self._source.name, report.summary))


def _tally(findings: Iterable[Finding]) -> list[Message]:
    counts = Counter(findings)
    return [each.tally(counts[each]) for each in Finding if counts[each]]


def _game_columns(report: ImportReport) -> list[Col[SeenGame]]:
    names = report.names
    return [
        Col(report.unit.label, lambda seen: seen.game.row or None),
        Col(tr("Finding"), lambda seen: str(seen.finding.label), "left"),
        Col(tr("Date"), lambda seen: short_date(seen.game.date), order=lambda seen: seen.game.date),
        name_col(tr("Event"), lambda seen: seen.event),
        Col(tr("Round"), lambda seen: seen.game.round),
        name_col(tr("White"), lambda seen: names[seen.game.white_id]),
        Col(tr("Result"), lambda seen: seen.game.result.text, "centre"),
        name_col(tr("Black"), lambda seen: names.get(seen.game.black_id or NO_MEMBER, "")),
        name_col(tr("Note"), lambda seen: str(seen.detail)),
    ]
