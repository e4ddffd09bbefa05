import datetime as dt

from clubrater.club.safety.history import go_back, history
from tests.support import contents, join


def test_the_history_tells_what_was_done_when_and_what_was_undone(club):
    start = dt.datetime.now().astimezone()
    join(club, "Ann")
    join(club, "Bo")
    club.undo()
    club.undo()
    club.redo()
    moments = history(club)
    assert [(str(moment.what), moment.undone) for moment in moments] == [
        ("Redo: Add Ann", False),
        ("Undo: Add Ann", False),
        ("Undo: Add Bo", False),
        ("Add Bo", True),
        ("Add Ann", False),
        ("Create the club", False),
    ]
    assert start <= moments[-2].at <= moments[0].at <= dt.datetime.now().astimezone()


def test_going_back_reaches_a_point_that_redo_no_longer_does_and_is_one_step(club):
    join(club, "Ann", 1500)
    point, with_ann = club.revision, contents(club)
    club.undo()
    join(club, "Bo")
    join(club, "Cy", 1400)
    latest = contents(club)
    go_back(club, point)
    assert contents(club) == with_ann
    club.undo()
    assert contents(club) == latest


def test_going_back_and_forth_does_not_swell_the_file(club):
    join(club, "Ann")
    for turn in range(16):
        go_back(club, 1 + turn % 2)
    assert len(club.file.journal.patches(club.revision)) <= 2
