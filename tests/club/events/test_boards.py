import pytest
from pytest import approx

from clubrater.club.events import events, games
from clubrater.club.events.boards import at_stake, boards_of
from clubrater.club.lookup import event_named
from clubrater.club.ratings import ratings
from clubrater.club.ratings.rating_lists import add_list
from clubrater.model.result import Result
from clubrater.rating.systems import SYSTEMS
from tests.support import HEADER, join, section_of

RESULTS = (Result.WHITE_WINS, Result.DRAW, Result.BLACK_WINS)


def cup(club):
    return boards_of(club, section_of(club, "Cup"), 2)


def for_white(club, list_id=None):
    return at_stake(club, cup(club)[0].game, list_id)[0]


@pytest.mark.parametrize("postponed", [False, True])
@pytest.mark.parametrize("system", SYSTEMS)
def test_a_board_promises_what_each_result_then_brings(club, take_in, system, postponed):
    take_in("name,rating\nAl,1400\nBo,1500\nCy,1700\n")
    # Al and Bo have games before and after the open one, on its day too, and one in its period.
    rows = """Ace,1,Al,Cy,1-0 Cup,1,Bo,Cy,1-0 Cup,2,Al,Bo,* Cup,2,Di,Al,1-0 Cup,3,Al,Cy,1-0
    Zed,1,Bo,Di,0-1"""
    take_in(HEADER + "".join(f"2024-01-08,{row}\n" for row in rows.split()))
    ratings.set_rules(club, 1, system)
    if postponed:
        games.enter_result(club, cup(club)[0].game.id, Result.POSTPONED)
    game = cup(club)[0].game
    white, black = at_stake(club, game)
    for result, *promised in zip(RESULTS, white, reversed(black), strict=True):
        games.enter_result(club, game.id, result)
        played = cup(club)[0]
        for stake, promise in zip((played.white_stake, played.black_stake), promised, strict=True):
            assert stake == approx((promise.rating, promise.change))
        assert at_stake(club, played.game) is None
        club.undo()


def test_the_floor_is_part_of_what_a_loss_costs(club, take_in):
    take_in("name,rating\nAl,105\nBo,105\n")
    take_in(HEADER + "2024-01-08,Cup,2,Al,Bo,*\n")
    ratings.set_rules(club, 1, "elo-s")
    assert [outcome.change for outcome in for_white(club)] == [13, 0, -5]


def test_a_newcomer_is_placed_by_the_whole_round_before_any_result(club, take_in):
    take_in("name,rating\nAl,1400\nBo,1500\nCy,1900\n")
    take_in(HEADER + "2024-01-08,Cup,2,Di,Al,*\n2024-01-08,Cup,2,Bo,Cy,*\n")
    ratings.set_rules(club, 1, "glicko", {"newcomers": "field"})
    assert for_white(club).win.rating == 1600


def test_boards_follow_the_list_asked_for_if_the_event_feeds_it(club, take_in):
    take_in(HEADER + "2024-01-08,Cup,2,Al,Bo,*\n")
    event = event_named(club, "Cup")
    fed, unfed = add_list(club, "Rapid", "elo-s", [event.id]), add_list(club, "Juniors", "elo")
    wins = [for_white(club, id).win.change for id in (fed.id, unfed.id, None)]
    assert wins == approx([15, 162.212, 162.212], abs=1e-3)
    events.edit_event(club, event, [])
    assert at_stake(club, cup(club)[0].game) is None


def test_a_forfeit_shows_the_ratings_going_into_its_round_not_those_of_the_evening(club, take_in):
    for name in ("Al", "Bo"):
        join(club, name, 1500)
    take_in(HEADER + "2024-03-14,Cup,1,Al,Bo,+/-\n2024-03-14,Cup,2,Bo,Al,1-0\n")
    [forfeit] = boards_of(club, section_of(club, "Cup"), 1)
    assert (forfeit.white_stake, forfeit.black_stake) == ((1500, None), (1500, None))
