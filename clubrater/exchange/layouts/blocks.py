"""What a block of games shares: the title above it, and cells written in its first row only."""

import datetime as dt
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from clubrater.exchange.cells.shapes import Shape, shapes_of
from clubrater.exchange.cells.titles import Title, title_in
from clubrater.exchange.dates import read_dates
from clubrater.exchange.games import is_nobody, names_a_round, round_number
from clubrater.exchange.grid import Line
from clubrater.exchange.headings import FIELDS, Kind
from clubrater.exchange.problems import Problems
from clubrater.exchange.results import result_in
from clubrater.exchange.table import SHARED_BY_ROWS, Table
from clubrater.model.names import title_key
from clubrater.model.words import Message, msg

_DITTO = {'"', "''", "”", "„", "〃", "ditto", "idem"}
_STAGES = ("16", "quarter", "qf", "viertel", "semi", "sf", "halb", "demi", "halve")


def titles_among(rows: Sequence[Line], players: Sequence[int]) -> dict[int, Title]:
    """Return the titles by row. A row with a result, or a name in its place, is none."""
    titles = {}
    for number, cells in rows:
        if title := title_in(" ".join(filter(None, cells))):
            looks = [shapes_of(cell) for cell in cells]
            has_name = any(Shape.NAME in looks[n] for n in players if n < len(cells))
            is_lone = sum(map(bool, cells)) == 1
            if is_lone or not (has_name or any(Shape.RESULT in each for each in looks)):
                titles[number] = title
    return titles


def under_titles(table: Table, titles: dict[int, Title]) -> Table:
    """Return the table without the titles' rows, and with their rounds and dates in its blanks."""
    rounds, dates = list(table.column("round")), list(table.column("date"))
    titles, waiting = dict(titles), sorted(titles, reverse=True)
    round = date = ""
    for place, number in enumerate(table.numbers):
        passed = []
        while waiting and waiting[-1] <= number:
            passed.append(titles[waiting.pop()])
        if number in titles:
            waiting.append(number)  # it joins any title in the next row
            titles[number] = _together(passed)
        elif passed:
            title = _together(passed)
            round, date = title.round or round, title.date
        rounds[place], dates[place] = rounds[place] or round, dates[place] or date
    table = replace(table, cells={**table.cells, "round": rounds, "date": dates})
    return table.only([number not in titles for number in table.numbers])


def _together(titles: Sequence[Title]) -> Title:
    round = next((title.round for title in reversed(titles) if title.round), "")
    return Title(round, next((title.date for title in reversed(titles) if title.date), ""))


def carried_down(table: Table, is_game: Sequence[bool], notes: list[Message]) -> Table:
    """Fill a column's blanks from above, if it only ever says a thing once for a run of rows."""
    cells = dict(table.cells)
    for key in (key for key in SHARED_BY_ROWS if key in cells):
        column = cells[key]
        if not _DITTO.isdisjoint(column):
            column = cells[key] = _with_dittos(column)
        if all(column) or not any(column):
            continue
        start = next(place for place, cell in enumerate(column) if cell)
        if any(is_game[:start]) or any(a and a == b for a, b in pairwise(column)):
            continue
        filled = _filled(replace(table, cells=cells), key)
        if key == "round" and _seats_anyone_twice(table, filled):
            continue
        if any(new != old and game for new, old, game in zip(filled, column, is_game, strict=True)):
            cells[key] = filled
            label = FIELDS[Kind.GAMES][key].label
            notes.append(msg("{field}: a blank cell is read as the one above it.", field=label))
    return replace(table, cells=cells)


def _seats_anyone_twice(table: Table, rounds: Sequence[str]) -> bool:
    """Return whether, with those rounds, a player has two opponents in one run of a round."""
    opponents: dict[str, str] = {}
    for written, round, *pair in zip(
        table.column("round"), rounds, table.column("white"), table.column("black"), strict=True
    ):
        if written or not round:
            opponents.clear()
        if not any(map(is_nobody, pair)):
            for player, opponent in (pair, pair[::-1]):
                if opponents.setdefault(player, opponent) != opponent:
                    return True
    return False


def _with_dittos(column: Sequence[str]) -> list[str]:
    cells: list[str] = []
    for cell in column:
        cells.append(cells[-1] if cells and cell in _DITTO else cell)
    return cells


def _filled(table: Table, key: str) -> list[str]:
    events, rounds, results = map(table.column, ("event", "round", "result"))
    dated = {(e, r) for e, r, day in zip(events, rounds, table.column("date"), strict=True) if day}
    cells, above, its_event = [], "", ""
    for cell, event, round, result in zip(table.column(key), events, rounds, results, strict=True):
        if cell or (key != "event" and event and event != its_event):
            above, its_event = cell, event
        waits = key == "date" and not cell and (found := result_in(result)) and found.is_open
        # A game takes its round's usual date later on, and one that is yet to be played has none.
        keeps_blank = waits or (key == "date" and round and (event, round) in dated)
        cells.append(cell if keeps_blank else above)
    return cells


def rounds_numbered(table: Table, date_order: str | None, notes: list[Message]) -> Table:
    """Give each event's named rounds their numbers, in order of date and else of stage."""
    named = {cell for cell in set(table.column("round")) if names_a_round(cell)}
    if not named:
        return table
    written = dict(zip(table.numbers, table.column("date"), strict=True))
    dates = read_dates({row: cell for row, cell in written.items() if cell}, date_order, Problems())
    keys = [
        (title_key(event), title_key(cell) if cell in named else round_number(cell))
        for event, cell in zip(table.column("event"), table.column("round"), strict=True)
    ]
    starts: dict[str, dict[str | int, dt.date]] = defaultdict(dict)
    for row, (event, round) in zip(table.numbers, keys, strict=True):
        if round:
            day = dates.get(row, dt.date.max)
            starts[event][round] = min(day, starts[event].get(round, day))
    numbers = {(e, r): n for e, rounds in starts.items() for r, n in _in_order(rounds).items()}
    cells = [
        str(numbers[event, round]) if round and numbers[event, round] != round else cell
        for (event, round), cell in zip(keys, table.column("round"), strict=True)
    ]
    changed = {
        old: new for old, new in zip(table.column("round"), cells, strict=True) if old != new
    }
    listed = [
        msg("“{name}” is round {round}", name=old[:40], round=int(new))
        for old, new in sorted(changed.items(), key=lambda each: int(each[1]))[:20]
    ]
    notes.append(msg("Named rounds are given numbers: {rounds:commas}.", rounds=listed))
    return replace(table, cells={**table.cells, "round": cells})


def _in_order(starts: dict[str | int, dt.date]) -> dict[str | int, int]:
    def stage(round: str | int) -> tuple[int, int]:
        if isinstance(round, int):
            return 0, round
        found = next((n for n, word in enumerate(_STAGES, 1) if word in round), 0)
        return 1, found or len(_STAGES) * 2 * (round == "f" or "final" in round)

    ordered = sorted(starts, key=lambda round: (starts[round], stage(round)))
    own = [round for round in ordered if isinstance(round, int)]
    if len(own) < len(ordered) and ordered[: len(own)] != own:
        return {round: number for number, round in enumerate(ordered, 1)}
    later = enumerate((r for r in ordered if isinstance(r, str)), max(own, default=0) + 1)
    return {round: round for round in own} | {round: number for number, round in later}
