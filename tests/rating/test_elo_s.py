import pytest

from tests.rating.ledger import DRAW, LOSS, WIN, Ledger, by_heading

HOT, COLD, TWELVE = "W" * 16, "L" * 16, "W" * 12 + "L" * 4


def game(own, other, score, **settings):
    """Each player is a rating, or a rating and a record. Returns both sides' arithmetic."""
    ledger = Ledger("elo-s", **settings)
    players = [
        ledger.with_record(*each) if isinstance(each, tuple) else ledger.player(each)
        for each in (own, other)
    ]
    ledger.period((*players, score))
    return [ledger.last_game(player) for player in players]


@pytest.mark.parametrize(
    ("own", "other", "score", "k", "expected", "change"),
    [
        (1000, 1000, WIN, 25, 0.50, 13),
        (1000, 1000, LOSS, 25, 0.50, -13),
        (2600, 2600, WIN, 10, 0.50, 5),
        (2600, 2600, LOSS, 10, 0.50, -5),
        (1000, 1300, WIN, 25, 0.16, 21),
        (1000, 1300, LOSS, 25, 0.16, -4),
        (1000, (1300, HOT), WIN, 25, 0.06, 24),
        ((1300, HOT), 1000, LOSS, 25, 0.94, -24),
        ((1000, HOT), 1000, WIN, 25, 0.60, 10),
        ((1000, HOT), 1000, LOSS, 25, 0.60, -15),
        ((1000, COLD), 1000, WIN, 25, 0.40, 15),
        ((1000, COLD), 1000, LOSS, 25, 0.40, -10),
        ((1000, COLD), (1300, HOT), WIN, 25, 0.06, 24),
        ((1500, TWELVE), 1500, DRAW, 25, 0.55, -1),
        (2100, 900, WIN, 25, 0.84, 4),
    ],
)
def test_worked_values(own, other, score, k, expected, change):
    working = game(own, other, score)[0]
    assert (working.k, working.expected, working.change) == (k, expected, change)


def test_a_newcomer_who_breaks_a_full_streak_gains_28():
    ledger = Ledger("elo-s")
    newcomer, hot = ledger.player(1000, games=0), ledger.with_record(1300, HOT)
    ledger.period((newcomer, hot, WIN))
    assert (ledger.line(newcomer).rating, ledger.line(hot).rating) == (1028, 1276)


@pytest.mark.parametrize(
    ("streaks", "score", "changes"),
    [
        ("bonus", WIN, [13, -13]),
        ("bonus", LOSS, [-15, 15]),
        ("bonus", DRAW, [0, 0]),
        ("off", WIN, [13, -13]),
        ("off", LOSS, [-13, 13]),
        ("on", DRAW, [-3, 3]),
    ],
)
def test_when_a_hot_players_form_counts(streaks, score, changes):
    assert [side.change for side in game((1000, HOT), 1000, score, streaks=streaks)] == changes


@pytest.mark.parametrize(("window", "shift"), [("neutral", 1), ("scaled", 10)])
def test_a_short_record(window, shift):
    assert game((1000, "WWW"), 1000, WIN, short_window=window)[0].shift == shift


def test_only_the_last_sixteen_games_make_the_form():
    assert game((1000, COLD + HOT), 1000, WIN)[0].shift == 10


@pytest.mark.parametrize(("cap", "change"), [(50, 13), (70, 18), (100, 25)])
def test_the_cap_is_a_setting(cap, change):
    assert [side.change for side in game(1000, 1800, WIN, cap=cap)] == [change, -change]


def test_a_win_never_costs_points_even_with_no_cap():
    assert [side.change for side in game((1800, HOT), 1000, WIN, cap=100)] == [0, 0]


@pytest.mark.parametrize(
    ("opening", "k", "tier"),
    [
        ({}, 30, "newcomer"),
        ({"games": 30}, 25, "regular"),
        ({"rating": 1500}, 25, "regular"),
        ({"rating": 1500, "games": 29}, 30, "newcomer"),
        ({"rating": 2199, "games": 30}, 25, "regular"),
        ({"rating": 2200, "games": 0}, 15, "master"),
        ({"rating": 1900, "peak": 2399}, 15, "master"),
        ({"rating": 1900, "peak": 2400}, 10, "senior master"),
        ({"rating": 2400, "peak": 1000}, 10, "senior master"),
    ],
)
def test_k_from_the_opening_values(opening, k, tier):
    ledger = Ledger("elo-s")
    line = ledger.line(ledger.player(**opening))
    assert (line.k, line.tier) == (k, tier)


