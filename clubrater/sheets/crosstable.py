"""The crosstable: by round for most events, and as a grid for a round robin."""

from collections.abc import Sequence

from clubrater.sheets.event import NO_ENTRIES, RATED_OTHERWISE, EventFacts
from clubrater.sheets.sheet import Block, Column, Legend, Sheet, Table
from clubrater.sheets.standings import score_cells, score_columns, score_legend
from clubrater.tournament.competition import Competition
from clubrater.tournament.standings.crosstable import Cell, Crosstable, Row, crosstable
from clubrater.tournament.systems.kinds import kind_of

_NOTED = "†"
_LARGEST_GRID = 40  # of loose games; beyond it a grid is nearly all blank
_SIGNS = {
    "+": "Won by forfeit.",
    "−": "Lost by forfeit.",
    "*": "Still to be played.",
    "bye": "The bye that the pairing gave to the odd one out.",
    "F": "Full-point bye.",
    "H": "Half-point bye.",
    "Z": "Zero-point bye, or a free round.",
    "duty": "Club duty.",
    "exc": "Excused absence.",
}


def crosstable_block(
    competition: Competition, cross: Crosstable, heading: str = ""
) -> tuple[Table, list[tuple[str, str]]]:
    """The table, and the entries that its legend needs."""
    loose = any(game.round is None for game in competition.games)
    small = len(cross.rows) <= _LARGEST_GRID
    is_grid = kind_of(competition).has_fixed_schedule or (loose and small)

    def written(cells: Sequence[Cell]) -> str:
        return " ".join((c.sign if is_grid else c.text) + _NOTED * c.rated_otherwise for c in cells)

    def results(row: Row) -> list[str]:
        if is_grid:
            others = (other.number for other in cross.rows)
            return ["■" if n == row.number else written(row.by_opponent.get(n, ())) for n in others]
        met = [cell for cells in row.by_opponent.values() for cell in cells if cell.round is None]
        return [written(row.by_round[number]) for number in cross.rounds] + [written(met)] * loose

    headings = (
        [str(row.number) for row in cross.rows] if is_grid else [f"R{n}" for n in cross.rounds]
    )
    columns = [
        Column("No."),
        Column("Name", "left", wraps=True),
        Column("Rating", optional=True),
        *(Column(text, "centre") for text in headings),
        *([Column("Games", "left", wraps=True)] if loose and not is_grid else []),
        *score_columns(cross.standings),
    ]
    rows = [
        [
            str(row.number),
            row.place.entrant.name,
            str(row.place.entrant.rating or ""),
            *results(row),
            *score_cells(cross.standings, row.place),
        ]
        for row in cross.rows
    ]

    used = [
        cell
        for row in cross.rows
        for cells in (*row.by_opponent.values(), *(() if is_grid else row.by_round.values()))
        for cell in cells
    ]
    if is_grid:
        legend = [("1 ½ 0", "The row's result against the player with that column's number.")]
    else:
        legend = [
            (
                "12w½",
                "Played no. 12 with White (w) or Black (b), and won (1), drew (½) or lost (0).",
            )
        ]
    legend += [entry for entry in _SIGNS.items() if any(cell.sign == entry[0] for cell in used)]
    if any(cell.rated_otherwise for cell in used):
        legend.append((_NOTED, RATED_OTHERWISE))
    return Table(columns, rows, heading, repeated=2), legend


def crosstable_sheet(event: EventFacts) -> Sheet:
    blocks: list[Block] = []
    legend: dict[str, str] = {}
    for section in event.sections:
        if section.competition.entrants:
            cross = crosstable(section.competition, section.round)
            table, entries = crosstable_block(section.competition, cross, event.heading(section))
            blocks.append(table)
            legend |= dict([*entries, *score_legend(cross.standings)])
    blocks += [Legend(list(legend.items()))] if blocks else []
    return event.sheet("Crosstable", "after round", blocks, NO_ENTRIES)
