"""How likely a score is over some games, given ratings that are themselves unsure."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, fsum, hypot, pi, sqrt, tanh
from typing import NamedTuple

from clubrater.model.ids import MemberId
from clubrater.rating.glicko_working import Q

# Good and bad spells, in rating points: a deviation on top of the rating's own.
FORM = 50.0
# The member's true strength is tried at these numbers of deviations from the rating. Those that
# best explain a low score come first, so that an ordinary one is soon known to be ordinary.
_STRENGTHS = sorted((step * 0.6 for step in range(-10, 11)), key=lambda z: abs(z + 1.5))
_DENSITIES = [exp(-z * z / 2) for z in _STRENGTHS]
_WEIGHTS = [density / fsum(_DENSITIES) for density in _DENSITIES]


class Outing(NamedTuple):
    """A game as one of its players saw it."""

    opponent_id: MemberId
    opponent_rating: float
    opponent_rd: float
    score: float
    colour_bonus: float = 0.0

    def expected(self, rating: float, rd: float = 0.0) -> float:
        """Return the expected score of a player with that rating and RD."""
        lead, unsure = (
            rating + self.colour_bonus - self.opponent_rating,
            hypot(rd, self.opponent_rd),
        )
        return 0.5 + 0.5 * tanh(0.5 * Q * lead / sqrt(1 + 3 * (Q * unsure / pi) ** 2))


@dataclass(frozen=True, slots=True)
class Stretch:
    """Games that are judged by the rating held before them."""

    rating: float
    rd: float
    outings: Sequence[Outing]

    @property
    def score(self) -> float:
        return sum(outing.score for outing in self.outings)

    @property
    def expectations(self) -> list[float]:
        return [outing.expected(self.rating, self.rd) for outing in self.outings]

    @property
    def expected(self) -> float:
        return fsum(self.expectations)

    def probability(self, drawishness: float, *, high: bool, enough: float = 1.0) -> float:
        """Return the chance of a score at least this high, or else at least this low.

        The sum stops once it has passed `enough`.

        A game with the expected score E is drawn `drawishness` × E × (1 − E) of the time. An error
        in the member's rating runs through all the games, so they are not taken as independent.
        """
        games = len(self.outings)
        # A high score is the opponents' low one.
        side, most = (-1, games - self.score) if high else (1, self.score)
        # The error in the rating of someone who is met again and again runs through them too.
        met = Counter(outing.opponent_id for outing in self.outings)
        shared = sum((met[each.opponent_id] - 1) * each.opponent_rd**2 for each in self.outings)
        spread = sqrt(self.rd**2 + FORM**2 + shared / games**2)
        total = 0.0
        for z, weight in zip(_STRENGTHS, _WEIGHTS, strict=True):
            strength = self.rating + side * z * spread
            chances = [1.0] + [0.0] * round(2 * most)  # of each number of half points so far
            for outing in self.outings:
                expected = 0.5 + side * (outing.expected(strength) - 0.5)
                draw = drawishness * expected * (1 - expected)
                win, loss = expected - draw / 2, 1 - expected - draw / 2
                ways = zip(chances, [0.0, *chances], [0.0, 0.0, *chances], strict=False)
                chances = [same * loss + half * draw + full * win for same, half, full in ways]
            total += weight * sum(chances)
            if total > enough:
                break
        return min(1.0, total)
