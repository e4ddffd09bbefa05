"""Tables as clubs keep them: what is read, what is named as left out, and what is refused."""

import datetime as dt

import pytest

from clubrater.exchange.reading import Choices, cells_of, read


def sound(text, **choices):
    reading = read(text, Choices(**choices))
    assert (reading.refusal, list(reading.problems)) == (None, [])
    return reading


def people(text, **choices):
    return {row.member.name: row.opening.rating for row in sound(text, **choices).members}


def games(text, **choices):
    return [
        f"{game.white.name}|{game.black.name if game.black else ''}|{game.result.value}"
        for game in sound(text, **choices).games
    ]


def said(text):
    return " ".join(map(str, sound(text).notes))


def faults(text):
    reading = read(text, Choices())
    return str(reading.refusal or "") + " ".join(f"{p.row}: {p.cause}" for p in reading.problems)


TWO = {"Ann Lee": 1500, "Bo Chan": 1400}
ROWS = "Ann Lee,1500\nBo Chan,1400\n"
LISTS = [
    *(f"Name,{heading}\n{ROWS}" for heading in ("Current Rating", "ECF Rating", "DWZ", "")),
    *(f"Name,{heading}\n{ROWS}" for heading in ("Rating 2024", "Elo (Sept)", "Strength")),
    *(f"{top}{ROWS}" for top in ("", "Members\n", "Who,Strength\n", "Naam,Rating\n")),
    "Members,,\nName,Rating,Town\nAnn Lee,1500,Ely\nBo Chan,1400,Hove\n",
    "Player,Name,Rating\n1,Ann Lee,1500\n2,Bo Chan,1400\n",
    "No,Name,Rating\n1,Ann Lee,1500\n2,Bo Chan,1400\nAverage:,,1450\n",
    "Name,Old rating,New rating\nAnn Lee,1200,1500\nBo Chan,1300,1400\n",
    f"Name,Rating\nThursday group,\n{ROWS}Number of players,2\n",
    "Player,,Rating\n1,Ann Lee,1500\n2,Bo Chan,1400\n",
    "Name,Rating 2023,Rating 2024\nAnn Lee,1,1500\nBo Chan,1300,1400\n",
    "Name,Blitz rating,Standard rating\nAnn Lee,1200,1500\nBo Chan,1300,1400\n",
    "Name,Grade,ECF,Member No\nAnn Lee,5,1500,1007\nBo Chan,6,1400K,1023\n",
    "Vorname;Name;Elo\nAnn;Lee;1500\nBo;Chan;1400\n",
    "Nom;Prénom;Elo\nLee;Ann;1500\nChan;Bo;1400\n",
    "Nombre;Apellidos;Elo\nAnn;Lee;1500\nBo;Chan;1400\n",
    "Name\nAnn Lee (1500)\nBo Chan (1400)\n",
    "Name        Rating\nAnn Lee     1500\nBo Chan     1400\n",
    "Name,Rating\nSeniors,\nAnn Lee,1500\nUnder 12,\nBo Chan,1400\nAverage rating,1450\n",
    "Name,Rating\nKnights,\nAnn Lee,1500\nPawns,\nBo Chan,1400\n",
    f"Name,Rating\n{ROWS}Total members: 2,\nLast updated 17 Oct 2024,\nAsk Jo for changes,\n",
]


@pytest.mark.parametrize("text", LISTS)
def test_a_list_gives_its_members_and_ratings(text):
    assert people(text) == TWO


def test_names_that_are_also_words_are_people():
    names = ["Gary Player", "Page Turner", "Mark Senior", "Jan van der Berg", "Player 7", "Madonna"]
    assert list(people("Name,Rating\n" + ",\n".join(names))) == names


def test_a_family_name_that_is_also_a_heading_heads_nothing():
    names = ["Lee, Ann", "Player, Gary", "White, Sam"]
    assert list(people("Name\n" + "\n".join(names))) == names


def test_a_federations_column_is_that_federations():
    [row] = sound("Name,FIDE,USCF\nAnn Lee,400123,1450/12\n").members
    member = row.member
    assert (member.fide_id, member.uschess_rating, member.uschess_games) == ("400123", 1450, 12)
    assert row.opening.is_blank


@pytest.mark.parametrize(
    ("cell", "rating", "count"),
    [
        *(("1500P", 1500, None), ("1450*", 1450, None), ("(1300)", 1300, None)),
        *(("1400/12", 1400, 12), ("1400P7", 1400, 7), ("1612-34", 1612, None)),
        *(("ungraded", None, None), ("n/r", None, None)),
    ],
)
def test_provisional_ratings(cell, rating, count):
    [row] = sound(f"Name,Rating\nAnn Lee,{cell}\n").members
    assert (row.opening.rating, row.opening.games) == (rating, count)


