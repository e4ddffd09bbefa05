from clubrater.club.members.forget import forget
from clubrater.club.members.members import set_status
from clubrater.model.member import Status
from tests.support import HEADER, games, join


def test_the_club_goes_back_to_a_point_and_undo_returns(director, club, take_in):
    take_in(HEADER + "2024-03-05,Cup,1,A,B,\n2024-03-05,Cup,1,C,D,\n2024-03-05,Cup,1,E,F,\n")
    director.open(club)
    director.type("105")
    director.press("Ctrl+6")
    assert [what for (what,) in director.table("History", "Change")] == [
        *(f"{game} in Cup, round 1" for game in ("E ½–½ F", "C 0–1 D", "A 1–0 B")),
        "Import games.csv",
        "Create the club",
    ]
    director.press("Down", "Down")
    assert "takes back 2 later lines" in director.sees
    director.click("Go back")
    assert [result for *_, result in games(club)] == ["1-0", "*", "*"]
    director.press("Ctrl+Z")
    assert director.table("History", "Change", "Taken back?")[:2] == [
        ("Undo: Go back to line 3 of the history", ""),
        ("Go back to line 3 of the history", "undone"),
    ]
    director.press("Ctrl+1")
    assert director.results() == ["1–0", "0–1", "½–½"]


def test_a_point_before_a_forgetting_is_out_of_reach(director, club):
    join(club, "Bo")
    forget(club, join(club, "Ann"))
    revision = club.revision
    director.open(club)
    director.press("Ctrl+6")
    director.point_at("History", "Add Bo")
    assert "Out of reach" in director.sees
    director.press("Alt+G", "Ctrl+P")
    assert club.revision == revision


def test_just_after_a_forgetting_there_is_no_invitation_to_go_back(director, club):
    ann, bo, cy = (join(club, name) for name in ("Ann Lee", "Bo", "Cy"))
    set_status(club, [ann], Status.GUEST)
    set_status(club, [bo], Status.INACTIVE)
    set_status(club, [bo, cy], Status.GUEST)
    forget(club, ann)
    director.open(club)
    director.press("Ctrl+6")
    assert "no point to go back to" in director.sees
    lines = [what for (what,) in director.table("History", "Change")]
    assert lines[1:3] == ["Mark 2 members as guests", "Mark Bo as inactive"]
    assert "Ann" not in " ".join(lines)
