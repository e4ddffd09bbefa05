"""Runs of results that a rating makes very unlikely, allowing for how many were looked at."""

import datetime as dt
from bisect import bisect_left
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from operator import attrgetter
from typing import Any

from clubrater.model.figures import whole
from clubrater.model.ids import EventId, MemberId
from clubrater.model.settings import Values
from clubrater.rating.analysis.odds import Stretch
from clubrater.rating.analysis.yardstick import Played, Yardstick, stretch_of
from clubrater.rating.replay import Replay

DAYS_LOOKED_AT = 365
LENGTHS = (4, 6, 9, 14)  # of a stretch, in games
# What is listed: results that an honest club of this size shows somewhere at most this often.
# The bound counts overlapping stretches as separate, so the true rate is lower.
LISTED_UP_TO = 0.1
WITHIN_REACH = 200  # points above a rating limit
_JUST_BEFORE = dt.timedelta(183)
_WIDEST_RD = 150  # an RD; a rating less sure than this makes nothing unlikely
# A score within this many deviations of the expected one is not worth the exact arithmetic.
_ORDINARY = 2.0


@dataclass(frozen=True, slots=True)
class LimitedEvent:
    """An event, or a part of it, for ratings below a limit."""

    event_id: EventId
    name: str
    start: dt.date
    limit: int
    entrants: Collection[MemberId]


@dataclass(frozen=True, slots=True)
class Finding:
    member_id: MemberId
    games: Sequence[Played]
    high: bool
    probability: float  # for this member in these games
    looks: int  # the number of tests that the probability is corrected for
    before: LimitedEvent | None

    @property
    def in_the_club(self) -> float:
        """Bonferroni's bound on the chance that any member of an honest club shows as much."""
        return self.probability * self.looks

    @property
    def stretch(self) -> Stretch:
        return stretch_of(self.games)


@dataclass(frozen=True, slots=True)
class Review:
    members: int
    stretches: int
    limited_events: int
    findings: Sequence[Finding]  # the least likely first


def review(listed: Replay[Any], settings: Values, events: Collection[LimitedEvent]) -> Review:
    """Review the year up to the last game. A member gets one high and one low finding at most."""
    history = listed.history
    last = history.last_playing_day(history.after(dt.date.today())) or dt.date.min
    since = dt.date.fromordinal(max(1, last.toordinal() - DAYS_LOOKED_AT))
    yardstick = Yardstick(listed, settings, since)
    anywhere = [
        (member, stretch)
        for member, games in yardstick.games.items()
        for end in range(len(games) + 1)
        for stretch in _ending_at(listed, member, games, end)
    ]
    events = [event for event in events if event.start > since]
    before_limits = [look for event in events for look in _just_before(listed, yardstick, event)]
    # The two searches share the allowance equally, so the small one is not drowned by the large.
    searches = 1 + bool(before_limits)

    best: dict[tuple[MemberId, bool], Finding] = {}

    def weigh(member: MemberId, games: Sequence[Played], before: LimitedEvent | None) -> None:
        deviations = _deviations(games)
        high = deviations > 0
        if abs(deviations) < _ORDINARY or (before and high):
            return
        looks = searches * (len(before_limits) if before else 2 * len(anywhere))
        known = best.get((member, high))
        enough = (known.in_the_club if known else LISTED_UP_TO) / looks
        probability = stretch_of(games).probability(yardstick.drawishness, high=high, enough=enough)
        if probability < enough:
            best[member, high] = Finding(member, games, high, probability, looks, before)

    for member, games in anywhere:
        weigh(member, games, None)
    for member, games, event, qualified in before_limits:
        if qualified:
            weigh(member, games, event)
    return Review(
        members=len({member for member, _ in anywhere}),
        stretches=len(anywhere),
        limited_events=len({event.event_id for event in events}),
        findings=sorted(best.values(), key=attrgetter("in_the_club")),
    )


def _ending_at(
    listed: Replay[Any], member: MemberId, games: Sequence[Played], end: int
) -> Iterator[Sequence[Played]]:
    """Yield the stretches that end there. None spans an adjustment, which voids the old rating."""
    adjustments = listed.history.careers[member].adjustments
    for length in LENGTHS:
        if length <= end:
            first, last = games[end - length], games[end - 1]
            adjusted = any(first.step < step < last.step for step in adjustments)
            if first.rd <= _WIDEST_RD and not adjusted:
                yield games[end - length : end]


def _just_before(
    listed: Replay[Any], yardstick: Yardstick, event: LimitedEvent
) -> Iterator[tuple[MemberId, Sequence[Played], LimitedEvent, bool]]:
    """Yield the last games of all who stood just above the limit, and whether they then got in.

    Those who stayed above or stayed away are counted too: luck might as well have hit them.
    """
    position = listed.history.before_event(event.event_id, event.start)
    for member, games in yardstick.games.items():
        end = bisect_left(games, position, key=attrgetter("step"))
        below = whole(listed.rating_at(position, member)) < event.limit
        for stretch in _ending_at(listed, member, games, end):
            above = whole(listed.rating_at(stretch[0].step, member)) - event.limit
            if 0 <= above < WITHIN_REACH and event.start - stretch[0].period.date <= _JUST_BEFORE:
                yield member, stretch, event, below and member in event.entrants


def _deviations(games: Sequence[Played]) -> float:
    """Return how many deviations the score is from the expected one, if the rating were exact."""
    rating, surplus, variance = games[0].rating, 0.0, 1e-9
    for game in games:
        expected = game.outing.expected(rating)
        surplus += game.outing.score - expected
        variance += expected * (1 - expected)
    return surplus / sqrt(variance)
