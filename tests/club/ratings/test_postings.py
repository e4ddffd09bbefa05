import datetime as dt

import pytest

from clubrater.club.events import games, rounds
from clubrater.club.lookup import list_named
from clubrater.club.members import members
from clubrater.club.printing import printing
from clubrater.club.ratings import ratings
from clubrater.club.ratings.postings import Correction, outdated, postings_of, publish
from clubrater.model.errors import ClubError
from clubrater.model.rating_list import Adjustment
from clubrater.model.result import Result
from tests.support import HEADER, lines, pdf_text

# Between equals at K 25, a win is +13 and a draw nothing.
FIRST = HEADER + "2024-03-07,Cup,1,Al,Bo,1/2-1/2\n"
LATER = "{},Cup,2,Cy,Di,1-0\n"


@pytest.fixture(autouse=True)
def posted(club, take_in):
    ratings.set_rules(club, 1, "elo-s")
    take_in("name,rating\nAl,1000\nBo,1000\nCy,1000\nDi,1000\n", "members.csv")
    take_in(FIRST)
    return publish(club, 1)


def changes(club, **parts):
    return {name: line.change for name, line in lines(club, **parts).items()}


def corrections(club):
    found = outdated(club, list_named(club))
    return found and found.corrections


@pytest.mark.parametrize("day", ["2024-03-07", "2024-03-14"])
def test_change_counts_from_the_last_published_period(club, take_in, day):
    take_in(FIRST + LATER.format(day) + "2024-03-21,Cup,3,Al,Bo,1-0\n")
    assert changes(club) == {"Al": 13, "Bo": -13, "Cy": 13, "Di": -13}
    assert corrections(club) is None
    publish(club, 1)
    assert set(changes(club).values()) == {0}
    assert changes(club, on=dt.date(2024, 3, 20))["Al"] == 0


def test_a_correction_is_reported_apart_and_not_as_recent_play(club, take_in):
    take_in(FIRST + LATER.format("2024-03-14"))
    games.enter_result(club, 1, Result.WHITE_WINS)
    assert changes(club) == {"Al": 0, "Bo": 0, "Cy": 13, "Di": -13}
    assert corrections(club) == [Correction("Al", 1000, 1013), Correction("Bo", 1000, 987)]
    publish(club, 1)
    assert corrections(club) is None


def test_an_earlier_list_reprints_as_it_was_posted(club, posted):
    def printed():
        request = printing.Request("ratings", list_named(club), posting=posted)
        return pdf_text(printing.pdf_of(club, request).data)

    before = printed()
    games.enter_result(club, 1, Result.WHITE_WINS)
    ratings.set_rules(club, 1, "glicko")
    assert printed() == before
    assert "Al 1000 0 1 25 regular D1" in before
    assert str(outdated(club, list_named(club)).summary).startswith("The rating rules have changed")


def test_a_deleted_round_outdates_the_list_that_held_it(club, take_in):
    take_in(FIRST + LATER.format("2024-03-14"))
    publish(club, 1)
    rounds.delete_round(club, rounds.rounds_of(club, 1)[1].id)
    assert corrections(club) == [Correction("Cy", 1013, 1000), Correction("Di", 987, 1000)]


def test_an_adjustment_that_was_on_the_list_is_no_news(club):
    members.adjust(club, Adjustment(1, 1, dt.date(2024, 4, 1), 1400, None, "Coached"))
    assert changes(club)["Al"] == 400
    publish(club, 1)
    assert (changes(club)["Al"], corrections(club)) == (0, None)


def test_publishing_the_same_list_twice_keeps_one_and_undo_takes_it_back(club, posted):
    assert publish(club, 1) == posted
    club.undo()
    assert postings_of(club, 1) == []
    club.undo()
    club.undo()
    with pytest.raises(ClubError, match="no list to pin up"):
        publish(club, 1)
