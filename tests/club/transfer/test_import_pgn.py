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
from tests.support import contents, games, id_of, join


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
