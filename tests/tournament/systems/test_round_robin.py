from collections import Counter
from dataclasses import replace

import pytest

from clubrater.model.errors import ClubError
from clubrater.model.result import Result
from clubrater.tournament.standings.standings import standings
from clubrater.tournament.systems.propose import propose, propose_latecomers
from clubrater.tournament.systems.round_robin import berger_table
from tests.support import texts
from tests.tournament.building import (
    IDS,
    changed,
    opponents,
    planned_rounds,
    played,
    section,
    spelled,
)

ROBIN = "round-robin"
# FIDE Handbook, C.05 annex 1.
HANDBOOK = {
    4: "1-4 2-3 | 4-3 1-2 | 2-4 3-1",
    6: "1-6 2-5 3-4 | 6-4 5-3 1-2 | 2-6 3-1 4-5 | 6-5 1-4 2-3 | 3-6 4-2 5-1",
    8: """1-8 2-7 3-6 4-5 | 8-5 6-4 7-3 1-2 | 2-8 3-1 4-7 5-6 | 8-6 7-5 1-4 2-3
        | 3-8 4-2 5-1 6-7 | 8-7 1-6 2-5 3-4 | 4-8 5-3 6-2 7-1""",
    10: """1-10 2-9 3-8 4-7 5-6 | 10-6 7-5 8-4 9-3 1-2 | 2-10 3-1 4-9 5-8 6-7
        | 10-7 8-6 9-5 1-4 2-3 | 3-10 4-2 5-1 6-9 7-8 | 10-8 9-7 1-6 2-5 3-4
        | 4-10 5-3 6-2 7-1 8-9 | 10-9 1-8 2-7 3-6 4-5 | 5-10 6-4 7-3 8-2 9-1""",
    12: """1-12 2-11 3-10 4-9 5-8 6-7 | 12-7 8-6 9-5 10-4 11-3 1-2 | 2-12 3-1 4-11 5-10 6-9 7-8
        | 12-8 9-7 10-6 11-5 1-4 2-3 | 3-12 4-2 5-1 6-11 7-10 8-9 | 12-9 10-8 11-7 1-6 2-5 3-4
        | 4-12 5-3 6-2 7-1 8-11 9-10 | 12-10 11-9 1-8 2-7 3-6 4-5 | 5-12 6-4 7-3 8-2 9-1 10-11
        | 12-11 1-10 2-9 3-8 4-7 5-6 | 6-12 7-5 8-4 9-3 10-2 11-1""",
}


def handbook(players):
    rounds = HANDBOOK[players + players % 2].split("|")
    return [[tuple(map(int, game.split("-"))) for game in round.split()] for round in rounds]


def games_met(event):
    return Counter(frozenset(game.players) for game in event.games if game.black_id)


@pytest.mark.parametrize("players", range(3, 13))
def test_rounds_follow_fides_berger_tables(players):
    event = section(ROBIN, players)
    event = played(event, planned_rounds(event))
    number = {entrant.id: entrant.number for entrant in event.entrants}
    games = [(g.round, number[g.white_id], number[g.black_id]) for g in event.games if g.black_id]
    table = enumerate(handbook(players), 1)
    assert games == [(r, *game) for r, round in table for game in round if max(game) <= players]


def test_a_double_exchanges_the_last_two_rounds_of_the_first_cycle_only():
    one, two, three, four, five = handbook(6)
    again = [[game[::-1] for game in round] for round in handbook(6)]
    assert berger_table(6, 2, exchange=True) == [one, two, three, five, four, *again]


@pytest.mark.parametrize("players", range(6, 21, 2))
def test_nobody_has_one_colour_three_times_running_in_a_double(players):
    games = [game for round in berger_table(players, 2, exchange=True) for game in round]
    for player in range(1, players + 1):
        colours = "".join("wb"[game.index(player)] for game in games if player in game)
        assert "www" not in colours and "bbb" not in colours


def test_scenario_15_a_double_of_nine_with_two_forfeits():
    event = section(ROBIN, 9, double=True)
    assert planned_rounds(event) == 18
    event = played(event, 18)
    last_two = [g for g in event.games if g.black_id and IDS["C"] in g.players][-2:]
    lost = {True: Result.BLACK_WINS_BY_FORFEIT, False: Result.WHITE_WINS_BY_FORFEIT}
    games = [
        replace(g, result=lost[g.white_id == IDS["C"]]) if g in last_two else g for g in event.games
    ]
    assert len({game.players for game in games if game.black_id}) == 72
    assert sum(place.points for place in standings(replace(event, games=tuple(games))).places) == 72
    assert sum(game.rated_score is not None for game in games) == 70
    with pytest.raises(ClubError, match="played all their games"):
        propose(event)


def test_a_game_missed_through_absence_is_made_up_after_the_table():
    first = propose(changed(section(ROBIN, 4), "D", present=False))
    assert spelled(first) == "BC A"
    assert first.boards[1].result is Result.ZERO_BYE
    assert "Player A and Player D are due to meet" in texts(first.warnings)[0]
    extra = propose(played(section(ROBIN, 4, "BC =, A zero"), 2))
    assert (extra.round, spelled(extra)) == (4, "AD B C")
    assert "does not follow the Berger table" in texts(extra.warnings)[-1]


def test_a_latecomer_gets_the_opponent_of_the_table():
    assert spelled(propose_latecomers(section(ROBIN, 5, "CD *, A zero, B zero"))) == "BE"


def test_the_opponents_of_a_withdrawn_player_score_as_by_forfeit():
    proposal = propose(changed(section(ROBIN, 4, "AD 1-0, BC ="), "D", withdrawn=True))
    assert (spelled(proposal), proposal.boards[1].result) == ("AB C", Result.FULL_BYE)


def test_an_event_begun_in_another_order_is_completed_without_a_rematch():
    event = section(ROBIN, 4, "AB 1-0, CD =")
    assert opponents(propose(event)) == {"AD", "BC"}
    assert sorted(games_met(played(event, 2)).values()) == [1] * 6


def test_a_late_entry_fills_the_free_round_and_makes_up_the_rest():
    event = section(ROBIN, 6, "BE =, CD =, A zero")
    assert sorted(games_met(played(event, 5)).values()) == [1] * 15


@pytest.mark.parametrize(
    ("settings", "cycles"),
    [({"double": True, "exchange_rounds": False}, 2), ({"cycles": 3}, 3), ({"cycles": 4}, 4)],
)
def test_plain_cycles_repeat_the_table_with_the_colours_reversed_each_time(settings, cycles):
    event = section(ROBIN, 4, **settings)
    assert planned_rounds(event) == 3 * cycles
    event = played(event, 3 * cycles)
    number = {entrant.id: entrant.number for entrant in event.entrants}
    there = [game for round in handbook(4) for game in round]
    back = [game[::-1] for game in there]
    games = [(number[game.white_id], number[game.black_id]) for game in event.games]
    assert games == ((there + back) * 2)[: 6 * cycles]
    with pytest.raises(ClubError, match="played all their games"):
        propose(event)


def test_a_game_missed_in_a_later_cycle_is_made_up_with_its_colours():
    event = played(section(ROBIN, 4, cycles=4), 6)
    event = played(changed(event, "D", present=False), 1)
    event = played(changed(event, "D", present=True), 5)
    assert spelled(propose(event)) == "AD B C"
