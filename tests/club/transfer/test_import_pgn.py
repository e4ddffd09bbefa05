import datetime as dt
import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from clubrater.cli.wording import worded
from clubrater.club.members import members
from clubrater.club.safety.check import check
from clubrater.club.transfer.imports import import_file
from clubrater.model.errors import ClubError
from clubrater.model.event import Event, Game
from tests.support import contents, games, id_of, join, points, section_of, texts


def tags(white="Al", black="Bo", result="1-0", **others):
    every = {"Event": "Cup", "Date": "2024.03.14", "White": white, "Black": black} | others
    every["Result"] = result
    return "".join(f'[{name} "{value}"]\n' for name, value in every.items() if value is not None)


FIRST, SECOND = tags("Zoë", "Bo", Round="2.1"), tags("Cy", "Di", "0-1", Round="2.2")
CLEAN = f"{FIRST}\n1. e4 e5 1-0\n\n{SECOND}\n1. d4 0-1\n"
AS_SAVED = {
    "clean": CLEAN,
    "Windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "old Mac": CLEAN.replace("\n", "\r"),
    "UTF-16": CLEAN.encode("utf-16"),
    "no moves": f"{FIRST}\n{SECOND}",
    "no moves and no empty line": FIRST + SECOND,
    "double spaced": CLEAN.replace("\n", "\n\n\n"),
    "hard spaces": CLEAN.replace(" ", "\xa0"),
    "curly quotes": CLEAN.replace(' "', " “").replace('"]', "”]"),
    "indented": CLEAN.replace("\n", "\n    "),
    "one line": CLEAN.replace("\n", " "),
    "two files joined": f"\ufeff{FIRST}\n1. e4 1-0\ufeff{SECOND}\n0-1",
    "a title": f"Games of the Cup\n\n{CLEAN}",
    "moves that end in *": f"{FIRST}\n * \n\n{SECOND}\n * \n",
    "results only after the moves": CLEAN.replace("[Result", "[Note"),
    "a game quoted in a comment": CLEAN.replace("e5", f"{{As in\n\n{tags('X', 'Y')} [%clk 1:00]}}"),
    "a comment left open": CLEAN.replace("e5", "{good").replace("d4", "d4 {better}"),
    "other comments": f'% [White "X"]\n; [White "Y"]\n{CLEAN}',
}


@pytest.mark.parametrize("content", AS_SAVED.values(), ids=AS_SAVED)
def test_games_as_programs_save_them_read_alike(club, take_in, content):
    assert take_in(content, "round.txt").notes == []
    assert games(club) == [("Zoë", "Bo", "1-0"), ("Cy", "Di", "0-1")]
    assert [(g.round, g.board, g.date.day) for g in club.file.all(Game)] == [(2, 1, 14), (2, 2, 14)]
    assert [event.name for event in club.file.all(Event)] == ["Cup"]


def test_a_date_is_the_games_own_else_utc_else_the_events(club, take_in):
    later = {"UTCDate": "2024.03.15", "EventDate": "2024.03.01"}
    take_in(
        tags(**later)
        + tags(Date="2024.??.??", **later)
        + tags(Date="????.??.??", UTCDate="", EventDate="2024.03.01")
    )
    assert [game.date.day for game in club.file.all(Game)] == [14, 15, 1]
    with pytest.raises(ClubError) as refusal:
        take_in(tags(Date="2024.??.??"))
    assert re.search(r"line 1: .*--date", worded(refusal.value.message))
    assert take_in(tags(Date=None), date=dt.date(2024, 5, 1)).new_games == 1


def test_the_earliest_rating_opens_a_new_member_and_no_other(club, take_in):
    join(club, "Bo")
    take_in(
        tags(WhiteElo="1550", BlackElo="1400", Date="2024.04.01")
        + tags("Cy", "Al", WhiteElo="?", BlackElo="1500", BlackFideId="99000001")
    )
    openings = {name: members.opening_of(club, 1, id).rating for id, name in club.names.items()}
    assert openings == {"Al": 1500, "Bo": None, "Cy": None}
    assert club.members[id_of(club, "Al")].fide_id == "99000001"


