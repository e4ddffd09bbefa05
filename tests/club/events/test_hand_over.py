import pytest

from clubrater.club.events import entries, events
from clubrater.club.events.games import add_game
from clubrater.club.events.reassign import hand_over
from clubrater.club.events.rounds import add_round
from clubrater.model.errors import ClubError
from clubrater.model.event import Entry
from clubrater.model.result import Result
from tests.support import TODAY, contents, games, join, new_event, points


@pytest.fixture
def swiss(club):
    """The first Lee has a game there, and one in another event."""
    join(club, "Lee", fide_rating=2100, fide_k=20)
    join(club, "Lee", fide_rating=1500, fide_k=40)
    join(club, "Ann")
    join(club, "Bo")
    add_game(club, new_event(club, name="League").id, 1, 1, 2, Result.DRAW)
    section = new_event(club, "swiss", "Open", sections=["A", "B"])
    add_game(club, section.id, 1, 1, 3, Result.WHITE_WINS)
    add_round(club, section.event_id, TODAY)
    return section


def entry_id(club, section, member_id):
    return entries.entries_of(club, section)[member_id].id


def test_the_entry_takes_the_right_members_federation_figures_and_other_events_stay(club, swiss):
    before = contents(club)
    assert hand_over(club, entry_id(club, swiss, 1), 2) == []
    assert games(club) == [("Lee (#1)", "Lee (#2)", "1/2-1/2"), ("Lee (#2)", "Ann", "1-0")]
    entry = entries.entries_of(club, swiss)[2]
    assert (entry.fide_rating, entry.fide_k) == (1500, 40)
    assert str(club.undo()) == "Give the entry of Lee (#1) to Lee (#2)"
    assert contents(club) == before


def test_it_joins_an_entry_that_the_right_member_has_been_given_since(club, swiss):
    add_game(club, swiss.id, 2, 2, 4, Result.DRAW)
    hand_over(club, entry_id(club, swiss, 1), 2)
    assert points(club, swiss) == {"Lee (#2)": 1.5, "Bo": 0.5, "Ann": 0}


def test_games_in_a_section_that_the_player_has_left_move_too(club, swiss):
    other = events.sections_of(club, swiss.event_id)[1]
    entries.move_entries(club, [entry_id(club, swiss, 1)], other)
    hand_over(club, entry_id(club, other, 1), 2)
    assert games(club, event_id=swiss.event_id) == [("Lee (#2)", "Ann", "1-0")]
    assert len(club.file.all(Entry, member_id=1)) == 1


@pytest.mark.parametrize(
    ("board", "right", "cause"),
    [
        ((2, 2, 1), 2, "played each other"),
        ((1, 2, 4), 2, "one board a round"),
        (None, 1, "already"),
    ],
)
def test_a_move_that_cannot_be_right_is_refused(club, swiss, board, right, cause):
    if board:
        add_game(club, swiss.id, *board)
    before = contents(club)
    with pytest.raises(ClubError, match=cause):
        hand_over(club, entry_id(club, swiss, 1), right)
    assert contents(club) == before
