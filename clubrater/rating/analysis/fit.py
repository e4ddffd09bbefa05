"""The search for the Glicko settings that would have forecast a record best."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from clubrater.model.ids import MemberId
from clubrater.rating.analysis.forecasts import Record, forecast_all, period_loss
from clubrater.rating.analysis.work import Work, part
from clubrater.rating.glicko import Glicko
from clubrater.rating.history import Period


@dataclass(frozen=True, slots=True)
class _Range:
    low: int
    high: int
    # Straying this far from the default must save half a unit of log-loss over all the games.
    # That is nothing to a long record, and keeps a short one from fitting its accidents.
    usual: int


_RANGES = {
    "c": _Range(0, 200, 30),
    "start_rd": _Range(50, 500, 150),
    "white": _Range(-200, 200, 50),
    "newcomer_offset": _Range(-800, 800, 300),
}
FITTED = ("c", "start_rd", "white", "newcomers", "newcomer_offset")
# How far each sweep probes to either side of a setting, as a share of what is usual.
_SWEEPS = (1 / 2, 1 / 3, 1 / 6, 1 / 12)
_LONGEST_LEAP = 4  # in probes
_DEFAULTS = Glicko()


def fit(record: Record, base: Glicko) -> Work[Glicko]:
    """Return `base` with the best whole-number values of FITTED, whatever its own are.

    The number of replays is bounded, so the time grows only as the games do.
    """
    search = _Search(record)
    fresh = replace(base, **{key: getattr(_DEFAULTS, key) for key in FITTED})
    keys = list(_RANGES)
    plans = {"start": keys[:-1], "field": keys}
    lines = len(_SWEEPS) * sum(map(len, plans.values()))
    done, found = 0, []
    for newcomers, searched in plans.items():
        best = replace(fresh, newcomers=newcomers)
        for reach in _SWEEPS:
            for key in reversed(searched):
                best = yield from part(search.along(best, key, reach), done, lines)
                done += 1
        found.append(best)
    return min(found, key=search.costs.__getitem__)


class _Search:
    def __init__(self, record: Record) -> None:
        self._record = record
        self.costs: dict[Glicko, float] = {}

    def along(self, system: Glicko, key: str, reach: float) -> Work[Glicko]:
        """Probe one setting to either side, then try the low point of the parabola through them."""
        allowed, value = _RANGES[key], getattr(system, key)
        probe = round(allowed.usual * reach)

        def at(wanted: float) -> Glicko:
            change: dict[str, Any] = {
                key: float(round(min(allowed.high, max(allowed.low, wanted))))
            }
            return replace(system, **change)

        centre = min(allowed.high - probe, max(allowed.low + probe, value))
        tried = [at(centre), at(centre - probe), at(centre + probe)]
        middle = yield from part(self._cost(tried[0]), 0, 4)
        below = yield from part(self._cost(tried[1]), 1, 4)
        above = yield from part(self._cost(tried[2]), 2, 4)
        slope, curve = (above - below) / 2, above + below - 2 * middle
        if slope:
            leap = slope / max(curve, abs(slope) / _LONGEST_LEAP)
            tried.append(at(centre - leap * probe))
            yield from part(self._cost(tried[3]), 3, 4)
        return min([system, *tried], key=self.costs.__getitem__)

    def _cost(self, system: Glicko) -> Work[float]:
        if system not in self.costs:
            losses = [
                ((getattr(system, key) - getattr(_DEFAULTS, key)) / allowed.usual) ** 2 / 2
                for key, allowed in _RANGES.items()
            ]

            def add(period: Period, forecasts: list[float], *_: Mapping[MemberId, object]) -> None:
                losses.append(period_loss(period, forecasts))

            yield from forecast_all(system, self._record, add)
            self.costs[system] = sum(losses)
        return self.costs[system]
