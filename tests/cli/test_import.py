"""The choices of `import`."""

import pytest

from tests.cli.test_commands import rows, run
from tests.exchange.saving import xlsx

PLAYERS = [["Name", "Ladder"], ["Al", 1600], ["Bo", 1500], ["Cy", "15oo"]]
RESULTS = [["date", "white", "black", "result"], ["2024-03-14", "Bo", "Al", "1-0"]]
MENDED = ("--column", "B=Rating", "--skip-bad-rows")


@pytest.fixture(autouse=True)
def workbook(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.xlsx").write_bytes(xlsx(Players=PLAYERS, Results=RESULTS))
    run("new", "a.club")


def ratings():
    return {row["name"]: row["rating"] for row in rows("ratings", "a.club")}


def test_a_bad_row_refuses_the_file_unless_it_is_to_be_skipped():
    words = "import", "a.club", "a.xlsx", "--sheet", "Players", "--column", "Ladder=rating"
    assert "row 4" in run(*words, status=1).stderr
    assert ratings() == {}
    assert "Skipped row 4" in run(*words, "--skip-bad-rows").stderr
    assert ratings() == {"Al": 1600, "Bo": 1500}


def test_both_sheets_are_taken_when_asked_and_the_ratings_stand():
    run("import", "a.club", "a.xlsx", "--members-and-games", "--already-rated", *MENDED)
    assert ratings() == {"Al": 1600, "Bo": 1500}
    assert [row["points"] for row in rows("standings", "a.club", "a")] == [1, 0]


@pytest.mark.parametrize(
    ("column", "status", "cause"),
    [("Ladder", 2, "HEADING=FIELD"), ("B=strength", 2, "no field"), ("Form=rating", 1, "“Form”")],
)
def test_a_wrong_column_is_explained(column, status, cause):
    assert cause in run("import", "a.club", "a.xlsx", "--column", column, status=status).stderr
