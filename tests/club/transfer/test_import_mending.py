"""Corrected cells, skipped rows, columns' meanings, and two sheets at once."""

import pytest

from clubrater.club.members.forget import forget
from clubrater.club.transfer.import_report import ImportOptions, SheetChoices
from clubrater.club.transfer.imports import Pasted, preview
from clubrater.model.errors import ClubError
from clubrater.model.event import Game
from tests.exchange.saving import xlsx
from tests.support import HEADER, TODAY, contents, games, id_of, join, lines, texts

MEMBERS = "name,rating\nAl,1500\nBo,15oo\nCy,1300\n"
PLAYERS = [["name", "rating"], ["Al", 1600], ["Bo", 1500]]
RESULTS = [["date", "white", "black", "result"], ["2024-03-14", "Bo", "Al", "1-0"]]


def ratings(club):
    return {name: line.rating for name, line in lines(club).items()}


def test_a_bad_row_refuses_the_file_and_is_offered_with_its_cells(club):
    report = preview(club, Pasted(MEMBERS), ImportOptions())
    [row] = report.tables[0].rows
    assert "nothing was imported" in str(report.refusal)
    assert (row.number, row.cells, row.is_blocking) == (3, ["Bo", "15oo"], True)


def test_a_corrected_cell_is_read_in_place_of_the_files(club, take_in):
    take_in(MEMBERS, choices={"": SheetChoices(cells={(3, 1): "1400"})})
    assert ratings(club) == {"Al": 1500, "Bo": 1400, "Cy": 1300}


def test_skipped_rows_are_named_with_any_cause(club, take_in):
    report = take_in(MEMBERS, choices={"": SheetChoices(skipped={3, 4})})
    assert ratings(club) == {"Al": 1500}
    bad, sound = texts(report.notes)
    assert (bad.startswith("Skipped row 3: "), "“15oo”" in bad) == (True, True)
    assert sound == "Skipped row 4."
    assert "2 rows are skipped." in str(report.summary)


def test_bad_rows_of_every_kind_are_skipped_and_leave_no_member_behind(club, take_in):
    join(club, "Di")
    join(club, "Di")
    rows = (
        "2024-03-14,Cup,1,Al,Bo,1-0",
        "2024-03-14,Cup,1,Ed,Flo,won?",
        "2024-03-14,Cup,1,Di,Gus,1-0",
        ",Cup,2,Hal,Al,1-0",
    )
    report = take_in(HEADER + "\n".join(rows), skip_bad_rows=True)
    assert games(club) == [("Al", "Bo", "1-0")]
    assert [note.split(":")[0] for note in texts(report.notes)] == [
        f"Skipped row {number}" for number in (3, 4, 5)
    ]
    assert (len(club.members), report.new_members, report.new_games) == (4, 2, 1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("white,black,result\nAl,Bo,1-0\nCy,Di,\n", "needs a date"),
        ("date,white,black,result\n01/02/2024,Al,Bo,1-0\n2024-03-14,Al,Bo,1-0\n", "date order"),
        ("name,rating\nAl,15oo\nBo,14oo\n", "2 rows cannot be read"),
    ],
)
def test_skipping_does_not_hide_a_fault_of_the_whole_file(club, take_in, text, cause):
    with pytest.raises(ClubError, match=cause):
        take_in(text, skip_bad_rows=True)


def test_a_skipped_row_still_dates_the_rows_below_it(club, take_in):
    text = "date,white,black,result\n2024-03-14,Al,Bo,1-0\n,Cy,Di,1-0\n"
    take_in(text + "2024-03-21,Al,Cy,won?\n,Bo,Di,1-0\n", skip_bad_rows=True)
    assert [game.date.day for game in club.file.all(Game)] == [14, 14, 21]


def test_a_crosstables_skipped_row_takes_its_players_games_with_it(club, take_in):
    rows = "1,Al,1500,3w1,2b1", "2,Bo,1400,4b1,1w0", "3,Cy,1300,1b0,4w1", "4,Di,1200,2w0,3b0"
    text, choices = "No,Name,Rtg,R1,R2\n" + "\n".join(rows), {"": SheetChoices(skipped={3})}
    take_in(text, choices=choices, date=TODAY)
    assert games(club) == [("Al", "Cy", "1-0"), ("Cy", "Di", "1-0")]


