"""The standings in full, each value able to show its working."""

from collections.abc import Sequence

from PySide6.QtWidgets import QPlainTextEdit

from clubrater.club.events.estimates import estimates_of
from clubrater.gui.desk import Desk
from clubrater.gui.events.estimates_dialog import CAVEAT, TITLES, EstimatesDialog
from clubrater.gui.events.tab import Tab
from clubrater.gui.widgets.basics import Choice, button, caption, column, label, panel, row
from clubrater.gui.widgets.table import Col, Table, name_col
from clubrater.model.ids import MemberId, member_of
from clubrater.model.settings import configured
from clubrater.rating.federations.estimate import Estimate
from clubrater.sheets.standings import score_cells, score_columns
from clubrater.tournament.standings.categories import Categories
from clubrater.tournament.standings.standings import TIEBREAKS, Place, Standings, standings, working

_ESTIMATE = "estimate"


class StandingsTable(Table[Place]):
    def __init__(self) -> None:
        super().__init__(
            "Standings", [], key=lambda place: member_of(place.entrant.id), sortable=False
        )
        self.empty_text = "The standings appear with the first players."
        self.columns: Sequence[Col[Place]] = []

    def show_standings(
        self, table: Standings, *, brief: bool = False, extra: Sequence[Col[Place]] = ()
    ) -> None:
        cells = {member_of(place.entrant.id): score_cells(table, place) for place in table.places}
        scores = [
            Col[Place](
                each.heading,
                lambda place, at=at: cells[member_of(place.entrant.id)][at],  # type: ignore[misc]
                bold=each.strong,
                help=" ".join(TIEBREAKS[each.heading]) if each.heading in table.tiebreaks else "",
            )
            for at, each in enumerate(score_columns(table))
        ]
        rank: Col[Place] = Col("#", lambda place: place.rank or "–", help="Rank")
        name: Col[Place] = name_col("Name", lambda place: place.entrant.name)
        if brief:
            self.columns = [rank, name, *scores[:2]]
        else:
            self.columns = [
                rank,
                name,
                Col("Rating", lambda place: place.entrant.rating),
                *scores,
                Col("Games", lambda place: place.games),
                Col("W–D–L", lambda p: f"{p.wins}–{p.draws}–{p.losses}", "centre"),
                *extra,
                *([Col("Note", _note, "left")] if any(map(_note, table.places)) else []),
            ]
        self.fill(table.places, self.columns)


def _note(place: Place) -> str:
    if place.rank is None:
        return "not yet qualified"
    return "withdrawn" if place.entrant.withdrawn else ""


class StandingsTab(Tab):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._table, self._category = StandingsTable(), Choice()
        self._table.setSelectionBehavior(Table.SelectionBehavior.SelectItems)
        self._title = label(scale=1, wrap=True)
        self._working = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self._working.setAccessibleName("Working")
        hint = label("Put the cursor on any value to see its working.", quiet=True)
        search = self._table.search_box("Find a player")
        self._federation = Choice({None: "None", **TITLES})
        self._estimates: dict[MemberId, Estimate] = {}
        tools = row(
            search,
            caption("&Table", self._category),
            self._category,
            caption("Esti&mate column", self._federation),
            self._federation,
            button("Estimates in f&ull…", self._show_estimates),
        )
        left = column(tools, self._table)
        side = panel(column(self._title, self._working, hint))
        side.setFixedWidth(390)
        layout = row(left, side, grow=left)
        layout.setContentsMargins(8, 8, 8, 8)
        self.setLayout(layout)
        self.setFocusProxy(self._table)
        self._category.activated.connect(self.refresh)
        self._federation.activated.connect(self.refresh)
        self._table.moved.connect(self._show_working)

    def refresh(self) -> None:
        view = self.view
        categories = configured(Categories, view.event.settings).read(view.competition.start)
        self._category.offer(
            {None: "Everyone", **{c: c.title for c in categories}}, self._category.value
        )
        self._standings = self.desk.ask(lambda _: standings(view.competition, view.after_round))
        table, category = self._standings, self._category.value
        self._table.show_standings(
            category.of(table, self.desk.snapshot.members) if category else table,
            extra=self._estimate_columns(),
        )

    def _estimate_columns(self) -> list[Col[Place]]:
        view, federation = self.view, self._federation.value
        if federation is None:
            return []
        found = self.desk.ask(estimates_of, view.section, federation, None, view.after_round)
        self._estimates = found
        heading = f"{TITLES[federation]} {_ESTIMATE}"
        return [Col(heading, lambda place: found[member_of(place.entrant.id)].text, help=CAVEAT)]

    def _show_estimates(self) -> None:
        EstimatesDialog(self, self.desk, self.view, self._federation.value).open()

    def _show_working(self) -> None:
        place, view = self._table.current, self.view
        if place is None:
            self._title.clear()
            self._working.clear()
            return
        heading = self._table.columns[self._table.currentIndex().column()].heading
        if heading.endswith(_ESTIMATE):
            steps = self._estimates[member_of(place.entrant.id)].working
            self._title.setText(f"{place.entrant.name}: {heading}")
            self._working.setPlainText("\n".join([CAVEAT, "", *steps]))
            return
        code = heading if heading in self._standings.tiebreaks else "PTS"
        title, meaning = TIEBREAKS[code] if code != "PTS" else ("Points", "")
        member_id = member_of(place.entrant.id)
        lines = self.desk.ask(
            lambda _: working(view.competition, view.after_round, member_id, code)
        )
        self._title.setText(f"{place.entrant.name}: {title}")
        self._working.setPlainText("\n".join([meaning, "", *lines]).strip())
