import datetime as dt
from collections import Counter
from dataclasses import replace

import pytest

from clubrater.model.errors import ClubError
from clubrater.model.event import Game
from clubrater.model.result import Result
from clubrater.tournament.systems.propose import propose, propose_latecomers
from tests.support import texts
from tests.tournament.building import (
    DAY,
    IDS,
    accepted,
    changed,
    games_of,
    opponents,
    played,
    section,
    spelled,
)

NIGHT = "club-night"


def after_other_nights(event, *nights):
    days = (DAY - dt.timedelta(weeks=len(nights) - n) for n in range(len(nights)))
    games = (
        game for night, day in zip(nights, days, strict=True) for game in games_of(1, night, day)
    )
    return replace(event, earlier_games=tuple(games))


def test_neighbours_in_rating_meet():
    event = changed(section(NIGHT, 6), "A", rating=1000)
    assert opponents(propose(event)) == {"BC", "DE", "AF"}


def test_an_unrated_walk_in_meets_the_lowest_rated():
    assert opponents(propose(changed(section(NIGHT, 4), "A", rating=None))) == {"BC", "AD"}


def test_no_recent_rematch_comes_before_close_ratings():
    event = changed(section(NIGHT, 4, "AB =, CD ="), "CD", rating=900)
    assert not opponents(propose(event)) & {"AB", "CD"}


def test_where_a_rematch_cannot_be_avoided_it_is_the_oldest():
    proposal = propose(section(NIGHT, 4, "AD =, BC =", "BA =, DC =", "CA =, BD ="))
    assert opponents(proposal) == {"AD", "BC"}
    assert "already met in round 1" in texts(proposal.warnings)[0]


def test_the_clubs_other_nights_count_for_as_long_as_the_setting_says():
    event = after_other_nights(section(NIGHT, 4), "AB =, CD =, YZ =", "AZ =")
    assert opponents(propose(event)) == {"AC", "BD"}
    assert opponents(propose(replace(event, settings={"recent_rounds": 1}))) == {"AB", "CD"}


def test_among_equal_ratings_the_colours_decide():
    event = changed(section(NIGHT, 4), "ABCD", rating=1500)
    for first, second in ("AB", "AC", "AD"):
        others = [letter for letter in "ABCD" if letter not in (first, second)]
        night = f"{first}W =, {second}X =, Y{others[0]} =, Z{others[1]} ="
        boards = spelled(propose(after_other_nights(event, night))).split()
        assert sorted(board[0] for board in boards) == others


def test_a_third_colour_in_a_row_is_avoided_before_the_count_is_evened():
    event = after_other_nights(section(NIGHT, 2), "ZA =", "YA =", "XA =", "AW =", "AV =")
    assert spelled(propose(event)) == "BA"


def test_everyone_sits_out_once_before_anyone_does_twice():
    byes = [game.white_id for game in played(section(NIGHT, 7), 7).games if not game.black_id]
    assert sorted(Counter(byes).values()) == [1] * 7


def test_sitting_out_on_other_nights_counts():
    event = after_other_nights(section(NIGHT, 3), "C bye", "A bye")
    assert opponents(propose(event)) == {"AC", "B"}


def test_players_kept_apart_do_not_meet():
    assert "AB" not in opponents(propose(changed(section(NIGHT, 4), "AB", apart="Quill")))


def test_scenario_11_two_latecomers_are_paired_without_moving_a_board():
    event = section(NIGHT, 26)
    proposal = propose(changed(event, "AZ", present=False))
    assert len(proposal.boards) == 12
    late = propose_latecomers(accepted(event, proposal, lambda _: Result.OPEN))
    assert (late.round, opponents(late)) == (1, {"AZ"})


@pytest.mark.parametrize("kind", [NIGHT, "swiss", "keizer", "by-hand"])
def test_a_latecomer_meets_the_odd_one_out(kind):
    assert opponents(propose_latecomers(section(kind, 5, "AB *, C bye, D half"))) == {"CE"}


def test_of_three_it_is_a_latecomer_who_waits():
    event = changed(section(NIGHT, 5, "AB *, C bye"), "C", rating=500)
    assert opponents(propose_latecomers(event)) == {"CE", "D"}


def test_an_odd_one_out_who_went_home_keeps_the_bye():
    event = changed(section(NIGHT, 4, "AB *, C bye"), "C", present=False)
    assert spelled(propose_latecomers(event)) == "D"


@pytest.mark.parametrize(
    ("rounds", "message"), [((), "No round is paired"), (("AB *, C bye",), "Everyone present")]
)
def test_without_latecomers_the_director_is_told(rounds, message):
    with pytest.raises(ClubError, match=message):
        propose_latecomers(section(NIGHT, 3, *rounds))


def test_an_undated_open_game_elsewhere_is_recent():
    still_open = Game(2, 2, 1, 1, IDS["A"], IDS["B"], Result.OPEN, None)
    assert "AB" not in opponents(propose(replace(section(NIGHT, 4), earlier_games=(still_open,))))
