import random
from math import comb

import pytest

from clubrater.rating.analysis import odds
from clubrater.rating.analysis.fair_play_words import one_in
from clubrater.rating.analysis.odds import Outing, Stretch


def even_games(scores, rd=0.0, opponent_rd=0.0, opponents=99):
    outings = [Outing(n % opponents, 1500, opponent_rd, x) for n, x in enumerate(scores)]
    return Stretch(1500, rd, outings)


@pytest.fixture
def no_form(monkeypatch):
    monkeypatch.setattr(odds, "FORM", 0.0)


def test_with_sure_ratings_and_no_draws_it_is_the_binomial(no_form):
    stretch = even_games([1, 1] + [0] * 8)
    assert stretch.probability(0, high=False) == pytest.approx((1 + 10 + comb(10, 2)) / 1024)
    assert stretch.probability(0, high=True) == pytest.approx(1 - 11 / 1024)


def test_draws_make_a_clean_run_rarer(no_form):
    # A fifth drawn leaves 40% for each side.
    assert even_games([0] * 6).probability(0.8, high=False) == pytest.approx(0.4**6)
    with_a_draw = even_games([1] * 5 + [0.5]).probability(0.8, high=True)
    assert with_a_draw == pytest.approx(0.4**6 + 6 * 0.2 * 0.4**5)


def test_colour_counts():
    assert Outing(1, 1500, 0, 1, 400).expected(1500) == pytest.approx(10 / 11)


@pytest.mark.parametrize("high", [False, True])
def test_an_unsure_rating_gives_what_playing_it_out_gives(high):
    dice, opponents, tries = random.Random(1), [1300, 1450, 1500, 1550, 1600, 1750], 30_000
    scores = [1, 1, 1, 1, 1, 0] if high else [1, 0, 0, 0, 0, 0]
    extreme = 0
    for _ in range(tries):
        strength = dice.gauss(1500, 120) + dice.gauss(0, odds.FORM)
        wins = sum(dice.random() < 1 / (1 + 10 ** ((x - strength) / 400)) for x in opponents)
        extreme += wins >= 5 if high else wins <= 1
    outings = [Outing(x, x, 0, score) for x, score in zip(opponents, scores, strict=True)]
    found = Stretch(1500, 120, outings).probability(0, high=high)
    assert found == pytest.approx(extreme / tries, rel=0.05)


def test_losing_to_one_unknown_again_and_again_is_less_odd_than_to_many():
    one, many = (even_games([0] * 9, 60, 200, n).probability(0.8, high=False) for n in (1, 9))
    assert one > 10 * many


@pytest.mark.parametrize(
    ("probability", "text"),
    [(0.43, "43%"), (0.05, "1 in 20"), (1 / 1234, "1 in 1,200"), (0, "under 1 in a million")],
)
def test_a_chance_in_words(probability, text):
    assert str(one_in(probability)) == text


def test_a_bound_is_not_said_to_be_under_anything():
    assert str(one_in(1e-9, is_bound=True)) == "1 in a million"
