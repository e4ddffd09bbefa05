import datetime as dt

import pytest

from clubrater.club.lookup import list_named
from clubrater.club.ratings import ratings
from tests.rating.analysis.simulation import Simulation
from tests.support import HEADER, days_ago, join

ELO_S = "Elo with streaks (Elo_s)"


def turn_to(director, club, tab):
    director.open(club)
    director.window.view.turn_to("Analysis")
    director.tab(tab)


def wait_for(director, text):
    director.qtbot.waitUntil(lambda: text in director.sees, timeout=60_000)


@pytest.fixture
def comparing(director, club, take_in):
    take_in(Simulation(1).play(30).csv)
    turn_to(director, club, "Compare systems")
    wait_for(director, "Tested on")
    return director


def test_statistics_follow_the_choice_and_print_with_it(director, club):
    join(club, "Ann", 1500)
    join(club, "Di")
    turn_to(director, club, "Statistics")
    assert "1 member with a rating, 0 rated games" in director.sees
    director.choose("Count members with no rating", "As zero")
    assert director.field("Ratings chart").chart.bars == [(0, 100, 1), (1500, 1600, 1)]
    assert director.table("Averages", "Mean") == [("1500",), ("750",), ("1350",)]
    director.press("Ctrl+P")
    assert "count them as zero" in director.preview


@pytest.mark.parametrize(
    ("tab", "text"),
    [
        ("Statistics", "Nobody has a rating yet"),
        ("Advice", "No game has been rated yet"),
        ("Compare systems", "No game has been rated yet"),
        ("Fair play", "Too few games to tell"),
    ],
)
def test_an_empty_club_is_told_so(director, club, tab, text):
    turn_to(director, club, tab)
    wait_for(director, text)


def test_the_charts_follow_the_cursor(comparing):
    systems = [name for (name,) in comparing.table("Systems", "System")][:5]
    assert systems == ["Tossing a coin", "Glicko (in use)", ELO_S, "Glicko-2", "Elo"]
    comparing.press("Down")
    assert comparing.field("Forecasts and results").chart.heading.endswith(ELO_S)
    assert comparing.field("Drift").chart.heading == f"Drift of the average: {ELO_S}"


def test_a_young_club_is_told_to_wait(director, club, take_in):
    take_in(f"{HEADER}{days_ago(1)},Cup,1,Al,Bo,1-0\n")
    turn_to(director, club, "Advice")
    wait_for(director, "Keep Glicko for now.")
    assert "the club has 1 game in 1 round." in director.sees
    assert "Use the better rules" not in director.sees


def test_the_sample_club_has_games_enough_for_advice(director, sample):
    director.open(sample)
    director.window.view.turn_to("Analysis")
    wait_for(director, "Keep Glicko as it is.")
    assert "Yes, clearly better than tossing a coin." in director.sees


def test_better_rules_are_offered_unasked_and_taken_as_one_step(director, club, take_in):
    take_in(Simulation(1).play(60).csv)
    ratings.set_rules(club, 1, "elo-s", {"cap": 50})  # so every game is forecast as nearly even
    before = list_named(club)
    turn_to(director, club, "Advice")
    wait_for(director, "Use the better rules")
    director.click("Use the better rules")
    assert f"The list changes from {ELO_S} to" in director.sees
    assert list_named(club) == before
    director.click("Use them")
    wait_for(director, "as it is.")
    assert list_named(club).system != "elo-s"
    director.press("Ctrl+Z")
    assert list_named(club) == before


def test_the_real_club_is_offered_the_tuned_settings(director, club, take_in, real_data):
    take_in((real_data / "public" / "club-history.csv").read_bytes())
    turn_to(director, club, "Advice")
    wait_for(director, "Better settings have been found")
    director.click("Use the better rules")
    assert "Newcomers begin at: The fixed rating → The average" in director.sees
    director.click("Use them")
    wait_for(director, "Keep Glicko as it is.")
    assert list_named(club).settings["newcomers"] == "field"


