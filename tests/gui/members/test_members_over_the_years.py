import logging

import pytest

from clubrater.club.club import Club
from clubrater.club.ratings import postings
from clubrater.club.safety import backups
from tests.gui.safety.test_safety import log
from tests.store.mishaps import files_holding
from tests.support import HEADER, contents, figures, games, join

__all__ = ["log"]  # a fixture

ROUNDS = HEADER + (
    "2024-03-05,Cup,1,{0},Ann,1-0\n2024-03-05,Cup,1,Bo,Cy,1/2-1/2\n"
    "2024-03-12,Cup,2,Bo,{1},0-1\n2024-03-12,Cup,2,Cy,Ann,0-1\n"
    "2024-03-19,Cup,3,{0},Cy,1/2-1/2\n2024-03-19,Cup,3,Ann,Bo,1-0\n"
)


@pytest.fixture
def right(tmp_path):
    """For the same games, entered without the mistake."""
    with Club.create(tmp_path / "right.club", "Right") as club:
        yield club


def test_an_entry_moves_to_the_right_namesake_with_its_results(director, club, take_in, right):
    from PySide6.QtCore import QStringListModel

    for each in (club, right):
        join(each, "John Smith", 1900, born="1961")
        join(each, "John Smith", 1200, born="2012-06-15")
    take_in(ROUNDS.format(*["John Smith (#1)"] * 2))
    take_in(ROUNDS.format(*["John Smith (#2)"] * 2), into=right)
    director.open(club)
    director.tab("Players")
    director.type("smi")
    offered = director.field("Enter a player").findChild(QStringListModel).stringList()
    assert offered[:2] == ["John Smith (#1)", "John Smith (#2)"]
    director.press("Esc")
    director.fill("Enter a player", "")

    director.point_at("Entries", "John Smith (#1)")
    director.click("Wrong member")
    first = director.table("Who really played", "Name", "Rating", "Born")[0]
    assert first == ("John Smith (#2)", "1200", "2012")
    director.press("Return")
    assert games(club) != games(right)  # the first Enter only leaves the search box
    director.press("Return")
    assert (games(club), figures(club)) == (games(right), figures(right))
    assert ("John Smith (#2)",) in director.table("Entries", "Name")
    director.tab("Standings")
    director.press("Ctrl+P")
    assert "John Smith (#2)" in director.preview
    assert "John Smith (#1)" not in director.preview


def test_a_member_typed_two_ways_is_merged_after_a_preview(director, club, take_in, right):
    take_in(ROUNDS.format("John Smith", "Jon Smith"))
    take_in(ROUNDS.format("John Smith", "John Smith"), into=right)
    before = contents(club)
    director.open(club)
    director.press("Ctrl+2")
    director.click("Find duplicates")
    assert director.table("Likely duplicates") == [
        ("John Smith", "2", "Jon Smith", "1", "Spelt alike")
    ]
    director.press("Return")
    assert "Jon Smith becomes John Smith" in director.sees
    effect = {name: rest for name, *rest in director.table("Effect on ratings")}
    assert effect["John Smith"][0] == "2 → 3"
    assert effect["John Smith"][1].endswith(f"→ {figures(right)['John Smith'][0]:.0f}")
    assert effect["Jon Smith"][2] == "merged"
    assert "Bo" in effect
    assert contents(club) == before

    director.click("Merge")
    assert director.table("Likely duplicates") == []
    director.click("Close")
    assert figures(club) == figures(right)
    assert len(director.table("Members")) == 4
    director.press("Ctrl+Z")
    assert (contents(club), len(director.table("Members"))) == (before, 5)


def test_any_member_can_be_picked_for_a_merge_and_either_name_kept(director, club, take_in):
    take_in(ROUNDS.format("Jo Smith", "Jo Okafor"))
    director.open(club)
    director.press("Ctrl+2")
    director.type("smith\n")
    director.menu("Merge with")
    director.type("okaf\n\n")
    director.click("Keep the other name")
    assert "Jo Smith becomes Jo Okafor" in director.sees
    director.click("Merge")
    director.click("Edit")
    assert director.field("Name").text() == "Jo Okafor"
    assert "Formerly Jo Smith" in director.sees


def test_a_merge_stops_if_the_two_have_played_each_other(director, club, take_in):
    take_in(ROUNDS.format("John Smith", "Jon Smith") + "2024-03-26,Cup,4,Jon Smith,John Smith,1-0")
    before = contents(club)
    director.open(club)
    director.press("Ctrl+2")
    director.type("smith\n")
    director.press("Home", "Shift+Down")
    director.menu("Merge with")
    assert "Jon Smith and John Smith have played each other" in director.sees
    assert "Cup, round 4" in director.sees
    director.press("Return")
    assert contents(club) == before


def test_a_member_is_forgotten_after_one_confirmation(director, club, take_in, tmp_path, log):
    join(club, "Zelda Quillfeather", 1700, born="1987-04-23", fide_id="99887766")
    take_in(ROUNDS.format(*["Zelda Quillfeather"] * 2))
    (tmp_path / "games.csv").unlink()
    postings.publish(club, 1)
    before = figures(club)
    director.open(club)
    logging.getLogger("clubrater").error("KeyError: 'Zelda Quillfeather'")
    traces = "Zelda", "Quillfeather", "1987-04-23", "99887766"
    assert len(files_holding(tmp_path, *traces)) == 4  # the club, two backups and the log
    director.press("Ctrl+2")
    director.point_at("Members", "Zelda Quillfeather")
    director.menu("Forget them")
    assert "cannot be undone" in director.sees
    director.press("Return")  # is not a yes
    assert figures(club) == before

    director.menu("Forget them")
    director.click("Forget for good")
    assert director.front is director.window
    assert files_holding(tmp_path, *traces) == []
    before["Former member 1"] = before.pop("Zelda Quillfeather")
    assert figures(club) == before
    assert ("Former member 1", "Inactive") in director.table("Members", "Name", "Status")
    director.press("Ctrl+Z")
    assert figures(club) == before


def test_backups_that_forgetting_could_not_reach_are_named(director, club, tmp_path):
    join(club, "Ann")
    (tmp_path / "stick").mkdir()
    backups.set_second_folder(club, tmp_path / "stick")
    director.open(club)
    (tmp_path / "stick").rename(tmp_path / "pocket")
    director.press("Ctrl+2")
    director.menu("Forget them")
    director.click("Forget for good")
    assert "may still hold the name" in director.sees


def test_print_gives_the_statement_of_the_member_under_the_cursor(director, club, take_in):
    take_in(ROUNDS.format(*["John Smith"] * 2))
    director.open(club)
    director.press("Ctrl+2")
    director.point_at("Members", "Cy")
    director.press("Ctrl+P")
    assert director.field("Member").text() == "Cy"
    assert "statement" in director.preview.lower()
