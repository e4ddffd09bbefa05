"""The account of a rating: each game, adjustment and limit that has moved it."""

import datetime as dt
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from clubrater.model.ids import EventId, MemberId
from clubrater.model.rating_list import Adjustment
from clubrater.model.words import NOTHING, Message, msg, sentences
from clubrater.rating.elo_s import EloS
from clubrater.rating.elo_s_working import record_of
from clubrater.rating.form import WINDOW, letter_label
from clubrater.rating.history import Period
from clubrater.rating.replay import Replay
from clubrater.rating.stakes import GameAndMember, Stake
from clubrater.rating.system import CHANGE, GameWorking, Limit, Paragraph, State, rating_of


@dataclass(frozen=True, slots=True)
class Movement:
    """A game or, with a note in its place, an adjustment or a limit."""

    date: dt.date
    event_id: EventId | None
    round: int | None
    change: float
    rating: float  # after the whole period
    working: GameWorking | None = None
    note: Message | None = None
    adjustment: Adjustment | None = None
    rd_before: float | None = None  # as a list would show them, before and after the period
    rd: float | None = None

    def words(self) -> list[Paragraph]:
        """Return the arithmetic step by step, each with a heading."""
        if self.working:
            return self.working.words()
        words = msg(
            "{note}. That is {change:signed}, to {rating:whole}.",
            note=self.note or NOTHING,
            change=self.change,
            rating=self.rating,
        )
        return [(CHANGE, words)]


def movements(replay: Replay[Any], member_id: MemberId) -> list[Movement]:
    """Return all that has moved the member's rating, oldest first."""
    career = replay.history.careers[member_id]
    steps = sorted({*career.steps, *career.adjustments})
    return [move for index in steps for move in _movements_at(replay, index, member_id)]


def _movements_at(replay: Replay[Any], index: int, member_id: MemberId) -> list[Movement]:
    step, system = replay.history.steps[index], replay.system
    before = replay.state_at(index, member_id)

    def moving_to(after: State) -> Callable[..., Movement]:
        rd_before, rd = (system.figures(state, step.date).rd for state in (before, after))
        return partial(Movement, step.date, rating=rating_of(after), rd_before=rd_before, rd=rd)

    if isinstance(step, Adjustment):
        after = system.adjusted(before, step)
        note = msg("Adjustment: {reason}", reason=step.reason)
        change = rating_of(after) - rating_of(before)
        return [moving_to(after)(None, None, change, note=note, adjustment=step)]
    workings, states = replay.rework(index, member_id)
    moved = partial(moving_to(states[member_id]), step.event_id, step.round)
    return [
        moved(each.change, note=each.note)
        if isinstance(each, Limit)
        else moved(each.change, working=each)
        for each in workings
    ]


def form_record(replay: Replay[Any], member_id: MemberId) -> Message:
    """Return the results behind the member's present form, oldest first."""
    state = replay.state_at(len(replay.history.steps), member_id)
    scores = replay.history.careers[member_id].scores[-WINDOW:]
    if scores and isinstance(replay.system, EloS):
        return record_of(state)
    return sentences(*map(letter_label, scores))


def game_changes(
    replay: Replay[Any], position: int, period: Period
) -> Mapping[GameAndMember, Stake]:
    """Return the period's rating changes, or none if another step stands at that position."""
    for step in replay.history.steps[position : position + 1]:
        if isinstance(step, Period) and replace(step, games=period.games) == period:
            return replay.changes(position)
    return {}