def test_the_tuned_settings_can_be_taken_from_the_table(comparing, club):
    wait_for_the_fit(comparing)
    fitted = comparing.table("Systems", "Forecast error", "Drift")[-1]
    comparing.point_at("Systems", "Glicko, tuned to your club")
    comparing.click("Use these rules")
    comparing.click("Use them")
    wait_for(comparing, "Tested on")
    assert comparing.table("Systems", "Forecast error", "Drift")[1] == fitted
    assert "start_rd" in list_named(club).settings


def wait_for_the_fit(director):
    wait_for(director, "Tested on")
    director.qtbot.waitUntil(lambda: len(director.table("Systems")) == 6, timeout=60_000)


def test_the_work_starts_again_when_the_games_change(comparing, take_in):
    take_in(f"{HEADER}2019-01-01,Old Cup,1,P1,P2,1-0\n", "old.csv")
    comparing.window.desk.changed.emit()
    wait_for_the_fit(comparing)
    games = Simulation(1).play(30).record.games + 1
    scope = next(line for line in comparing.sees.splitlines() if line.startswith("Tested on"))
    assert int(scope.split()[2]) + int(scope.split()[-3]) == games


def test_the_work_rests_while_another_page_is_in_view(director, sample):
    turn_to(director, sample, "Advice")
    progress = director.field("Progress")
    director.press("Ctrl+2")
    reached = progress.value()
    director.qtbot.wait(150)
    assert progress.value() == reached
    director.window.view.turn_to("Analysis")
    wait_for(director, "Keep Glicko")


def test_the_club_can_be_closed_in_mid_work(director, sample):
    turn_to(director, sample, "Advice")
    director.press("Ctrl+W")
    director.qtbot.wait(50)
    assert director.window.view is None


def test_a_date_that_will_not_do_is_explained_and_leaves_the_advice_alone(comparing):
    comparing.set_date("First day tested", dt.date(2030, 1, 1))
    wait_for(comparing, "There is no rated game from 1 January 2030")
    comparing.set_date("First day tested", dt.date(2019, 1, 1))
    wait_for(comparing, "after 0 earlier games")
    comparing.set_date("First day tested", dt.date(2030, 1, 1))
    comparing.tab("Advice")
    wait_for(comparing, "Do your ratings tell who will win?")


def test_from_a_finding_to_a_trial_by_keys(director, club, take_in):
    name = "Ann <b>Lee</b>"
    join(club, name, 1800)
    for n in range(9):
        join(club, f"Rival {n}", 1400)
    take_in(HEADER + "".join(f"{days_ago(20 - n)},Cup,,{name},Rival {n},0-1\n" for n in range(9)))
    turn_to(director, club, "Fair play")
    assert director.table("Unlikely results", "Member", "Score") == [(name, "0 of 9")]
    assert name in director.sees
    assert len(director.table("Games")) == 9
    director.click("Check a rating")
    director.press("Return")
    assert director.table("Rating checks", "Member", "Outcome") == [(name, "Under way")]
    assert "No game counts yet" in director.sees
    assert name not in director.window.status.text()
    director.click("Stop")
    assert director.table("Rating checks", "Outcome") == [("Stopped early",)]
    director.click("Remove")
    assert director.table("Rating checks") == []
    director.press("Ctrl+P")
    assert "Club statistics" in director.preview
    assert "Lee" not in director.preview


def test_the_page_does_not_come_back_on_fair_play(director, club):
    turn_to(director, club, "Fair play")
    director.press("Ctrl+1")
    director.window.view.turn_to("Analysis")
    assert "Unlikely results" not in director.sees
    wait_for(director, "No game has been rated yet")


def test_the_work_stops_when_its_club_is_closed(director, sample):
    turn_to(director, sample, "Advice")
    old, progress = director.window.view, director.field("Progress")
    old.close_club()  # it lives on for as long as the next club takes to open
    director.window.view, reached = None, progress.value()
    director.qtbot.wait(300)
    assert progress.value() == reached
