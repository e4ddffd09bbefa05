import datetime as dt

import pytest

from clubrater.club.lookup import list_named
from clubrater.club.ratings import ratings
from tests.rating.analysis.simulation import Simulation
from tests.support import HEADER, days_ago, join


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
    wait_for(director, "Scored on")
    return director


def test_statistics_follow_the_choice_and_print_with_it(director, club):
    join(club, "Ann", 1500)
    join(club, "Di")
    turn_to(director, club, "Statistics")
    assert "1 member, 0 rated games" in director.sees
    director.choose("Count members who never played", "As zero")
    assert director.field("Ratings chart").chart.bars == [(0, 100, 1), (1500, 1600, 1)]
    assert director.table("Averages", "Mean") == [("1500",), ("750",), ("1350",)]
    director.press("Ctrl+P")
    assert "count them as zero" in director.preview


@pytest.mark.parametrize(
    ("tab", "text"),
    [
        ("Statistics", "Nobody has a rating yet"),
        ("Compare systems", "No game has been rated yet"),
        ("Fair play", "Too few games to tell"),
    ],
)
def test_an_empty_club_is_told_so(director, club, tab, text):
    turn_to(director, club, tab)
    wait_for(director, text)


def test_the_charts_follow_the_cursor(comparing):
    systems = [name for (name,) in comparing.table("Systems", "System")]
    assert systems == ["A coin", "Glicko (in use)", "Elo with streaks (Elo_s)", "Glicko-2", "Elo"]
    assert "Does time help here?" in comparing.sees
    comparing.press("Down")
    assert comparing.field("Calibration").chart.heading == "Calibration: Elo with streaks (Elo_s)"
    assert comparing.field("Drift").chart.heading == "Drift of the mean: Elo with streaks (Elo_s)"


def test_a_fit_is_adopted_as_one_step(comparing, club):
    ratings.set_rules(club, 1, "elo-s")
    before = list_named(club)
    comparing.qtbot.waitUntil(
        lambda: ("Elo with streaks (Elo_s) (in use)",) in comparing.table("Systems", "System")
    )
    comparing.click("Fit Glicko")
    wait_for(comparing, "The list changes from Elo with streaks (Elo_s) to Glicko")
    fitted = comparing.table("Systems", "Log-loss", "Settings")[-1]
    assert list_named(club) == before
    comparing.click("Adopt")
    wait_for(comparing, "Scored on")
    assert comparing.table("Systems", "System")[1] == ("Glicko (in use)",)
    assert comparing.table("Systems", "Log-loss", "Settings")[1] == fitted
    comparing.press("Ctrl+Z")
    assert list_named(club) == before


def test_a_fit_shows_progress_and_can_be_cancelled(comparing):
    comparing.click("Fit Glicko")
    progress = comparing.field("Progress")
    assert progress.value() < 100
    comparing.click("Cancel the fit")
    reached = progress.value()
    comparing.qtbot.wait(100)
    assert (progress.isVisible(), progress.value()) == (False, reached)
    assert len(comparing.table("Systems")) == 5
    assert "Fit Glicko" in comparing.sees


def test_a_fit_starts_again_when_the_games_change(comparing, take_in):
    comparing.click("Fit Glicko")
    take_in(f"{HEADER}2019-01-01,Old Cup,1,P1,P2,1-0\n", "old.csv")
    comparing.window.desk.changed.emit()
    wait_for(comparing, "Are the fitted settings better?")
    games = Simulation(1).play(30).record.games + 1
    scope = next(line for line in comparing.sees.splitlines() if line.startswith("Scored on"))
    assert int(scope.split()[2]) + int(scope.split()[-3]) == games


def test_the_club_can_be_closed_in_mid_fit(comparing):
    comparing.click("Fit Glicko")
    comparing.press("Ctrl+W")
    comparing.qtbot.wait(50)
    assert comparing.window.view is None


def test_a_date_that_will_not_do_is_explained_in_the_page(comparing):
    comparing.set_date("First day scored", dt.date(2030, 1, 1))
    wait_for(comparing, "There is no rated game from 1 January 2030")
    comparing.set_date("First day scored", dt.date(2019, 1, 1))
    wait_for(comparing, "after 0 earlier games")
    comparing.click("Fit Glicko")
    wait_for(comparing, "Too few games to fit")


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
    director.click("Open a trial")
    director.press("Return")
    assert director.table("Trials", "Member", "Outcome") == [(name, "Under way")]
    assert "No game counts yet" in director.sees
    assert name not in director.window.statusBar().currentMessage()
    director.click("Close the trial")
    assert director.table("Trials", "Outcome") == [("Closed early",)]
    director.click("Remove the trial")
    assert director.table("Trials") == []
    director.press("Ctrl+P")
    assert "Club statistics" in director.preview
    assert "Lee" not in director.preview


def test_the_page_does_not_come_back_on_fair_play(director, club):
    turn_to(director, club, "Fair play")
    director.press("Ctrl+1")
    director.window.view.turn_to("Analysis")
    assert "Unlikely results" not in director.sees
    assert "Nobody has a rating yet" in director.sees


def test_a_fit_stops_when_its_club_is_closed(comparing):
    from clubrater.gui.analysis import compare_tab

    old, systems = comparing.window.view, comparing.field("Systems")
    before = systems.rows
    old.page("Analysis").findChild(compare_tab.CompareTab)._start_fit()
    old.close_club()  # it lives on for as long as the next club takes to open
    comparing.window.view = None
    comparing.qtbot.wait(300)
    assert systems.rows == before
