import itertools
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clubrater.club.club import Club
from clubrater.club.events import events, games, rounds
from clubrater.club.events.boards import boards_of
from clubrater.club.members import members
from clubrater.club.ratings import ratings
from clubrater.club.safety.check import check
from clubrater.model.errors import ClubError
from clubrater.model.event import Event, Game
from clubrater.model.rating_list import Adjustment, Opening
from clubrater.model.result import Result
from tests.support import (
    HEADER,
    TODAY,
    days_ago,
    figures,
    id_of,
    join,
    lines,
    new_event,
    points,
    section_of,
    texts,
)


@pytest.fixture
def game(club):
    section = new_event(club, day=days_ago(7))
    return games.add_game(club, section.id, 1, join(club, "Al"), join(club, "Bo"))


def test_nobody_plays_themselves(club, game):
    with pytest.raises(ClubError, match="Nobody plays themselves"):
        games.add_game(club, game.section_id, 1, game.white_id, game.white_id)
    with pytest.raises(ClubError, match="Nobody plays themselves"):
        games.correct_game(club, replace(game, black_id=game.white_id))


def test_two_may_meet_twice_in_a_round_but_not_in_a_swiss(club, game):
    games.add_game(club, game.section_id, 1, game.black_id, game.white_id)
    swiss = new_event(club, "swiss", "Open")
    games.add_game(club, swiss.id, 1, game.white_id, game.black_id)
    with pytest.raises(ClubError, match="on board 1 already"):
        games.add_game(club, swiss.id, 1, game.black_id, game.white_id)


def test_a_game_has_its_rounds_date_unless_it_was_postponed(club, game):
    assert games.enter_result(club, game.id, Result.DRAW).date == days_ago(7)
    games.enter_result(club, game.id, Result.POSTPONED)
    assert games.enter_result(club, game.id, Result.DRAW).date == TODAY


def test_the_history_keeps_the_result_that_another_replaces(club, game):
    labels = []
    for result in (Result.WHITE_WINS, Result.DRAW, Result.OPEN):
        games.enter_result(club, game.id, result)
        labels.append(club.next_undo())
    assert texts(labels) == [
        "Al 1–0 Bo in Cup, round 1",
        "Al ½–½ Bo (was 1–0) in Cup, round 1",
        "Clear Al ½–½ Bo in Cup, round 1",
    ]


def test_a_result_in_a_round_dated_ahead_is_dated_today(club, game):
    rounds.date_round(club, rounds.rounds_of(club, game.event_id)[0].id, days_ago(-7))
    played = games.enter_result(club, game.id, Result.DRAW)
    assert played.date == TODAY
    games.correct_game(club, replace(played, date=days_ago(-1)))
    assert "after today" in str(boards_of(club, section_of(club, "Cup"), 1)[0].note)
    assert "after today" in str(check(club).warnings[0])


def test_a_rounds_new_date_leaves_games_played_on_other_days(club, game):
    other = games.add_game(club, game.section_id, 1, join(club, "Cy"), join(club, "Di"))
    games.correct_game(club, replace(other, date=days_ago(2)))
    rounds.date_round(club, rounds.rounds_of(club, game.event_id)[0].id, days_ago(9))
    assert [each.date for each in club.file.all(Game)] == [days_ago(9), days_ago(2)]


def test_swapping_colours_keeps_the_winner(club, game):
    games.enter_result(club, game.id, Result.WHITE_WINS)
    games.swap_colours(club, game.id)
    assert club.file.get(Game, game.id).white_id == game.black_id
    assert points(club, section_of(club, "Cup")) == {"Al": 1, "Bo": 0}


def test_a_name_typed_by_mistake_leaves_the_standings(club, game):
    games.correct_game(club, replace(game, black_id=join(club, "Cy")))
    assert set(points(club, section_of(club, "Cup"))) == {"Al", "Cy"}


def test_a_member_with_games_cannot_be_removed(club, game):
    with pytest.raises(ClubError, match="inactive instead"):
        members.remove_members(club, [game.black_id])
    members.remove_members(club, [join(club, "Cy", 1500)])
    assert set(lines(club)) == {"Al", "Bo"}


def test_an_unrated_event_moves_no_rating(club, game):
    games.enter_result(club, game.id, Result.WHITE_WINS)
    assert lines(club)["Al"].games == 1
    events.edit_event(club, club.file.get(Event, game.event_id), [])
    assert lines(club)["Al"].games == 0
    assert str(boards_of(club, section_of(club, "Cup"), 1)[0].note) == "Unrated event"


