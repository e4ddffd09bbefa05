from math import sqrt

import pytest
from pytest import approx

from tests.rating.ledger import DRAW, LOSS, WIN, Ledger, by_heading

GLICKMANS = [(1400, 30, WIN), (1550, 100, LOSS), (1700, 300, LOSS)]
both_systems = pytest.mark.parametrize("system", ["glicko", "glicko2"])


def rated(rating, rd, games, system="glicko", **settings):
    """One period of games, each an opponent's rating and RD, and the score."""
    ledger = Ledger(system, **settings)
    al = ledger.player(rating, rd=rd)
    ledger.period(*((al, ledger.player(other, rd=its), score) for other, its, score in games))
    return ledger, al


@pytest.mark.parametrize(
    ("rd", "games", "rating", "rd_after", "k"),
    [
        (200, GLICKMANS, 1464.106, 151.399, None),
        (200, [(1500, 50, WIN)], 1585.931, 173.865, 171.86),
        (50, [(1500, 50, WIN)], 1506.966, 49.502, 13.93),
        (350, [(1500, 350, WIN)], 1662.212, 290.231, 324.42),
    ],
)
def test_worked_values(rd, games, rating, rd_after, k):
    ledger, al = rated(1500, rd, games)
    assert (ledger.line(al).rating, ledger.line(al).rd) == approx((rating, rd_after), abs=5e-4)
    assert k is None or ledger.last_game(al).k == approx(k, abs=5e-3)


def test_the_steps_of_glickmans_example():
    ledger, al = rated(1500, 200, GLICKMANS)
    games = [move.working for move in ledger.moves(al)]
    assert [game.g for game in games] == approx([0.9955, 0.9531, 0.7242], abs=5e-5)
    assert [game.expected for game in games] == approx([0.639, 0.432, 0.303], abs=5e-4)
    assert games[0].figures()["prior_precision"] == 1 / 200**2
    # His d² is 53,670.85, from figures rounded on the way.
    assert 1 / sum(game.figures()["information"] for game in games) == approx(53_671, rel=1e-3)


def test_a_lopsided_game_has_the_higher_k():
    ledger, al = rated(1500, 200, [(1900, 50, LOSS)])
    assert ledger.last_game(al).k == approx(205, abs=0.5)


@both_systems
@pytest.mark.parametrize(
    ("settings", "opening", "rating", "rd"),
    [
        ({}, {}, 1200, 350),
        ({}, {"rating": 1700}, 1700, 100),
        ({}, {"rating": 1700, "rd": 60}, 1700, 60),
        ({"start": 900, "start_rd": 200}, {}, 900, 200),
        ({"seeded_rd": 70}, {"rating": 0}, 0, 70),
    ],
)
def test_start_values_do_not_age_before_a_first_game(system, settings, opening, rating, rd):
    ledger = Ledger(system, **settings)
    line = ledger.line(ledger.player(**opening), on=900)
    assert (line.rating, line.rd) == (rating, rd)


@pytest.mark.parametrize(
    ("settings", "days", "rd"),
    [
        ({}, 90, sqrt(49.502**2 + 3 * 30**2)),
        ({"c": 60}, 15, sqrt(49.502**2 + 60**2 / 2)),
        ({"c": 0}, 9000, 49.502),
        ({}, 9000, 350),
        ({"start_rd": 200}, 9000, 350),
        ({"start_rd": 500}, 9000, 500),
    ],
)
def test_rd_grows_with_time_on_a_list_and_into_the_next_game(settings, days, rd):
    ledger, al = rated(1500, 50, [(1500, 50, WIN)], **settings)
    line = ledger.line(al, on=days)
    assert (line.rating, line.rd) == approx((1506.966, rd), abs=1e-3)
    bo = ledger.player()
    ledger.period((al, bo, DRAW), on=days)
    assert (ledger.last_game(al).rd_before, ledger.last_game(bo).opponent_rd) == approx(
        (rd, rd), abs=1e-3
    )


@both_systems
@pytest.mark.parametrize("side", [1, -1])
def test_a_periods_change_is_held_to_700(system, side):
    ledger, al = rated(1200, 350, [(1200 + side * 800, 30, (1 + side) / 2)] * 5, system)
    *games, limit = ledger.moves(al)
    assert ledger.line(al).rating == 1200 + side * 700
    assert sum(game.change for game in games) == approx(side * 2900, abs=50)
    assert sum(game.change for game in games) + limit.change == approx(side * 700)
    assert "held to 700" in str(limit.note)


