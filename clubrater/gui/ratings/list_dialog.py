"""Adding or editing a rating list."""

from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from clubrater.club.ratings import rating_lists
from clubrater.club.ratings.overview import event_choice
from clubrater.gui.desk import Desk
from clubrater.gui.widgets.basics import STRETCH, Choice, button, label, literal, panel, row
from clubrater.gui.widgets.forms import Dialog, form
from clubrater.gui.widgets.ticks import TickList
from clubrater.model.rating_list import RatingList
from clubrater.model.words import tr
from clubrater.rating.systems import SYSTEMS


class ListDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk, old: RatingList | None = None) -> None:
        super().__init__(
            parent, tr("Edit list") if old else tr("New list"), tr("Save") if old else tr("Create")
        )
        self._desk, self._old, self._shown = desk, old, desk.rating_list
        self._name = QLineEdit(old.name if old else "", placeholderText=tr("Such as: Rapid"))
        self._system = Choice({n: each.title for n, each in SYSTEMS.items()}, self._shown.system)
        self._summary = label(quiet=True, wrap=True)
        self._openings = QCheckBox(
            tr(
                "Start members &on the ratings that they brought to {name}",
                name=literal(self._shown.name),
            )
            if len(desk.snapshot.lists) > 1
            else tr("Start members &on the ratings that they brought to the club")
        )
        events, fed = desk.ask(event_choice, old.id if old else None)
        self._events = TickList(events, fed, most_lines=6)
        all_or_none = panel(
            row(
                button(tr("Tick &all"), lambda: self._events.tick(events)),
                button(tr("Tick non&e"), lambda: self._events.tick(())),
                STRETCH,
            )
        )
        fields = form(
            (tr("&Name"), self._name),
            (tr("&System"), self._system),
            ("", self._summary),
            ("", self._openings),
            (tr("&Rates these events"), self._events),
            ("", all_or_none),
        )
        note = label(tr("An event's own settings can also say which lists rate it."), quiet=True)
        self.lay_out(fields, note, width=660)
        for only_new in (self._system, self._summary, self._openings):
            fields.setRowVisible(only_new, old is None)
        for needs_events in (self._events, all_or_none):
            fields.setRowVisible(needs_events, bool(events))
        self._name.selectAll()
        self._system.currentIndexChanged.connect(self._describe)
        self._describe()

    def _describe(self) -> None:
        self._summary.setText(str(SYSTEMS[self._system.value].summary))

    def save(self) -> None:
        desk, name, events = self._desk, self._name.text(), self._events.ticked
        if self._old:
            desk.do(rating_lists.edit_list, self._old.id, name, events)
            return
        source = self._shown.id if self._openings.isChecked() else None
        added = desk.do(rating_lists.add_list, name, self._system.value, events, source)
        desk.turn_to_list(added.id)
