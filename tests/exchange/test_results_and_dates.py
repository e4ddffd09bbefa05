import datetime as dt
import re

import pytest

from clubrater.cli.wording import worded
from clubrater.exchange.dates import read_dates
from clubrater.exchange.problems import Problems
from clubrater.exchange.results import read_result
from clubrater.model.errors import ClubError

SPELLINGS = {
    "1-0": ["1-0", "1:0", "1 – 0", "'1-0", "1.0-0.0", "White wins"],
    "0-1": ["0-1", "0:1", "0 — 1"],
    "1/2-1/2": ["1/2-1/2", "½-½", "½ : ½", "0.5-0.5", "0,5:0,5", ".5-.5", "Draw", "=", "1/2"],
    "+/-": ["+/-", "+:-", "+ -", "wo-def", "1-def", "0-def", "1-0 FF", "1F-0F", "w/o-def"],
    "-/+": ["-/+", "-:+", "def-wo", "DEF-1", "def-0", "0-1 (forfeit)"],
    "-/-": ["-/-", "def-def", "0-0"],
    "*": ["", "*", "tbc", "TBC"],
}


@pytest.mark.parametrize(("text", "meant"), [(t, m) for m, all in SPELLINGS.items() for t in all])
def test_results_as_clubs_write_them(text, meant):
    assert read_result(text).value == meant


@pytest.mark.parametrize("text", ["2-0", "1-1", "won", "10"])
def test_what_is_no_result_is_quoted(text):
    with pytest.raises(ClubError, match=f"“{text}” is not a result"):
        read_result(text)


@pytest.mark.parametrize("text", ["01-Jan", "2000-01-01", "01:00"])
def test_a_result_that_a_spreadsheet_made_a_date_is_recognised(text):
    with pytest.raises(ClubError, match="spreadsheet"):
        read_result(text)


def column(*cells, order=None):
    problems = Problems()
    dates = read_dates(dict(enumerate(cells, 2)), order, problems)
    problems.refuse_if_any()
    return list(dates.values())


@pytest.mark.parametrize(
    "text",
    [
        *("2024-10-17", "2024/10/17", "2024.10.17", "20241017", "2024-10-17 19:30:00"),
        *("2024-10-17T19:30:00Z", "17/10/2024", "17.10.24", "10/17/2024 7:30 PM", "17. 10. 2024"),
        *("17 Oct 2024", "17-Oct-24", "October 17, 2024", "Thu 17th October 2024", "45582"),
    ],
)
def test_dates_in_any_usual_spelling(text):
    assert column(text) == [dt.date(2024, 10, 17)]


def test_one_date_settles_the_order_of_the_whole_column():
    assert column("01/02/2024", "13/02/2024")[0] == dt.date(2024, 2, 1)
    assert column("01/02/2024", "02/13/2024")[0] == dt.date(2024, 1, 2)


def test_an_order_that_nothing_settles_is_asked_for():
    with pytest.raises(ClubError) as refusal:
        column("03/03/2024", "01/02/2024")
    assert re.search(r"row 3: “01/02/2024”.*--date-order", worded(refusal.value.message))
    assert column("01/02/2024", order="mdy") == [dt.date(2024, 1, 2)]
    assert column("24/02/01", order="ymd") == [dt.date(2024, 2, 1)]


def test_a_column_in_two_orders_names_the_odd_row():
    with pytest.raises(ClubError, match="row 4"):
        column("13/02/2024", "14/02/2024", "02/15/2024")


@pytest.mark.parametrize("text", ["2024-02-30", "17 Oct", "October 2024", "soon", "17/10"])
def test_no_part_of_a_date_is_made_up(text):
    with pytest.raises(ClubError, match=f"row 2: “{text}”"):
        column(text)
