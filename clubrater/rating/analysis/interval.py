"""How sure it is that one set of forecasts beats another."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from math import fsum, sqrt
from statistics import NormalDist

from clubrater.model.words import Message, msg

FEWEST_PERIODS = 10
FEWEST_GAMES = 100
# The log-loss in each game that comes of misjudging every even game by some 15 rating points.
NEGLIGIBLE = 0.001


class Verdict(Enum):  # not for translation
    BETTER = "Yes"
    WORSE = "No"
    SAME = "It makes no difference"
    UNCLEAR = "Too few games to tell"

    @property
    def label(self) -> Message:
        return {
            Verdict.BETTER: msg("Yes"),
            Verdict.WORSE: msg("No"),
            Verdict.SAME: msg("It makes no difference"),
            Verdict.UNCLEAR: msg("Too few games to tell"),
        }[self]


@dataclass(frozen=True, slots=True)
class Gain:
    """Log-loss saved in each game, with its 95% confidence interval."""

    mean: float
    low: float
    high: float

    @property
    def verdict(self) -> Verdict:
        if self.low > -NEGLIGIBLE and self.high < NEGLIGIBLE:
            return Verdict.SAME
        if self.low > 0:
            return Verdict.BETTER
        return Verdict.WORSE if self.high < 0 else Verdict.UNCLEAR


def gain(saved: Sequence[float], games: Sequence[int]) -> Gain | None:
    """Return the gain from each period's loss saved and its games, or None if they are too few.

    A period's games share an evening and the same ratings, so they are not independent.
    The jackknife leaves out one period at a time, and stays cautious where a few are very large.
    """
    periods, count, total = len(games), sum(games), fsum(saved)
    if periods < FEWEST_PERIODS or count < FEWEST_GAMES:
        return None
    mean = total / count
    without = ((total - own) / (count - size) for own, size in zip(saved, games, strict=True))
    error = sqrt((periods - 1) / periods * fsum((each - mean) ** 2 for each in without))
    margin = _student(periods - 1) * error
    return Gain(mean, mean - margin, mean + margin)


def _student(freedom: int) -> float:
    """Return Student's t at 97.5% by Fisher's series, right to three places from 9 degrees up."""
    z = NormalDist().inv_cdf(0.975)
    return (
        z
        + (z**3 + z) / (4 * freedom)
        + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
        + (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / (384 * freedom**3)
    )
