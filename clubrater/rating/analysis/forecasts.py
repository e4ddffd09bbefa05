"""A replay that forecasts every period before it is rated."""

import datetime as dt
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import log
from typing import Any

from clubrater.model.ids import MemberId
from clubrater.model.rating_list import Opening
from clubrater.rating.analysis.work import Work
from clubrater.rating.history import Period, Step
from clubrater.rating.replay import Replay, play
from clubrater.rating.system import RatingSystem, S

_GAMES_AT_A_TIME = 200
# Thousands of points apart, a forecast rounds to 0 or 1, and an upset would cost infinity.
_SUREST = 1e-12

# A period, White's forecast score in each game, and the players' states before and after it.
Watcher = Callable[[Period, list[float], Mapping[MemberId, S], Mapping[MemberId, S]], object]


@dataclass(frozen=True)
class Record:
    """A copy of all that a list's ratings come from. Later changes do not reach it."""

    steps: Sequence[Step]
    openings: Mapping[MemberId, Opening]

    @classmethod
    def of(cls, replay: Replay[Any]) -> "Record":
        return cls(tuple(replay.history.steps), dict(replay.openings))

    @cached_property
    def periods(self) -> list[Period]:
        return [step for step in self.steps if isinstance(step, Period)]

    @cached_property
    def games(self) -> int:
        return sum(len(period.games) for period in self.periods)

    def before(self, day: dt.date) -> "Record":
        return Record(tuple(step for step in self.steps if step.date < day), self.openings)


def forecast_all(
    system: RatingSystem[S], record: Record, watch: Watcher[S]
) -> Work[dict[MemberId, S]]:
    """Show each period to `watch`, and return everyone's state at the end."""
    blank = system.first(Opening())
    states = {member: system.first(opening) for member, opening in record.openings.items()}
    done = told = 0
    for step in record.steps:
        before = play(system, step, states, blank)
        if isinstance(step, Period):
            watch(step, system.forecast(step, before), before, states)
            done += len(step.games)
            if done - told >= _GAMES_AT_A_TIME:
                told = done
                yield done / record.games
    return states


def period_loss(period: Period, forecasts: Iterable[float]) -> float:
    """Return the sum of the games' log-losses. A draw is half a win and half a loss."""
    total = 0.0
    for game, forecast in zip(period.games, forecasts, strict=True):
        if score := game[3]:
            total -= score * log(forecast if forecast > _SUREST else _SUREST)
        if score != 1.0:
            total -= (1.0 - score) * log(1.0 - forecast if 1.0 - forecast > _SUREST else _SUREST)
    return total
