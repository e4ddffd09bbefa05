"""What an event will do to its entrants' FIDE or US Chess ratings."""

from PySide6.QtWidgets import QDialogButtonBox, QLineEdit, QPlainTextEdit, QWidget

from clubrater.club.events import estimates
from clubrater.club.events.entries import entries_of
from clubrater.club.events.overview import Overview
from clubrater.club.events.standings import competition_of
from clubrater.gui.desk import Desk
from clubrater.gui.events.entry_dialog import EntryDialog
from clubrater.gui.widgets.basics import STRETCH, Choice, button, caption, label, row
from clubrater.gui.widgets.forms import Dialog, SettingsForm
from clubrater.gui.widgets.messages import Notice
from clubrater.gui.widgets.table import Col, Table, name_col
from clubrater.model.figures import counted, signed, whole
from clubrater.model.ids import member_of
from clubrater.rating.federations.estimate import Estimate
from clubrater.tournament.competition import Entrant

Line = tuple[Entrant, Estimate]
TITLES = {name: federation.title for name, federation in estimates.FEDERATIONS.items()}
CAVEAT = "An estimate from this event alone. The federation's own figure may differ."


def _whole(value: float | None) -> int | None:
    return None if value is None else whole(value)


_COLUMNS: list[Col[Line]] = [
    Col("No.", lambda x: x[0].number, help="Starting number"),
    name_col("Name", lambda x: x[0].name),
    Col("Before", lambda x: x[1].before or "unrated", order=lambda x: x[1].before),
    Col("Games", lambda x: x[1].games, help="Those that the federation counts"),
    Col("K", lambda x: _whole(x[1].k)),
    Col(
        "Change",
        lambda x: None if x[1].change is None else signed(x[1].change),
        order=lambda x: x[1].change,
    ),
    Col("Estimate", lambda x: _whole(x[1].after), bold=True),
]


class EstimatesDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk, view: Overview, federation: str | None) -> None:
        super().__init__(parent, "Federation estimates")
        self._desk, self._view = desk, view
        self._federation = Choice(TITLES, federation)
        self._forms = {n: SettingsForm({}, owner) for n, owner in estimates.FEDERATIONS.items()}
        self._copy_button = button("C&opy their ratings", self._copy)
        self._unrated = Notice(self._copy_button)
        self._table = Table("Estimates", _COLUMNS, key=lambda line: member_of(line[0].id))
        self._table.empty_text = "No estimates to show."
        self._working = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self._working.setAccessibleName("Working")
        self._working.setFixedWidth(390)
        top = row(caption("&Federation", self._federation), self._federation, STRETCH)
        for settings in self._forms.values():
            top.insertWidget(2, settings, 3)
            for field in settings.findChildren(QLineEdit):
                field.textEdited.connect(self._refresh)
        middle = row(self._table, self._working, grow=self._table)
        self.lay_out(top, self._unrated, middle, label(CAVEAT, quiet=True), grow=middle, width=900)
        self.resize(1060, 620)
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.Close)
        self.ok.setText("&Edit this entry…")
        self._federation.activated.connect(self._refresh)
        self._table.moved.connect(self._show_working)
        self._table.opened.connect(self.accept)
        self._table.setFocus()
        self._refresh()

    def accept(self) -> None:
        if isinstance(self.focusWidget(), QLineEdit):  # Enter only ends a setting
            self._table.setFocus()
        elif self._table.current:
            entrant, view = self._table.current[0], self._view
            entry = self._desk.ask(entries_of, view.section)[member_of(entrant.id)]
            competition = self._desk.ask(competition_of, view.section)
            dialog = EntryDialog(self, self._desk, entry, entrant, competition)
            dialog.accepted.connect(self._refresh)
            dialog.turn_to(self._federation.value)
            dialog.open()

    def _copy(self) -> None:
        self._desk.do(estimates.copy_ratings, self._view.event.id, self._federation.value)
        self._refresh()

    def _refresh(self) -> None:
        name = self._federation.value
        for owner, settings in self._forms.items():
            settings.setVisible(owner == name)
        if not self.attempt(self._fill):
            self._table.fill([])
        late = self._desk.ask(estimates.rated_since_entry, self._view.event.id, name)
        self._copy_button.setVisible(bool(late))
        lines, rating = self._table.rows, f"{TITLES[name]} rating"
        if late:
            who = f"{counted(len(late), 'player')} whose {rating} came after their entry"
            self._unrated.say(f"Counted as unrated: {who}.")
        elif lines and not any(estimate.before for _, estimate in lines):
            self._unrated.say(
                f"No entry here has a {rating}. Press Enter on a player to type theirs, or import "
                "a spreadsheet of members that has them."
            )
        else:
            self._unrated.say()

    def _fill(self) -> None:
        name, view, ask = self._federation.value, self._view, self._desk.ask
        settings = self._forms[name].values
        found = ask(estimates.estimates_of, view.section, name, settings, view.after_round)
        entrants = ask(competition_of, view.section).entrants
        self._table.fill([(entrant, found[member_of(entrant.id)]) for entrant in entrants])

    def _show_working(self) -> None:
        line = self._table.current
        self.ok.setEnabled(line is not None)
        self._working.setPlainText("\n".join([line[0].name, "", *line[1].working]) if line else "")
