"""What a club makes of the tables that other programs write."""

import datetime as dt

import pytest

from clubrater.club.safety.check import check
from clubrater.club.transfer.import_report import ImportOptions
from clubrater.club.transfer.imports import import_file
from clubrater.model.event import Event
from tests.support import HEADER, games, join, points, section_of

DAY = dt.date(2024, 3, 14)


def test_a_later_wall_chart_in_another_order_adds_only_the_new_round(club, take_in):
    take_in("No,Name,R1\n1,Al,W2\n2,Bo,L1\n3,Cy,B\n", date=DAY, event="Open")
    later = "No,Name,R1,R2\n1,Cy,B,W3\n2,Bo,L3,H\n3,Al,W2,L1\n"
    report = take_in(later, date=DAY, event="Open")
    assert (report.new_games, report.new_byes, report.new_members) == (1, 1, 0)
    assert points(club, section_of(club, "Open")) == {"Cy": 2, "Al": 1, "Bo": 0.5}
    assert check(club).faults == []


def test_a_name_without_its_comma_is_the_same_person(club, take_in):
    join(club, "Brill Tomas")
    rows = '2024-03-14,Cup,1,Ashby Nora,"Brill, Tomas",1-0\n'
    take_in(HEADER + rows + '2024-03-14,Cup,2,Brill Tomas,"Ashby, Nora",0-1\n')
    assert list(club.names.values()) == ["Brill Tomas", "Ashby, Nora"]


def test_two_who_meet_are_two_people_whatever_the_comma(club, take_in):
    assert take_in(HEADER + '2024-03-14,Cup,1,"Li, Wei",Li Wei,1-0\n').new_members == 2


def test_members_stored_apart_stay_apart(club, take_in):
    names = ["Jo Roy (1500)", "Jo Roy (1200)", "Li, Wei", "Li Wei"]
    for name in names:
        join(club, name)
    rows = (
        '2024-03-14,Cup,1,Jo Roy (1500),Li Wei,1-0\n2024-03-14,Cup,2,Jo Roy (1200),"Li, Wei",1-0\n'
    )
    assert take_in(HEADER + rows).new_members == 0
    assert games(club) == [(names[0], names[3], "1-0"), (names[1], names[2], "1-0")]
    assert take_in("Name\nJo Roy (1500)\n").new_members == 0


@pytest.mark.parametrize(
    ("name", "scores"),
    [
        ("crosstable.xlsx", [2, 1, 0.5, 0.5]),
        ("wall-chart.csv", [1.5, 1, 1.5]),
        ("all-play-all.csv", [1.5, 1, 0.5]),
        ("not-paired.tsv", [1, 0, 0.5, 0.5]),
        ("no-opponent.csv", [1, 1, 1]),
        ("name-extras.tsv", [2, 1, 1, 0]),
        ("name-comma.csv", [2, 0]),
        ("result-in-three-cells.xlsx", [1, 0, 0.5, 0.5, 0, 1, 0, 0]),
    ],
)
def test_awkward_files_give_their_scores(club, real_data, name, scores):
    import_file(club, real_data / "awkward" / name, ImportOptions(date=DAY))
    [event] = club.file.all(Event)
    found = points(club, section_of(club, event.name))
    assert [found[name] for name in club.names.values()] == scores
