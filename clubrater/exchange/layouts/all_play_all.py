"""An all-play-all grid: each player's score against each other player."""

import re
from collections.abc import Sequence
from itertools import combinations, zip_longest

from clubrater.exchange.cells.scores import Score, result_of, score_in
from clubrater.exchange.games import GameRow
from clubrater.exchange.layouts import charts
from clubrater.exchange.layouts.charts import Entrant, Section
from clubrater.exchange.problems import Problems
from clubrater.exchange.results import result_in
from clubrater.exchange.table import Column
from clubrater.model.errors import ClubError
from clubrater.model.names import name_key
from clubrater.model.result import Result
from clubrater.model.words import msg

_UNPLAYED = re.compile(r"[.*?_ ]*")


class AllPlayAll:
    def __init__(self, spans: Sequence[Sequence[Column]], problems: Problems) -> None:
        self._spans, self._problems = spans, problems
        self.lacks_colours = False

    def games(self, section: Section) -> list[GameRow]:
        entrants = self._in_order(section.entrants)
        pairs = list(combinations(range(len(entrants)), 2))
        cells = [(entrants[a].cells[b], entrants[b].cells[a]) for a, b in pairs]
        # Whole results that are not each other's mirror are two games, with White down the side.
        whole = [(_whole(own), _whole(theirs)) for own, theirs in cells]
        is_double = any(a and b and a is not b.reversed for a, b in whole)
        # By name and not by row, so that the grid in another order gives the same games again.
        by_name = sorted(entrants, key=lambda each: name_key(each.player.name))
        ranks = {each.row: rank for rank, each in enumerate(by_name)}
        found: list[tuple[Entrant, Entrant, Result | None]] = []
        for (a, b), (own, theirs), results in zip(pairs, cells, whole, strict=True):
            one, other = entrants[a], entrants[b]
            if any(results) and all(
                r or not c for r, c in zip(results, (own, theirs), strict=True)
            ):
                if is_double or not all(results):
                    found += [(one, other, results[0]), (other, one, results[1])]
                    continue
                met = [results[0]] if results[0] else []
            else:
                met = self._results(one, b, other, a)
            for cycle, result in enumerate(met):
                self.lacks_colours = True
                low, high = ranks[one.row], ranks[other.row]
                is_white = ((low + high + cycle) % 2 == 1) == (low < high)
                found.append((one, other, result) if is_white else (other, one, result.reversed))
        return [
            GameRow(
                white.row, white.player, black.player, result, None, None, None, None, section.name
            )
            for white, black, result in found
            if result
        ]

    def _in_order(self, entrants: Sequence[Entrant]) -> Sequence[Entrant]:
        """Return the players in the order of the columns, which may go by name or by number."""
        if len(entrants) > len(self._spans) or any(any(e.cells[len(entrants) :]) for e in entrants):
            raise ClubError(
                msg(
                    "An all-play-all grid needs a column for each player. This one has {players} "
                    "rows and {columns} columns.",
                    players=len(entrants),
                    columns=len(self._spans),
                )
            )
        headings = [name_key(span[0].heading) for span in self._spans[: len(entrants)]]
        labels = [[*each.numbers, name_key(each.player.name)] for each in entrants]
        ways = [entrants]
        for column in zip(*labels, strict=True):
            if sorted(column) == sorted(headings):
                ways.append([entrants[column.index(heading)] for heading in headings])
        return min(ways, key=lambda way: sum(bool(_scores(e.cells[n])) for n, e in enumerate(way)))

    def _results(self, one: Entrant, across: int, other: Entrant, back: int) -> list[Result]:
        own, theirs = one.cells[across], other.cells[back]
        scores = _scores(own), _scores(theirs)
        for entrant, index, read in ((one, across, scores[0]), (other, back, scores[1])):
            if read is None:
                cause = msg(
                    "“{text}” is no score. Write 1, ½ or 0.", text=entrant.cells[index][:40]
                )
                self._problems.add(entrant.row, cause, self._spans[index][0].index)
        if scores[0] is None or scores[1] is None or own == theirs == "-":
            return []
        results = [
            result_of(first or second.opposite, second)
            for first, second in zip_longest(scores[0], scores[1])
        ]
        if None in results:
            cause = charts.disagreement(one, own, other, theirs)
            self._problems.add(one.row, cause, self._spans[across][0].index)
        return [result for result in results if result]


def _whole(cell: str) -> Result | None:
    result = None if score_in(cell) else result_in(cell)
    return None if result is None or result.is_open else result


def _scores(cell: str) -> list[Score] | None:
    """Return a cell's scores, one for each time that the two met; None if it cannot be read."""
    if _UNPLAYED.fullmatch(cell):
        return []
    if single := None if cell == "00" else score_in(cell):
        return [single]
    parts = re.findall(r"0?[.,]5|1/2|[^\s,/;.*]", cell[:20])
    scores = [score for part in parts if (score := score_in(part))]
    return scores if len(scores) == len(parts) else None
