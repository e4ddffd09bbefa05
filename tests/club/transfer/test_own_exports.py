"""An event's PGN or TRF, imported into the club that wrote it."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from clubrater.club.events import games as boards
from clubrater.club.transfer import exports
from clubrater.club.transfer.imports import import_file
from clubrater.model.event import Game
from clubrater.model.result import Result
from tests.support import HEADER, contents, days_ago, games, id_of, section_of, texts
from tests.trf.typing_out import line, text

LOOSE = HEADER + "".join(
    f"{day},Ladder,,{game}\n"
    for day, game in (
        ("2024-01-08", "Al,Bo,1-0"),
        ("2024-01-08", "Al,Bo,0-1"),
        ("2024-01-01", "Bo,Cy,1/2-1/2"),
        ("", "Al,Cy,"),
    )
)


def exported(club, folder, kind):
    section, path = section_of(club, "Ladder"), folder / f"out.{kind}"
    if kind == "trf":
        exports.export_trf(club, section, path)
    else:
        exports.export_pgn(club, [section], path)
    return path


GAME = st.tuples(
    st.sampled_from(["2024-01-01", "2024-01-08"]),
    st.sampled_from(["", "", "1", "2", "4"]),
    st.permutations(["Al", "Bo", "Cy"]),
    st.sampled_from(["1-0", "0-1", "1/2-1/2", "+/-", "-/-", "*", "postponed"]),
    st.sampled_from(["", "1", "2", "3"]),
)


@pytest.mark.parametrize("kind", ["trf", "pgn"])
@settings(max_examples=30, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(GAME, min_size=1, max_size=9))
def test_it_changes_nothing(club, take_in, tmp_path, kind, rows):
    with club.file.transaction(keep=False):
        cells = (
            f"{day},Ladder,{n},{who[0]},{who[1]},{result},{board}\n"
            for day, n, who, result, board in rows
        )
        take_in(HEADER.replace("\n", ",board\n") + "".join(cells))
        before = contents(club)
        report = import_file(club, exported(club, tmp_path, kind))
        assert (report.known_games, texts(report.notes)) == (len(rows), [])
        assert contents(club) == before


@pytest.mark.parametrize("kind", ["trf", "pgn"])
def test_loose_games_are_known_after_the_club_has_played_on(club, take_in, tmp_path, kind):
    take_in(LOOSE)
    path = exported(club, tmp_path, kind)
    players = id_of(club, "Cy"), id_of(club, "Al")
    boards.add_game(club, section_of(club, "Ladder").id, None, *players, Result.DRAW, days_ago(1))
    before = games(club)
    assert import_file(club, path).new_games == 0
    assert games(club) == before


@pytest.mark.parametrize("kind", ["trf", "pgn"])
def test_a_loose_game_that_was_deleted_comes_back_loose(club, take_in, tmp_path, kind):
    take_in(LOOSE)
    path, before = exported(club, tmp_path, kind), games(club)
    with club.file.changing("Delete") as change:
        change.remove([club.file.all(Game)[2]])
    assert import_file(club, path).new_games == 1
    assert sorted(games(club)) == sorted(before)
    assert {game.round for game in club.file.all(Game)} == {None}


def test_a_report_dated_after_today_is_warned_of(take_in):
    report = text(line(1, "Al", 1, "2 w 1"), line(2, "Bo", 0, "1 b 0")).replace("2026", "2142")
    [note] = texts(take_in(report, "open.trf").notes)
    assert note == "Played, but dated after today: 1 game, on 1 September 2142."
