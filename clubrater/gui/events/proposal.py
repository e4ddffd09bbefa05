"""A pairing as a proposal: the director swaps players or colours, and then accepts it."""

import datetime as dt
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialogButtonBox, QWidget

from clubrater.club.club import Club
from clubrater.club.events import pairing
from clubrater.club.events.rounds import date_to_pair
from clubrater.gui.desk import Desk
from clubrater.gui.widgets.basics import STRETCH, action, button, caption, label, row
from clubrater.gui.widgets.dates import DateField
from clubrater.gui.widgets.forms import Dialog
from clubrater.gui.widgets.messages import Notice
from clubrater.gui.widgets.table import Col, Table, name_col
from clubrater.model.event import Section
from clubrater.model.figures import points_text
from clubrater.model.ids import CompetitorId
from clubrater.model.words import NOTHING, Message, tr
from clubrater.tournament.competition import IndividualCompetition
from clubrater.tournament.standings.standings import Place, standings
from clubrater.tournament.systems.pairing import Board, NoLegalPairing, Proposal
from clubrater.tournament.systems.propose import propose, propose_fewest_rematches
from clubrater.tournament.systems.swaps import with_players_swapped

Line = tuple[int, Board]
_BLACK_COLUMN = 4


class _Attempt(NamedTuple):
    competition: IndividualCompetition
    proposal: Proposal | None = None
    date: dt.date | None = None
    refusal: Message = NOTHING  # why there is no proposal


def _try_pairing(club: Club, section: Section, method: pairing.Method) -> _Attempt:
    competition = pairing.to_pair(club, section)
    try:
        proposal = method(competition)
    except NoLegalPairing as error:
        return _Attempt(competition, refusal=error.message)
    return _Attempt(competition, proposal, date_to_pair(club, section, proposal.round))


class ProposalDialog(Dialog):
    paired = Signal(int, bool)  # the round, and whether to print it

    def __init__(
        self, parent: QWidget, desk: Desk, section: Section, method: pairing.Method = propose
    ) -> None:
        first = desk.ask(_try_pairing, section, method)  # a refusal leaves no dialog behind
        super().__init__(parent, tr("Proposed pairing"), tr("&Accept"))
        self._desk, self._section = desk, section
        self._held: CompetitorId | None = None  # the first of two players to swap
        self._proposal: Proposal | None = None
        self._title, self._why = label(scale=1.3), label(wrap=True)
        self._why.setMinimumHeight(self.fontMetrics().height() * 3)
        self._way_on = button(tr("Pair with the &fewest rematches"), self._allow_rematches)
        self._warnings, self._date = Notice(self._way_on, most_lines=4), DateField()
        self._table: Table[Line] = Table(
            tr("Proposed boards"), [], key=lambda line: line[0], sortable=False
        )
        self._table.setSelectionBehavior(Table.SelectionBehavior.SelectItems)
        self._table.setMinimumHeight(330)
        self._swap = button(tr("&Swap with…"), self._hold_or_swap)
        self._colours = button(tr("Swap c&olours"), self._swap_colours)
        self._and_print = self.buttons.addButton(
            tr("Accept and &print"), QDialogButtonBox.ButtonRole.ApplyRole
        )
        hint = label(tr("Space on one player and then on another swaps them."), quiet=True)
        top = row(self._title, STRETCH, caption(tr("&Date"), self._date), self._date)
        self.lay_out(
            top,
            self._table,
            self._why,
            self._warnings,
            row(self._swap, self._colours, hint, STRETCH),
            grow=self._table,
            width=900,
        )

        self._and_print.clicked.connect(lambda: self._accept(then_print=True))
        self._table.moved.connect(self._show_reason)
        self._table.doubleClicked.connect(self._hold_or_swap)
        for keys, act in (("Space", self._hold_or_swap), ("Return Enter", self.accept)):
            action(self._table, "", act, keys).setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self._present(first)

    def _columns(self) -> list[Col[Line]]:
        places = {p.entrant.id: p for p in standings(self._competition, tiebreaks=()).places}

        def side(colour: str, seat: int) -> list[Col[Line]]:
            def place(line: Line) -> Place | None:
                return places[line[1].players[seat]] if seat < len(line[1].players) else None

            def name(line: Line) -> str:
                found = place(line)
                if found is None:
                    return f"({line[1].result.text})"
                return "⇄ " * (found.entrant.id == self._held) + found.entrant.name

            return [
                name_col(colour, name),
                Col(tr("Rating"), lambda line: (p := place(line)) and p.entrant.rating),
                Col(tr("Points"), lambda line: (p := place(line)) and points_text(p.points)),
            ]

        return [
            Col(tr("Bd"), lambda line: line[0] if line[1].black else None),
            *side(tr("White"), 0),
            *side(tr("Black"), 1),
        ]

    def _allow_rematches(self) -> None:
        self._present(self._desk.ask(_try_pairing, self._section, propose_fewest_rematches))

    def _present(self, attempt: _Attempt) -> None:
        self._competition = attempt.competition
        self._table.fill([], self._columns())
        if attempt.proposal is None:
            self._title.setText(tr("No legal pairing"))
            self._warnings.say(attempt.refusal)
            self._way_on.setFocus()
        else:
            self._date.day = attempt.date or dt.date.today()
            self._show(attempt.proposal)
            self._table.go_to_row(0, 1)
            self._table.setFocus()
        for each in (self.ok, self._and_print, self._swap, self._colours):
            each.setEnabled(self._proposal is not None)
        self._way_on.setVisible(self._proposal is None)

    def _show(self, proposal: Proposal) -> None:
        self._proposal = proposal
        seated = (
            g.board for g in self._competition.games if g.round == proposal.round and g.black_id
        )
        self._title.setText(tr("Round {round}, as proposed", round=proposal.round))
        self._table.fill(list(enumerate(proposal.boards, max(seated, default=0) + 1)))
        self._warnings.say(*(f"⚠ {warning}" for warning in proposal.warnings))
        self._swap.setText(tr("&Swap with…") if self._held is None else tr("&Swap with this one"))

    def _show_reason(self) -> None:
        if self._table.current:
            self._why.setText(
                tr("Why this pairing? {reason}", reason=self._table.current[1].reason)
            )

    def _hold_or_swap(self) -> None:
        if self._table.current is None or self._proposal is None:
            return
        players = self._table.current[1].players
        player = players[-1 if self._table.currentIndex().column() >= _BLACK_COLUMN else 0]
        held, self._held = self._held, player if self._held is None else None
        self._swap_players(held or player, player)

    def _swap_colours(self) -> None:
        if self._table.current:
            players = self._table.current[1].players
            self._swap_players(players[0], players[-1])

    def _swap_players(self, one: CompetitorId, other: CompetitorId) -> None:
        assert self._proposal is not None
        self._show(with_players_swapped(self._competition, self._proposal, one, other))
        self._table.setFocus()

    def accept(self) -> None:
        self._accept(then_print=False)

    def _accept(self, *, then_print: bool) -> None:
        proposal = self._proposal
        if proposal and self.attempt(
            lambda: self._desk.do(pairing.accept, self._section, proposal, self._date.day)
        ):
            self.done(self.DialogCode.Accepted)
            self.paired.emit(proposal.round, then_print)
