import datetime as dt
import re
from dataclasses import replace

import pytest

from clubrater.club.analysis.fair_play import close_trial, fair_play, open_trial, remove_trial
from clubrater.club.events import events
from clubrater.club.events.entries import enter
from clubrater.club.lookup import event_named, list_named
from clubrater.club.members import members
from clubrater.club.printing.printing import SHEETS, whole_sheets
from clubrater.club.printing.request import Request
from clubrater.club.ratings import ratings
from clubrater.model.errors import ClubError
from clubrater.model.event import Event
from clubrater.model.rating_list import Adjustment, Trial
from clubrater.rating.analysis import fair_play_words as words
from clubrater.rating.analysis.fair_play import review
from clubrater.rating.glicko import Glicko
from tests.rating.analysis.simulation import Simulation
from tests.support import HEADER, TODAY, days_ago, id_of, texts

RESULTS = {"W": "1-0", "D": "1/2-1/2", "L": "0-1"}


@pytest.fixture
def ann_plays(club, take_in):
    """Ann, rated 1650, has a game a day, each against another player."""

    def ann_plays(results, opponents=1500, first=100, event="Ladder"):
        names = [f"{event} rival {n}" for n in range(len(results))]
        rated = "".join(f"{name},{opponents},50\n" for name in names)
        take_in(f"name,rating,rd\nAnn,1650,50\n{rated}", "members.csv")
        rows = (
            f"{days_ago(first - n)},{event},,Ann,{name},{RESULTS[letter]}\n"
            for n, (name, letter) in enumerate(zip(names, results, strict=True))
        )
        take_in(HEADER + "".join(rows))

    return ann_plays


def found(club):
    return fair_play(club, list_named(club))


def ann_enters(take_in, event, day=80):
    take_in(f"{HEADER}{days_ago(day)},{event},1,Ann,Bob,1-0\n")


def test_an_empty_club_has_too_few_games(club):
    assert str(words.review_words(found(club).review)).startswith("Too few games to tell")


def test_ordinary_results_are_not_listed(club, ann_plays):
    ann_plays("WWLWDWWLWWLLWWDW")
    assert (found(club).review.members, found(club).review.findings) == (1, [])


def test_a_long_run_of_losses_is_listed_once_with_its_chances(club, ann_plays):
    ann_plays("WW" + "L" * 9)
    [finding] = found(club).review.findings
    assert (finding.member_id, finding.high, len(finding.games)) == (id_of(club, "Ann"), False, 9)
    # 11 games hold 8 stretches of 4, 6 of 6 and 3 of 9; each may be high or low.
    assert finding.in_the_club == pytest.approx(finding.probability * 2 * 17)
    said = " ".join(texts(words.finding_words(finding)))
    assert "0 of 9" in said
    assert "not the chance that anyone did wrong" in said
    assert not re.search("cheat|sandbag|suspect|guilt", said)


def test_a_run_of_wins_against_the_stronger_is_listed(club, ann_plays):
    ann_plays("W" * 6, opponents=2000)
    [finding] = found(club).review.findings
    assert str(words.finding_title(finding)) == "High score"


@pytest.fixture
def crowd(take_in):
    rows = (
        f"{days_ago(200 - day)},Crowd,,C{n},C{n + 1},{RESULTS['WL'[day % 2]]}\n"
        for day in range(30)
        for n in range(0, 20, 2)
    )
    return lambda: take_in(HEADER + "".join(rows))


def test_the_same_run_is_no_news_among_more_members(club, ann_plays, crowd):
    ann_plays("L" * 6)
    assert found(club).review.findings
    crowd()
    assert not found(club).review.findings


@pytest.mark.parametrize("event", ["Spring U1600", "Open (under 1600)", "u-1600 Cup"])
def test_but_it_is_just_before_a_limited_event(club, take_in, ann_plays, crowd, event):
    ann_plays("L" * 6)
    crowd()
    ann_enters(take_in, event)
    [finding] = found(club).review.findings
    assert (finding.before.name, finding.before.limit) == (event, 1600)
    assert str(words.finding_title(finding)) == "Fell below 1600"


@pytest.mark.parametrize("event", ["U12 Cup", "Spring 1600", "Peru 1600", "U1700", "U1400"])
def test_an_age_or_a_limit_that_was_not_crossed_is_no_motive(
    club, take_in, ann_plays, crowd, event
):
    ann_plays("L" * 6)
    crowd()
    ann_enters(take_in, event)
    assert not found(club).review.findings


def test_nor_is_an_event_that_the_member_did_not_enter(club, take_in, ann_plays, crowd):
    ann_plays("L" * 6)
    crowd()
    take_in(f"{HEADER}{days_ago(80)},U1600,1,Cy,Bob,1-0\n")
    assert (found(club).review.limited_events, found(club).review.findings) == (1, [])


def test_a_limit_may_be_a_category_of_an_event_still_to_come(club, ann_plays, crowd):
    ann_plays("L" * 6)
    crowd()
    event = Event("Open", settings={"categories": "U18, 1400-1599, 1800+"})
    event = events.add_event(club, event, [1], TODAY + dt.timedelta(7))
    enter(club, events.sections_of(club, event.id)[0], id_of(club, "Ann"))
    [finding] = found(club).review.findings
    assert finding.before.limit == 1600


