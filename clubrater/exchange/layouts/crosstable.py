"""A crosstable or wall chart: a row for each player, and their opponent and score in each round."""

import datetime as dt
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from clubrater.exchange.cells.ratings import likely_rating
from clubrater.exchange.cells.rounds import Outing, dialect_of, outing_in
from clubrater.exchange.cells.scores import Score, is_white, points_in, result_of
from clubrater.exchange.cells.shapes import Shape, shapes_of
from clubrater.exchange.dates import date_within, read_dates
from clubrater.exchange.games import GameRow
from clubrater.exchange.layouts import charts
from clubrater.exchange.layouts.charts import Entrant, Section
from clubrater.exchange.meanings.phrases import round_headed, round_part_headed
from clubrater.exchange.problems import Problems
from clubrater.exchange.table import Column, Table, column_key
from clubrater.model.names import name_key
from clubrater.model.words import Message, msg

Spans = Sequence[Sequence[Column]]


def in_single_rows(table: Table, spans: Spans) -> Table:
    """Join each player's two rows, where a second holds a rating and colours or running scores."""
    columns = [charts.joined(table, span) for span in spans]
    names = table.column("name")
    numbers = [cells for key, cells in table.cells.items() if key.startswith("number:")]

    def is_second(place: int) -> bool:
        is_numbered = [
            any(cells[n][:1].isdecimal() for cells in numbers) for n in (place - 1, place)
        ]
        has_name = Shape.NAME in shapes_of(names[place]) and len(names[place]) > 3
        return is_numbered == [True, False] and not has_name and any(c[place] for c in columns)

    seconds = set(filter(is_second, range(1, len(names))))
    if not seconds:
        return table
    cells = {key: list(column) for key, column in table.cells.items()}
    ratings = cells.setdefault("rating", [""] * len(names))
    for place in sorted(seconds):
        figures = re.findall(r"(?<![\d>])\d{3,4}(?:[P/]\d+)?(?!\d)", names[place])
        given = (ratings[place - 1], ratings[place], *filter(likely_rating, figures))
        ratings[place - 1] = next(filter(None, given), "")
        cells.get("points", [""] * len(names))[place - 1] = (
            table.column("points")[place] or table.column("points")[place - 1]
        )
        before = 0.0
        for span, column in zip(spans, columns, strict=True):
            whole, before = _from_two_cells(column[place - 1], column[place], before)
            for each in span:
                cells[column_key(each)][place - 1] = whole if each is span[0] else ""
    return replace(table, cells=cells).only([n not in seconds for n in range(len(names))])


def _from_two_cells(upper: str, lower: str, before: float) -> tuple[str, float]:
    """Return a round as one cell, and the running score after it."""
    if is_white(lower) is not None:  # US Chess: W 12 over B is a win with Black
        return f"{upper}{lower}" if re.search(r"[1-9]", upper) else upper, before
    mark, total = lower[:1].upper(), points_in(lower.lstrip("XFHBUZxfhbuz "))
    if total is None:
        paired = re.fullmatch(r"([WB]) ?(\d+)", upper)
        return f"{paired[2]}{paired[1]}" if paired and not lower else upper, before
    score = {"X": "+", "F": "-"}.get(mark) or {1: "1", 0.5: "½", 0: "0"}.get(total - before)
    if score is None:
        return f"{upper} {lower}", total
    if paired := re.fullmatch(r"([WB]) ?(\d+)", upper):  # SwissSys: W 12 is White against 12
        return f"{paired[2]}{paired[1]}{score}", total
    return {"1": "B", "0": "U"}.get(score, score), total


