import pytest

from clubrater.club.events import entries, estimates, events, games
from clubrater.club.events.estimates import estimates_of
from clubrater.model.errors import ClubError
from clubrater.model.result import Result
from tests.support import HEADER, contents, id_of, join, new_event, section_of

RATED = "name,fide_rating,born\nAl,1800,2006-01-01\nBo,1800,2005-12-31\n"
CUP = HEADER + (
    "2024-12-30,Cup,1,Al,Bo,1-0\n2025-01-06,Cup,2,Al,Bo,1-0\n2025-01-13,Cup,3,Al,Bo,+/-\n"
)


def changes(club, **options):
    found = estimates_of(club, section_of(club, "Cup"), "fide", **options)
    return {club.names[id]: estimate.change for id, estimate in found.items()}


def test_played_games_count_and_a_junior_is_one_through_the_year_they_turn_18(club, take_in):
    take_in(RATED)
    take_in(CUP)
    assert changes(club) == {"Al": 40, "Bo": -20}
    assert changes(club, after_round=1) == {"Al": 20, "Bo": -10}


def test_a_members_later_rating_leaves_the_event_alone(club, take_in):
    take_in(RATED)
    take_in(CUP)
    take_in("name,fide_rating\nAl,2300\n", update=True)
    assert changes(club) == {"Al": 40, "Bo": -20}


def test_ratings_that_came_after_the_entries_can_be_copied_in_one_step(club, take_in):
    take_in(CUP)
    take_in(RATED)
    before = contents(club)
    assert changes(club) == {"Al": None, "Bo": None}
    estimates.copy_ratings(club, section_of(club, "Cup").event_id, "fide")
    assert changes(club) == {"Al": 40, "Bo": -20}
    club.undo()
    assert contents(club) == before


def test_someone_who_changes_sections_has_one_estimate_for_the_event(club):
    al, bo, cy = (join(club, name, fide_rating=1800) for name in ("Al", "Bo", "Cy"))
    top, lower = events.sections_of(club, new_event(club, sections=["Top", "Lower"]).event_id)
    games.add_game(club, top.id, 1, al, bo, Result.BLACK_WINS)
    entries.move_entries(club, [entries.entries_of(club, top)[al].id], lower)
    games.add_game(club, lower.id, 1, al, cy, Result.BLACK_WINS)
    found = estimates_of(club, lower, "fide")
    assert {id: each.change for id, each in found.items()} == {al: -20, cy: 10}
    assert estimates_of(club, top, "fide")[id_of(club, "Al")] == found[al]


@pytest.mark.parametrize(
    ("federation", "settings", "message"),
    [
        ("fide", {"bonus": "12"}, "has no settings"),
        ("uschess", {"k": "12"}, "Its settings: bonus"),
        ("uschess", {"bonus": "lots"}, "must be a number"),
    ],
)
def test_a_wrong_setting_is_refused(club, federation, settings, message):
    with pytest.raises(ClubError, match=message):
        estimates_of(club, new_event(club), federation, settings)