def test_the_events_name_is_replaced_or_else_the_files(club, take_in):
    take_in(tags(), event="Spring")
    take_in(tags(result="0-1", Event="?", Round="-"), "blitz.pgn")
    assert [event.name for event in club.file.all(Event)] == ["Spring", "blitz"]


def test_a_loss_on_time_is_played_and_an_unplayed_game_a_forfeit(club, take_in):
    take_in(tags(Termination="Time forfeit") + tags(Termination="Unplayed") + tags(result="*"))
    assert [result for *_, result in games(club)] == ["1-0", "+/-", "*"]


def test_quotes_in_a_name_are_read_with_or_without_their_backslashes(club, take_in):
    take_in(tags(r"Al \"Rook\" Roy", 'Bo "Pawn" Li'))
    assert list(club.names.values()) == ['Al "Rook" Roy', 'Bo "Pawn" Li']


def test_bad_games_are_named_by_their_lines_and_nothing_is_written(club, take_in):
    before = contents(club)
    with pytest.raises(ClubError, match=r"(?s)line 6: “2-0”.*line 13: A tag is broken"):
        take_in(tags() + tags(result="2-0") + tags().replace('"Al"]', '"Al'))
    assert contents(club) == before


def test_a_position_without_players_is_skipped_and_reported(take_in):
    report = take_in(tags() + tags("?", "?", "*"))
    assert (report.new_games, str(report.notes[0])[-7:]) == (1, "line 6.")


def test_a_table_with_a_column_of_games_is_still_a_table(club, take_in):
    cell = tags("X", "Y").replace('"', '""')
    take_in(f'date,white,black,result,pgn\n2024-03-14,Al,Bo,0-1,"{cell}"\n')
    assert games(club) == [("Al", "Bo", "0-1")]


NAMES = "Event Date UTCDate Round Board White Black Result WhiteElo BlackFideId Termination"
VALUES = ["Al", "Bo", "bye", "?", "1-0", "*", "2024.03.14", "1.2", "9" * 30, "²", "unplayed", "\\"]
TAG = st.tuples(st.sampled_from(NAMES.split()), st.sampled_from(VALUES) | st.text(max_size=5))


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(
        TAG.map(lambda tag: '[{} "{}"]\n'.format(*tag))
        | st.sampled_from([tags(), *'{};%[]"\n', "1. e4 "])
        | st.text(max_size=5),
        max_size=12,
    )
)
def test_any_tags_give_a_sound_club_or_a_message(club, take_in, pieces):
    try:
        take_in(tags(result=None) + "".join(pieces), "any.pgn")
    except ClubError as error:
        assert str(error).startswith("any.pgn: ")
    assert check(club).faults == []


# Counted in the files: games and byes, or members.
REAL = {
    "pgn/annotated-tournament.pgn": 20,
    "pgn/vega-round.pgn": 18,
    "spreadsheets/ladder.csv": 12,
    "spreadsheets/swiss-pairings.csv": 50,
    "spreadsheets/swiss-players.csv": 22,
}


@pytest.mark.parametrize("name", REAL)
def test_a_real_file_imports_whole_and_only_once(club, real_data, name):
    path = real_data / "public" / name
    report = import_file(club, path)
    assert (report.new_games + report.new_byes or report.new_members) == REAL[name]
    before = club.revision
    assert str(import_file(club, path).summary).startswith("Nothing new")
    assert club.revision == before


@pytest.mark.parametrize("written", ['Al \\"] Roy', 'Al "] Roy', 'Al [\\"Rook\\"] Roy', 'Al"]'])
@pytest.mark.parametrize("line_end", ["\n", " "])
def test_a_name_may_hold_the_end_of_a_tag(club, take_in, written, line_end):
    take_in((tags(written) + tags("Cy", written)).replace("\n", line_end))
    name = written.replace("\\", "")
    assert games(club) == [(name, "Bo", "1-0"), ("Cy", name, "1-0")]


