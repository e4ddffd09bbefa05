"""One system tried on a record: its forecasts, and how its ratings behaved."""

import datetime as dt
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import fsum, sqrt
from statistics import fmean
from typing import Any, NamedTuple

from clubrater.model.ids import MemberId
from clubrater.model.settings import Value, declared
from clubrater.model.words import Message, msg
from clubrater.rating.analysis.forecasts import Record, forecast_all, period_loss
from clubrater.rating.analysis.work import Work
from clubrater.rating.history import Period
from clubrater.rating.system import GameWorking, RatingSystem, State, Working, rating_of

NEWCOMER_GAMES = 10
SMALLEST_GROUP = 20


class Group(NamedTuple):
    """Games with a like forecast: its mean, and what White scored."""

    forecast: float
    score: float
    games: int

    @property
    def luck(self) -> float:
        """The distance from a true forecast that the score stays within 19 times in 20."""
        return 1.96 * sqrt(self.forecast * (1 - self.forecast) / self.games)


@dataclass
class Candidate:
    name: str
    title: Message
    system: RatingSystem[Any] | None  # None for the coin
    # For each period that is scored: White's forecast in each game, and the sum of their losses.
    periods: list[Period] = field(default_factory=list)
    forecasts: list[Sequence[float]] = field(default_factory=list)
    losses: list[float] = field(default_factory=list)
    # Over the whole record: the size of each move of a newcomer's rating, and by each playing
    # day the points that games had added, for each player so far.
    swings: list[float] = field(default_factory=list)
    drifts: dict[dt.date, float] = field(default_factory=dict)
    ratings: dict[MemberId, float] = field(default_factory=dict)  # at the end, of all who played

    def score(self, period: Period, forecasts: Sequence[float]) -> None:
        self.periods.append(period)
        self.forecasts.append(forecasts)
        self.losses.append(period_loss(period, forecasts))

    @property
    def settings(self) -> dict[str, Value]:
        keys = declared(self.system) if self.system else ()
        return {key: getattr(self.system, key) for key in keys}

    def settings_text(self, *, with_defaults: bool = False) -> str:
        """Return the settings as key=value pairs, which are the same in every language."""
        return " ".join(
            f"{key}={value}".removesuffix(".0")
            for key, value in self.settings.items()
            if with_defaults or value != declared(self.system)[key].default
        )

    @property
    def games(self) -> int:
        return sum(map(len, self.forecasts))

    @property
    def log_loss(self) -> float | None:
        return fsum(self.losses) / self.games if self.losses else None

    @property
    def favourites_share(self) -> float | None:
        """Of the games with a winner and a favourite, the share that the favourite won."""
        won = [
            (forecast > 0.5) == (game[3] == 1)
            for period, forecasts in zip(self.periods, self.forecasts, strict=True)
            for game, forecast in zip(period.games, forecasts, strict=True)
            if forecast != 0.5 and game[3] != 0.5
        ]
        return fmean(won) if won else None

    @property
    def swing(self) -> float | None:
        return fmean(self.swings) if self.swings else None

    @property
    def largest_swing(self) -> float | None:
        return max(self.swings, default=None)

    @property
    def drift(self) -> float | None:
        return next(reversed(self.drifts.values()), None)

    def calibration(self) -> list[Group]:
        """Group the games by tenths of the forecast. A tenth with few games joins the next."""
        tenths: dict[int, list[tuple[float, float]]] = defaultdict(list)
        for period, forecasts in zip(self.periods, self.forecasts, strict=True):
            for game, forecast in zip(period.games, forecasts, strict=True):
                tenths[min(9, int(forecast * 10))].append((forecast, game[3]))
        groups: list[list[tuple[float, float]]] = []
        waiting: list[tuple[float, float]] = []
        for tenth in sorted(tenths):
            waiting += tenths[tenth]
            if len(waiting) >= SMALLEST_GROUP:
                groups.append(waiting)
                waiting = []
        if groups:
            groups[-1] += waiting
        return [Group(fmean(f for f, _ in g), fmean(s for _, s in g), len(g)) for g in groups]


def coin(record: Record, test_from: dt.date) -> Candidate:
    candidate = Candidate("coin", msg("Tossing a coin"), None)
    for period in record.periods:
        if period.date >= test_from:
            candidate.score(period, [0.5] * len(period.games))
    return candidate


def tried(system: RatingSystem[Any], record: Record, test_from: dt.date) -> Work[Candidate]:
    """Rate the whole record, and score the periods from that date on."""
    candidate = Candidate(system.name, system.title, system)
    seeded = {member for member, opening in record.openings.items() if opening.rating is not None}
    played: Counter[MemberId] = Counter()
    added = 0.0

    def watch(
        period: Period,
        forecasts: list[float],
        before: Mapping[MemberId, State],
        after: Mapping[MemberId, State],
    ) -> None:
        nonlocal added
        if period.date >= test_from:
            candidate.score(period, forecasts)
        newcomers = {m for m in before if played[m] < NEWCOMER_GAMES and m not in seeded}
        began = _first_ratings(system, period, before, {m for m in newcomers if not played[m]})
        for member, state in before.items():
            old, new = rating_of(state), rating_of(after[member])
            added += new - old
            if member in newcomers:
                candidate.swings.append(abs(new - began.get(member, old)))
        played.update(member for game in period.games for member in game[1:3])
        candidate.drifts[period.date] = added / len(played)

    states = yield from forecast_all(system, record, watch)
    candidate.ratings = {member: rating_of(states[member]) for member in played}
    return candidate


def _first_ratings(
    system: RatingSystem[Any],
    period: Period,
    before: Mapping[MemberId, State],
    members: set[MemberId],
) -> dict[MemberId, float]:
    """Return the ratings that those members took into their first game, where swings start."""
    if not members:
        return {}
    workings: list[Working] = []
    games = [game for game in period.games if not members.isdisjoint(game[1:3])]
    system.rate(replace(period, games=games), before, workings)
    own = (w for w in workings if isinstance(w, GameWorking) and w.member_id in members)
    return {working.member_id: working.rating for working in own}
