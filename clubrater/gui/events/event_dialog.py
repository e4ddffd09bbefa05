"""A new event, or an event's settings."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QTabWidget, QWidget

from clubrater.club.events import events
from clubrater.gui.desk import Desk
from clubrater.gui.widgets.basics import Choice, column, label, panel, row
from clubrater.gui.widgets.dates import DateField
from clubrater.gui.widgets.details import DetailsForm
from clubrater.gui.widgets.forms import Dialog, blaming, form
from clubrater.gui.widgets.settings_form import SettingsForm
from clubrater.gui.widgets.ticks import TickList
from clubrater.model.event import Event
from clubrater.model.names import event_name
from clubrater.model.settings import Value
from clubrater.model.words import Message, tr
from clubrater.tournament.ranking import Ranking
from clubrater.tournament.standings.standings import TIEBREAKS
from clubrater.tournament.systems.kinds import KINDS


class EventDialog(Dialog):
    saved = Signal(int)

    def __init__(self, parent: QWidget, desk: Desk, event: Event | None = None) -> None:
        super().__init__(
            parent,
            tr("Event settings") if event else tr("New event"),
            tr("Save") if event else tr("Create"),
        )
        self._desk, self._event = desk, event or Event("")
        self._name = QLineEdit(self._event.name, placeholderText=tr("Such as: Spring Championship"))
        self._kind = Choice({name: kind.title for name, kind in KINDS.items()}, self._event.kind)
        self._meaning, self._date = label(quiet=True, wrap=True), DateField()
        self._sections = QLineEdit(
            placeholderText=tr("Only if there are several, such as: Open, Under 1600")
        )
        self._rated = QCheckBox(tr("Its games are &rated"))
        fed = desk.ask(events.lists_fed, event.id) if event else [desk.rating_list]
        self._rated.setChecked(bool(fed))
        lists = {each.id: each.name for each in desk.snapshot.lists}
        self._lists = TickList(lists, [each.id for each in fed], most_lines=3)
        self._tabs = QTabWidget()
        self._tabs.setMinimumHeight(290)
        self._details = DetailsForm(self._event)
        self._details.add_to(self._tabs)
        self._forms: list[SettingsForm] = []
        self._values = dict(self._event.settings)
        what = form(
            (tr("&Name"), self._name),
            (tr("&Kind"), self._kind),
            ("", self._meaning),
        )
        self._fields = form(
            (tr("&First round"), self._date),
            (tr("&Sections"), self._sections),
            ("", self._rated),
            (tr("Rated &on"), self._lists),
        )
        top = row()
        top.setSpacing(18)
        for half in (what, self._fields):
            half.setSpacing(6)
            top.addLayout(half, 1)
        self.lay_out(top, self._tabs, grow=self._tabs, width=880)
        self._fields.setRowVisible(self._sections, event is None)
        self._fields.setRowVisible(self._rated if len(lists) > 1 else self._lists, False)
        self._rated.toggled.connect(lambda rated: self._lists.tick(lists if rated else ()))
        self._kind.currentIndexChanged.connect(self._follow_kind)
        self._follow_kind()

    def _settings(self) -> dict[str, Value]:
        for each in self._forms:
            self._values |= each.values
        return self._values

    def _follow_kind(self) -> None:
        kind, values = KINDS[self._kind.value], self._settings()
        self._meaning.setText(str(kind.summary))
        self._fields.setRowVisible(self._date, not self._event.id and kind.has_rounds)
        for _ in self._forms:  # the tabs of the details come after them, and stay
            page = self._tabs.widget(0)
            assert page is not None
            self._tabs.removeTab(0)
            page.deleteLater()
        pages: dict[Message, list[type]] = {}
        for heading, owner in events.setting_groups(kind):
            pages.setdefault(heading, []).append(owner)
        self._forms = [SettingsForm(values, *owners) for owners in pages.values()]
        for number, (heading, owners) in enumerate(pages.items()):
            settings = self._forms[number]
            page = _with_codes(settings) if Ranking in owners else settings
            self._tabs.insertTab(number, page, str(heading))
        self._tabs.setCurrentIndex(0)

    def save(self) -> None:
        with blaming(self._name):
            name = event_name(self._name.text())
        event = replace(
            self._details.read(), name=name, kind=self._kind.value, settings=self._settings()
        )
        lists = self._lists.ticked
        if event.id:
            self._desk.do(events.edit_event, event, lists)
        else:
            sections = [each for each in self._sections.text().split(",") if each.strip()]
            event = self._desk.do(events.add_event, event, lists, self._date.day, sections)
        self.accepted.connect(lambda: self.saved.emit(event.id))


def _with_codes(settings: SettingsForm) -> QWidget:
    """Add a drop-down of FIDE's tie-break codes, which few directors know by heart."""
    codes = Choice(
        {None: tr("Add a tie-break…"), **{c: f"{c}   {t.title}" for c, t in TIEBREAKS.items()}}
    )
    codes.setAccessibleName(tr("Add a tie-break"))

    def add() -> None:
        if codes.value:
            typed = str(settings.values["tiebreaks"]).strip(", ")
            settings.put({**settings.values, "tiebreaks": f"{typed}, {codes.value}".lstrip(", ")})
        codes.choose(None)

    codes.activated.connect(add)
    layout = column(codes, settings)
    layout.setContentsMargins(9, 9, 9, 0)
    return panel(layout)
