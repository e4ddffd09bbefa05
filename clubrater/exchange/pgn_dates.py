"""PGN's dates, which may lack their day or their month, as 2019.03.?? does."""

import datetime as dt
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache

from clubrater.exchange.problems import Unit
from clubrater.model.words import Message, msg

_PARTIAL = re.compile(
    r"""((?:18|19|20|21)\d\d)
        (?: [./-](0?[1-9]|1[0-2]) (?:[./-](?:\?+|00?|\d\?))?
          | (?:[./-](?:\?+|00?) (?:[./-][\d?]{1,2})?)? )""",
    re.VERBOSE | re.ASCII,
)
_WHOLE = re.compile(r"(\d{4})[./-](\d\d?)[./-](\d\d?)", re.ASCII)


@lru_cache(maxsize=4096)
def best_date(*dates: str) -> str:
    """Return the first whole date, or else the first that has at least a year."""
    whole = (x for x in dates if "?" not in x and x.strip("0.-") and not _PARTIAL.fullmatch(x))
    return next(whole, "") or next(filter(_PARTIAL.fullmatch, dates), "")


def complete_dates(
    lines: Sequence[int], columns: Mapping[str, list[str]], given: dt.date | None
) -> list[Message]:
    """Complete the partial dates in the column, and return a note for each day so chosen.

    A game takes the first of these that agrees with what is known: its round's date, the given
    one, that of its event's nearest game before or else after it, and the first of its month.
    One that is left has no date.
    """
    dates = columns.get("date", [])
    partial = {text: _known_part(text) for text in set(dates) if _PARTIAL.fullmatch(text)}
    if not partial:
        return []
    days = [_day(text) for text in dates]
    events, rounds = columns["event"], [text.partition(".")[0] for text in columns["round"]]
    usual: dict[tuple[str, str], str] = {}
    for (event, round, day), _ in Counter(zip(events, rounds, days, strict=True)).most_common():
        if round and day:
            usual.setdefault((event, round), day)
    before, after = _latest(events, days), _latest(events[::-1], days[::-1])[::-1]

    chosen = defaultdict(list)
    for index, text in enumerate(dates):
        if known := partial.get(text):
            candidates = (
                usual.get((events[index], rounds[index]), ""),
                given.isoformat() if given else "",
                before[index],
                after[index],
                f"{known}-01" if "-" in known else "",
            )
            dates[index] = next((day for day in candidates if day.startswith(known)), "")
            if dates[index]:
                chosen[dates[index]].append(lines[index])
    return [
        msg(
            "The date is incomplete, and is taken as {day}: {places}.",
            day=dt.date.fromisoformat(day),
            places=Unit.LINE.places(found),
        )
        for day, found in chosen.items()
    ]


def _known_part(text: str) -> str:
    """Return the start of the date in ISO's spelling: "2019-03" or "2019"."""
    match = _PARTIAL.fullmatch(text)
    assert match
    return f"{match[1]}-{int(match[2]):02}" if match[2] else match[1]


@lru_cache(maxsize=4096)
def _day(text: str) -> str:
    """Return a whole date in ISO's spelling, and for any other text an empty one."""
    match = _WHOLE.fullmatch(text)
    try:
        return dt.date(*map(int, match.groups())).isoformat() if match else ""
    except ValueError:
        return ""


def _latest(events: Sequence[str], days: Sequence[str]) -> list[str]:
    """Return for each game the last whole date that its event has had up to there."""
    latest: dict[str, str] = {}
    found = []
    for event, day in zip(events, days, strict=True):
        latest[event] = day or latest.get(event, "")
        found.append(latest[event])
    return found