def test_nobody_is_born_in_the_future():
    soon = f"{(dt.date.today().year + 1) % 100:02}"
    rows = sound(f"Name,DOB\nAl,25-Mar-55\nBo,3 Apr 75\nCy,25/03/{soon}\n").members
    assert [row.member.born[:4] for row in rows] == ["1955", "1975", f"19{soon}"]
    assert "2: Nobody is born in the future" in faults("Name,DOB\nAl,2155-03-25\n")


def test_all_that_is_not_read_is_named():
    notes = said("Our club\nNo,Name,Town,\n1,Ann Lee,Ely,paid\n,Juniors,,\n2,Bo Chan,,\n")
    for part in ("A (“No”), C (“Town”), D.", "not read: row 1.", "no person: row 4."):
        assert part in notes


def test_a_column_that_starts_far_down_is_named_too():
    rows = "".join(f"Player {n},\n" for n in range(300))
    assert "left out: B." in said(f"Name,\n{rows}Ann Lee,paid\n")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Event,Open,,\nPlayer,4711,Ashby,Nora\n1,1,W,Brill\n2,0,B,Corvo\n", "a number is no name"),
        ("White,Black,Result\n1,2,1-0\n", "a number is no name"),
        ("Name\nAnn Lee\nbo@example.org\n", "3: “bo@example.org” is an address"),
        ("Name\tClub\nAnn Lee,1500,12\tEly\n", "2: “Ann Lee,1500,12” is several cells"),
        ("Name,R1,R2\nAnn Lee,1,0.5\nBo Chan,0,1\n", "B (“R1”) looks like results"),
        ("Name,\nAnn Lee,1987\nBo Chan,2010\n", "B may hold ratings"),
        (f"Name,Rating\n{ROWS}Date,White,Black,Result\n2024-10-17,Al,Bo,1-0\n", "nother table"),
        ("White,Black,Winner\nAnn,Bo,Zed\n", "2: “Zed” is not a result"),
        ("White,Res,Black,Res\nAl,1,Bo,0\nCy,1,Di,1\n", "3: “1 : 1” is not a result"),
        ("No,Name,R1\n1,Ann,W2\n2,Bo,W1\n", "Ann has “W2”, but Bo has “W1” in row 3"),
        ("No,Name,R1\n1,Ann,W2\n2,Bo,L1\n3,Cy,W9\n", "4: “W9” names an opponent who is not"),
        ("No,Name,R1\n1,Ann,W2\n2,Ann,L1\n", "3: Ann is also in row 2"),
        ("Name,1,2\nAnn,X,1\nBo,1,X\n", "They cannot both be right"),
        ("Dear all\nThe club is shut next week\n", "No row of headings"),
    ],
)
def test_what_cannot_be_read_rightly_is_refused_with_its_cause(text, cause):
    assert cause in faults(text)


def test_a_doubt_is_settled_by_naming_the_column():
    text = "Name,\nAnn Lee,1987\n"
    assert people(text, named={"B": "rating"}) == {"Ann Lee": 1987}
    assert people(text, named={"b": ""}) == {"Ann Lee": None}
    assert "no column “Elo”" in str(read(text, Choices(named={"Elo": "rating"})).refusal)


def test_a_remembered_meaning_holds_only_in_its_kind_of_table():
    text = "Name,Locker\nAnn Lee,1500\n"
    assert people(text) == people(text, remembered={"locker": "white"}) == {"Ann Lee": None}
    assert people(text, remembered={"locker": "rating"}) == {"Ann Lee": 1500}


def test_a_problem_names_its_cell_and_a_correction_mends_it():
    text = "Name;Rating\nAnn Lee;good\n"
    assert [(p.row, p.column) for p in read(text, Choices()).problems] == [(2, 1)]
    assert people(text, cells={(2, 1): "1500"}) == {"Ann Lee": 1500}
    assert cells_of(text, [2], Choices(cells={(2, 1): "1500"})) == {2: ["Ann Lee", "1500"]}


@pytest.mark.parametrize(
    "text",
    [
        "White,Result,,,Black\nAnn,0,-,1,Bo\n",
        "Name,Rtg,Pts.,Result,Pts.,Name,Rtg\nAnn,1500,1,0 - 1,0,Bo,0\n",
        "Player,Opponent,Result\nAnn,Bo,Lost\n",
        "Player,Colour,Opponent,Result\nBo,Black,Ann,Win\n",
        "Player,Colour,Opponent,Result\nBo,B,Ann,0-1\n",
        "White,Black,Black score\nAnn,Bo,1\n",
        "White,Black,Result\nAnn,Bo,Bo won\n",
        "White,,Black,,Result\n1,Ann,2,Bo,0-1\n",
        "White,Black,White,Black\nAnn,Bo,0,1\n",
        "Tisch;Teilnehmer;Punkte;-;Teilnehmer;Punkte;Ergebnis\n1;Ann;(1);-;Bo;(0);0 - 1\n",
        "Game,Result\nAnn - Bo,0-1\n",
        "Ann\tBo\t0\t1\n",
        "Ann - Bo 0-1\n",
    ],
)
def test_one_game_however_it_is_laid_out(text):
    assert games(text) == ["Ann|Bo|0-1"]