@both_systems
@pytest.mark.parametrize(("settings", "rd"), [({}, 30), ({"min_rd": 45}, 45)])
def test_rd_stops_at_its_lowest(system, settings, rd):
    ledger, al = rated(1500, 31, [(1500, 30, DRAW)] * 40, system, **settings)
    assert ledger.line(al).rd == rd
    assert f"RD is then {rd}.0, the lowest" in by_heading(ledger.last_game(al).words())["Change"]


@both_systems
def test_whites_advantage_counts_inside_the_expected_score_only(system):
    ledger, al = rated(1470, 80, [(1500, 80, DRAW)], system, white=30)
    assert (ledger.last_game(al).expected, ledger.last_game(al + 1).expected) == (0.5, 0.5)
    assert (ledger.line(al).rating, ledger.forecast(al, al + 1)) == (1470, 0.5)


@both_systems
@pytest.mark.parametrize(
    ("settings", "start"),
    [
        ({"newcomers": "field"}, 1700),
        ({"newcomers": "field", "newcomer_offset": -150}, 1550),
        ({"newcomer_offset": -150}, 1200),
    ],
)
def test_where_newcomers_start(system, settings, start):
    ledger = Ledger(system, **settings)
    al, bo, cy, di = ledger.player(), ledger.player(), ledger.player(1500), ledger.player(1900)
    ledger.player(2500)  # not in the period
    ledger.period((al, bo, DRAW), (cy, di, WIN), (cy, bo, WIN))
    assert (ledger.line(al).rating, ledger.last_game(cy).opponent_rating) == (start, start)


def test_a_field_is_of_those_who_have_a_rating_and_without_any_the_start_holds():
    ledger = Ledger("glicko", newcomers="field", newcomer_offset=-100)
    al, bo, cy = ledger.player(), ledger.player(), ledger.player()
    ledger.period((al, bo, WIN))
    ledger.period((al, cy, WIN))
    assert ledger.last_game(bo).rating == 1200
    assert ledger.last_game(cy).rating == approx(1362.212 - 100, abs=1e-3)


@both_systems
@pytest.mark.parametrize(
    ("rd", "k", "tier"),
    [
        (50, 14.1, "steady"),
        (96, 49.3, "steady"),
        (97, 50.2, "settling"),
        (142, 99.5, "settling"),
        (143, 100.7, "unsure"),
        (350, 350.0, "unsure"),
    ],
)
def test_the_listed_k_is_that_of_an_even_game_against_a_known_opponent(system, rd, k, tier):
    ledger = Ledger(system)
    line = ledger.line(ledger.player(1500, rd=rd))
    assert (line.k, line.tier) == (approx(k, abs=0.06), tier)


def test_form_is_shown_over_all_games_and_moves_no_rating():
    ledger = Ledger("glicko")
    hot = ledger.with_record(2300, "L" + "W" * 16)
    assert (ledger.line(hot).form, ledger.line(hot).streak) == (10, "W16")
    ledger.period((hot, ledger.player(2300), WIN))
    assert ledger.last_game(hot).expected == 0.5


def test_an_adjustment_keeps_the_rd_or_sets_one_that_grows_from_its_date():
    ledger, al = rated(1500, 50, [(1500, 50, WIN)])
    bo = al + 1
    ledger.adjust(al, 1800, on=60)
    ledger.adjust(bo, 1800, rd=40, on=60)
    assert (ledger.line(al).rating, ledger.line(bo).rd) == (1800, 40)
    assert ledger.line(al, on=90).rd == approx(sqrt(49.502**2 + 3 * 30**2), abs=1e-3)
    assert ledger.line(bo, on=90).rd == approx(50)


@both_systems
def test_a_forecast_allows_for_both_deviations(system):
    ledger = Ledger(system)
    al, bo = ledger.player(1400, rd=80), ledger.player(1500, rd=150)
    assert ledger.forecast(al, bo) == approx(0.376, abs=5e-4)  # from Glickman's paper


def test_the_words_go_from_what_was_known_to_the_new_rd():
    ledger, al = rated(1500, 200, [(1500, 50, WIN)])
    words = by_heading(ledger.last_game(al).words())
    assert "0.50 of a point better" in words["In short"] and "worth 172" in words["In short"]
    assert "(RD) 200.0" in words["Known before"] and "25.00 millionths" in words["Known before"]
    assert "8.08" in words["Game added"] and "33.08" in words["Game added"]
    assert "= 171.9" in words["Effective K"]
    assert words["Change"] == "171.9 × (1 − 0.500) = +85.9. RD is then 173.9."