def test_a_limit_may_be_the_name_of_a_section(club, take_in, ann_plays, crowd):
    ann_plays("L" * 6)
    crowd()
    ann_enters(take_in, "Congress")
    [section] = events.sections_of(club, event_named(club, "Congress").id)
    events.save_section(club, replace(section, name="Minor U1600"))
    assert found(club).review.findings[0].before.limit == 1600


def test_an_adjustment_breaks_a_run(club, ann_plays):
    ann_plays("L" * 6)
    members.adjust(club, Adjustment(1, id_of(club, "Ann"), days_ago(97), 1300, None, "Ill"))
    assert not found(club).review.findings


def test_results_over_a_year_before_the_last_game_are_forgotten(club, take_in, ann_plays):
    ann_plays("L" * 9, first=500)
    assert found(club).review.findings
    take_in(f"{HEADER}{TODAY},Cup,1,Cy,Bob,1-0\n")
    assert not found(club).review.findings


def test_the_lists_system_does_not_alter_the_chance(club, ann_plays):
    ann_plays("L" * 9)
    [glicko] = found(club).review.findings
    ratings.set_rules(club, 1, "elo-s")
    assert found(club).review.findings[0].probability == glicko.probability


def test_honest_clubs_are_seldom_listed():
    clubs = (Simulation(seed, members=12).play(70) for seed in range(25))
    reviews = [review(each.replay(Glicko()), {}, []) for each in clubs]
    assert all(each.members >= 8 for each in reviews)
    assert sum(bool(each.findings) for each in reviews) <= 2


def trial_of(club, opened=100):
    open_trial(club, 1, id_of(club, "Ann"), days_ago(opened))
    return found(club).trials[0]


def test_a_trial_counts_twenty_games_against_the_equal_or_higher(club, ann_plays):
    ann_plays("WWW", opponents=1649, event="Lower")
    ann_plays("WL" * 11, opponents=1650, first=90)
    score = trial_of(club)
    assert (len(score.games), score.passed_over) == (20, 3)
    assert (score.stretch.score, score.stretch.expected) == (10, pytest.approx(10))
    assert str(words.trial_title(score)) == "In line with the rating"


@pytest.mark.parametrize(
    ("results", "title"), [("W", "Above the rating"), ("L", "Below the rating")]
)
def test_a_trial_is_scored_by_the_rating_that_it_began_with(club, ann_plays, results, title):
    ann_plays(results * 20, opponents=1650)
    score = trial_of(club)
    assert (score.stretch.rating, str(words.trial_title(score))) == (1650, title)
    assert "They do not say why" in texts(words.trial_words(score))[-1]


def test_a_trial_gives_no_outcome_before_its_end(club, ann_plays):
    ann_plays("W" * 19, opponents=1900)
    score = trial_of(club)
    assert (score.is_unusual, str(words.trial_title(score))) == (False, "Under way")
    assert "1 in" not in " ".join(texts(words.trial_words(score)))


def test_a_trial_takes_the_adjustment_of_its_first_day_and_no_earlier_game(club, ann_plays):
    ann_plays("WWWW", opponents=1900)
    members.adjust(club, Adjustment(1, id_of(club, "Ann"), days_ago(98), 1800, None, "Coached"))
    score = trial_of(club, opened=98)
    assert (score.stretch.rating, len(score.games)) == (1800, 2)


def test_a_closed_trial_takes_no_later_game(club, ann_plays):
    ann_plays("WWWW", opponents=1900, first=1)
    close_trial(club, trial_of(club, opened=1).trial.id)
    [score] = found(club).trials
    assert (len(score.games), str(words.trial_title(score))) == (2, "Stopped early")


def test_a_trial_needs_a_rating_and_no_other_open_one(club, take_in, ann_plays):
    ann_plays("W")
    ann_enters(take_in, "Cup")
    with pytest.raises(ClubError, match="Bob has no rating before"):
        open_trial(club, 1, id_of(club, "Bob"), days_ago(80))
    trial_of(club)
    with pytest.raises(ClubError, match="Stop it first"):
        trial_of(club)


def test_each_step_of_a_trial_is_undone_and_its_label_names_nobody(club, ann_plays):
    ann_plays("W")
    trial = trial_of(club).trial
    close_trial(club, trial.id)
    remove_trial(club, trial.id)
    assert texts([club.undo(), club.undo()]) == ["Remove a rating check", "Stop a rating check"]
    assert club.file.all(Trial) == [trial]
    assert (str(club.undo()), club.file.all(Trial)) == ("Start a rating check", [])


def test_no_sheet_tells_of_a_finding_or_a_trial(club, ann_plays):
    def every_sheet():
        ann = id_of(club, "Ann")
        return [whole_sheets(club, Request(x, list_named(club), member_id=ann)) for x in SHEETS]

    ann_plays("L" * 9)
    before = every_sheet()
    trial_of(club)
    assert found(club).review.findings
    assert every_sheet() == before
    assert not re.search("(?i)fair play|unlikely|trial", repr(before))
