"""What must hold for any history, under any settings."""

import datetime as dt
import math
import tempfile
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from clubrater.club.club import Club
from clubrater.club.events import games
from clubrater.club.members import members
from clubrater.model.rating_list import HIGHEST_RATING, HIGHEST_RD, Adjustment, Opening
from clubrater.model.result import Result
from clubrater.model.settings import declared
from clubrater.rating.explain import movements
from clubrater.rating.history import Period
from clubrater.rating.replay import Replay
from clubrater.rating.system import rating_of
from clubrater.rating.systems import SYSTEMS
from tests.rating.ledger import day
from tests.support import figures, join, new_event

pytestmark = pytest.mark.parametrize("name", SYSTEMS)
PLAYERS = range(1, 6)
PAIRS = st.sampled_from([(a, b) for a in PLAYERS for b in PLAYERS if a != b])
RATINGS = st.floats(800, 2500) | st.sampled_from([0.0, float(HIGHEST_RATING)])
RDS = st.none() | st.floats(1, HIGHEST_RD)
GAMES = st.lists(st.tuples(PAIRS, st.sampled_from([1.0, 0.5, 0.0])), min_size=1, max_size=6)
OPENINGS = st.dictionaries(
    st.sampled_from(PLAYERS),
    st.builds(Opening, rating=st.none() | RATINGS, games=st.none() | st.integers(0, 40), rd=RDS),
)
STEPS = st.lists(
    st.tuples(
        st.sampled_from([0, 1, 7, 45, 4000]),
        GAMES | st.tuples(st.sampled_from(PLAYERS), RATINGS, RDS),
    ),
    max_size=8,
)


def systems(name):
    """With each setting at its default, at either end of its range, or at any choice."""
    values = {
        key: st.sampled_from(list(one.choices) or [one.default, one.low, one.high]).map(one.read)
        for key, one in declared(SYSTEMS[name]).items()
    }
    return st.builds(SYSTEMS[name], **values)


def history(drawn, start=0):
    steps = []
    for number, (wait, step) in enumerate(drawn):
        start += wait
        if isinstance(step, tuple):
            steps.append(Adjustment(1, step[0], day(start), *step[1:], "Coaching"))
        else:
            rated = [(n, *pair, score) for n, (pair, score) in enumerate(step)]
            steps.append(Period(day(start), 1, number, rated))
    return steps


def replayed(system, openings, steps):
    replay = Replay(system)
    replay.update(openings, dt.date.min, steps)
    return replay


def changes(replay):
    steps = enumerate(replay.history.steps)
    return [replay.changes(index) for index, step in steps if isinstance(step, Period)]


def states(replay, position):
    return [replay.state_at(position, player) for player in PLAYERS]


@settings(max_examples=30)
@given(st.data(), OPENINGS, STEPS, GAMES)
def test_the_order_of_entry_changes_none_of_a_periods_changes(name, data, openings, drawn, last):
    system = data.draw(systems(name))
    *earlier, period = history([*drawn, (7, last)])
    shuffled = replace(period, games=data.draw(st.permutations(period.games)))

    def outcome(period):
        workings, after = replayed(system, openings, [*earlier, period]).rework(len(earlier))
        changes = {(w.member_id, getattr(w, "game_id", None)): w.change for w in workings}
        return changes | {player: rating_of(state) for player, state in after.items()}

    assert outcome(shuffled) == approx(outcome(period), rel=1e-6, abs=1e-6)


