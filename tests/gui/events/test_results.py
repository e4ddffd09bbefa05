import subprocess
import sys

import pytest

from clubrater.club.club import Club
from clubrater.club.safety.check import check
from clubrater.club.transfer.imports import import_file
from clubrater.model.figures import short_date
from tests.support import HEADER, TODAY, contents, days_ago, figures, games, join, lines, pdf_text

ROUNDS = (
    ("Al,Bo,1/2-1/2", "Cy,Di,1-0", "Ed,bye,bye"),
    ("Bo,Cy,0-1", "Ed,Al,0-1", "Di,bye,bye"),
    ("Cy,Al,1-0", "Di,Ed,1/2-1/2", "Bo,bye,bye"),
)
SEASON = HEADER + "".join(
    f"{days_ago(35 - 7 * number)},Cup,{number},{board}\n"
    for number, boards in enumerate(ROUNDS, 1)
    for board in boards
)


@pytest.fixture
def season(director, club, take_in):
    take_in(SEASON)
    director.open(club)


def test_a_new_user_gets_from_nothing_to_a_printed_list_by_keyboard(director, tmp_path):
    director.type("\nTuesday Knights\n\nWinter Cup")
    director.press("Tab", *["Down"] * 5, "Return")  # paired by hand
    director.type(
        "Ann Lee\nBo Chen\nCy Dunn\nDi Eze\nEd Fox\nFlo Gray\nGus Hall\nŁucja Żak\n\n1111"
    )
    for pairings, results in (
        ("ann cy ed gus bo di flo zak", "1100"),
        ("ed ann cy gus di zak bo flo", "0==="),
    ):
        director.press("Ctrl+Return", "Ctrl+Return")
        director.type(pairings.replace(" ", "\n") + "\n\n" + results)
    assert director.table("Standings")[0] == ("1", "Ann Lee", "3")
    director.will_pick(tmp_path / "list.pdf")
    director.press("Ctrl+3", "Ctrl+P", "Ctrl+S")
    printed = pdf_text((tmp_path / "list.pdf").read_bytes())
    assert "Tuesday Knights" in printed
    assert "1 Ann Lee" in printed
    assert "8 ranked players" in printed


def test_a_draw_turns_out_to_have_been_a_win(director, season, club, take_in, tmp_path):
    later = games(club)[1:]
    director.press("Alt+Left", "Alt+Left")
    director.type("1")
    with Club.create(tmp_path / "right.club", "Right") as right:
        take_in(SEASON.replace("Al,Bo,1/2-1/2", "Al,Bo,1-0"), into=right)
        assert director.window.desk.ask(figures) == figures(right)
    assert games(club)[1:] == later


def test_a_round_is_deleted_restored_and_deleted_again(director, season, club):
    whole = contents(club), figures(club)
    director.press("Alt+Left")
    director.menu("Delete this round")
    without = contents(club), figures(club)
    assert dict(director.table("Standings", "Name", "Points"))["Di"] == "½"
    assert lines(club)["Al"].games == 2
    director.press("Ctrl+Z")
    assert (contents(club), figures(club)) == whole
    assert dict(director.table("Standings", "Name", "Points"))["Di"] == "1½"
    director.press("Ctrl+Y")
    assert (contents(club), figures(club)) == without


def test_forfeits_are_never_rated_and_a_postponed_game_is_on_its_day(director, club, take_in):
    take_in(
        HEADER + "".join(f"{days_ago(14)},Cup,3,{pair},\n" for pair in ("Al,Bo", "Cy,Di", "Ed,Flo"))
    )
    director.open(club)
    director.type("f1ffp")
    assert director.table("Boards", "Result", "Note") == [
        ("+/−", "Forfeit: not rated"),
        ("−/−", "Forfeit: not rated"),
        ("postponed", "Postponed: not rated yet"),
    ]
    assert {line.games for line in lines(club).values()} == {0}
    director.menu("Add an empty round")
    director.set_date("Date", days_ago(7))
    director.click("Save")
    director.type("ed\nal\n\n0")
    director.press("Alt+Left")
    director.point_at("Boards", "Ed")
    director.type("1")
    assert director.table("Boards", "Date")[2] == (short_date(TODAY),)
    assert (lines(club)["Ed"].games, lines(club)["Ed"].streak) == (2, "W1")


def test_each_board_shows_both_changes_or_why_there_are_none(director, season):
    director.press("Alt+Left", "Alt+Left", "Del")
    assert director.table("Boards", "±", "Note") == [
        ("", "", ""),
        ("+162", "−162", ""),
        ("", "", "Bye: not rated"),
    ]


