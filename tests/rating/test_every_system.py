"""What is rated, in which order, and who is ranked: through a real club file."""

import datetime as dt

import pytest

from clubrater.club.events import events
from clubrater.club.lookup import event_named, list_named
from clubrater.club.members import members
from clubrater.club.ratings import ratings
from clubrater.model.errors import ClubError
from clubrater.model.member import Status
from clubrater.model.rating_list import Adjustment
from clubrater.rating.systems import SYSTEMS, checked_settings, rules_of
from clubrater.rating.tiers import tier_label
from tests.rating.ledger import by_heading
from tests.support import HEADER, figures, id_of, lines

every_system = pytest.mark.parametrize("system", SYSTEMS)
EQUALS = "name,rating\nAl,1000\nBo,1000\nCy,1000\n"


def account(club, name, system="elo-s"):
    return ratings.account(club, ratings.with_rules(list_named(club), system), id_of(club, name))


def ranks(club, system=None, **settings):
    return {name: line.rank for name, line in lines(club, system, **settings).items()}


@every_system
def test_only_finished_games_of_rated_events_count(club, take_in, system):
    take_in(EQUALS)
    take_in(HEADER + "2024-01-01,Cup,1,Al,Bo,1-0\n")
    before = figures(club, system)
    unplayed = ("Al,Bo,-/+", "Al,Bo,+/-", "Al,Bo,-/-", "Al,Bo,*", "Al,,bye")
    take_in(HEADER + "".join(f"2024-02-01,Cup,{n},{x}\n" for n, x in enumerate(unplayed, 2)))
    take_in(HEADER + "2024-03-01,Fun,1,Al,Bo,0-1\n")
    events.edit_event(club, event_named(club, "Fun"), [])
    assert figures(club, system) == before


@pytest.mark.parametrize(
    ("second", "rating"),
    [
        ("2024-01-01,Cup,1", 1026),
        ("2024-01-02,Cup,1", 1025),
        ("2024-01-01,Cup,2", 1025),
        ("2024-01-01,Cup,", 1025),
        ("2024-01-01,Shield,1", 1025),
    ],
)
def test_a_period_shares_an_event_a_date_and_a_round(club, take_in, second, rating):
    take_in(EQUALS)
    take_in(HEADER + f"2024-01-01,Cup,1,Al,Bo,1-0\n{second},Al,Cy,1-0\n")
    assert lines(club, "elo-s")["Al"].rating == rating


def test_periods_run_by_date_then_event_then_round(club, take_in):
    places = ["02,Zed,2", "02,Ace,1", "02,Zed,1", "02,Zed,", "01,Ace,9"]
    take_in(HEADER + "".join(f"2024-01-{place},Al,Bo,1-0\n" for place in places))

    def order():
        return [(line.event, line.movement.round) for line in account(club, "Al")]

    assert order() == [("Ace", 9), ("Zed", None), ("Zed", 1), ("Zed", 2), ("Ace", 1)]
    events.move_event(club, event_named(club, "Ace").id, -1)
    assert order() == [("Ace", 9), ("Ace", 1), ("Zed", None), ("Zed", 1), ("Zed", 2)]


@every_system
def test_the_game_count_includes_earlier_games(club, take_in, system):
    take_in("name,rating,games\nAl,1500,40\nBo,1500,\n")
    take_in(HEADER + "2024-01-01,Cup,1,Al,Bo,1-0\n")
    assert [line.games for line in lines(club, system).values()] == [41, 1]


def test_an_adjustment_applies_before_that_days_periods(club, take_in):
    take_in(EQUALS)
    take_in(HEADER + "2024-01-01,Cup,1,Al,Cy,1/2-1/2\n2024-01-08,Cup,2,Al,Bo,0-1\n")
    members.adjust(club, Adjustment(1, id_of(club, "Al"), dt.date(2024, 1, 8), 1300, None, "Back"))
    moves = [line.movement for line in account(club, "Al")]
    assert [(move.change, move.rating) for move in moves] == [(0, 1000), (300, 1300), (-21, 1279)]


