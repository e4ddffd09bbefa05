"""A mistyped year, and a rating period with too many games."""

import datetime as dt

import pytest

from clubrater.club.lookup import list_named
from clubrater.club.ratings.doubts import list_warnings
from clubrater.club.ratings.postings import outdated, publish
from clubrater.club.ratings.ratings import rating_table, set_rules
from clubrater.club.safety.check import check
from tests.cli.test_commands import run
from tests.support import HEADER, TODAY, lines, texts

MISTYPED = HEADER + "2024-01-01,E,,Al,Bo,1-0\n2024-01-01,E,,Cy,Di,1-0\n2142-01-01,E,,Al,Bo,1-0\n"


def match(games, rounds=False):
    """Al scores 60% in one day."""
    results = ["1-0", "0-1", "1-0", "0-1", "1-0"] * (games // 5)
    rows = (f"2024-01-01,Blitz,{n if rounds else ''},Al,Bo,{x}\n" for n, x in enumerate(results, 1))
    return HEADER + "".join(rows)


def warnings(club):
    return texts(list_warnings(club, list_named(club)))


def test_a_game_in_the_future_neither_dates_the_list_nor_counts(club, take_in):
    assert "after today" in str(take_in(MISTYPED).notes[0])
    assert rating_table(club, list_named(club)).date == dt.date(2024, 1, 1)
    assert [(x.rank, x.games) for x in lines(club).values()] == [(1, 1), (1, 1), (3, 1), (3, 1)]
    assert lines(club, on=dt.date(2142, 1, 1))["Al"].games == 2
    [warning] = warnings(club)
    assert "1 game is dated after today" in warning and "E on 1 January 2142" in warning


def test_a_list_with_only_future_games_is_dated_today(club, take_in):
    take_in(HEADER + "2142-01-01,E,,Al,Bo,1-0\n")
    assert rating_table(club, list_named(club)).date == TODAY


def test_a_list_posted_beside_a_future_game_is_the_start_of_the_changes(club, take_in):
    take_in(MISTYPED)
    posting = publish(club, 1)
    assert posting.date == dt.date(2024, 1, 1)
    assert {line.change for line in lines(club).values()} == {0}
    assert outdated(club, list_named(club)) is None
    assert publish(club, 1) == posting


def test_a_period_of_500_games_is_rated_by_the_rules_and_warned_of_everywhere(club, take_in):
    set_rules(club, 1, "elo-s")
    report = take_in(match(500))
    # 100 more wins than losses, at 15 points each; the loser stops at the floor.
    assert [line.rating for line in lines(club).values()] == [2700, 100]
    [warning] = warnings(club)
    assert "has 500 games in Blitz on 1 January 2024" in warning
    assert texts(check(club).warnings) == [warning]
    assert "has 500 games in Blitz on 1 January 2024" in "".join(texts(report.notes))
    shown = run("ratings", str(club.path), "--format", "csv")
    assert (shown.stderr.strip(), "Blitz" in shown.stdout) == (warning, False)


@pytest.mark.parametrize(
    ("system", "games"),
    [("elo-s", match(25)), ("elo-s", match(100, rounds=True)), ("glicko", match(500))],
    ids=["a long evening", "a round for each game", "a system that takes smaller steps"],
)
def test_periods_that_do_not_overshoot_are_not_warned_of(club, take_in, system, games):
    set_rules(club, 1, system)
    assert take_in(games).notes == []
    assert warnings(club) == []