def test_36_loose_games_on_one_night(director, club):
    names = ["Al", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy"]
    for name in names:
        join(club, name)
    pairs = [(a, b) for n, a in enumerate(names) for b in names[n + 1 :]][:34] + [("Bo", "Al")] * 2
    director.open(club)
    director.new_event("Blitz night", "Loose games")
    for white, black in pairs:
        director.type(f"{white}\n{black}\n1\n")
    assert director.table("Boards", "White", "Black") == pairs
    assert sum(line.games for line in lines(club).values()) == 72
    # One night is one period, so the pair's three games are all rated from the same values.
    changes = director.table("Boards", "±")
    assert changes[-1] == changes[-2]
    assert lines(club)["Al"].games == 10


def test_a_result_typed_from_habit_is_one_step_to_undo(director, season):
    director.type("1/2-1/2\n0-1\n")
    assert director.results() == ["½–½", "0–1", ""]
    director.press("Ctrl+Z", "Ctrl+Z")
    assert director.results() == ["1–0", "½–½", ""]


def test_in_check_mode_a_differing_entry_stops_and_keeps_the_first(director, season, club):
    before = games(club)
    director.press("Ctrl+K")
    assert director.results() == ["", "", ""]
    director.type("0")
    assert "Board 1 has 1–0, and now you typed 0–1" in director.sees
    director.type("1/2-1/2")
    assert (games(club), director.results()[1]) == (before, "")
    director.click("Change to 0–1")
    director.type("1/2-1/2")
    assert "Every board is checked" in director.sees
    assert director.results()[:2] == ["0–1", "½–½"]


def test_a_result_corrected_for_rating_only_leaves_the_standings(director, season, club):
    standings = director.table("Standings")
    director.press("F2")
    director.choose("For ratings", "As 0–1")
    director.click("Save")
    assert director.table("Standings") == standings
    assert (lines(club)["Cy"].streak, director.table("Boards", "Note")[0]) == (
        "L1",
        ("Rated as 0–1",),
    )
    director.tab("Crosstable")
    assert director.table("Crosstable", "R3")[0][0].endswith("w1†")
    director.press("Ctrl+P")
    assert "the ratings count another" in director.preview


def test_a_pairing_and_its_date_can_be_corrected(director, season):
    director.press("Return")
    director.fill("Black", "Newcomer\n")
    director.set_date("Date", days_ago(3))
    director.click("Save")
    assert director.table("Boards", "White", "Black", "Date")[0] == (
        "Cy",
        "Newcomer",
        short_date(days_ago(3)),
    )


def test_nobody_can_be_paired_with_themselves(director, season):
    director.fill("White", "al\nal\n")
    assert "Nobody plays themselves" in director.sees
    assert len(director.results()) == 3


def test_a_board_is_found_by_a_players_name(director, season):
    director.press("Ctrl+F")
    director.type("ed\n0")
    assert director.results() == ["1–0", "0–1", ""]


DIES_WHILE_SAVING = """
import os, sys
from pathlib import Path
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from clubrater.gui import preferences
from clubrater.gui.shell.window import MainWindow
from clubrater.store.journal import Journal

preferences.remember_club = lambda path: None
app, window = QApplication(), MainWindow()
window.show()
window.open_club(Path(sys.argv[1]))
# So that the half change reaches the disk.
window.desk.ask(lambda club: club.file.query("PRAGMA cache_size = 1"))
QTest.keyClicks(window.focusWidget(), "0")
Journal.record = lambda *_: os._exit(9)
QTest.keyClicks(window.focusWidget(), "1")
"""


def test_the_laptop_dies_while_a_result_is_being_saved(director, club, take_in):
    take_in(SEASON)
    assert subprocess.run([sys.executable, "-c", DIES_WHILE_SAVING, club.path]).returncode == 9
    director.open(club)
    assert director.results() == ["0–1", "½–½", ""]
    assert check(club).faults == []


def test_the_real_clubs_history_shows_on_every_page(director, club, real_data):
    import_file(club, real_data / "public/club-history.csv")
    director.open(club)
    assert "Koshnitsky Cup" in director.sees
    director.press("Ctrl+2")
    assert len(director.table("Members", "Name")) == 526
    director.press("Ctrl+3")
    assert len(director.table("Rating list", "Name")) == 526 - 178
    director.click("Rating system")
    director.press("Down", "Return")
    director.press("Ctrl+P")
    assert "(Elo_s) ratings" in director.preview


def test_undo_in_an_empty_name_box_takes_back_the_clubs_last_change(director, club):
    director.open(club)
    director.new_event("Cup", "Paired by hand")
    director.type("Ann Lee\nBob Roy\n")
    assert (director.field("White").hasFocus(), len(director.results())) == (True, 1)
    director.press("Ctrl+Z")
    assert director.results() == []


@pytest.mark.parametrize("tab", ["Players", "Standings", "Crosstable"])
def test_the_keys_of_a_board_do_nothing_to_one_that_is_out_of_sight(director, season, club, tab):
    before = games(club)
    director.tab(tab)
    director.field("Entries" if tab == "Players" else tab).setFocus()
    director.press("F2")
    assert director.front is director.window
    director.press("Shift+Del")
    assert games(club) == before
    assert ("Undo withdrawal" in director.sees) == (tab == "Players")
    director.tab("Boards")
    director.press("Shift+Del")
    assert len(games(club)) == len(before) - 1