@settings(max_examples=30)
@given(st.data(), OPENINGS, STEPS, OPENINGS, STEPS, st.integers(0, 60))
def test_a_resumed_replay_equals_a_full_one_exactly(name, data, openings, drawn, new, later, cut):
    system, steps, tail = data.draw(systems(name)), history(drawn), history(later, cut)
    reopened = data.draw(st.sampled_from([openings, openings | new, new]))
    resumed = replayed(system, openings, steps)
    changes(resumed)
    resumed.update(reopened, day(cut), tail)
    full = replayed(system, reopened, [step for step in steps if step.date < day(cut)] + tail)
    for position in range(len(full.history.steps) + 1):
        assert states(resumed, position) == states(full, position)
        assert resumed.ratings_at(position) == full.ratings_at(position)
    assert changes(resumed) == changes(full)
    assert [movements(resumed, p) for p in PLAYERS] == [movements(full, p) for p in PLAYERS]


@settings(max_examples=30)
@given(st.data(), OPENINGS, STEPS)
def test_every_figure_is_finite_and_every_point_accounted_for(name, data, openings, drawn):
    system, steps = data.draw(systems(name)), history(drawn)
    replay = replayed(system, openings, steps)
    for player, state in zip(PLAYERS, states(replay, len(steps)), strict=True):
        line = system.figures(state, dt.date.max)
        assert all(map(math.isfinite, (line.rating, line.k, line.rd or 0, line.volatility or 0)))
        if moves := movements(replay, player):
            first = moves[0]
            start = first.working.rating if first.working else first.rating - first.change
            assert moves[-1].rating == line.rating
            assert start + sum(move.change for move in moves) == approx(line.rating, abs=1e-6)
            assert all(move.words() for move in moves)


@settings(max_examples=30)
@given(st.data(), OPENINGS, STEPS, GAMES)
def test_a_members_own_arithmetic_is_that_of_the_whole_period(name, data, openings, drawn, last):
    steps = history([*drawn, (7, last)])
    replay, index = replayed(data.draw(systems(name)), openings, steps), len(steps) - 1
    workings, after = replay.rework(index)
    for player in after:
        own = [working for working in workings if working.member_id == player]
        assert replay.rework(index, player) == (own, {player: after[player]})


@settings(max_examples=30)
@given(st.data(), OPENINGS, STEPS, GAMES)
def test_a_forecast_is_a_probability_blind_to_its_own_results(name, data, openings, drawn, last):
    system = data.draw(systems(name))
    *earlier, period = history([*drawn, (7, last)])
    before = dict(zip(PLAYERS, states(replayed(system, openings, earlier), 99), strict=True))
    reversed_ = replace(period, games=[(*game[:3], 1 - game[3]) for game in period.games])
    forecasts = system.forecast(period, before)
    assert forecasts == system.forecast(reversed_, before)
    assert all(0 <= forecast <= 1 for forecast in forecasts)


RESULTS = (Result.WHITE_WINS, Result.DRAW, Result.BLACK_WINS, Result.POSTPONED)
BOARD = st.tuples(PAIRS, st.sampled_from(RESULTS), st.integers(0, 3).map(lambda n: day(20 * n)))


@settings(max_examples=6)
@given(st.lists(st.tuples(BOARD, BOARD), min_size=4, max_size=8), RATINGS)
def test_a_corrected_club_equals_one_entered_correctly(name, boards, rating):
    def entered(path, boards, first_rating):
        club = Club.create(path, "Knights", name)
        for player in PLAYERS:
            join(club, f"Player {player}", first_rating if player == 1 else None)
        section = new_event(club, "loose")
        return club, [games.add_game(club, section.id, None, *pair, *x) for pair, *x in boards]

    with tempfile.TemporaryDirectory() as folder:
        right, _ = entered(Path(folder, "right.club"), [board for _, board in boards], rating)
        mended, wrong = entered(Path(folder, "wrong.club"), [board for board, _ in boards], 1500)
        with right, mended:
            for game, (_, ((white, black), result, date)) in zip(wrong, boards, strict=True):
                figures(mended)  # so that each correction resumes a replay
                game = replace(game, white_id=white, black_id=black, result=result, date=date)
                games.correct_game(mended, game)
            figures(mended)
            members.edit_member(mended, mended.members[1], [Opening(1, rating=rating)])
            assert figures(mended) == figures(right)
