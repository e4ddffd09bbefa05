import datetime as dt

import pytest

from clubrater.club.club import Club
from clubrater.club.events import entries
from clubrater.club.events.games import add_game
from clubrater.club.members import members
from clubrater.club.members.merge import merge, preview_merge
from clubrater.club.ratings import postings
from clubrater.club.safety.check import check
from clubrater.model.errors import ClubError
from clubrater.model.event import ByeRequest, Entry
from clubrater.model.figures import whole
from clubrater.model.member import Member, Status
from clubrater.model.posting import PostedRating
from clubrater.model.rating_list import Adjustment, Opening, Trial
from clubrater.model.result import Result
from tests.support import (
    HEADER,
    contents,
    figures,
    games,
    id_of,
    join,
    lines,
    new_event,
    points,
    texts,
)

TWO_WAYS = HEADER + (
    "2024-03-05,Cup,1,John Smith,Ann,1-0\n2024-03-05,Cup,1,Bo,Cy,1/2-1/2\n"
    "2024-03-12,Cup,2,Bo,Jon Smith,1-0\n2024-03-12,Cup,2,Cy,Ann,0-1\n"
    "2024-03-19,Cup,3,John Smith,Cy,1-0\n2024-03-19,Cup,3,Ann,Bo,1-0\n"
    "2024-03-26,Blitz,1,Jon Smith,Ann,0-1\n"
)


def day(number):
    return dt.date(2024, 3, number)


@pytest.fixture
def two(club, take_in):
    take_in(TWO_WAYS)
    return id_of(club, "John Smith"), id_of(club, "Jon Smith")


@pytest.mark.parametrize("system", ["glicko", "glicko2", "elo", "elo-s"])
def test_a_merge_gives_the_club_that_was_typed_rightly(club, two, take_in, tmp_path, system):
    figures(club, system)  # a replay to resume from
    merge(club, *two)
    with Club.create(tmp_path / "right.club", "Right") as right:
        take_in(TWO_WAYS.replace("Jon ", "John "), into=right)
        assert (figures(club, system), games(club)) == (figures(right, system), games(right))
    assert check(club).faults == []


def test_the_preview_changes_nothing_and_tells_what_the_merge_then_does(club, two):
    before, revision, old = contents(club), club.revision, lines(club)
    effect = preview_merge(club, *two)
    assert (contents(club), club.revision) == (before, revision)
    join(club, "Di")  # takes the revision that the rehearsal had
    assert lines(club)["Jon Smith"].rating == old["Jon Smith"].rating

    assert merge(club, *two) == effect.notes
    new = {name: whole(line.rating) for name, line in lines(club).items()}
    moved = {name for name in old if whole(old[name].rating) != new.get(name)}
    assert [x.name for x in effect.shifts[:2]] == ["John Smith", "Jon Smith"]
    assert {x.name: x.after for x in effect.shifts} == {name: new.get(name) for name in moved}
    assert (effect.shifts[0].games_before, effect.shifts[0].games_after) == (2, 4)


def test_the_other_spelling_and_its_former_names_are_still_known(club, two, take_in):
    members.edit_member(club, Member("Johnny Smith", id=two[1]))
    assert str(club.next_undo()) == "Rename Jon Smith to Johnny Smith"
    merge(club, *two)
    assert members.former_names(club, two[0]) == ["Johnny Smith", "Jon Smith"]
    merged = contents(club)
    take_in(TWO_WAYS)
    assert contents(club) == merged


@pytest.mark.parametrize("result", ["1-0", "+/-", ""])
def test_two_who_have_met_are_not_merged(club, two, take_in, result):
    take_in(HEADER + f"2024-04-02,Cup,4,Jon Smith,John Smith,{result}\n")
    before = contents(club)
    for attempt in (preview_merge, merge):
        with pytest.raises(ClubError, match=r"have played each other.*\nCup, round 4"):
            attempt(club, *two)
    assert contents(club) == before


def test_two_boards_in_one_round_stop_a_merge_in_a_swiss_and_are_queried_elsewhere(club):
    john, jon, ann, bo = (join(club, name) for name in ("John", "Jon", "Ann", "Bo"))

    def play(section):
        add_game(club, section.id, 1, john, ann, Result.DRAW)
        add_game(club, section.id, 1, jon, bo, Result.DRAW)

    play(new_event(club, name="League"))
    assert "League, round 1: both have a game" in "".join(
        texts(preview_merge(club, john, jon).notes)
    )
    play(new_event(club, "swiss", "Open"))
    with pytest.raises(ClubError, match="both have a game in Open, round 1"):
        merge(club, john, jon)


@pytest.mark.parametrize("kept", ["John", "Jon"])
def test_two_entries_become_one_without_the_bye_of_the_absent_spelling(club, kept):
    john, jon, ann = (join(club, name) for name in ("John", "Jon", "Ann"))
    swiss = new_event(club, "swiss")
    add_game(club, swiss.id, 1, jon, ann, Result.WHITE_WINS)
    add_game(club, swiss.id, 1, john, None, Result.HALF_BYE)
    entered = entries.entries_of(club, swiss)
    entries.edit_entry(club, entered[john], {3: Result.HALF_BYE})
    entries.edit_entry(club, entered[jon], {3: Result.HALF_BYE, 4: Result.ZERO_BYE})
    entries.withdraw(club, entered[john].id)
    merge(club, *((john, jon) if kept == "John" else (jon, john)))
    assert points(club, swiss) == {kept: 1, "Ann": 0}
    [entry] = club.file.all(Entry, member_id=id_of(club, kept))
    assert (entry.withdrawn, entry.present) == (False, True)
    asked = [(each.entry_id, each.round) for each in club.file.all(ByeRequest)]
    assert asked == [(entry.id, 3), (entry.id, 4)]


def test_all_other_records_follow_and_undo_parts_them_again(club, two):
    john, jon = two
    members.edit_member(
        club,
        Member("John Smith", born="1990", fide_id="11", id=john),
        [Opening(1, rating=1600)],
    )
    members.edit_member(
        club,
        Member("Jon Smith", "", Status.GUEST, "1990-05-06", "22", uschess_id="33", id=jon),
        [Opening(1, rating=1200)],
    )
    members.adjust(club, Adjustment(1, john, day(20), 1700, None, "Coached"))
    with club.file.changing("Open trials") as change:
        change.add(Trial(1, john, day(1), day(3)))
        change.add(Trial(1, john, day(10), day(20)))
        change.add(Trial(1, jon, day(15)))
    postings.publish(club, 1)
    before = contents(club)

    notes = "\n".join(texts(merge(club, jon, john)))
    assert club.members[jon] == Member(
        "Jon Smith", "Smith", Status.ACTIVE, "1990-05-06", "22", uschess_id="33", id=jon
    )
    assert "FIDE ID: they differ. 22 is kept, and 11 is not" in notes
    assert "opening values of John Smith (1600) are used" in notes  # he played first
    assert [(x.member_id, x.rating) for x in club.file.all(Opening)] == [(jon, 1600)]
    assert [x.member_id for x in club.file.all(Adjustment)] == [jon]
    trials = [(x.member_id, x.opened, x.closed) for x in club.file.all(Trial)]
    assert trials == [(jon, day(1), day(3)), (jon, day(10), None)]
    assert sorted(x.member_id for x in club.file.all(PostedRating)) == sorted(club.members)
    assert check(club).faults == []

    assert str(club.undo()) == "Merge John Smith into Jon Smith"
    assert contents(club) == before
