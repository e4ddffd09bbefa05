"""Games that the imported ratings already include."""

import pytest

from clubrater.club.club import Club
from clubrater.club.events.boards import boards_of
from clubrater.club.lookup import list_named
from clubrater.club.ratings.earlier_games import earlier_games
from clubrater.club.transfer.exports import export_games, export_members
from clubrater.club.transfer.import_report import ImportOptions
from clubrater.club.transfer.imports import Pasted, import_file, preview
from clubrater.rating.systems import SYSTEMS
from tests.support import HEADER, contents, figures, id_of, lines, points, section_of, texts

MEMBERS = "name,rating\nAl,1600\nBo,1600\nCy,1400\n"
SEASON = HEADER + "2024-03-14,Cup,1,Al,Bo,0-1\n2024-03-21,Cup,2,Cy,Al,1-0\n"
LATER = HEADER + "2024-09-05,Autumn,1,Al,Bo,1-0\n"
GIVEN = {"Al": 1600, "Bo": 1600, "Cy": 1400}


def ratings(club, system=None, **settings):
    return {name: line.rating for name, line in lines(club, system, **settings).items()}


def question(club, text):
    return preview(club, Pasted(text), ImportOptions()).question


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("files", [(MEMBERS, SEASON), (SEASON, MEMBERS)])
def test_the_ratings_stand_whichever_file_comes_first(club, take_in, system, files):
    take_in(files[0])
    before = contents(club)
    assert "2 games are kept as history" in str(take_in(files[1], already_rated=True).summary)
    assert ratings(club, system) == GIVEN
    club.undo()
    assert contents(club) == before


def test_without_that_choice_the_games_are_replayed(club, take_in):
    take_in(MEMBERS)
    take_in(SEASON)
    assert ratings(club)["Al"] < 1600 < ratings(club)["Bo"]


def test_history_counts_as_played_and_says_why_it_moves_nothing(club, take_in):
    take_in(MEMBERS)
    take_in(SEASON, already_rated=True)
    cup = section_of(club, "Cup")
    assert points(club, cup) == {"Al": 0, "Bo": 1, "Cy": 1}
    assert str(boards_of(club, cup, 1)[0].note) == "History: already in the ratings"
    earlier = earlier_games(club, list_named(club).id, id_of(club, "Al"))
    assert [(game.opponent, game.score) for game in earlier] == [("Bo", 0), ("Cy", 0)]


def test_later_games_move_the_ratings_from_there(club, take_in):
    take_in(MEMBERS)
    take_in(SEASON + "2024-09-05,Cup,3,Al,Bo,\n", already_rated=True)
    take_in(SEASON + "2024-09-05,Cup,3,Al,Bo,1-0\n")
    assert ratings(club, "elo", k=20) == {"Al": 1610, "Bo": 1590, "Cy": 1400}


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_history_survives_an_export(club, take_in, tmp_path, suffix):
    take_in(MEMBERS)
    take_in(SEASON, already_rated=True)
    take_in(LATER)
    with Club.create(tmp_path / "new.club", "New") as new:
        for export in (export_members, export_games):
            export(club, list_named(club), path := tmp_path / f"out{suffix}")
            assert preview(new, path, ImportOptions()).question is None
            import_file(new, path)
        assert figures(new) == figures(club)
        assert ratings(new)["Cy"] == 1400


def test_games_rated_by_mistake_become_history_with_an_update(club, take_in):
    take_in(MEMBERS)
    take_in(SEASON)
    assert texts(take_in(SEASON, already_rated=True).notes) == [
        "Cup: The club has rated 2 of these games. To make them history, update."
    ]
    assert ratings(club) != GIVEN
    take_in(SEASON, already_rated=True, update=True)
    assert ratings(club) == GIVEN


def test_a_player_whom_history_leaves_without_a_rating_is_named(club, take_in):
    take_in("name,rating\nAl,1600\nBo,1600\n")
    assert texts(take_in(SEASON, already_rated=True).notes) == [
        "1 player has no rating, and gets none from history: Cy."
    ]


def test_an_opponent_keeps_what_they_earned_since_their_own_opening_rating(club, take_in):
    take_in("name,rating\nAl,1600\n")
    take_in(LATER)
    report = take_in("name,rating\nBo,1600\n", already_rated=True)
    assert "1 game stays rated" in texts(report.notes)[0]
    assert ratings(club)["Al"] > 1600


def test_the_question_names_the_games_and_whom_they_move_most(club, take_in):
    take_in(MEMBERS)
    asked = question(club, SEASON)
    assert (asked.games, str(asked.first), str(asked.last)) == (2, "2024-03-14", "2024-03-21")
    take_in(SEASON)
    assert (asked.name, asked.before, asked.after) == ("Al", 1600, round(ratings(club)["Al"]))


@pytest.mark.parametrize(
    ("earlier", "text", "is_asked"),
    [
        ([], SEASON, False),
        ([], MEMBERS, False),
        (["name\nAl\nBo\n"], SEASON, False),
        (["name,rating\nDi,1500\n"], SEASON, False),
        ([MEMBERS], HEADER + "2024-03-14,Cup,1,Al,Bo,+/-\n2024-03-21,Cup,2,Al,Cy,\n", False),
        ([MEMBERS, SEASON], SEASON, False),
        ([MEMBERS, SEASON], LATER, False),
        ([MEMBERS, LATER], SEASON, True),
        ([SEASON], MEMBERS, True),
    ],
)
def test_the_question_is_asked_only_when_it_matters(club, take_in, earlier, text, is_asked):
    for each in earlier:
        take_in(each)
    assert (question(club, text) is not None) == is_asked
