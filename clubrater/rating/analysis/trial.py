"""The trial of Jim Fox's essay: 20 supervised games against players rated as high or higher."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from clubrater.model.figures import whole
from clubrater.model.rating_list import Adjustment, Trial
from clubrater.model.settings import Values
from clubrater.rating.analysis.odds import Stretch
from clubrater.rating.analysis.yardstick import Played, Yardstick
from clubrater.rating.history import History
from clubrater.rating.replay import Replay

TRIAL_GAMES = 20
UNUSUAL = 0.025  # to either side


@dataclass(frozen=True, slots=True)
class TrialScore:
    trial: Trial
    games: Sequence[Played]  # with the opponents' ratings on the list
    stretch: Stretch
    passed_over: int  # games against the lower rated
    high: bool
    probability: float

    @property
    def is_complete(self) -> bool:
        return len(self.games) == TRIAL_GAMES

    @property
    def is_unusual(self) -> bool:
        """Whether a complete trial's score is unlikely. Judging earlier gives false alarms."""
        return self.is_complete and self.probability < UNUSUAL


def opening_position(history: History, day: dt.date) -> int:
    """Return the position after that day's adjustments and before its games."""
    steps = history.steps[history.before(day) : history.after(day)]
    return history.before(day) + sum(isinstance(step, Adjustment) for step in steps)


def scored(listed: Replay[Any], settings: Values, trials: Sequence[Trial]) -> list[TrialScore]:
    if not trials:
        return []
    yardstick = Yardstick(listed, settings, min(trial.opened for trial in trials))
    return [_scored(listed, yardstick, trial) for trial in trials]


def _scored(listed: Replay[Any], yardstick: Yardstick, trial: Trial) -> TrialScore:
    """Score the trial against the list's own rating on the day that it was opened."""
    member, position = trial.member_id, opening_position(listed.history, trial.opened)
    rating = listed.rating_at(position, member)
    measured = yardstick.replay.state_at(position, member)
    rd = yardstick.system.figures(measured, trial.opened).rd or 0.0
    games: list[Played] = []
    passed_over = 0
    for game in yardstick.games[member]:
        in_time = trial.opened <= game.period.date <= (trial.closed or dt.date.max)
        if in_time and len(games) < TRIAL_GAMES:
            opponent = listed.rating_at(game.step, game.outing.opponent_id)
            if whole(opponent) >= whole(rating):
                games.append(game._replace(outing=game.outing._replace(opponent_rating=opponent)))
            else:
                passed_over += 1
    stretch = Stretch(rating, rd, [game.outing for game in games])
    high = stretch.score > stretch.expected
    probability = stretch.probability(yardstick.drawishness, high=high) if games else 1.0
    return TrialScore(trial, games, stretch, passed_over, high, probability)
