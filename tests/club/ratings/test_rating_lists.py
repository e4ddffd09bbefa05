import datetime as dt

import pytest

from clubrater.club.lookup import event_named, list_named
from clubrater.club.members import members
from clubrater.club.ratings import ratings
from clubrater.club.ratings.rating_lists import add_list, all_lists, delete_list, edit_list
from clubrater.model.errors import ClubError
from clubrater.model.posting import PostedRating, Posting
from clubrater.model.rating_list import Adjustment, Trial
from tests.support import HEADER, contents, id_of

DAY = dt.date(2024, 1, 1)


@pytest.fixture(autouse=True)
def two_events(take_in):
    take_in("name,rating\nAl,1000\nBo,1000\n")
    take_in(HEADER + "2024-01-01,Cup,1,Al,Bo,1-0\n2024-01-08,Blitz,1,Al,Bo,0-1\n")


def al(club, name):
    lines = ratings.rating_table(club, list_named(club, name)).lines
    return next((line.rating, line.games) for line in lines if line.name == "Al")


def ids(club, *names):
    return [event_named(club, name).id for name in names]


def test_each_list_has_its_own_system_events_and_opening_values(club):
    standard = al(club, "Standard")
    add_list(club, "Rapid", "elo-s", ids(club, "Blitz"))
    add_list(club, "Seeded", "elo", ids(club, "Cup"), openings_of=1)
    assert [al(club, x.name) for x in all_lists(club)] == [standard, (1185, 1), (1013, 1)]


def test_a_list_is_renamed_and_given_other_events_in_one_step(club):
    rapid = add_list(club, "Rapid", "elo-s", ids(club, "Blitz"))
    assert al(club, "Rapid") == (1185, 1)
    edit_list(club, rapid.id, " RAPID  play", ids(club, "Cup"))
    assert (all_lists(club)[1].name, al(club, "rapid play")) == ("RAPID play", (1215, 1))
    assert str(club.undo()) == "Edit the list Rapid"
    assert al(club, "Rapid") == (1185, 1)


def test_all_that_is_a_lists_own_goes_with_it_and_comes_back(club):
    without, member = contents(club), id_of(club, "Al")
    rapid = add_list(club, "Rapid", "elo-s", ids(club, "Blitz"), openings_of=1).id
    members.adjust(club, Adjustment(rapid, member, DAY, 1500, None, "Coaching"))
    with club.file.changing("Publish") as change:
        change.add(Trial(rapid, member, DAY))
        posting = change.add(Posting(rapid, DAY, DAY, "elo-s", {}, "", None, None, None))
        change.add(PostedRating(posting.id, member, "ranked", 1, 1500, 0, 0, 25, "", 0, None, None))
    full = contents(club)
    delete_list(club, rapid)
    assert contents(club) == without
    club.undo()
    assert contents(club) == full


def test_a_new_list_inherits_nothing_from_a_deleted_one(club):
    rapid = add_list(club, "Rapid", "elo-s", ids(club, "Blitz"), openings_of=1)
    assert al(club, "Rapid") == (987, 1)
    delete_list(club, rapid.id)
    add_list(club, "Juniors", "elo-s")
    assert al(club, "Juniors") == (1200, 0)


def test_the_first_list_can_go_but_not_the_last(club):
    rapid = add_list(club, "Rapid", "elo")
    delete_list(club, 1)
    assert list_named(club) == rapid
    with pytest.raises(ClubError, match="one rating list at least"):
        delete_list(club, rapid.id)


@pytest.mark.parametrize(
    ("name", "system", "message"),
    [(" ", "elo", "needs a name"), ("standard", "elo", "exists already"), ("R", "x", "no rating")],
)
def test_a_refused_list_leaves_the_club_as_it_was(club, name, system, message):
    before = contents(club)
    with pytest.raises(ClubError, match=message):
        add_list(club, name, system)
    assert contents(club) == before
