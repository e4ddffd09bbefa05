import datetime as dt
from dataclasses import replace
from math import log

import pytest

from clubrater.model.errors import ClubError
from clubrater.model.rating_list import Adjustment, Opening, RatingList
from clubrater.rating.analysis.candidate import Candidate, tried
from clubrater.rating.analysis.compare import compare, with_fit
from clubrater.rating.analysis.forecasts import Record, period_loss
from clubrater.rating.analysis.interval import Verdict
from clubrater.rating.analysis.work import finished
from clubrater.rating.elo_s import EloS
from clubrater.rating.glicko import Glicko
from clubrater.rating.history import Period
from tests.rating.analysis.simulation import Simulation

DAY = dt.date(2025, 1, 7)


def period(*games, week=0):
    return Period(DAY + dt.timedelta(weeks=week), 1, None, [(0, *game) for game in games])


def compared(record, test_from=None, system="glicko", **settings):
    return finished(compare(record, RatingList("Standard", system, settings), test_from))


def showing(system, *steps, openings=None):
    return finished(tried(system, Record(steps, openings or {}), DAY))


def reversed_from(record, index):
    """Every result from that step on is another."""
    other = {1.0: 0.0, 0.0: 0.5, 0.5: 1.0}
    later = [
        replace(step, games=[(*game[:3], other[game[3]]) for game in step.games])
        for step in record.steps[index:]
    ]
    return Record((*record.steps[:index], *later), record.openings)


def test_a_draw_is_half_a_win_and_half_a_loss():
    games = period((1, 2, 1.0), (3, 4, 0.0), (5, 6, 0.5))
    expected = -log(0.8) - log(0.2) - (log(0.8) + log(0.2)) / 2
    assert period_loss(games, [0.8] * 3) == pytest.approx(expected)


def test_an_upset_across_the_whole_scale_costs_a_finite_loss():
    openings = {1: Opening(rating=9999, rd=1), 2: Opening(rating=0, rd=1)}
    assert 20 < showing(Glicko(), period((1, 2, 0.0)), openings=openings).log_loss < 30


def test_the_forecast_uses_both_deviations():
    # √(80² + 150²) = 170, whose g is 0.880; and 1 / (1 + 10^(0.880 × 100 / 400)) = 0.376.
    openings = {1: Opening(rating=1400, rd=80), 2: Opening(rating=1500, rd=150)}
    [[forecast]] = showing(Glicko(), period((1, 2, 1.0)), openings=openings).forecasts
    assert forecast == pytest.approx(0.376, abs=0.0005)


@pytest.mark.parametrize("settings", [{}, {"newcomers": "field", "streaks": "bonus", "white": 30}])
@pytest.mark.parametrize("changed_from", [20, 25])
def test_no_forecast_uses_a_result_of_its_own_period_or_later(settings, changed_from):
    record = Simulation(1, members=12).play(15, rounds=2).record
    test_from = record.steps[20].date
    real, other = (
        finished(with_fit(compared(each, test_from, **settings)))
        for each in (record, reversed_from(record, changed_from))
    )
    known = changed_from - 20 + 1
    assert len(real.candidates) == 6
    for one, two in zip(real.candidates, other.candidates, strict=True):
        assert one.settings == two.settings
        assert one.forecasts[:known] == two.forecasts[:known]
        assert (one.forecasts[known] != two.forecasts[known]) == (one.name != "coin")


def test_an_adjustment_counts_from_its_day():
    raised = Adjustment(1, 1, DAY + dt.timedelta(7), 1500, None, "Coaching")
    steps = period((1, 2, 0.5)), raised, period((1, 2, 0.5), week=1)
    candidate = showing(EloS(), *steps)
    assert candidate.forecasts == [[0.5], [0.84]]
    assert candidate.drift == 0  # the director's 300 points are no drift


def test_the_last_third_of_the_periods_is_scored_by_default():
    record = Record([period((1, 2, 1.0), week=week) for week in range(9)], {})
    comparison = compared(record)
    assert comparison.test_from == DAY + dt.timedelta(weeks=6)
    assert {candidate.games for candidate in comparison.candidates} == {3}
    assert comparison.named("coin").log_loss == pytest.approx(log(2))


def test_a_date_after_the_last_game_is_refused():
    with pytest.raises(ClubError, match="no later than 7 January 2025"):
        compared(Record([period((1, 2, 1.0))], {}), DAY + dt.timedelta(1))


def test_swing_and_drift_of_a_first_game():
    # Between two RDs of 350, the effective K is 324.42.
    candidate = showing(Glicko(), period((1, 2, 1.0)))
    assert (candidate.swing, candidate.drift) == pytest.approx((162.212, 0), abs=0.001)


def test_drift_is_what_unequal_ks_add_and_an_opening_rating_is_no_newcomer():
    candidate = showing(EloS(), period((1, 2, 1.0)), openings={2: Opening(rating=1200)})
    assert (candidate.swings, candidate.drift) == ([15], (15 - 13) / 2)


def test_being_placed_at_the_field_is_no_swing():
    openings = {2: Opening(rating=1900)}
    candidate = showing(Glicko(newcomers="field"), period((1, 2, 0.5)), openings=openings)
    assert (candidate.swing, candidate.drift) == pytest.approx((0, 700 / 2))


def test_a_newcomer_is_one_for_ten_games():
    steps = [period((1, 2, 0.5), week=week) for week in range(12)]
    assert len(showing(EloS(), *steps).swings) == 2 * 10


def test_calibration_joins_a_thin_group_to_its_neighbour():
    candidate = Candidate("x", "X", None)
    for forecast, score, games in ((0.25, 0.0, 15), (0.25, 1.0, 5), (0.7, 1.0, 20), (0.95, 0.0, 5)):
        candidate.score(period(*[(1, 2, score)] * games), [forecast] * games)
    low, high = candidate.calibration()
    assert low == (0.25, 0.25, 20)
    assert high == pytest.approx((0.75, 0.8, 25))


def verdicts(comparison):
    return [answer.verdict for answer in comparison.answers]


def test_time_helps_where_strength_wanders_even_if_the_club_has_switched_it_off():
    record = Simulation(2, wander=40).play(240).record
    comparison = compared(record, c=0, streaks="off")
    assert verdicts(comparison)[:2] == [Verdict.BETTER] * 2
    assert str(comparison.answers[1].reason).startswith("Glicko with c = 30 forecast better than")
    assert comparison.answers[2].gain.mean != 0
    assert comparison.named("glicko").settings["c"] == 0


def test_a_fast_clock_harms_where_strength_is_fixed():
    record = Simulation(2, juniors=0, wander=0, form=0).play(240).record
    assert verdicts(compared(record, c=200))[1] is Verdict.WORSE


def test_a_short_history_is_too_few_games_to_tell():
    comparison = compared(Simulation(3).play(12).record)
    assert verdicts(comparison) == [Verdict.UNCLEAR] * 3
    assert "100 games in 10 periods" in str(comparison.answers[1].reason)
