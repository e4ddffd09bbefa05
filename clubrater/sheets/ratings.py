"""The rating list."""

from collections.abc import Sequence
from dataclasses import replace

from clubrater.model.figures import counted, long_date, signed, whole
from clubrater.rating.highlights import NOTABLE_RUN
from clubrater.rating.table import Block as Group
from clubrater.rating.table import RatingLine, RatingTable
from clubrater.sheets.sheet import (
    Block,
    Column,
    Legend,
    Masthead,
    Meter,
    Sheet,
    Strong,
    Table,
    Text,
)
from clubrater.tournament.standings.categories import Category


def rating_columns(table: RatingTable) -> list[Column]:
    return [
        Column("Rank"),
        Column("Name", "left", wraps=True),
        Column("Rating", strong=True),
        Column("Change", optional=True, glance=True),
        Column("Games", optional=True),
        *([Column("RD", optional=True)] if table.rules.system.has_rd else []),
        Column("K", optional=True),
        Column("Tier", "left", optional=True),
        Column("Streak", "centre", optional=True, glance=True),
        Column("Form", "centre", optional=True),
    ]


def change_text(line: RatingLine) -> str:
    return "new" if line.change is None else signed(line.change)


def rating_row(line: RatingLine) -> list[str]:
    streak = line.streak or ""
    return [
        str(line.rank or ""),
        line.name,
        str(whole(line.rating)),
        change_text(line),
        str(line.games),
        *([] if line.rd is None else [str(whole(line.rd))]),
        str(whole(line.k)),
        line.tier,
        Strong(streak) if line.run("W") >= NOTABLE_RUN else streak,
        Meter(signed(line.form), line.form / 10),
    ]


def ratings_sheet(
    masthead: Masthead,
    table: RatingTable,
    *,
    everyone: bool = False,
    categories: Sequence[Category] = (),
) -> Sheet:
    """`everyone` adds guests and members who are inactive or have not played lately."""
    months = counted(table.rules.ranking.active_months, "month")
    groups = {
        Group.RANKED: ("", ""),
        Group.UNSURE: (
            "Not yet ranked",
            "These ratings are still unsure. A few games settle them.",
        ),
    }
    if everyone:
        groups[Group.LAPSED] = ("No recent games", f"Not ranked: no game in the last {months}.")
        groups[Group.INACTIVE] = ("Inactive members", "")
        groups[Group.GUEST] = ("Guests", "")
    shown = [line for line in table.lines if line.block in groups]
    if categories:
        tables = [_category_table(table, shown, category) for category in categories]
        nothing = "Nobody with a current rating is in any of these categories."
    else:
        tables = [
            Table(rating_columns(table), [rating_row(x) for x in shown if x.block is group], *words)
            for group, words in groups.items()
        ]
        nothing = "Nobody has a current rating yet. The list fills as results are entered."
    blocks: list[Block] = [each for each in tables if each.rows]
    if blocks:
        blocks += [*([] if categories else _runs(shown)), _legend(table, shown, everyone)]
    ranked = counted(sum(line.rank is not None for line in shown), "ranked player")
    subtitle = "By category" if categories else ranked
    return Sheet(masthead, "Rating list", subtitle, blocks or [Text(nothing)])


def _category_table(table: RatingTable, shown: Sequence[RatingLine], category: Category) -> Table:
    lines = [line for line in shown if category.admits(line.member, whole(line.rating))]
    ranks: dict[int, int] = {}
    rows = [
        rating_row(replace(line, rank=line.rank and ranks.setdefault(line.rank, place)))
        for place, line in enumerate(lines, 1)
    ]
    notes = [f"By age on {long_date(category.age_on)}."] if category.age_on else []
    notes += ["Those without a rank are not ranked on the club's list."] * any(
        line.rank is None for line in lines
    )
    return Table(rating_columns(table), rows, category.title, " ".join(notes))


def _runs(lines: Sequence[RatingLine]) -> list[Text]:
    hottest = sorted(lines, key=lambda line: -line.run("W"))[:5]
    runs = [f"{x.name}, {x.run('W')} wins" for x in hottest if x.run("W") >= NOTABLE_RUN]
    return [Text("; ".join(runs) + ".", "On a winning streak")] if runs else []


def _legend(table: RatingTable, shown: Sequence[RatingLine], everyone: bool) -> Legend:
    system = dict(table.rules.system.legend())
    entries = [
        ("Change", f"Points won or lost. {table.change_meaning} “new” marks a first rating."),
        ("Games", "Rated games so far. Forfeits and byes are not rated."),
        *((term, meaning) for term, meaning in system.items() if term != "Form"),
        ("Streak", "Your current run: W5 is five wins in a row, L2 two losses, D1 one draw."),
        ("Form", system["Form"]),
    ]
    if not everyone and len(shown) < len(table.lines):
        months = counted(table.rules.ranking.active_months, "month")
        absent = f"Guests, inactive members and those with no game in {months} are left off."
        entries.append(("Not listed?", f"{absent} Their ratings are kept."))
    return Legend(entries)
