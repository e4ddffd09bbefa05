"""What a refusal or a rollback leaves behind: nothing, in the file or in memory."""

from contextlib import suppress

import pytest

from clubrater.club.club import Club
from clubrater.club.events import entries, games, pairing
from clubrater.club.lookup import list_named
from clubrater.club.members import members
from clubrater.club.ratings.ratings import replay_of
from clubrater.club.safety.check import check
from clubrater.club.safety.file_guard import FileGuard
from clubrater.model.errors import ClubError
from clubrater.model.event import Game
from clubrater.model.member import Member
from clubrater.model.rating_list import Opening
from clubrater.model.result import Result
from tests.support import HEADER, contents, figures, join, new_event


def test_an_operation_that_is_refused_within_a_batch_leaves_nothing(club):
    with club.file.transaction():
        join(club, "Ann")
        with pytest.raises(ClubError, match="opening rating"):
            members.add_member(club, Member("Bo"), [Opening(1, rating=-5)])
        join(club, "Cy")
    assert [member.name for member in club.file.all(Member)] == ["Ann", "Cy"]
    club.undo(), club.undo()
    assert (club.file.all(Member), check(club).faults) == ([], [])


def test_a_rehearsal_within_a_batch_is_not_kept(club):
    with club.file.transaction():
        with club.file.transaction(keep=False):
            join(club, "Ann")
        join(club, "Bo")
    assert list(club.names.values()) == ["Bo"]


def test_a_batch_that_a_full_disk_has_ended_is_not_said_to_be_saved(club):
    club.file.query("PRAGMA max_page_count = 1")
    with pytest.raises(ClubError, match="not saved"), club.file.transaction():
        join(club, "Ann")
        with suppress(ClubError), club.file.changing("Add many") as change:
            change.add_all([Member(f"Player {n}") for n in range(5000)])
    assert club.names == {}


def test_no_name_outlives_a_rollback(club):
    with pytest.raises(ZeroDivisionError), club.file.transaction():
        join(club, "Never Saved")
        assert list(club.names.values()) == ["Never Saved"]
        raise ZeroDivisionError
    club.rename("Another change, with the same revision")
    assert club.names == {}


def test_no_name_read_in_the_middle_of_a_change_outlives_it(club):
    with club.file.changing("Rehearse", keep=False) as change:
        change.add(Member("Never Saved"))
        assert list(club.names.values()) == ["Never Saved"]
    assert club.names == {}


def test_no_rating_outlives_a_rollback(club, take_in):
    take_in(HEADER + "2024-03-05,Cup,1,Ann,Bo,1-0\n")
    before = figures(club)
    with club.file.transaction(keep=False):
        games.enter_result(club, 1, Result.BLACK_WINS)
        assert figures(club) != before
    club.rename("Another change, with the same revision")
    assert figures(club) == before


def test_a_refusal_does_not_cost_a_replay(club, take_in):
    take_in(HEADER + "2024-03-05,Cup,1,Ann,Bo,1-0\n")
    replay = replay_of(club, list_named(club))
    with pytest.raises(ClubError):
        members.add_member(club, Member("Cy"), [Opening(1, rating=-5)])
    assert replay_of(club, list_named(club)) is replay


@pytest.mark.parametrize("how", ["unpair", "undo"])
def test_the_id_of_a_board_that_is_gone_never_names_another(club, how):
    section = new_event(club, "swiss")
    entries.enter(club, section, *(join(club, name) for name in "ABCD"))
    pairing.accept(club, section, pairing.propose_round(club, section))
    old = club.file.all(Game)[0]
    pairing.unpair(club, section, 1) if how == "unpair" else club.undo()
    with Club.open(club.path) as later:
        pairing.accept(later, section, pairing.propose_round(later, section))
    before = contents(club)
    with pytest.raises(ClubError, match="no longer in the club"):
        games.enter_result(club, old.id, Result.DRAW)
    assert contents(club) == before


def test_a_club_saved_from_memory_remembers_the_ids_that_it_used(club, tmp_path):
    guard = FileGuard(club)
    gone = join(club, "Ann")
    club.undo()
    guard.check_file()
    guard.save_as(tmp_path / "rescued.club")
    with Club.open(tmp_path / "rescued.club") as rescued:
        assert join(rescued, "Bo") > gone