def test_events_of_one_date_are_rated_in_the_directors_order(club, take_in):
    take_in(HEADER + "2024-03-14,Rapid,1,Al,Bo,1-0\n2024-03-14,Blitz,1,Al,Bo,0-1\n")
    assert lines(club)["Al"].streak == "L1"
    events.move_event(club, section_of(club, "Blitz").event_id, -1)
    assert lines(club)["Al"].streak == "W1"


def test_periods_run_by_date_and_not_by_round(club, take_in):
    take_in(HEADER + "2024-05-23,Cup,1,Al,Bo,1-0\n2024-05-09,Cup,2,Al,Cy,0-1\n")
    assert lines(club)["Al"].streak == "W1"


def test_settings_are_checked_and_kept_over_a_switch(club):
    ratings.set_rules(club, 1, "glicko", {"c": "12"})
    for bad in ({"c": "nan"}, {"c": "-1"}, {"cap": "90"}, {"newcomers": "middle"}):
        with pytest.raises(ClubError, match=next(iter(bad))):
            ratings.set_rules(club, 1, "glicko", bad)
    ratings.set_rules(club, 1, "elo-s")
    ratings.set_rules(club, 1, "glicko")
    assert club.file.query("SELECT settings FROM rating_lists") == [('{"c": 12.0}',)]


def test_check_finds_a_played_game_without_a_date(club, game):
    games.enter_result(club, game.id, Result.DRAW)
    assert check(club).faults == []
    club.file.query("UPDATE games SET date = NULL")
    assert texts(check(club).faults) == ["Cup, round 1, board 1: A played game needs a date."]


PLAYERS = st.lists(st.integers(1, 5), min_size=2, max_size=2, unique=True)
RESULTS = st.sampled_from([Result(text) for text in ("1-0", "0-1", "1/2-1/2", "+/-", "*")])
GAME = st.tuples(PLAYERS, RESULTS, st.integers(1, 4))


@settings(max_examples=25)
@given(
    st.lists(st.tuples(GAME, GAME), min_size=1, max_size=8), st.sampled_from(["glicko", "elo-s"])
)
def test_a_corrected_club_equals_one_entered_correctly(tmp_path_factory, entered, system):
    folder = tmp_path_factory.mktemp("clubs")
    with (
        Club.create(folder / "a", "A", system) as right,
        Club.create(folder / "b", "B", system) as mended,
    ):
        for club, side in ((right, 0), (mended, 1)):
            for number in range(5):
                join(club, f"Player {number}", 1400 + 100 * number if number % 2 else None)
            section = new_event(club, "loose")
            for players, result, week in (pair[side] for pair in entered):
                games.add_game(club, section.id, None, *players, result, days_ago(7 * week))
        for game, (((white, black), result, week), _) in zip(
            mended.file.all(Game), entered, strict=True
        ):
            lines(mended)  # so that each correction resumes a replay
            true = replace(
                game, white_id=white, black_id=black, result=result, date=days_ago(7 * week)
            )
            games.correct_game(mended, true)
        assert figures(mended) == figures(right)


def test_ratings_follow_every_kind_of_change_and_its_undoing(sample):
    def as_if_reopened():
        with Club.open(sample.path) as fresh:
            return figures(fresh)

    walter, first = id_of(sample, "Walter Finch"), sample.file.all(Game)[0]
    changes = [
        lambda: members.edit_member(sample, sample.members[walter], [Opening(1, rating=900)]),
        lambda: members.adjust(sample, Adjustment(1, walter, days_ago(40), 2000, None, "Why not")),
        lambda: games.enter_result(sample, first.id, Result.DOUBLE_FORFEIT),
        lambda: events.delete_event(sample, first.event_id),
        lambda: ratings.set_rules(sample, 1, "glicko", {"white": 30}),
    ]
    seen = [figures(sample)]
    for change in changes:
        change()
        seen.append(figures(sample))
        assert seen[-1] == as_if_reopened()
    assert all(one != other for one, other in itertools.pairwise(seen))
    for earlier in reversed(seen[:-1]):
        sample.undo()
        assert figures(sample) == earlier


def test_the_sample_has_streaks_every_tier_and_a_postponed_game(sample):
    assert {x.tier for x in lines(sample).values()} == {"steady", "settling", "unsure"}
    elo_s = lines(sample, "elo-s").values()
    assert {x.tier for x in elo_s} == {"newcomer", "regular", "master", "senior master"}
    assert max(x.run("W") for x in elo_s) >= 4
    assert max(x.run("L") for x in elo_s) >= 4
    assert len(sample.file.all(Game, result=Result.POSTPONED)) == 1
    assert check(sample).faults == []