def test_a_list_has_a_date_and_counts_change_from_its_last_playing_day(club, take_in):
    take_in(EQUALS)
    take_in(HEADER + "2024-01-01,Cup,1,Al,Bo,1-0\n2024-01-08,Cup,2,Cy,Di,0-1\n")

    def changes(on):
        return {name: line.change for name, line in lines(club, "elo-s", on).items()}

    assert changes(None) == {"Al": 0, "Bo": 0, "Cy": -6, "Di": None}
    assert changes(dt.date(2024, 1, 7)) == {"Al": 13, "Bo": -13, "Cy": 0, "Di": None}
    assert ratings.rating_table(club, list_named(club)).date == dt.date(2024, 1, 8)
    members.adjust(club, Adjustment(1, id_of(club, "Al"), dt.date(2024, 2, 1), 900, None, "Slip"))
    assert ratings.rating_table(club, list_named(club)).date == dt.date(2024, 2, 1)


def test_equal_whole_ratings_share_a_rank_and_no_rating_has_none(club, take_in):
    take_in("name,rating\nAl,1500.4\nBo,1499.5\nCy,1499.4\nDi,\n")
    assert ranks(club) == {"Al": 1, "Bo": 1, "Cy": 3, "Di": None}


@pytest.mark.parametrize("system", ["glicko", "glicko2", "elo"])
def test_one_lucky_evening_tops_no_list(club, take_in, system):
    take_in("name,rating\nAl,1300\n")
    take_in(HEADER + "2024-01-01,Cup,1,Lucky,Al,1-0\n")
    assert list(ranks(club, system).items()) == [("Al", 1), ("Lucky", None)]
    assert ranks(club, system, rank_unsure="on") == {"Lucky": 1, "Al": 2}


@every_system
def test_a_club_of_newcomers_is_ranked_all_the_same(club, take_in, system):
    take_in(HEADER + "2024-01-01,Cup,1,Al,Bo,1-0\n")
    assert ranks(club, system) == {"Al": 1, "Bo": 2}


def test_guests_and_inactive_members_are_rated_but_not_ranked(club, take_in):
    take_in(EQUALS)
    take_in(HEADER + "2024-01-01,Cup,1,Al,Bo,1-0\n")
    members.set_status(club, [id_of(club, "Al")], Status.GUEST)
    members.set_status(club, [id_of(club, "Cy")], Status.INACTIVE)
    assert ranks(club, "elo-s") == {"Bo": 1, "Cy": None, "Al": None}
    assert lines(club, "elo-s")["Al"].rating == 1013


@pytest.mark.parametrize(
    ("on", "months", "rank"),
    [("2025-01-01", 12, 1), ("2025-01-02", 12, None), ("2025-01-02", 13, 1)],
)
def test_a_rank_lapses_once_the_last_game_is_too_old(club, take_in, on, months, rank):
    take_in(EQUALS)
    take_in(HEADER + "2024-01-01,Cup,1,Al,Bo,1-0\n")
    assert ranks(club, "elo-s", on=dt.date.fromisoformat(on), active_months=months)["Al"] == rank


def test_a_real_clubs_lapsed_members(club, take_in, real_data):
    take_in((real_data / "public/club-history.csv").read_bytes())
    unranked = [rank is None for rank in ranks(club, "elo-s").values()]
    assert (sum(unranked), len(unranked)) == (178, 526)


@pytest.mark.parametrize(
    ("system", "key", "value"),
    [
        ("glicko", "c", "nan"),
        ("glicko", "start_rd", "0"),
        ("glicko2", "tau", "0"),
        ("elo-s", "cap", "49"),
        ("elo-s", "streaks", "maybe"),
        ("elo", "k", "2.5"),
        ("elo", "c", "30"),
    ],
)
def test_a_setting_that_cannot_work_is_refused_by_name(system, key, value):
    with pytest.raises(ClubError, match=key):
        checked_settings(system, {key: value})


@every_system
def test_a_system_describes_the_settings_it_has(system):
    rules = rules_of(system, {"start": 1357}).system
    assert "1357" in by_heading(rules.how_it_works())["Where you start"]
    meaning = next(entry.meaning for entry in rules.legend() if "Tier" in entry.keys)
    assert all(str(tier_label(tier)) in str(meaning).lower() for tier in rules.tiers)
