import datetime as dt
from types import SimpleNamespace

import pytest

from clubrater.model.result import Result
from clubrater.tournament.competition import Competition
from clubrater.tournament.standings.progress import progress

WON, OPEN, POSTPONED, BYE = Result.WHITE_WINS, Result.OPEN, Result.POSTPONED, Result.BYE


def section(*rounds):
    games = tuple(
        SimpleNamespace(round=number, result=result, black_id=None if result is BYE else 2)
        for number, results in enumerate(rounds, 1)
        for result in results
    )
    return Competition("swiss", {}, dt.date(2024, 3, 7), (), games)


@pytest.mark.parametrize(
    ("rounds", "after", "heading"),
    [
        ([], None, "Standings"),
        ([[WON, WON, BYE]], None, "Standings after round 1"),
        ([[WON], [WON, OPEN, OPEN, BYE]], None, "Standings: round 2 in play, 1 of 3 results"),
        ([[WON], [OPEN]], 1, "Standings after round 1"),
        ([[WON], [OPEN]], 5, "Standings: round 2 in play, 0 of 1 result"),
        ([[OPEN], [WON, POSTPONED]], None, "Standings after round 2, 2 games still to play"),
    ],
)
def test_the_heading_says_how_far_play_has_come(rounds, after, heading):
    assert str(progress(section(*rounds), after).heading) == heading
