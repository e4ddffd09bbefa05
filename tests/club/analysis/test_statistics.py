import pytest

from clubrater.club.analysis.statistics import statistics_sheet_of
from clubrater.club.lookup import list_named
from clubrater.club.members import members
from clubrater.club.printing.printing import pdf_of
from clubrater.club.printing.request import Request
from clubrater.club.ratings import ratings
from clubrater.model.errors import ClubError
from clubrater.model.member import Status
from tests.support import HEADER, days_ago, id_of, join, pdf_text


def blocks(club, **options):
    sheet = statistics_sheet_of(club, list_named(club), **options)
    return {block.heading: block for block in sheet.blocks}


@pytest.fixture
def four(club, take_in):
    """Ann and Bob have drawn at 1500, Cy brought 1800, and Di never played."""
    ratings.set_rules(club, 1, "elo-s")
    for name, rating in (("Ann", 1500), ("Bob", 1500), ("Cy", 1800), ("Di", None)):
        join(club, name, rating)
    join(club, "Guest", 2500, status=Status.GUEST)
    take_in(f"{HEADER}{days_ago(5)},Cup,1,Ann,Bob,1/2-1/2\n")
    return club


def test_the_three_ways_to_count_who_never_played(four):
    assert blocks(four)["Averages"].rows == [
        ["Not at all", "3", "1600", "1500", "141", "0.7"],
        ["As zero", "4", "1200", "1500", "704", "0.5"],
        ["As the start rating", "4", "1500", "1500", "212", "0.5"],
    ]


@pytest.mark.parametrize(
    ("unplayed", "lowest", "members", "newcomers"),
    [("leave out", 1500, 3, "0"), ("zero", 0, 4, "1"), ("start", 1200, 4, "1")],
)
def test_the_charts_and_tiers_follow_the_choice(four, unplayed, lowest, members, newcomers):
    found = blocks(four, unplayed=unplayed)
    assert found["Ratings"].bars[0][0] == lowest
    for chart in ("Ratings", "Games played"):
        assert sum(count for _, _, count in found[chart].bars) == members
    tiers = {tier: count for tier, count, _ in found["K tiers"].rows}
    assert tiers == {"senior master": "0", "master": "0", "regular": "3", "newcomer": newcomers}


def test_an_inactive_member_who_never_played_has_no_rating_either(four):
    members.set_status(four, [id_of(four, "Di")], Status.INACTIVE)
    assert blocks(four)["Averages"].rows[0][1] == "3"


def test_an_unknown_way_is_refused(four):
    with pytest.raises(ClubError, match="leave out, zero, start"):
        blocks(four, unplayed="mean")


@pytest.fixture
def comings_and_goings(club, take_in):
    games = [("One", 500)] + [("Three", 500)] * 3 + [("Four", 500)] * 4 + [("New", 3), ("Quit", 3)]
    take_in(HEADER + "".join(f"{days_ago(ago)},Cup,,Host,{name},1-0\n" for name, ago in games))
    members.set_status(club, [id_of(club, "Quit")], Status.INACTIVE)
    return club


def test_a_recent_newcomer_has_not_left(comings_and_goings):
    table = blocks(comings_and_goings)["Who leaves early"]
    assert table.rows == [
        ["1 game", "2", "1"],
        ["2 games", "0", "0"],
        ["3 games", "1", "0"],
        ["More", "1", "1"],
    ]
    assert "Of 6 members who played here, 3 (50%) left after 1 to 3 games" in table.note


def test_on_an_earlier_date_later_joiners_are_no_members(comings_and_goings):
    club = comings_and_goings
    sheet = statistics_sheet_of(club, list_named(club), days_ago(400), "zero")
    assert sheet.subtitle == "4 members, 8 rated games"


def test_a_club_without_ratings_says_so(club):
    join(club, "Di")
    assert "Nobody has a rating yet" in blocks(club)[""].text
    assert blocks(club, unplayed="zero")["Averages"].rows[0][:3] == ["Not at all", "0", ""]


def test_the_sheet_prints_and_names_nobody(sample):
    text = pdf_text(pdf_of(sample, Request("statistics", list_named(sample))).data)
    assert "Who leaves early" in text
    assert not any(name in text for name in sample.names.values())
