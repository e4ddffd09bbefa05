"""From a new club to the printed list, once by mouse alone and once by keys alone."""

from clubrater.model.event import Game
from tests.support import pdf_text

PLAYERS = {"Ann Lee": 1900, "Bo Roe": 1700, "Cy Poe": 1500, "Di Fox": 1300, "Ed Kerr": 1100}


def winners(director):
    """On each board the player earlier in the alphabet wins."""
    boards = director.table("Boards", "Bd", "White", "Black")
    return [(white, "1–0" if white < black else "0–1") for board, white, black in boards if board]


def check_the_list(path):
    printed = pdf_text(path.read_bytes())
    assert "Tuesday Knights" in printed
    assert "1 Ann Lee" in printed
    assert "Gus Visitor" not in printed


def test_by_mouse_alone_in_the_smallest_window(director, mouse, tmp_path):
    mouse.click("New club")
    director.type("Tuesday Knights")
    mouse.click("Create")
    mouse.click("Start the first event")
    director.type("Club nights")
    mouse.click("Create")

    for night in (1, 2, 3):
        mouse.click(f"Start round {night}")
        for name, rating in PLAYERS.items() if night == 1 else ():
            mouse.click("Visitor")
            director.type(name)
            mouse.click("A new member")
            mouse.at(director.field("Rating"), director.field("Rating").rect().center())
            director.type(str(rating))
            mouse.click("Add")
        if night == 2:
            mouse.click_cell("Members", "Ed Kerr")
            mouse.click("Visitor")
            director.type("Gus Visitor")
            mouse.click("Add")
        if night == 3:
            mouse.click_cell("Members", "Ed Kerr", "Rating today")
            mouse.click_cell("Members", "Gus Visitor")
        assert "5 here" in director.sees
        mouse.click("Pair")
        mouse.click("Accept")
        before = mouse.clicks
        for white, result in winners(director):
            mouse.result(white, result)
        assert mouse.clicks - before == 2
        mouse.click(f"Finish round {night}")

    director.will_pick(tmp_path / "list.pdf")
    mouse.click("Print")
    sheets = director.field("Sheet")
    mouse.at(sheets.viewport(), sheets.visualItemRect(sheets.item(0)).center())
    mouse.click("Save")
    check_the_list(tmp_path / "list.pdf")
    assert director.window.desk.ask(lambda club: len(club.file.all(Game))) == 9


def test_by_keys_alone(director, tmp_path):
    director.type("\nTuesday Knights\n\nClub nights\n")
    for night in (1, 2, 3):
        director.press("Ctrl+Return")
        for name, rating in PLAYERS.items() if night == 1 else ():
            director.type(f"{name}\n{rating}\n")
        if night == 2:
            director.press("Alt+V")
            director.qtbot.waitUntil(lambda: director.front.windowTitle() == "Someone new")
            director.settle()
            director.type("Gus Visitor\n")
        if night == 3:
            director.type("\n")
            director.press("Ctrl+End", "Space")
        assert f"{6 if night == 2 else 5} here" in director.sees
        director.press("Ctrl+Return", "Return")
        director.type("".join(result[0] for _, result in winners(director)))
        director.press("Ctrl+Return")
    director.will_pick(tmp_path / "list.pdf")
    director.press("Ctrl+3", "Ctrl+P", "Ctrl+S")
    check_the_list(tmp_path / "list.pdf")
    assert director.window.desk.ask(lambda club: len(club.file.all(Game))) == 9
