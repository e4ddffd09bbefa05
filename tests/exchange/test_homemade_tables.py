"""Tables as club secretaries lay them out themselves."""

import datetime as dt

import pytest

from clubrater.exchange.reading import Choices, read

TWO_GAMES = [("Ann Lee", "Bo Chan", "1-0"), ("Cy Dorn", "Di Eng", "1/2-1/2")]
HALVES = "Ann,Lee,Bo,Chan,1-0\nCy,Dorn,Di,Eng,=\n"


def cleanly(text):
    reading = read(text, Choices())
    assert (reading.refusal, list(reading.problems)) == (None, [])
    return reading


def games(text):
    found = cleanly(text).games
    return [(g.white.name, g.black and g.black.name, g.result.value) for g in found]


@pytest.mark.parametrize(
    "text",
    [
        "White first name,White last name,Black first name,Black last name,Result\n" + HALVES,
        "Vorname Weiß,Name Weiß,Vorname Schwarz,Name Schwarz,Ergebnis\n" + HALVES,
        "White,,Black,,Result\nFirst name,Surname,First name,Surname,\n" + HALVES,
        "First name,Surname,First name,Surname,Result\n" + HALVES,
        HALVES,
        "White,White first name,Black,Result\nAnn Lee,Ann,Bo Chan,1-0\nCy Dorn,Cy,Di Eng,=\n",
        "Who had black?,Who had white?,Result\nBo Chan,Ann Lee,1-0\nDi Eng,Cy Dorn,=\n",
        "Home,Result,Away\nBo Chan (B),0-1,Ann Lee (W)\nCy Dorn (W),½-½,Di Eng (B)\n",
        "Bo Chan (N) - Ann Lee 0-1\nCy Dorn (B) - Di Eng ½-½\n",
        "Ann Lee beat Bo Chan.\nCy Dorn drew with Di Eng\n",
    ],
)
def test_each_player_has_their_whole_name_and_their_colour(text):
    assert games(text) == TWO_GAMES


def test_a_letter_for_a_team_is_no_colour():
    text = "Home,Away,Result\nAnn Lee (B),Bo Chan (A),1-0\n"
    assert games(text) == [("Ann Lee (B)", "Bo Chan (A)", "1-0")]


def test_two_players_with_one_colour_are_refused():
    assert list(read("Home,Away,Result\nAnn Lee (W),Bo Chan (W),1-0\n", Choices()).problems)


@pytest.mark.parametrize(
    ("cell", "result"), [("X - X", "1/2-1/2"), ("1 - F", "+/-"), ("F - 1", "-/+"), ("F - F", "-/-")]
)
def test_french_results(cell, result):
    assert games(f"Blancs;Res.;Noirs\nAnn Lee;{cell};Bo Chan\n") == [("Ann Lee", "Bo Chan", result)]


@pytest.mark.parametrize(
    ("headings", "cells"),
    [
        ("R1", ["0 (b2)", "1 (w1)", "½ (w4)", "½ (b3)"]),
        ("R1", ["0 (2b)", "1 (1w)", "0.5 (4w)", "0.5 (3b)"]),
        ("R1", ["b2:0", "w1:1", "w4=", "b3="]),
        ("R1", ["2 (b) 0", "1 (w) 1", "4 (w) ½", "3 (b) ½"]),
        ("R1 opp,R1 colour,R1 result", ["2,B,0", "1,W,1", "4,W,0.5", "3,B,0.5"]),
        (
            "Result 1,Colour 1,Opponent 1",
            ["Lost,Black,Ann Lee", "Won,White,Bo Chan", "Draw,White,Di Eng", "Draw,Black,Cy Dorn"],
        ),
    ],
)
def test_a_crosstable_in_the_clubs_own_notation(headings, cells):
    assert games(chart(headings, cells)) == TWO_GAMES


def test_a_plus_and_a_minus_after_the_opponent_are_a_played_game():
    assert games(chart("R1", ["b2-", "w1+", "w4=", "b3="])) == TWO_GAMES


def chart(headings, cells):
    players = ["1,Bo Chan", "2,Ann Lee", "3,Cy Dorn", "4,Di Eng"]
    return f"No,Name,{headings}\n" + "".join(map("{},{}\n".format, players, cells))


@pytest.mark.parametrize(
    "cells", [["0/2", "1/1", "=/4", "=/3"], ["lost to Ann", "beat Bo", "drew Di", "drew Cy"]]
)
def test_rounds_in_an_unknown_notation_are_not_dropped(cells):
    assert "looks like results" in str(read(chart("R1", cells), Choices()).refusal)


@pytest.mark.parametrize("cell", ["paid", "£1", "2.50", "1 March 2025"])
def test_a_register_by_week_is_still_a_list_of_members(cell):
    assert len(cleanly(chart("Week 1", [cell] * 4)).members) == 4


def test_a_dutch_name_keeps_its_particle_and_sorts_without_it():
    rows = cleanly("Voornaam;Tussenvoegsel;Achternaam\nJan;van der;Berg\nBo;;Chan\n").members
    names = [(row.member.name, row.member.family_name) for row in rows]
    assert names == [("Jan van der Berg", "Berg"), ("Bo Chan", "Chan")]


@pytest.mark.parametrize(
    ("title", "date"),
    [
        ("Club night, 3 March 2025", dt.date(2025, 3, 3)),
        ("Vereinsabend vom 3. März 2025", dt.date(2025, 3, 3)),
        ("Printed on 3 March 2025", None),
    ],
)
def test_an_evenings_title_dates_its_games(title, date):
    assert [game.date for game in cleanly(f"{title}\nAnn Lee v Bo Chan 1-0\n").games] == [date]


@pytest.mark.parametrize(
    "text",
    [
        "Nombre;Primer apellido;Segundo apellido\nAna;Ruiz;Gil\n",
        "Christian name,Surname\nAna,Ruiz Gil\n",
        "Player first name,Player last name,Rating\nAna,Ruiz Gil,1500\n",
        "Name,Rating,Last opponent,Last result\nAna Ruiz Gil,1500,Bo Chan,W\n",
    ],
)
def test_a_member_has_every_part_of_their_name(text):
    assert [row.member.name for row in cleanly(text).members] == ["Ana Ruiz Gil"]


@pytest.mark.parametrize("cells", ["4,3,2025", "04,03,25", "Apr,3,2025"])
def test_a_date_in_three_columns(cells):
    [game] = cleanly(f"Month,Day,Year,White,Black,Result\n{cells},Ann Lee,Bo Chan,1-0\n").games
    assert game.date == dt.date(2025, 4, 3)


@pytest.mark.parametrize("cell", ["1.850E+03", "1,85E+03", "1.85e3"])
def test_a_rating_in_scientific_notation_under_any_heading(cell):
    [row] = cleanly(f"Name;Current Rating\nAnn Lee;{cell}\n").members
    assert row.opening.rating == 1850


@pytest.mark.parametrize(("pair", "round"), [("Cy,Di", 1), ("Bo,Ann", 1), ("Cy,Ann", None)])
def test_a_blank_round_is_the_one_above_unless_a_player_has_another_opponent_there(pair, round):
    games = cleanly(f"Round,White,Black,Result\n1,Ann,Bo,1-0\n,{pair},1-0\n").games
    assert [game.round for game in games] == [1, round]