def test_a_word_for_nobody_is_a_bye_worth_what_the_row_says():
    rows = "Al,not paired,½\nBo,Default,1-0\n(absent),Cy,-/+\nDi,not paired,0\nEd,spielfrei,\n"
    assert games("White,Black,Result\n" + rows) == [
        *("Al||half-point bye", "Bo||full-point bye", "Cy||full-point bye"),
        *("Di||zero-point bye", "Ed||bye"),
    ]


def test_only_figures_are_taken_out_of_a_name():
    rows = "Lee,Ann 3 - 1500;Bo Chan (unr. 0.0);1-0\nPlayer 7;Ann Lee (#12);0-1\n"
    rows += "Jo Roy (1500);Jo Roy (1200);1-0\nAl Li (Jr);Ed Fox (2010);1-0\n"
    assert games("White;Black;Result\n" + rows) == [
        *("Lee,Ann|Bo Chan|1-0", "Player 7|Ann Lee (#12)|0-1"),
        *("Jo Roy (1500)|Jo Roy (1200)|1-0", "Al Li (Jr)|Ed Fox|1-0"),
    ]


def test_a_game_listed_for_both_players_is_one_game():
    rows = "1,Al,Bo,W\n1,Bo,Al,L\n2,Al,Cy,D\n2,Cy,Al,D\n"
    assert games("Round,Player,Opponent,Result\n" + rows) == ["Al|Bo|1-0", "Al|Cy|1/2-1/2"]


def test_a_blank_is_not_filled_where_the_column_repeats_itself():
    rows = "Cup,Al,Bo,1-0\nCup,Cy,Di,1-0\n,Al,Cy,1-0\n"
    assert [g.event for g in sound("Event,White,Black,Result\n" + rows).games] == [
        "Cup",
        "Cup",
        None,
    ]


def test_a_title_that_looks_back_names_no_round():
    assert sound("Results after round 5\nWhite,Black,Result\nAl,Bo,1-0\n").games[0].round is None


def test_forfeits_and_byes_as_each_program_writes_them():
    for won, lost, half in (("2w+", "1b-", "-½"), ("X2", "F1", "H---"), ("+F2", "-F1", "=HPB")):
        text = f"No,Name,1,2\n1,Ann,{won},\n2,Bo,{lost},\n3,Cy,{half},\n"
        assert games(text) == ["Ann|Bo|+/-", "Cy||half-point bye"]


def test_a_crosstables_players_open_at_their_ratings_from_before_it():
    text = "Name,Old rating,New rating,R1\nAnn Lee,1500,1510,W2\nBo Chan,1400,1390,L1\n"
    assert people(text) == TWO


def test_in_french_b_is_white():
    assert games("Pl;Nom;R 1\n1;Ann;- 2N\n2;Bo;+ 1B\n") == ["Bo|Ann|1-0"]


def test_opponents_go_by_whichever_number_they_answer_to():
    text = "Rk.,SNo,Name,1.Rd\n1,3,Ann,1w1\n2,2,Bo,-1\n3,1,Cy,3b0\n"
    assert games(text) == ["Ann|Cy|1-0", "Bo||bye"]


def test_a_us_chess_crosstable_has_colours_and_ratings_in_second_rows():
    text = """Pair | Player Name       |Total|Round|Round|
Num  | USCF ID / Rtg     | Pts |  1  |  2  |
   1 | ANN LEE           |1.5  |W   2|H    |
  MI | 12345678 / R: 1500 ->1517 |N:2  |B    |     |
   2 | BO CHAN           |1.0  |L   1|B    |
  MI | 12345679 / R: 1400P12 ->1390 |     |W    |     |
"""
    assert people(text) == {"ANN LEE": 1500, "BO CHAN": 1400}
    assert games(text) == ["BO CHAN|ANN LEE|0-1", "ANN LEE||half-point bye", "BO CHAN||bye"]


def test_each_section_of_a_crosstable_has_its_own_numbers():
    block = "Standings: {}\n#,Name,Rd 1\n1,{},W2\n2,{},L1\n"
    text = block.format("Open", "Al", "Bo") + block.format("U1500", "Cy", "Di")
    assert games(text) == ["Al|Bo|1-0", "Cy|Di|1-0"]
    assert [game.section for game in sound(text).games] == ["Open", "U1500"]


def test_a_total_that_the_games_do_not_give_is_reported():
    assert "differs from the games' for Bo." in said("No,Name,R1,Pts\n1,Al,W2,1\n2,Bo,L1,1\n")


def test_a_double_all_play_all_has_two_games_in_a_cell_or_one_on_each_side():
    assert games("Name,1,2\nAl,**,1 ½\nBo,0 ½,**\n") == ["Al|Bo|1-0", "Bo|Al|1/2-1/2"]
    assert games("Name,Al,Bo\nAl,,1-0\nBo,½-½,\n") == ["Al|Bo|1-0", "Bo|Al|1/2-1/2"]