def test_a_bye_without_a_result_scores_nothing_and_is_warned_of(club, take_in):
    report = take_in(
        tags("Al", "BYE", "*", Round="1")
        + tags("bye", "Bo", "*", Round="1")
        + tags("Cy", "BYE", "1-0", Round="1")
        + tags("BYE", "Di", "0-1", Round="1", Termination="unplayed")
        + tags("Ed", "Half-point bye", "*", Round="1")
    )
    scored = points(club, section_of(club, "Cup"))
    assert scored == {"Al": 0, "Bo": 0, "Cy": 1, "Di": 1, "Ed": 0.5}
    [note] = texts(report.notes)
    assert "scores nothing" in note and note.endswith("line 1, line 7.")


@pytest.mark.parametrize(
    ("game", "result"),
    [
        (tags(Termination="Abandoned") + "1-0", "+/-"),
        (tags(result="0-1", Termination="Bo won - game abandoned") + "{Not e4 or d4} 0-1", "-/+"),
        (tags(Termination="Abandoned") + "1. e4 {[%clk 0:03:00]} 1-0", "+/-"),
        (tags(result="*", Termination="Abandoned") + "*", "-/-"),
        (tags(Termination="Abandoned") + "1. e4 {Best by test} 1... Nf6 {Left} 1-0", "1-0"),
        (tags(Termination="Abandoned", PlyCount="31"), "1-0"),
        (tags(Termination="Normal") + "1-0", "1-0"),
        (tags() + "1-0", "1-0"),
    ],
)
def test_a_game_abandoned_before_both_have_moved_is_a_forfeit(club, take_in, game, result):
    report = take_in(f"{game}\n\n{tags('Cy', 'Di')}\n1. e4 e5 1-0")
    assert games(club) == [("Al", "Bo", result), ("Cy", "Di", "1-0")]
    assert ("Taken as a forfeit" in "".join(texts(report.notes))) == (result != "1-0")


@pytest.mark.parametrize("nobody", ["NN", "N.N.", "n. n.", "NN, NN", "?", "???", "Anonymous"])
def test_a_game_of_an_unknown_player_is_skipped_and_reported(club, take_in, nobody):
    report = take_in(tags(nobody) + tags("Cy", nobody) + tags("Nn Li", "Ann"))
    assert games(club) == [("Nn Li", "Ann", "1-0")]
    assert len(club.members) == 2
    assert texts(report.notes) == ["Skipped, as a player is not named: line 1, line 6."]


def test_a_file_of_unknown_players_adds_nothing(club, take_in):
    assert str(take_in(tags("NN")).summary).startswith("Nothing new")
    assert not club.file.all(Event)


@pytest.mark.parametrize(
    ("partial", "options", "taken"),
    [
        ({"Date": "2019.03.??", "Round": "1"}, {}, "2019-03-05"),
        ({"Date": "2019.03.??"}, {}, "2019-03-12"),
        ({"Date": "2019.03.00"}, {}, "2019-03-12"),
        ({"Date": "2019.??.??"}, {}, "2019-03-12"),
        ({"Date": "2019.04.??", "Round": "1"}, {}, "2019-04-01"),
        ({"Date": "2019.03.??", "Event": "Blitz"}, {}, "2019-03-01"),
        ({"Date": "2019.03.??"}, {"date": dt.date(2019, 3, 30)}, "2019-03-30"),
        ({"Date": "2019.03.??"}, {"date": dt.date(2024, 1, 1)}, "2019-03-12"),
    ],
)
def test_a_partial_date_is_completed_and_that_is_said(club, take_in, partial, options, taken):
    whole = tags(Date="2019.03.05", Round="1") + tags(Date="2019.03.12", Round="2")
    report = take_in(whole + tags("Cy", "Di", **partial), **options)
    assert str(club.file.find(Game, white_id=id_of(club, "Cy")).date) == taken
    [note] = texts(report.notes)
    assert note.startswith("The date is incomplete") and note.endswith("2019: line 13.")
