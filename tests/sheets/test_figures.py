"""Every figure says what it is, and the sheets of one night agree."""

import datetime as dt
from dataclasses import replace

import pytest

from clubrater.club.events import events
from clubrater.club.lookup import list_named
from clubrater.club.printing import printing
from clubrater.club.printing.request import Request
from clubrater.club.ratings.ratings import with_rules
from clubrater.model.event import Entry, Game
from clubrater.sheets.sheet import Table
from clubrater.tournament.standings.standings import TIEBREAKS
from clubrater.tournament.tiebreaks.codes import short_title
from tests.support import HEADER, id_of, pdf_text

SYSTEMS = ["glicko", "glicko2", "elo-s", "elo"]
PLAYERS = "name,rating,fide_rating\nAl,1000,2200\nBo,1300,\nCy,1111,1650\nDi,1234,\n"
ROUND_1 = "2024-03-07,Cup,1,Al,Bo,1-0\n2024-03-07,Cup,1,Cy,Di,draw\n"
ROUND_2 = "2024-03-14,Cup,2,Cy,Al,1-0\n2024-03-14,Cup,2,Bo,Di,0-1\n"


@pytest.fixture
def cup(club, take_in):
    take_in(PLAYERS, "members.csv")
    take_in(HEADER + ROUND_1 + ROUND_2)


def asked(club, sheet, system="elo-s", **parts):
    return Request(sheet, with_rules(list_named(club), system), **parts)


def made(club, *args, **parts):
    return printing.whole_sheets(club, asked(club, *args, **parts))[0][1]


def text_of(club, *args, **parts):
    return pdf_text(printing.pdf_of(club, asked(club, *args, **parts)).data)


def beside_names(sheet, *headings):
    """For each name in the first table, the figures to its right under those headings."""
    table = next(block for block in sheet.blocks if isinstance(block, Table))
    found = []
    for row in table.rows:
        for column, cell in zip(table.columns, row, strict=True):
            if column.key in ("Name", "White", "Black"):
                found.append([cell])
            elif column.heading in headings:
                found[-1].append(int(cell.replace("−", "-")) if cell else None)
    return sorted(map(tuple, found), key=lambda each: each[0])


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_nights_sheets_lead_from_last_weeks_rating_to_the_lists(club, cup, system):
    last_week = beside_names(made(club, "results", system, round=1), "New rating")
    for sheet in ("pairings", "pairings-by-name", "results"):
        assert beside_names(made(club, sheet, system), "Rating") == last_week
    results = beside_names(made(club, "results", system), "Rating", "Change", "New rating")
    listed = beside_names(made(club, "ratings", system), "Rating", "Change")
    assert [(name, before + change, change) for name, before, change, _ in results] == listed
    assert [new for *_, new in results] == [rating for _, rating, _ in listed]


@pytest.mark.parametrize("system", SYSTEMS)
def test_games_that_are_rated_together_add_up_to_the_lists_rating(club, cup, take_in, system):
    take_in(HEADER + "".join(f"2024-03-21,Cup,3,Al,{name},1-0\n" for name in ("Bo", "Cy", "Di")))
    games = beside_names(made(club, "results", system), "Rating", "Change", "New rating")[:3]
    _, listed = beside_names(made(club, "ratings", system), "Rating")[0]
    assert games[0][1] + sum(change for _, _, change, _ in games) == listed
    assert [new for *_, new in games] == [None, None, listed]


def test_a_federations_ratings_are_so_headed_and_kept_apart_from_the_clubs(club, cup):
    event = events.latest_event(club)
    events.edit_event(club, replace(event, settings={"seed_by": "fide"}), [1])
    for sheet in ("pairings", "pairings-by-name", "results", "standings", "crosstable", "entries"):
        found = beside_names(made(club, sheet), "FIDE rating")
        assert found == [("Al", 2200), ("Bo", None), ("Cy", 1650), ("Di", None)]
    results = made(club, "results", round=1)
    assert beside_names(results, "Club change", "Club rating")[0] == ("Al", 21, 1021)


@pytest.mark.parametrize("sheet", ["standings", "crosstable"])
def test_a_round_with_results_to_come_is_in_play(club, cup, take_in, sheet):
    assert made(club, sheet).subtitle == "Cup, after round 2"
    take_in(HEADER + "2024-03-21,Cup,3,Al,Di,1-0\n2024-03-21,Cup,3,Bo,Cy,\n")
    assert made(club, sheet).subtitle == "Cup, round 3 in play, 1 of 2 results"
    assert made(club, sheet, round=2).subtitle == "Cup, after round 2"


def test_tiebreaks_are_named_and_no_two_alike(club, cup):
    event = events.latest_event(club)
    events.edit_event(club, replace(event, settings={"tiebreaks": "BH/C1, SB"}), [1])
    assert "Points Buchholz Cut 1 Berger" in text_of(club, "standings")
    assert "Berger Sonneborn-Berger. Each" in text_of(club, "standings")
    assert "BH/C1 Buchholz Cut 1. The sum" in text_of(club, "crosstable")
    codes = [*TIEBREAKS, "BH/P", "BH/C1/P", "KS/L+1", "TPN/R"]
    assert len({str(short_title(code)) for code in codes}) == len(codes)


@pytest.mark.parametrize("with_board", [True, False])
def test_a_latecomer_who_got_a_board_is_not_from_the_next_round(club, take_in, with_board):
    late = "Cy,Di,1-0" if with_board else "Cy,bye,bye"
    take_in(
        f"{HEADER}2024-03-07,Cup,1,Al,Bo,1-0\n2024-03-07,Cup,1,{late}\n2024-03-14,Cup,2,Di,Al,\n"
    )
    with club.file.changing("Come late") as change:
        change.save(club.file.find(Entry, member_id=id_of(club, "Di")), joined=2)
    assert ("from round 2" in text_of(club, "entries")) != with_board


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_statement_leads_with_words_and_has_the_arithmetic_after_the_games(club, cup, system):
    text = text_of(club, "statement", system, member_id=id_of(club, "Al"))
    parts = (
        "You were expected to score",
        "Every game",
        "The arithmetic: Al lost to Cy",
        "How to read this sheet Change",
    )
    places = [text.index(part) for part in parts]
    assert places == sorted(places)


@pytest.mark.parametrize("sheet", ["standings", "how-ratings-work"])
def test_a_game_after_today_dates_no_sheet(club, take_in, sheet):
    take_in("date,white,black,result\n2024-03-07,Al,Bo,1-0\n2024-03-14,Cy,Di,0-1\n")
    with club.file.changing("Mistype a year") as change:
        change.save(club.file.all(Game)[-1], date=dt.date(2142, 3, 14))
    assert made(club, sheet).masthead.date == dt.date(2024, 3, 7)