def test_the_thirtieth_game_is_a_newcomers_last():
    ledger = Ledger("elo-s")
    al, bo = ledger.player(1500, games=29), ledger.player(1500)
    ledger.period((al, bo, DRAW))
    ledger.period((al, bo, DRAW))
    assert [move.working.k for move in ledger.moves(al)] == [30, 25]


def test_a_band_once_reached_by_play_or_adjustment_is_kept():
    ledger = Ledger("elo-s")
    al, bo, cy = ledger.player(2190), ledger.player(2190), ledger.player(1500)
    ledger.period((al, bo, WIN))
    ledger.period((al, bo, LOSS))
    ledger.adjust(cy, 2400)
    ledger.adjust(cy, 1500)
    # 2203 against 2177 expects 54%, and 15 × 0.54 is 8.1.
    assert (ledger.line(al).rating, ledger.line(al).k, ledger.line(cy).k) == (2195, 15, 10)


def test_a_lone_master_has_a_streak_and_no_form():
    ledger = Ledger("elo-s")
    line = ledger.line(ledger.with_record(2200, HOT))
    assert (line.streak, line.form) == ("W16", 0)


def test_form_goes_by_the_opponents_band_then_and_the_players_band_now():
    ledger = Ledger("elo-s")
    al, bo = ledger.player(1500), ledger.player(1500)
    ledger.period(*[(al, bo, WIN)] * 4)
    ledger.adjust(bo, 2300)
    ledger.period(*[(al, bo, LOSS)] * 6)
    assert ledger.line(al).form == 2
    ledger.adjust(al, 2300)
    assert ledger.line(al).form == -3


def test_changes_are_rounded_game_by_game_from_the_ratings_before_the_period():
    ledger = Ledger("elo-s", start=1000)
    al, bo = ledger.player(1000), ledger.player()
    ledger.period((al, bo, WIN), (bo, al, LOSS))
    assert (ledger.line(al).rating, ledger.line(bo).rating) == (1026, 970)


@pytest.mark.parametrize(
    ("floor", "before", "score", "after"),
    [(100, 105, LOSS, 100), (100, 60, LOSS, 60), (100, 60, WIN, 73), (1000, 1005, LOSS, 1000)],
)
def test_losses_stop_at_the_floor_which_raises_nobody(floor, before, score, after):
    ledger = Ledger("elo-s", floor=floor)
    al = ledger.player(before)
    ledger.period((al, ledger.player(before), score))
    assert ledger.line(al).rating == after == before + sum(m.change for m in ledger.moves(al))


def test_time_plays_no_part():
    ledger = Ledger("elo-s")
    al, bo = ledger.player(1000), ledger.player(1000)
    ledger.period((al, bo, DRAW))
    ledger.period((al, bo, WIN), on=3000)
    assert ledger.line(al, on=3000).rating == 1013


@pytest.mark.parametrize(("streaks", "forecast"), [("on", 0.6), ("bonus", 0.5), ("off", 0.5)])
def test_a_forecast_has_the_shift_only_when_streaks_are_on(streaks, forecast):
    ledger = Ledger("elo-s", streaks=streaks)
    assert ledger.forecast(ledger.with_record(1000, HOT), ledger.player(1000)) == forecast


def test_no_forecast_is_certain():
    ledger = Ledger("elo-s", cap=100)
    al, bo = ledger.player(2000), ledger.player(1000)
    assert (ledger.forecast(al, bo), ledger.forecast(bo, al)) == (0.99, 0.01)


def test_the_words_give_band_table_cap_forms_and_shift():
    words = by_heading(game((1000, "LLLLD"), (1300, HOT), WIN)[0].words())
    assert "below 2200" in words["K"]
    assert "expects 15%, which the cap holds to 16%" in words["Elo's table"]
    assert words["Own form"] == "−2, from L L L L D"
    assert "−12, held to −10, so the expected score is 6%" in words["Shift"]
    assert words["Change"] == "25 × (1 − 0.06) = +23.50, which rounds to +24."
