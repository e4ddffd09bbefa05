"""What crosstables and all-play-all grids share: a row for each player, section by section."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from clubrater.exchange.cells.scores import Score, points_in, score_in
from clubrater.exchange.games import GameRow, Player, is_nobody
from clubrater.exchange.grid import Line
from clubrater.exchange.meanings.phrases import round_part_headed
from clubrater.exchange.members import MemberRow
from clubrater.exchange.problems import Problems
from clubrater.exchange.results import result_text, says_bye
from clubrater.exchange.table import Column, Layout, Table, column_key
from clubrater.model.names import LONGEST_NAME, name_key
from clubrater.model.text import tidy
from clubrater.model.words import Message, msg

NO_COLOURS = msg("The table does not give every game's colours, so White and Black are made up.")


@dataclass(frozen=True)
class Entrant:
    row: int
    player: Player
    numbers: Sequence[str]  # a place, a starting number or both
    cells: Sequence[str]  # for each round, or for each opponent
    total: str


@dataclass
class Section:
    name: str | None = None
    entrants: list[Entrant] = field(default_factory=list)


def spans(layout: Layout, key: str) -> list[list[Column]]:
    """Return the columns of each round or opponent: a heading may stand over several."""
    found: list[list[Column]] = []
    for column in (column for column in layout.columns if column.field == key):
        before = found[-1][0].heading if found else ""
        own, last = round_part_headed(column.heading), round_part_headed(before)
        if (before and not column.heading) or (own and last and own.round == last.round):
            found[-1].append(column)
        else:
            found.append([column])
    return found


def joined(table: Table, span: Sequence[Column]) -> list[str]:
    parts = {
        found.part: table.column(column_key(column))
        for column in span
        if (found := round_part_headed(column.heading))
    }
    if {"opponent", "score"} <= parts.keys():
        colours = parts.get("colour", [""] * len(table.numbers))
        return list(map(_from_parts, parts["opponent"], colours, parts["score"]))
    rows = zip(*(table.column(column_key(column)) for column in span), strict=True)
    return [" ".join(filter(None, cells)) for cells in rows]


def _from_parts(opponent: str, colour: str, written: str) -> str:
    """Return a round as one cell, such as 12:w:1."""
    score = found.value if (found := score_in(written)) else written
    if says_bye(opponent) and found is not Score.DRAW and found is not Score.LOSS:
        return opponent
    if is_nobody(opponent):
        return score
    return ":".join([opponent, *colour[:1], score])


def without_asides(table: Table) -> Table:
    """Return the table with the names blanked that stand alone in their row, as a title does."""
    keys = [key for key in ("name", "first_name", "last_name") if key in table.cells]
    others = [cells for key, cells in table.cells.items() if key not in keys]
    has_more = list(map(any, zip(*others, strict=True)))
    if not any(key.startswith("number:") for key in table.cells):
        return table
    blanked = {
        key: [cell if more else "" for cell, more in zip(table.cells[key], has_more, strict=True)]
        for key in keys
    }
    return replace(table, cells={**table.cells, **blanked})


def titles(table: Table, people: Table, above: Sequence[Line]) -> dict[int, str]:
    """Return the text of each row that is no player's."""
    players = set(people.numbers)
    rows = zip(table.numbers, *table.cells.values(), strict=True)
    lines = {row: list(cells) for row, *cells in rows if row not in players}
    lines |= {row: cells for row, cells in table.odd_rows.items() if row in lines} | dict(above)
    return {row: " ".join(filter(None, cells)) for row, cells in lines.items()}


def sections(
    table: Table,
    members: Sequence[MemberRow],
    columns: Sequence[Sequence[str]],
    titles: dict[int, str],
    problems: Problems,
) -> list[Section]:
    """Return the players by section. One starts where, after a break, the numbers start again."""
    people = {each.row: Player(each.member.name, written=each.written) for each in members}
    numbers = [cells for key, cells in table.cells.items() if key.startswith("number:")]
    breaks, totals = sorted({*titles, *table.repeats}, reverse=True), table.column("points")
    found: list[Section] = []
    rows: dict[str, int] = {}
    for place, row in enumerate(table.numbers):
        passed = []
        while breaks and breaks[-1] < row:
            passed.append(breaks.pop())
        own = [re.sub(r"\W+$|^\W+", "", cells[place]) for cells in numbers]
        if not found or (passed and ("1" in own or not own)):
            name = next((titles[n] for n in reversed(passed) if n in titles), "")
            found.append(Section(tidy(name)[:LONGEST_NAME] or None))
            rows = {}
        player = people.get(row, Player(""))
        if player.name and (first := rows.setdefault(name_key(player.name), row)) != row:
            cause = msg(
                "{name} is also in row {row}. Tell the two apart.", name=player.name, row=first
            )
            problems.add(row, cause, "name")
        cells = [column[place] for column in columns]
        found[-1].entrants.append(Entrant(row, player, own, cells, totals[place]))
    names = [section.name for section in found]
    # "Standings: Open" and "Standings: U1500" are the sections Open and U1500.
    shared = re.match(r".*[.:] ", names[0] or "") if names else None
    start = shared[0] if shared else ""
    for number, section in enumerate(found, 1):
        section.name = section.name and section.name.removeprefix(start)
        if len(found) == 1:
            section.name = None
        elif len(set(names)) < len(names) or not section.name:
            section.name = str(msg("Section {number}", number=number))
    return found


def disagreement(one: Entrant, own: str, other: Entrant, theirs: str) -> Message:
    return msg(
        "{name} has “{own}”, but {other} has “{theirs}” in row {row}. They cannot both be right.",
        name=one.player.name,
        own=own[:40],
        other=other.player.name,
        theirs=theirs[:40],
        row=other.row,
    )


def totals_notes(section: Section, games: Sequence[GameRow]) -> list[Message]:
    """Name the players whose total in the table is not what their games add up to."""
    points: dict[Player | None, float] = defaultdict(float)
    for game in games:
        if game.black is None:
            scores = [s for s in Score if s.as_bye is game.result] or [Score.WIN]
            points[game.white] += scores[0].points
        elif not game.result.is_open:
            for player, result in ((game.white, game.result), (game.black, game.result.reversed)):
                text = result_text(result)
                points[player] += 0.5 if text.startswith("1/2") else text[0] in "1+"
    wrong = [
        each.player.name
        for each in section.entrants
        if points_in(each.total) not in (None, points[each.player])
    ]
    note = msg("The table's total differs from the games' for {names}.", names=wrong[:20])
    return [note] if wrong else []