def test_a_bad_game_of_a_pgn_is_skipped(club, take_in):
    game = '[Date "2024.03.14"]\n[White "{}"]\n[Black "Bo"]\n[Result "1-0"]\n\n1. e4 1-0\n\n'
    report = take_in(game.format("Bo") + game.format("Al"), skip_bad_rows=True)
    assert (games(club), report.skipped_rows) == ([("Al", "Bo", "1-0")], 1)


@pytest.mark.parametrize("column", ["Ladder", "ladder", "B", "b"])
def test_a_columns_meaning_is_remembered_until_the_import_is_undone(club, take_in, column):
    before = contents(club)
    take_in("Name,Ladder\nAl,1500\n", columns={column: "rating"})
    report = take_in("LADDER,Name\n1400,Bo\n")
    assert ratings(club) == {"Al": 1500, "Bo": 1400}
    assert texts(report.notes) == ["The column “LADDER” is read as Rating, as you chose before."]
    club.undo()
    club.undo()
    assert contents(club) == before


def test_a_new_meaning_replaces_the_remembered_one(club, take_in):
    take_in("Name,Ladder\nAl,1500\n", columns={"Ladder": "rating"})
    take_in("Name,Ladder\nBo,1400\n", columns={"Ladder": "fide_rating"})
    take_in("Name,Ladder\nCy,1300\n")
    assert club.members[id_of(club, "Cy")].fide_rating == 1300


def test_a_meaning_for_games_leaves_a_list_of_members_alone(club, take_in):
    text = "Date,Name,Versus,Result\n2024-03-14,Al,Bo,1-0\n"
    take_in(text, columns={"Name": "white", "Versus": "black"})
    take_in("Name,Rating\nCy,1300\n")
    take_in(text.replace("14", "21"))
    assert (ratings(club)["Cy"], len(games(club))) == (1300, 2)


def test_a_forgotten_name_goes_from_the_remembered_headings(club, take_in):
    take_in("Name,Ann Quill says\nAnn Quill,1500\n", columns={"B": "rating"})
    forget(club, id_of(club, "Ann Quill"))
    assert b"Quill" not in club.path.read_bytes()


def test_a_workbooks_members_and_games_are_one_step(club, take_in):
    before = contents(club)
    book = xlsx(Results=RESULTS, Notes=[["Tea at eight"]], Players=PLAYERS)
    report = take_in(book, "club.xlsx", members_and_games=True, already_rated=True)
    assert (ratings(club), games(club)) == ({"Al": 1600, "Bo": 1500}, [("Bo", "Al", "1-0")])
    assert str(report.summary).startswith("Added 1 game, 2 members, 1 event.")
    assert (report.notes, [person.name for person in report.people]) == ([], ["Al", "Bo"])
    club.undo()
    assert contents(club) == before


def test_a_sheet_with_ratings_is_preferred_to_one_of_standings(club, take_in):
    book = xlsx(Table=[["Name", "Games"], ["Bo", 1]], Players=PLAYERS, Results=RESULTS)
    report = take_in(book, "club.xlsx", members_and_games=True)
    assert report.sheets_read == ["Players", "Results"]


def test_a_bad_row_in_either_sheet_refuses_both_and_names_its_sheet(club, take_in):
    book = xlsx(Players=PLAYERS, Results=[*RESULTS, ["2024-03-14", "Al", "Bo", "won?"]])
    with pytest.raises(ClubError, match=r"sheet “Results”: 1 row cannot be read"):
        take_in(book, "club.xlsx", members_and_games=True)
    assert not club.members
    choices = {"Results": SheetChoices(cells={(3, 3): "0-1"})}
    take_in(book, "club.xlsx", members_and_games=True, choices=choices)
    assert len(club.file.all(Game)) == 2


def test_a_named_column_need_be_in_only_one_of_the_sheets(club, take_in):
    book = xlsx(Players=[["name", "Ladder"], ["Al", 1600]], Results=RESULTS)
    take_in(book, "club.xlsx", members_and_games=True, columns={"Ladder": "rating"})
    assert lines(club, on=club.file.all(Game)[0].date.replace(day=1))["Al"].rating == 1600
