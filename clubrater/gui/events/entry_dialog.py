"""An entry's byes, its ratings, and whom it must not meet."""

from dataclasses import replace

from PySide6.QtWidgets import QLineEdit, QScrollArea, QWidget

from clubrater.club.events import entries
from clubrater.club.events.estimates import FEDERATIONS, checked_figures
from clubrater.gui.desk import Desk
from clubrater.gui.widgets.basics import Choice, label, panel
from clubrater.gui.widgets.forms import Dialog, NumberField, form
from clubrater.model.event import Entry, EventKind
from clubrater.model.result import Result
from clubrater.tournament.competition import Competition, Entrant
from clubrater.tournament.systems.kinds import planned_rounds

_BYES = (Result.HALF_BYE, Result.ZERO_BYE, Result.FULL_BYE)
_KEIZER_BYES = (Result.EXCUSED, Result.CLUB_DUTY, Result.ZERO_BYE)
_FIGURES = (
    ("fide_rating", "&FIDE rating", "Unrated"),
    ("fide_k", "FIDE K", "By age and rating, unless you type one"),
    ("uschess_rating", "&US Chess rating", "Unrated"),
    ("uschess_games", "US Chess &games", "Before this event; blank if 50 or more"),
)
_OPEN_ENDED = 10  # rounds to offer where none are planned


class EntryDialog(Dialog):
    def __init__(
        self, parent: QWidget, desk: Desk, entry: Entry, entrant: Entrant, competition: Competition
    ) -> None:
        super().__init__(parent, "Entry")
        self._desk, self._entry, self._asked = desk, entry, entrant.requested_byes
        self._rating = NumberField(
            entry.rating, f"{entrant.rating or 'Unrated'}, unless you type another"
        )
        self._figures = {
            field: NumberField(getattr(entry, field), hint) for field, _, hint in _FIGURES
        }
        self._apart = QLineEdit(
            entry.apart, placeholderText="A family or a school, such as: Okafor"
        )
        kinds = _KEIZER_BYES if competition.kind is EventKind.KEIZER else _BYES
        options = {
            bye: bye.text if bye else "plays" for bye in (None, *kinds, *self._asked.values())
        }
        first = competition.last_round + 1
        last = planned_rounds(competition) or first + _OPEN_ENDED - 1
        self._byes = {n: Choice(options, self._asked.get(n)) for n in range(first, last + 1)}
        rounds = QScrollArea(widgetResizable=True)
        rounds.setMaximumHeight(230)
        rounds.setWidget(panel(form(*((f"Round {n}", bye) for n, bye in self._byes.items()))))
        self.lay_out(
            label(entrant.name, scale=1.2, wrap=True),
            rounds,
            form(
                ("&Kept apart", self._apart),
                ("", label("Entries that share a word here are not paired.", quiet=True)),
                ("&Seeding rating", self._rating),
                *((text, self._figures[field]) for field, text, _ in _FIGURES),
            ),
            width=500,
        )
        next(iter(self._byes.values()), self._apart).setFocus()

    def turn_to(self, federation: str) -> None:
        rating = self._figures[FEDERATIONS[federation].entry_fields[0]]
        rating.setFocus()
        rating.selectAll()

    def save(self) -> None:
        entry = replace(
            self._entry,
            rating=self._rating.count,
            apart=self._apart.text(),
            **{field: number.count for field, number in self._figures.items()},  # type: ignore[arg-type]
        )
        byes = {**self._asked, **{number: bye.value for number, bye in self._byes.items()}}
        asked = {number: bye for number, bye in byes.items() if bye}
        self._desk.do(entries.edit_entry, checked_figures(entry), asked)
