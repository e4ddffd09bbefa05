"""What an event will do to its entrants' FIDE or US Chess ratings."""

from PySide6.QtWidgets import QLineEdit, QWidget

from clubrater.club.club import Club
from clubrater.club.events import estimates
from clubrater.club.events.entries import entries_of
from clubrater.club.events.overview import Overview
from clubrater.club.events.standings import competition_of
from clubrater.gui.desk import Desk
from clubrater.gui.events.players.entry_dialog import EntryDialog
from clubrater.gui.events.standings.working import Working, WorkingPanel
from clubrater.gui.widgets.basics import STRETCH, Choice, button, caption, label, row
from clubrater.gui.widgets.forms import Dialog
from clubrater.gui.widgets.messages import Notice
from clubrater.gui.widgets.settings_form import SettingsForm
from clubrater.gui.widgets.table import Col, Table, name_col
from clubrater.model.figures import signed, whole
from clubrater.model.ids import member_of
from clubrater.model.settings import Values
from clubrater.model.words import msg, msg_as, tr, tr_n
from clubrater.rating.federations.estimate import Estimate
from clubrater.tournament.competition import Entrant

Line = tuple[Entrant, Estimate]
TITLES = {name: federation.title for name, federation in estimates.FEDERATIONS.items()}
CAVEAT = msg("An estimate from this event alone. The federation's own figure may differ.")


def _whole(value: float | None) -> int | None:
    return None if value is None else whole(value)


_COLUMNS: list[Col[Line]] = [
    Col(msg("No."), lambda x: x[0].number, help=msg("Starting number"), optional=2),
    name_col(msg("Name"), lambda x: x[0].name),
    Col(msg("Before"), lambda x: x[1].before or tr("unrated"), order=lambda x: x[1].before),
    Col(
        msg("Games"), lambda x: x[1].games, help=msg("Those that the federation counts"), optional=1
    ),
    Col(msg("K"), lambda x: _whole(x[1].k)),
    Col(
        msg_as("rating", "Change"),
        lambda x: None if x[1].change is None else signed(x[1].change),
        order=lambda x: x[1].change,
        gain=lambda x: x[1].change,
    ),
    Col(msg("Estimate"), lambda x: _whole(x[1].after), bold=True),
]


def _estimates(
    club: Club, view: Overview, federation: str, settings: Values
) -> tuple[list[Line], int]:
    """Return each entrant's estimate, and how many entrants were rated only after their entry."""
    found = estimates.estimates_of(club, view.section, federation, settings, view.after_round)
    entrants = competition_of(club, view.section).entrants
    late = estimates.rated_since_entry(club, view.event.id, federation)
    return [(entrant, found[member_of(entrant.id)]) for entrant in entrants], len(late)


class EstimatesDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk, view: Overview, federation: str | None) -> None:
        super().__init__(parent, tr("Federation estimates"))
        self._desk, self._view = desk, view
        self._federation = Choice(TITLES, federation)
        self._forms = {n: SettingsForm({}, owner) for n, owner in estimates.FEDERATIONS.items()}
        self._copy_button = button(tr("C&opy their ratings"), self._copy)
        self._unrated = Notice(self._copy_button)
        self._table = Table(tr("Estimates"), _COLUMNS, key=lambda line: member_of(line[0].id))
        self._table.empty_text = tr("No estimates to show.")
        self._working = WorkingPanel()
        top = row(caption(tr("&Federation"), self._federation), self._federation, STRETCH)
        for settings in self._forms.values():
            top.insertWidget(2, settings, 3)
            for field in settings.findChildren(QLineEdit):
                field.textEdited.connect(self._refresh)
        middle = row(self._table, self._working)
        middle.setStretch(0, 3)
        middle.setStretch(1, 2)
        self.lay_out(
            top,
            self._unrated,
            middle,
            label(CAVEAT, quiet=True),
            grow=middle,
            width=1060,
            height=620,
        )
        self.cancel.setText(tr("Close"))
        self.ok.setText(tr("&Edit this entry…"))
        self._federation.activated.connect(self._refresh)
        self._table.moved.connect(self._show_working)
        self._table.opened.connect(self.accept)
        self._table.setFocus()
        self._refresh()

    def accept(self) -> None:
        if isinstance(self.focusWidget(), QLineEdit):  # Enter only ends a setting
            self._table.setFocus()
        elif self._table.current:
            entrant, section = self._table.current[0], self._view.section
            entries, competition = self._desk.ask(
                lambda club: (entries_of(club, section), competition_of(club, section))
            )
            entry = entries[member_of(entrant.id)]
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
            self._unrated.say()

    def _fill(self) -> None:
        name = self._federation.value
        lines, late = self._desk.ask(_estimates, self._view, name, self._forms[name].values)
        self._table.fill(lines)
        self._copy_button.setVisible(bool(late))
        if late:
            self._unrated.say(
                tr_n(
                    "Counted as unrated: {count} player whose {federation} rating came after "
                    "their entry.",
                    "Counted as unrated: {count} players whose {federation} rating came after "
                    "their entry.",
                    late,
                    federation=TITLES[name],
                )
            )
        elif lines and not any(estimate.before for _, estimate in lines):
            self._unrated.say(
                tr(
                    "No entry here has a {federation} rating. Edit an entry to type "
                    "one, or import a spreadsheet of members that has them.",
                    federation=TITLES[name],
                )
            )
        else:
            self._unrated.say()

    def _show_working(self) -> None:
        line = self._table.current
        self.ok.setEnabled(line is not None)
        self._working.show_working(Working(line[0].name, "", line[1].working) if line else None)
