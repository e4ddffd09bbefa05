"""An event's standings, with any category tables."""

from collections.abc import Mapping

from clubrater.model.figures import counted, long_date, points_text, whole
from clubrater.model.ids import MemberId, member_of
from clubrater.model.settings import configured
from clubrater.rating.federations.estimate import Estimate
from clubrater.sheets.event import NO_ENTRIES, EventFacts, SectionFacts
from clubrater.sheets.sheet import Block, Column, Legend, Sheet, Table, Text
from clubrater.tournament.standings.categories import Categories
from clubrater.tournament.standings.standings import TIEBREAKS, Place, Standings, standings


def tiebreak_text(value: float | None) -> str:
    return "" if value is None else f"{whole(value * 100) / 100:.2f}".rstrip("0").rstrip(".")


def score_columns(table: Standings) -> list[Column]:
    """What the order rests on."""
    is_keizer = any(place.value for place in table.places)
    return [
        *([Column("%", strong=True)] if table.by_percentage else []),
        Column("Score" if is_keizer else "Points", strong=not table.by_percentage),
        *([Column("Value", optional=True)] if is_keizer else []),
        *(Column(code, optional=True) for code in table.tiebreaks),
    ]


def score_cells(table: Standings, place: Place) -> list[str]:
    percentage = "" if place.percentage is None else f"{place.percentage:.1f}"
    return [
        *([percentage] if table.by_percentage else []),
        f"{whole(place.points * 100) / 100:.2f}" if place.value else points_text(place.points),
        *([str(place.value)] if place.value else []),
        *(tiebreak_text(place.tiebreaks[code]) for code in table.tiebreaks),
    ]


def score_legend(table: Standings) -> list[tuple[str, str]]:
    entries = [
        (code, f"{TIEBREAKS[code].title}. {TIEBREAKS[code].meaning}") for code in table.tiebreaks
    ]
    if entries:
        entries.insert(0, ("Ties", "Broken by the columns after the points, from left to right."))
    if table.by_percentage:
        entries.insert(0, ("%", "Points made over the board, out of all that could have been."))
    if any(place.value for place in table.places):
        entries += [
            (
                "Score",
                "Your own value, plus the value of everyone you beat and part of it for a draw.",
            ),
            ("Value", "What a win against this player is worth. It follows their place."),
        ]
    return entries


def standings_sheet(event: EventFacts) -> Sheet:
    blocks: list[Block] = []
    legend: dict[str, str] = {}
    for section in event.sections:
        table = standings(section.competition, section.round)
        if table.places:
            blocks += _section(event, section, table)
            if section.round > 1:
                legend["Move"] = "Places gained (▲) or lost (▼) since the round before."
            legend |= {"Rating": "As the event began.", **dict(score_legend(table))}
    if blocks:
        legend["W–D–L"] = "Games won, drawn and lost over the board, without forfeits and byes."
        if event.federation:
            legend[f"{event.federation} estimate"] = (
                "The official rating after these games. It is only an estimate."
            )
        blocks.append(Legend(list(legend.items())))
    return event.sheet("Standings", "after round", blocks, NO_ENTRIES)


def _section(event: EventFacts, section: SectionFacts, table: Standings) -> list[Block]:
    competition, heading = section.competition, event.heading(section)
    earlier = standings(competition, section.round - 1).places if section.round > 1 else None
    before = earlier and {member_of(place.entrant.id): place.rank for place in earlier}
    blocks: list[Block] = [
        *_tables(table, heading, before or None, "", event.federation, section.estimates)
    ]
    if table.open_games:
        blocks.append(Text(f"Still to be played: {counted(table.open_games, 'game')}."))
    for category in configured(Categories, competition.settings).read(competition.start):
        own = category.of(table, event.members)
        note = f"By age on {long_date(category.age_on)}." if category.age_on else ""
        blocks += _tables(
            own, f"{heading}: {category.title}" if heading else category.title, None, note
        )
    return blocks


def _tables(
    table: Standings,
    heading: str,
    before: dict[int, int | None] | None,
    note: str,
    federation: str = "",
    estimates: Mapping[MemberId, Estimate] = {},
) -> list[Table]:
    columns = [
        Column("Rank"),
        *([Column("Move", "left", optional=True, glance=True)] if before else []),
        Column("Name", "left", wraps=True),
        Column("Rating", optional=True),
        *score_columns(table),
        Column("W–D–L", "centre", optional=True),
        *([Column(f"{federation} estimate")] if federation else []),
    ]

    def row(place: Place) -> list[str]:
        return [
            str(place.rank or ""),
            *([_move(before[member_of(place.entrant.id)], place.rank)] if before else []),
            place.entrant.name,
            str(place.entrant.rating or ""),
            *score_cells(table, place),
            f"{place.wins}–{place.draws}–{place.losses}",
            *([estimates[member_of(place.entrant.id)].text] if federation else []),
        ]

    ranked = [row(place) for place in table.places if place.rank]
    waiting = [row(place) for place in table.places if not place.rank]
    unqualified = f"{heading}: not yet qualified" if heading else "Not yet qualified"
    needed = f"A rank takes {counted(max(1, table.min_games), 'game')}."
    tables = Table(columns, ranked, heading, note), Table(columns, waiting, unqualified, needed)
    return [each for each in tables if each.rows]


def _move(before: int | None, now: int | None) -> str:
    if not before or not now or before == now:
        return ""
    return f"▲{before - now}" if now < before else f"▼{now - before}"
