"""Mending a file in the preview, and the question about its ratings."""

import pytest
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit

from clubrater.gui.widgets.fitting import Fitted
from clubrater.model.event import Game
from tests.exchange.saving import xlsx
from tests.support import HEADER, contents, games, id_of, lines

MEMBERS = "name,rating\nAl,1500\nBo,15oo\nCy,13oo\nDi,1200\n"
PLAYERS = [["name", "rating"], ["Al", 1600], ["Bo", 1500]]
RESULTS = [["date", "white", "black", "result"], ["2024-03-14", "Bo", "Al", "1-0"]]


def ratings(club):
    return {name: line.rating for name, line in lines(club).items()}


@pytest.fixture
def begin(director, club, tmp_path):
    def begin(content, name="club.csv"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        director.will_pick(tmp_path / name)
        director.press("Ctrl+I")

    director.open(club)
    return begin


def test_a_clean_file_asks_nothing_and_then_shows_its_event(director, begin):
    begin(HEADER + "2024-03-14,Cup,1,Al,Bo,1-0\n")
    assert director.sees.startswith("Would add 1 game, 2 members, 1 event.")
    assert director.visible(QLineEdit) + director.visible(QComboBox) == []
    director.press("Return")
    assert director.results() == ["1–0"]
    assert "Added 1 game" in director.sees


def test_cells_are_corrected_by_keyboard_alone(director, club, begin):
    begin(MEMBERS)
    assert "2 rows cannot be read" in director.sees
    director.type("14oo\n")
    assert "2 rows cannot be read" in director.sees
    director.type("1400\n1300\n")
    assert "Would add 4 members." in director.sees
    director.tab("People: 4 new")
    assert director.table("People", "Rating in the file")[1:3] == [("1400",), ("1300",)]
    director.press("Return")
    assert ratings(club) == {"Al": 1500, "Bo": 1400, "Cy": 1300, "Di": 1200}
    assert director.window.view.page_key == "Members"


def test_rows_are_skipped_and_brought_back_by_mouse(director, mouse, club, begin):
    begin(MEMBERS)
    mouse.click("Import")
    assert not club.members
    mouse.click("Skip all 2")
    assert "Would add 2 members. 2 rows are skipped." in director.sees
    mouse.click_cell("Rows to mend", "4")
    mouse.click("Do not skip it")
    director.fill("rating", "1300")
    mouse.click("Import")
    assert ratings(club) == {"Al": 1500, "Cy": 1300, "Di": 1200}


def test_a_row_that_was_read_is_corrected_and_put_back(director, club, begin):
    begin(HEADER + "2024-03-14,Cup,1,Al,Bo,1-0\n2024-03-14,Cup,1,Cy,Di,1-0\n")
    director.point_at("Games", "Cy")
    director.press("Return")
    director.fill("black", "Al\n")
    assert "3 members" in director.sees
    director.click("As in the file")
    director.fill("result", "0-1\n\n")
    assert games(club) == [("Al", "Bo", "1-0"), ("Cy", "Di", "0-1")]


def test_the_date_order_is_asked_for_where_the_file_leaves_it_open(director, club, begin):
    begin(HEADER + "01/02/2024,Cup,1,Al,Bo,1-0\n")
    assert director.field("Date order").hasFocus()
    director.press("Down")
    director.click("Import")
    assert str(club.file.all(Game)[0].date) == "2024-02-01"


def test_a_columns_meaning_is_taken_from_another_and_remembered(director, club, begin):
    begin("Name,Rating,Ladder\nAl,1,1500\n")
    director.tab("Columns")
    director.choose("Column C", "Rating (members")
    director.click("Import")
    begin("Name,Rating,Ladder\nBo,2,1400\n")
    assert "as you chose before" in director.sees
    director.click("Import")
    assert ratings(club) == {"Al": 1500, "Bo": 1400}


@pytest.mark.parametrize(("answer", "stands"), [("Yes:", True), ("No:", False)])
def test_a_workbook_waits_for_the_answer_and_is_one_step(director, club, begin, answer, stands):
    before = contents(club)
    begin(xlsx(Results=RESULTS, Players=PLAYERS), "club.xlsx")
    assert "already include the game played on 14 March 2024?" in director.sees
    director.click("Import")
    assert "First answer the question" in director.sees
    director.click(answer)
    director.click("Import")
    assert (ratings(club) == {"Al": 1600, "Bo": 1500}) == stands
    assert games(club) == [("Bo", "Al", "1-0")]
    director.press("Ctrl+Z")
    assert contents(club) == before


def test_a_members_history_is_listed_with_why_it_moves_nothing(director, club, take_in):
    take_in(xlsx(Results=RESULTS, Players=PLAYERS), members_and_games=True, already_rated=True)
    director.open(club)
    director.window.desk.member_wanted.emit(id_of(club, "Al"))
    assert director.table("Rated games", "Opponent", "Change") == [("Bo", "History")]
    assert "This game moves no rating." in director.sees


def test_a_game_of_history_can_be_rated_after_all(director, club, take_in):
    from clubrater.gui.events.boards.game_dialog import GameDialog

    take_in(xlsx(Results=RESULTS, Players=PLAYERS), members_and_games=True, already_rated=True)
    director.open(club)
    for choice, stands in ((None, True), ("As the result", False), ("History", True)):
        GameDialog(director.window, director.window.desk, club.file.all(Game)[0]).open()
        director.settle()
        if choice:
            director.choose("For ratings", choice)
        director.click("Save")
        assert (ratings(club)["Al"] == 1600) == stands


def test_the_fullest_preview_fits_a_small_screen(director, begin):
    book = xlsx(Results=[*RESULTS, ["2024-03-14", "Al", "Bo", "won?"]], Players=PLAYERS)
    begin(book, "club.xlsx")
    director.click("Skip this row")
    director.click("More options")
    director.front.resize(890, 425)
    QApplication.processEvents()
    assert "already include" in director.sees
    assert not director.front.findChild(Fitted).scrolls