class Crosstable:
    def __init__(self, spans: Spans, date_order: str | None, problems: Problems) -> None:
        self._spans, self._problems = spans, problems
        headed = [_round_of(span[0].heading) for span in spans]
        is_numbered = None not in headed and len(set(headed)) == len(headed)
        self._rounds = [(is_numbered and own) or n for n, own in enumerate(headed, 1)]
        written = {n: day for n, span in enumerate(spans) if (day := date_within(span[0].heading))}
        self._dates: Mapping[int, dt.date] = read_dates(written, date_order, Problems())
        self.lacks_colours = False

    def games(self, section: Section) -> list[GameRow]:
        entrants = section.entrants
        rows = _with_numbers(entrants)
        dialect = dialect_of(cell for row in rows for cell in row)
        outings = [[outing_in(cell, dialect) for cell in row] for row in rows]
        places = _numbering(entrants, outings)
        numbers = {place: number for number, place in places.items()}
        whites: Counter[int] = Counter()
        games = []
        for index, round in enumerate(self._rounds):
            for place, entrant in enumerate(entrants):
                own, row = outings[place][index], entrant.row
                sides: list[int] = [place]
                if own is None or (own.opponent and places.get(own.opponent, place) == place):
                    self._refuse(entrant, index, _unreadable(entrant.cells[index], own))
                    continue
                result = own.bye
                if own.opponent:
                    other = places[own.opponent]
                    theirs = outings[other][index]
                    if theirs is None:
                        continue  # refused in its own row
                    if theirs.opponent != numbers.get(place) or not _agree(own, theirs):
                        cells = entrant.cells[index], entrants[other], entrants[other].cells[index]
                        self._refuse(entrant, index, charts.disagreement(entrant, *cells))
                        continue
                    if other < place:
                        continue
                    sides, scores = [place, other], [own.score, theirs.score]
                    if not self._has_white(own, theirs, sides, entrants, whites):
                        sides, scores = sides[::-1], scores[::-1]
                    result = result_of(*scores)
                    whites.update({sides[0]: 1, sides[1]: -1})
                if result:
                    white, black, *_ = *(entrants[n].player for n in sides), None
                    when = self._dates.get(index), None, round, None, section.name
                    games.append(GameRow(row, white, black, result, *when))
        # A round's byes come after its boards.
        return sorted(games, key=lambda game: (game.round, game.black is None))

    def _refuse(self, entrant: Entrant, index: int, cause: Message) -> None:
        self._problems.add(entrant.row, cause, self._spans[index][0].index)

    def _has_white(
        self,
        own: Outing,
        theirs: Outing,
        sides: Sequence[int],
        entrants: Sequence[Entrant],
        whites: Counter[int],
    ) -> bool:
        if own.has_white is not None or theirs.has_white is not None:
            return bool(own.has_white) or theirs.has_white is False
        self.lacks_colours |= own.score not in (Score.FORFEIT_WIN, Score.FORFEIT_LOSS)
        # By name and not by row, so that the next round's table gives the same games again.
        first, second = ((whites[n], name_key(entrants[n].player.name)) for n in sides)
        return first < second


def _round_of(heading: str) -> int | None:
    part = round_part_headed(heading)
    return part.round if part else round_headed(heading)


def _with_numbers(entrants: Sequence[Entrant]) -> list[list[str]]:
    """Return each player's rounds, with an opponent's place where the table has their name."""
    places = {name_key(each.player.name): place for place, each in enumerate(entrants, 1)}

    def numbered(cell: str) -> str:
        opponent, colon, rest = cell.partition(":")
        place = colon and opponent and places.get(name_key(opponent[:200]))
        return f"{place}:{rest}" if place else cell

    return [list(map(numbered, each.cells)) for each in entrants]


def _agree(own: Outing, theirs: Outing) -> bool:
    same_colour = own.has_white is not None and own.has_white == theirs.has_white
    return not same_colour and result_of(own.score, theirs.score) is not None


def _unreadable(cell: str, outing: Outing | None) -> Message:
    if outing:
        return msg("“{text}” names an opponent who is not in the table.", text=cell[:40])
    return msg(
        "“{text}” is not an opponent and a result. Write it like 12w1 or W12.", text=cell[:40]
    )


def _numbering(
    entrants: Sequence[Entrant], outings: Sequence[Sequence[Outing | None]]
) -> dict[int, int]:
    """Return each player's place by number: by that column, or the rows' order, which fits best."""
    ways = [
        {int(cell): place for place, cell in enumerate(column) if re.fullmatch(r"\d{1,5}", cell)}
        for column in zip(*(each.numbers for each in entrants), strict=True)
    ]
    ways.append({place + 1: place for place in range(len(entrants))})

    def answered(places: dict[int, int]) -> int:
        met = {
            (index, place, places[each.opponent])
            for place, own in enumerate(outings)
            for index, each in enumerate(own)
            if each and each.opponent is not None and each.opponent in places
        }
        return sum((index, b, a) in met for index, a, b in met if a != b)

    return max(ways, key=answered)
