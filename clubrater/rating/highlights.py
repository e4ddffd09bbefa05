"""What is worth telling about a list: long runs, runs just ended, and upsets."""

import datetime as dt
from collections import defaultdict
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from clubrater.model.figures import whole
from clubrater.model.ids import MemberId
from clubrater.rating.history import History, Period
from clubrater.rating.replay import Replay
from clubrater.rating.system import GameWorking

NOTABLE_RUN = 3


@dataclass(frozen=True, slots=True)
class Run:
    member_id: MemberId
    wins: int
    first: dt.date
    last: dt.date
    goes_on: bool


@dataclass(frozen=True, slots=True)
class Ending:
    """A run of wins, and the game that ended it."""

    wins: int
    date: dt.date
    game: GameWorking


@dataclass(frozen=True, slots=True)
class Upset:
    date: dt.date
    game: GameWorking  # the winner's side

    @property
    def gap(self) -> int:
        return whole(self.game.opponent_rating) - whole(self.game.rating)


def longest_run(history: History, member_id: MemberId, position: int) -> Run | None:
    """Return the member's longest run of wins by then; of equal ones, the latest."""
    career = history.careers[member_id]
    played = career.games_before(position)
    wins = end = seen = 0
    for score, games in groupby(career.scores[:played]):
        length = len(list(games))
        seen += length
        if score == 1 and length >= wins:
            wins, end = length, seen
    if wins < NOTABLE_RUN:
        return None
    first, last = (history.steps[career.steps[game]].date for game in (end - wins, end - 1))
    return Run(member_id, wins, first, last, goes_on=end == played)


def news(replay: Replay[Any], start: int, stop: int) -> tuple[list[Ending], list[Upset]]:
    """Return the runs that ended and the upsets between two positions, the greatest first."""
    history = replay.history
    endings, upsets = [], []
    in_period: dict[tuple[int, MemberId], int] = defaultdict(int)
    for index in range(start, stop):
        period = history.steps[index]
        workings = replay.rework(index)[0] if isinstance(period, Period) else []
        for game in (each for each in workings if isinstance(each, GameWorking)):
            career = history.careers[game.member_id]
            earlier = career.games_before(index) + in_period[index, game.member_id]
            in_period[index, game.member_id] += 1
            if game.score == 1:
                upsets.append(Upset(period.date, game))
                continue
            wins = next((n for n in range(earlier) if career.scores[earlier - 1 - n] < 1), earlier)
            endings += [Ending(wins, period.date, game)] if wins >= NOTABLE_RUN else []
    # A newcomer's start value says nothing of their strength, so their first win is no upset.
    upsets = [x for x in upsets if x.gap > 0 and replay.has_rating(x.game.member_id, start)]
    upsets = [x for x in upsets if replay.has_rating(x.game.opponent_id, start)]
    return sorted(endings, key=lambda x: -x.wins), sorted(upsets, key=lambda x: -x.gap)
