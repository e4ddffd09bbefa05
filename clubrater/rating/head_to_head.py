"""A member's record against each opponent."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from clubrater.model.ids import MemberId
from clubrater.rating.explain import Movement


class HeadToHead(NamedTuple):
    opponent_id: MemberId
    wins: int
    draws: int
    losses: int
    change: int  # the sum of those games' changes, as they are shown

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses


def head_to_head(movements: Iterable[Movement]) -> list[HeadToHead]:
    """Return the record against each opponent: the most often met first, then the latest met."""
    scores: dict[MemberId, list[float]] = defaultdict(list)
    changes: Counter[MemberId] = Counter()
    for move in reversed(list(movements)):
        if game := move.working:
            scores[game.opponent_id].append(game.score)
            changes[game.opponent_id] += move.shown
    records = [
        HeadToHead(id, own.count(1.0), own.count(0.5), own.count(0.0), changes[id])
        for id, own in scores.items()
    ]
    return sorted(records, key=lambda record: -record.games)
