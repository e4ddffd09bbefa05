"""A member's rating over time, with the band in which their true strength probably lies."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from operator import attrgetter

from clubrater.model.words import msg, sentences, tr
from clubrater.rating.explain import Movement
from clubrater.sheets.chart import date_axis, number_axis
from clubrater.sheets.sheet import Chart

_BAND = msg(
    "The shaded band is twice the uncertainty either way: the true strength is probably inside it."
)
_BAND_LATE = msg("At first it was too wide to draw.")
_WIDEST = 1.5  # times the band's latest width


def rating_chart(movements: Sequence[Movement]) -> Chart | None:
    """Return the chart of a member's movements, given oldest first, or None without any."""
    if not movements:
        return None
    first, last = movements[0], movements[-1]
    points = _points(movements)
    ratings = [rating for _, rating, _ in points]
    band = _band(points)
    y = number_axis([*ratings, *(edge for _, *edges in band for edge in edges)], least_step=10)
    x = replace(date_axis(first.date, last.date), high=last.date.toordinal() + 1)
    note = sentences(_BAND, _BAND_LATE if len(band) < len(points) else None)
    return Chart(
        x,
        y,
        tr(
            "From {first:whole} on {first_day} to {last:whole} on {last_day}. "
            "Highest {highest:whole}, lowest {lowest:whole}.",
            first=ratings[0],
            first_day=first.date,
            last=last.rating,
            last_day=last.date,
            highest=max(ratings),
            lowest=min(ratings),
        ),
        heading=tr("Rating over time"),
        note=str(note) if band else "",
        line=[(at, rating) for at, rating, _ in points],
        band=band,
        dots=[points[-1][:2]],
    )


def _band(points: Sequence[tuple[float, float, float | None]]) -> list[tuple[float, float, float]]:
    """Return the band from where it has narrowed. A newcomer's would flatten the line."""
    known = [(at, rating, rd) for at, rating, rd in points if rd is not None]
    start = next((n for n, x in enumerate(known[:-1]) if x[2] <= _WIDEST * known[-1][2]), -2)
    return [(at, rating - 2 * rd, rating + 2 * rd) for at, rating, rd in known[start:]]


def marked(chart: Chart, move: Movement) -> Chart:
    """Return the chart with its dot on the rating that one of its movements led to."""
    day = move.date.toordinal()
    dots = [(x, y) for x, y in chart.line if day < x <= day + 1 and y == move.rating]
    return replace(chart, dots=dots[:1])


def _points(movements: Sequence[Movement]) -> list[tuple[float, float, float | None]]:
    """Return times with their rating and RD. The periods of one day are spread over that day."""
    first = movements[0]
    rating = first.working.rating if first.working else first.rating - first.change
    points: list[tuple[float, float, float | None]] = []
    for day, group in groupby(movements, attrgetter("date")):
        moves = list(group)
        points.append((day.toordinal(), rating, moves[0].rd_before))
        ends = [end for end, _ in groupby(moves, attrgetter("rating", "rd"))]
        points += [(day.toordinal() + n / len(ends), *end) for n, end in enumerate(ends, 1)]
        rating = moves[-1].rating
    return points
