"""Dates as reports spell them. None is ever refused."""

import datetime as dt
import re
from collections.abc import Sequence
from contextlib import suppress

from clubrater.model.months import month_numbers
from clubrater.model.words import msg, sentences
from clubrater.trf.lines import Line, Lines
from clubrater.trf.report import MOST_ROUNDS

_ROUND_DATE = re.compile(r"\d{4}[./-]\d\d?[./-]\d\d?|\d\d?[./-]\d\d?[./-](?:\d{4}|\d\d?)", re.A)
_FIRST_ROUND_COLUMN = 91
_GIVE_THE_ORDER = msg("If that is wrong, give the date order.").asking_for("date_order")
_OTHER_ORDERS = {
    "ydm": msg("the dates of the rounds are read as year, day, month."),
    "dmy": msg("the dates of the rounds are read as day, month, year."),
    "mdy": msg("the dates of the rounds are read as month, day, year."),
}


def read_dates(
    lines: Lines, order: str | None
) -> tuple[dt.date | None, dt.date | None, dict[int, dt.date]]:
    """Return the start, the end and the rounds' dates. Record 132 settles 042 and 052."""
    start_line, end_line, rounds_line = map(lines.first, ("042", "052", "132"))
    starts = _readings(start_line.value, order) if start_line else []
    rounds = _round_dates(rounds_line, starts, order) if rounds_line else {}
    first, last = min(rounds.values(), default=None), max(rounds.values(), default=None)
    start = _settled(start_line, order, near=first) or first
    end = _settled(end_line, order, near=last, earliest=start)
    if end_line and start and end and end < start:
        end_line.warn(msg("the event ends on {day}, before it starts.", day=end))
    if rounds_line and start and first and first < start:
        rounds_line.warn(msg("a round is dated {day}, before the event starts.", day=first))
    if not (start or end):
        (start_line or lines.all[0]).warn(msg("the report does not say when it was played."))
    return start or end, end, rounds


def read_birth(text: str, order: str | None) -> str | None:
    """Return YYYY-MM-DD, or YYYY where only the year can be made out, as in 1965/00/00."""
    year = re.search(r"(?<!\d)(18|19|20)\d\d(?!\d)|^(19|20)\d\d(?=\d{4}$)", text, re.A)
    if not year:
        return None
    days = _readings(text, order)
    return days[0].isoformat() if days else year[0]


def _date(parts: Sequence[str], order: str) -> dt.date | None:
    year, month, day = (parts[order.index(letter)] for letter in "ymd")
    if len(year) not in (2, 4):
        return None
    century = 0 if len(year) == 4 else 2000 if int(year) < 70 else 1900
    with suppress(ValueError):
        date = dt.date(century + int(year), int(month), int(day))
        return date if 1800 <= date.year < 2200 else None
    return None


def _readings(text: str, given: str | None) -> list[dt.date]:
    """Return every day that the text may mean, the likeliest first; in the given order only one."""
    parts = re.findall(r"[0-9]{1,4}", text)
    starts = [word[:3] for word in re.findall(r"[a-z]{3,}", text.lower())]
    months = [str(month_numbers()[start]) for start in starts if start in month_numbers()]
    if compact := re.fullmatch(r"([0-9]{4})([0-9]{2})([0-9]{2})", text):
        parts, orders = list(compact.groups()), ["ymd"]
    elif months:
        parts = [months[0], *parts]
        year_first = len(parts) > 1 and len(parts[1]) == 4
        orders = ["myd" if year_first or (given == "ymd" and _is_short(parts)) else "mdy"]
    elif parts and len(parts[0]) == 4:
        orders = ["ymd" if len(parts) < 3 or _date(parts, "ymd") else "ydm"]
    else:
        orders = ["dmy", "ymd", "mdy"]
    if len(parts) < 3:
        return []
    if given in orders and _date(parts, given):
        orders = [given]
    return list(dict.fromkeys(day for order in orders if (day := _date(parts, order))))


def _is_short(parts: Sequence[str]) -> bool:
    return all(len(part) <= 2 for part in parts)


def _settled(
    line: Line | None, order: str | None, near: dt.date | None, earliest: dt.date | None = None
) -> dt.date | None:
    if line is None:
        return None
    days = _readings(line.value, order)
    if not days:
        line.warn(msg("“{text}” is not a date, and is left out.", text=line.value[:40]))
        return None
    if near:
        return min(days, key=lambda day: abs(day - near))
    days = [day for day in days if not earliest or day >= earliest] or days
    if len(days) > 1:
        taken = msg(
            "“{text}” can be read in several ways; taken as {day}.",
            text=line.value[:40],
            day=days[0],
        )
        line.warn(taken if order else sentences(taken, _GIVE_THE_ORDER))
    return days[0]


def _round_dates(line: Line, starts: list[dt.date], given: str | None) -> dict[int, dt.date]:
    text = line.text.expandtabs()
    spelled: dict[int, list[str]] = {}
    round, column = 0, _FIRST_ROUND_COLUMN - 10
    for match in _ROUND_DATE.finditer(text, 3):
        # Counted from the date before, so that a blank skips a round and a wide date does not.
        round += max(1, (match.start() - column + 4) // 10)
        column = match.start()
        if round <= MOST_ROUNDS:
            spelled[round] = re.split(r"[./-]", match[0])

    def read(order: str) -> dict[int, dt.date]:
        return {round: day for round, parts in spelled.items() if (day := _date(parts, order))}

    def fit(order: str) -> tuple[bool, int, int, bool]:
        days = read(order)
        first = min(days.values(), default=None)
        # A given order makes the start sure, so that rounds near it are read rightly.
        gap = abs(first - starts[0]).days if given and first and starts else 0
        return first in starts, len(days), -gap, order == given

    # The format says year, month, day. Another order must fit the start or the calendar better.
    order = max(("ymd", *_OTHER_ORDERS), key=fit)
    days = read(order)
    if order not in ("ymd", given):
        line.warn(_OTHER_ORDERS[order])
    if len(days) < len(spelled) or re.search(r"[1-9a-zA-Z?]", _ROUND_DATE.sub("", text[3:])):
        line.warn(msg("not every date can be read; a round without one takes the start date."))
    return days
