import datetime as dt

import pytest

from clubrater.trf import read
from tests.trf.typing_out import line


def dated(start="", end="", rounds="", order=None):
    rounds = "132".ljust(91) + rounds
    return read("\n".join((f"042 {start}", f"052 {end}", rounds, line(1, "Ada", 0))), order)


@pytest.mark.parametrize(
    "spelling",
    [
        *("2011/02/25", "2011-2-25", "20110225", "2011-02-25 19:30", "25.02.2011", "25. 02. 2011"),
        *("02/25/2011", "Feb 25, 2011", "25th February 2011", "Friday 25 Feb 11", "2011 Feb 25"),
    ],
)
def test_spellings_that_can_mean_one_day_only(spelling):
    report = dated(spelling)
    assert (report.start, report.warnings) == (dt.date(2011, 2, 25), ())


@pytest.mark.parametrize("spelling", ["03/04/2011", "03.04.11"])
def test_an_ambiguous_date_is_read_day_first_with_a_warning(spelling):
    report = dated(spelling)
    assert report.start == dt.date(2011, 4, 3)
    assert str(report.warnings[0]).startswith("Line 1: ") and "3 April 2011" in str(
        report.warnings[0]
    )


def test_the_rounds_dates_are_year_first_and_settle_the_start_and_the_end():
    report = dated("10.09.13", "11.03.12", "10.09.13  11.03.12")
    assert (report.start, report.end) == (dt.date(2010, 9, 13), dt.date(2011, 3, 12))
    assert not report.warnings


@pytest.mark.parametrize(("start", "day"), [("25.02.2011", 25), ("2011/02/05", 5)])
def test_rounds_dated_year_day_month(start, day):
    report = dated(start, rounds=f"11.{day:02}.02  11.{day + 1:02}.02")
    assert report.round_dates == {1: dt.date(2011, 2, day), 2: dt.date(2011, 2, day + 1)}


@pytest.mark.parametrize("second", ["        ", "??/??/??", "11/45/45"])
def test_a_round_without_a_usable_date_takes_the_start(second):
    report = dated("2011/02/01", rounds=f"11/02/02  {second}  11/02/04")
    assert [report.date_of(round).day for round in (1, 2, 3, 4)] == [2, 1, 4, 1]


def test_dates_wider_than_their_columns_keep_their_rounds():
    report = dated(rounds=" ".join(f"2011/02/{day:02}" for day in range(1, 13)))
    assert report.round_dates == {day: dt.date(2011, 2, day) for day in range(1, 13)}


def test_the_end_is_not_read_as_before_the_start():
    assert dated("09/24/2010", "10/02/2010").end == dt.date(2010, 10, 2)


def test_nonsense_is_left_out_with_a_warning():
    report = dated("soon")
    assert report.start is None and "“soon” is not a date" in str(report.warnings[0])


@pytest.mark.parametrize(
    ("order", "start", "end"),
    [
        ("ymd", "23.10.11", "24.03.05"),
        ("dmy", "11.10.23", "05.03.24"),
        ("mdy", "10/11/2023", "03/05/2024"),
        ("ymd", "23 Oct 11", "24 Mar 05"),
        ("mdy", "2023/10/11", "2024/03/05"),
    ],
)
def test_the_given_order_settles_the_dates(order, start, end):
    report = dated(start, end, order=order)
    assert (report.start, report.end) == (dt.date(2023, 10, 11), dt.date(2024, 3, 5))
    assert not report.warnings


@pytest.mark.parametrize("rounds", ["11/03/05  11/03/12", "03/05/11  03/12/11"])
def test_under_a_given_order_the_rounds_are_read_as_near_the_start(rounds):
    report = dated("03/04/11", rounds=rounds, order="mdy")
    assert report.start == dt.date(2011, 3, 4)
    assert report.round_dates == {1: dt.date(2011, 3, 5), 2: dt.date(2011, 3, 12)}


def test_a_date_that_the_given_order_cannot_read_is_still_not_refused():
    assert dated("25/02/2011", order="mdy").start == dt.date(2011, 2, 25)


def test_the_given_order_holds_for_dates_of_birth():
    assert read(line(1, "Ada", 0, born="03/04/1990"), "mdy").players[0].born == "1990-03-04"
