import csv
import io
import json
from math import log

import pytest
from click.testing import CliRunner

from clubrater.cli.main import main
from clubrater.club.ratings import ratings
from tests.rating.analysis.simulation import Simulation
from tests.support import HEADER, contents

NAMES = ["coin", "glicko", "elo-s", "glicko2", "elo"]


@pytest.fixture
def run(club):
    return lambda *args: CliRunner().invoke(main, ["compare", str(club.path), *map(str, args)])


@pytest.fixture
def season(take_in):
    take_in(Simulation(1, members=16).play(30).csv)


def by_name(outcome):
    assert outcome.exit_code == 0, outcome.output
    return {row["name"]: row for row in json.loads(outcome.stdout)}


def test_the_table_is_followed_by_the_answers(run, season):
    text = run().stdout
    assert [line.split()[0] for line in text.splitlines()[2:7]] == NAMES
    assert "Does time help here? Too few games to tell." in text
    assert "Do streaks help? Too few games to tell." in text


def test_json_has_the_lists_settings_and_the_answers_go_aside(club, run, season):
    ratings.set_rules(club, 1, "glicko", {"c": 45})
    outcome = run("--format", "json")
    rows = by_name(outcome)
    assert (rows["coin"]["settings"], rows["glicko"]["settings"]["c"]) == (None, 45)
    assert "Do streaks help?" in outcome.stderr


def test_the_forecasts_add_up_to_each_log_loss_and_the_club_is_unchanged(
    club, run, season, tmp_path
):
    before, file = contents(club), tmp_path / "out.csv"
    rows = by_name(run("--fit", "--test-from", "2020-06-02", "--forecasts", file, "--format=json"))
    games = list(csv.DictReader(io.StringIO(file.read_text("utf-8-sig"))))
    assert list(games[0]) == [*HEADER.strip().split(","), *NAMES, "fitted"]
    assert games[0]["date"] == "2020-06-02"
    scores = [{"1-0": 1, "1/2-1/2": 0.5, "0-1": 0}[game["result"]] for game in games]
    for name, row in rows.items():
        pairs = zip(scores, (float(game[name]) for game in games), strict=True)
        loss = -sum(s * log(p) + (1 - s) * log(1 - p) for s, p in pairs) / len(games)
        assert (row["games"], row["log_loss"]) == (len(games), pytest.approx(loss))
    assert contents(club) == before


def test_the_fitted_settings_give_the_fitted_figure_when_set(club, run, season):
    fitted = list(csv.DictReader(io.StringIO(run("--fit", "--format", "csv").stdout)))[-1]
    ratings.set_rules(club, 1, "glicko", dict(x.split("=") for x in fitted["settings"].split()))
    assert by_name(run("--format", "json"))["glicko"]["log_loss"] == float(fitted["log_loss"])


def test_names_stay_text_and_forfeits_are_not_scored(run, take_in, tmp_path):
    take_in(f"{HEADER}2025-01-07,@Cup,,=SUM(A1),Żak,1-0\n2025-01-07,@Cup,,Cy,Di,+/-\n")
    run("--forecasts", tmp_path / "out.csv")
    [_, game] = (tmp_path / "out.csv").read_text("utf-8-sig").splitlines()
    assert game.startswith("2025-01-07,'@Cup,,'=SUM(A1),Żak,1-0,0.5,")


def test_an_empty_club_has_no_figures(run):
    rows = by_name(run("--format", "json"))
    assert {(row["games"], row["log_loss"]) for row in rows.values()} == {(0, None)}
    assert "No game has been rated yet." in run().stdout
    assert "Too few games to fit" in run("--fit").stderr


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["--test-from", "2031-01-01"], "no rated game from 1 January 2031"),
        (["--test-from", "soon"], "is not a date"),
        (["--test-from", "2019-01-01", "--fit"], "Too few games to fit"),
        (["--list", "Blitz"], "Blitz"),
    ],
)
def test_a_mistake_is_named(run, season, args, cause):
    outcome = run(*args)
    assert (outcome.exit_code, outcome.stdout) == (1, "")
    assert cause in outcome.stderr


def test_the_forecasts_never_replace_a_club(club, run, season):
    assert "will not be overwritten" in run("--forecasts", club.path).stderr


def test_a_real_club_gives_the_known_figures(run, take_in, real_data):
    take_in((real_data / "public/club-history.csv").read_bytes())
    rows = by_name(run("--fit", "--test-from", "2026-01-01", "--format", "json"))
    assert {row["games"] for row in rows.values()} == {2140}
    losses = [round(rows[name]["log_loss"], 3) for name in ("coin", "glicko", "elo")]
    assert losses == [0.693, 0.543, 0.538]
    assert round(rows["elo-s"]["log_loss"], 2) == 0.60
    assert rows["fitted"]["log_loss"] < 0.530
