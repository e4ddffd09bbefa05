"""Members' games as fair play measures them: by Glicko, which knows how sure each rating is."""

import datetime as dt
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from clubrater.model.ids import MemberId
from clubrater.model.settings import Values, configured
from clubrater.rating.analysis.odds import Outing, Stretch
from clubrater.rating.glicko import Glicko
from clubrater.rating.history import Period
from clubrater.rating.replay import Replay

# Until its own games say otherwise, a club is taken to draw one even game in five.
_USUAL_DRAWISHNESS, _WORTH_IN_GAMES = 0.8, 40
# One in four. A peaceful top section must not make a junior's run of wins look rarer than it is.
_MOST_DRAWISH = 1.0


class Played(NamedTuple):
    """A game, and what its player held going in."""

    step: int
    period: Period
    rating: float
    rd: float
    outing: Outing


def stretch_of(games: Sequence[Played]) -> Stretch:
    return Stretch(games[0].rating, games[0].rd, [game.outing for game in games])


def measuring_system(settings: Values) -> Glicko:
    """Return the list's Glicko with at least the usual c. Less would make ratings seem too sure."""
    system = configured(Glicko, settings)
    return replace(system, c=max(system.c, Glicko().c))


class Yardstick:
    """Each member's games since a date, without those in which a player had no rating yet."""

    def __init__(self, listed: Replay[Any], settings: Values, since: dt.date) -> None:
        self.system, self.replay = measuring_system(settings), listed
        if listed.system != self.system:
            self.replay = Replay(self.system)
            self.replay.update(listed.openings, dt.date.min, listed.history.steps)
        self.games: dict[MemberId, list[Played]] = defaultdict(list)
        draws, evenness = _USUAL_DRAWISHNESS * _WORTH_IN_GAMES / 4, _WORTH_IN_GAMES / 4
        history = listed.history
        for step in range(history.before(since), len(history.steps)):
            period = history.steps[step]
            for _, white, black, score in period.games if isinstance(period, Period) else ():
                if listed.has_rating(white, step) and listed.has_rating(black, step):
                    expected = self._note(step, white, black, score)
                    draws += score == 0.5
                    evenness += expected * (1 - expected)
        self.drawishness = min(_MOST_DRAWISH, draws / evenness)

    def _note(self, step: int, white_id: MemberId, black_id: MemberId, score: float) -> float:
        """Add the game to both players' games, and return White's expected score."""
        period, system = self.replay.history.steps[step], self.system
        assert isinstance(period, Period)
        sides = []
        for member in (white_id, black_id):
            figures = system.figures(self.replay.state_at(step, member), period.date)
            sides.append((figures.rating, figures.rd or 0.0))
        (white, white_rd), (black, black_rd) = sides
        for_white = Outing(black_id, black, black_rd, score, system.white)
        for_black = Outing(white_id, white, white_rd, 1 - score, -system.white)
        self.games[white_id].append(Played(step, period, white, white_rd, for_white))
        self.games[black_id].append(Played(step, period, black, black_rd, for_black))
        return for_white.expected(white, white_rd)
