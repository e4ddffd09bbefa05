"""A member's record against each opponent."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from clubrater.model.ids import MemberId
from clubrater.rating.explain import Movement


class HeadToHead(NamedTuple):
    opponent_id: MemberId
    wins: int
    draws: int
    losses: int
    change: float  # rating points won or lost in those games

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses


def head_to_head(movements: Iterable[Movement]) -> list[HeadToHead]:
    """Return the record against each opponent: the most often met first, then the latest met."""
    met = defaultdict(list)
    for move in reversed(list(movements)):
        if move.working:
            met[move.working.opponent_id].append(move.working)
    records = []
    for opponent_id, games in met.items():
        count = [game.score for game in games].count
        change = sum(game.change for game in games)
        records.append(HeadToHead(opponent_id, count(1.0), count(0.5), count(0.0), change))
    return sorted(records, key=lambda record: -record.games)
