import pytest

from clubrater.club.club import Club
from clubrater.club.members import members
from clubrater.model.errors import ClubError
from clubrater.model.member import Member, Status
from tests.support import contents, join


def test_undo_and_redo_work_after_a_restart(club):
    join(club, "Ann")
    join(club, "Bo", 1500)
    both = contents(club)
    with Club.open(club.path) as again:
        assert str(again.undo()) == "Add Bo"
    with Club.open(club.path) as again:
        assert list(again.names.values()) == ["Ann"]
        assert str(again.redo()) == "Add Bo"
        assert contents(again) == both


def test_a_new_change_ends_the_redo(club):
    join(club, "Ann")
    club.undo()
    join(club, "Bo")
    with pytest.raises(ClubError, match="nothing to redo"):
        club.redo()
    assert str(club.undo()) == "Add Bo"
    with pytest.raises(ClubError, match="nothing to undo"):
        club.undo()


def test_the_log_only_grows(club):
    join(club, "Ann")
    club.undo()
    club.redo()
    actions = club.file.query("SELECT action FROM journal ORDER BY id")
    assert [action for (action,) in actions] == ["seal", "do", "undo", "redo"]


def test_an_operation_that_changes_nothing_is_not_one_to_undo(club):
    members.set_status(club, [join(club, "Ann")], Status.ACTIVE)
    assert str(club.next_undo()) == "Add Ann"


def test_a_bulk_insert_is_journalled_as_a_range(club):
    with club.file.changing("Add many") as change:
        change.add_all([Member(f"Player {n}") for n in range(500)])
    last = club.file.query("SELECT patches FROM journal ORDER BY id DESC LIMIT 1")
    assert last == [('[["members",1,500,[],[]]]',)]


def test_the_whole_sample_season_can_be_undone_and_redone(sample, club):
    whole = contents(sample)
    with sample.file.transaction():
        while sample.next_undo():
            sample.undo()
        assert [len(rows) for rows in contents(sample).values()] == [
            len(rows) for rows in contents(club).values()
        ]
        while sample.next_redo():
            sample.redo()
    assert contents(sample) == whole
