import pytest
from pytest import approx

from clubrater.model.event import Entry
from clubrater.rating.federations.estimate import Player
from clubrater.rating.federations.fide import Fide
from clubrater.rating.federations.uschess import UsChess, effective_games, special_rating


def estimates(rules, rating, games, age=None, **figures):
    """Player 0 has the games: each a new opponent's rating, and the score."""

    def entry(rating, **figures):
        return Entry(1, 0, fide_rating=rating, uschess_rating=rating, **figures)

    own = [(number, score) for number, (_, score) in enumerate(games, 1)]
    players = {n: Player(entry(r), None, [(0, 1 - s)]) for n, (r, s) in enumerate(games, 1)}
    return rules.estimates({0: Player(entry(rating, **figures), age, own), **players})


def fide(*arguments, **figures):
    return estimates(Fide(), *arguments, **figures)[0]


def test_fide_rounds_once_and_holds_the_gap_to_400():
    found = fide(1800, [(1900, 1), (1700, 0.5), (2300, 0)])
    assert (found.before, found.after, found.change, found.games, found.k) == (1800, 1808, 8, 3, 20)
    assert str(found.text) == "1808 (+8)"
    assert str(found.working[-1]) == "20 × (1½ − 1.08) = +8.40, which rounds to +8."


@pytest.mark.parametrize(("score", "change"), [(1, 13), (0, -13)])
def test_fide_rounds_a_half_away_from_zero(score, change):
    assert fide(1800, [(1800, score)], fide_k=25).change == change


@pytest.mark.parametrize(("rating", "change"), [(2649, 1), (2650, 0)])
def test_from_2650_the_whole_gap_counts(rating, change):
    both = estimates(Fide(), rating, [(1900, 1)])
    assert (both[0].change, both[1].change) == (change, -2)


@pytest.mark.parametrize(
    ("rating", "age", "given", "games", "k"),
    [
        (2299, 18, None, 1, 40),
        (2299, 19, None, 1, 20),
        (2300, 18, None, 1, 20),
        (2399, None, None, 1, 20),
        (2400, 15, None, 1, 10),
        (2350, 30, 10, 1, 10),
        (1500, 12, None, 17, 40),
        (1500, 12, None, 18, 38),
        (1500, 30, 40, 20, 35),
    ],
)
def test_fides_k(rating, age, given, games, k):
    assert fide(rating, [(rating, 0.5)] * games, age, fide_k=given).k == k


def test_fide_counts_no_game_against_the_unrated():
    found = fide(1800, [(None, 0), (1800, 1)])
    assert (found.change, found.games) == (10, 1)


@pytest.mark.parametrize(
    ("opponents", "scores", "after"),
    [
        ([1600] * 5, [1, 1, 1, 0, 0], 1707),
        ([1600] * 5, [1, 0, 0, 0, 0], 1499),  # 2 of 7 is 29%, worth −158
        ([1600] * 4 + [None], [1, 1, 1, 0, 0], None),
        ([2200] * 5, [0] * 5, None),
        ([2400] * 5, [1] * 5, 2200),
        ([1400] * 5, [0.5, 0, 0, 0, 0], None),
    ],
)
def test_a_first_fide_rating(opponents, scores, after):
    found = fide(None, list(zip(opponents, scores, strict=True)))
    assert (found.before, found.after, found.change, found.k) == (None, after, None, None)


@pytest.mark.parametrize(
    ("rating", "earlier", "games"),
    [(1700, 30, 20.0), (1700, None, 20.0), (1700, 12, 12), (2356, 400, 50), (2356, None, 50)],
)
def test_effective_games(rating, earlier, games):
    assert effective_games(rating, earlier) == approx(games, abs=0.05)


@pytest.mark.parametrize(
    ("old", "effective", "opponents", "score", "new"),
    [
        (1500, 6, [1400, 1550, 1650], 1.5, 1511.111),  # the federation's own example
        (1500, 6, [400], 1, 1500),  # by the plain mean, this win would cost 100 points
        (1500, 6, [2500], 0, 1500),
        (1300, 0, [1500, 1700], 2, 2100),
        (1300, 0, [1000, 1200], 0, 600),
        (1300, 0, [2200, 2300], 0, 1300),
        (500, 0, [1000.1, 2400.3], 1, 1400.1),  # anything from here to 2000.3 expects one point
    ],
)
def test_the_special_formula(old, effective, opponents, score, new):
    assert special_rating(old, effective, opponents, score) == approx(new, abs=1e-3)


def test_us_chess_rates_twice():
    # K is 800 ÷ 51. The first pass leaves the loser on 2392.157, against whom 2400 expects 0.51128.
    found = estimates(UsChess(), 2400, [(2400, 1)])[0]
    assert (found.k, found.after) == approx((15.686, 2407.666), abs=1e-3)


@pytest.mark.parametrize(
    ("opponents", "has_bonus"), [("ab", False), ("abc", True), ("aab", True), ("aaab", False)]
)
def test_a_bonus_takes_three_games_and_no_opponent_thrice(opponents, has_bonus):
    def change(bonus):
        entry = Entry(1, 0, uschess_rating=1500)
        players = {id: Player(entry, None, [("z", 0)] * opponents.count(id)) for id in opponents}
        players["z"] = Player(entry, None, [(id, 1) for id in opponents])
        return UsChess(bonus).estimates(players)["z"].change

    plain = change(100)
    assert change(12) == approx(2 * plain - 12 * 2 if has_bonus else plain)


@pytest.mark.parametrize(("earlier", "change"), [(8, 0), (9, approx(0.14, abs=0.01))])
def test_the_special_formula_ends_after_eight_games(earlier, change):
    assert estimates(UsChess(), 2000, [(900, 1)], uschess_games=earlier)[0].change == change


def test_an_unrated_player_gets_a_performance_and_counts_for_the_opponents():
    found = estimates(UsChess(), None, [(1500, 1), (1700, 0), (1600, 0.5)], uschess_games=40)
    assert (found[0].before, found[0].change) == (None, None)
    assert found[0].after == approx(1600, abs=10)  # the first pass has moved the opponents
    assert found[1].change < 0 < found[2].change


@pytest.mark.parametrize(("age", "after"), [(None, 1300), (40, 1300), (10, 500)])
def test_where_the_games_say_nothing_an_unrated_players_age_decides(age, after):
    assert estimates(UsChess(), None, [(2200, 0)], age)[0].after == after


def test_no_us_chess_rating_is_below_100_or_out_of_reach():
    assert estimates(UsChess(), 110, [(100, 0)] * 3)[0].after == 100
    assert estimates(UsChess(), 1500, [(999_999, 0)])[0].after == 1500
