import random
from dataclasses import replace

import pytest

from clubrater.model.result import Result
from clubrater.tournament.standings.standings import standings, working
from clubrater.tournament.systems.keizer import _from_the_top
from clubrater.tournament.systems.pairing import NoLegalPairing
from clubrater.tournament.systems.propose import propose, propose_fewest_rematches
from tests.support import texts
from tests.tournament.building import IDS, NAMES, changed, opponents, section, spelled

KEIZER = "keizer"
ROUND_1, ROUND_2 = "BA 1-0, DC =, E bye", "CB =, AE 0-1, D excused"


def table(event, after_round=None):
    places = standings(event, after_round).places
    return [(NAMES[place.entrant.id], round(place.points, 2)) for place in places]


def test_the_worked_example_is_paired_as_written():
    assert spelled(propose(section(KEIZER, 5))) == "BA DC E"
    event = changed(section(KEIZER, 5, ROUND_1), "D", requested_byes={2: Result.EXCUSED})
    assert spelled(propose(event)) == "CB AE D"


def test_the_worked_example_is_scored_as_written():
    event = section(KEIZER, 5, ROUND_1, ROUND_2)
    assert table(event, 1) == [("B", 15), ("C", 8.5), ("A", 8), ("D", 8), ("E", 6.67)]
    assert table(event) == [("B", 17.5), ("C", 13.5), ("E", 12.67), ("D", 10.17), ("A", 6)]


def test_each_place_has_its_own_rank_and_value():
    places = standings(section(KEIZER, 5, ROUND_1)).places
    assert [(place.rank, place.value) for place in places] == [
        (1, 8),
        (2, 7),
        (3, 6),
        (4, 5),
        (5, 4),
    ]


def test_no_place_is_worth_less_than_one():
    assert [place.value for place in standings(section(KEIZER, 4, top=2)).places] == [2, 1, 1, 1]


def test_the_working_of_a_score():
    assert texts(working(section(KEIZER, 5, ROUND_1, ROUND_2), None, IDS["E"], "PTS")) == [
        "Own value: 4",
        "Round 1, bye: 2.667 (2/3 of own value of 4)",
        "Round 2, beat Player A: 6 (their value of 6)",
        "Total: 12.667",
    ]


def test_shares_are_settings_and_a_rounded_third_stays_a_third():
    event = section(
        KEIZER, 4, "AB +/-, C duty, D excused", top=9, duty_share=1, excused_share=0.333
    )
    assert table(event) == [("A", 15), ("C", 14), ("B", 8), ("D", 8)]


def test_a_late_joiner_enters_last_and_is_excused_for_what_they_missed():
    # A is the best rated, but top stays 6: 1.5 × the four who started.
    event = section(KEIZER, 5, "CB 0-1, ED =")
    assert table(event) == [("B", 11), ("D", 5.5), ("C", 5), ("E", 5), ("A", 2)]
    event = section(KEIZER, 5, "CB 0-1, ED =", "AB 1-0")
    assert dict(table(event))["A"] == round(2 + 2 / 3 + 6, 2)


def test_an_entrant_who_only_missed_round_one_keeps_their_seeding():
    event = changed(section(KEIZER, 3, "CB 0-1"), "A", joined=1)
    assert table(event) == [("B", 7), ("A", 5), ("C", 3)]


def test_the_bye_goes_to_the_lowest_with_the_fewest_byes():
    assert propose(section(KEIZER, 5, ROUND_1)).boards[-1].white == IDS["D"]


def test_an_open_game_ranks_as_a_draw_for_pairing_only():
    event = section(KEIZER, 6, "BA *, DC 0-1, FE 0-1")
    assert table(event)[:4] == [("C", 13), ("A", 9), ("E", 9), ("B", 8)]
    drawn = section(KEIZER, 6, "BA =, DC 0-1, FE 0-1")
    assert propose(event).boards == propose(drawn).boards


def test_a_rematch_is_allowed_after_no_repeat_rounds_with_colours_reversed():
    event = section(KEIZER, 4, "AB =, CD =", "CA =, BD =", no_repeat=1)
    assert "BA" in spelled(propose(event))
    assert "AB" not in opponents(propose(replace(event, settings={"no_repeat": 2})))


def test_pairing_steps_back_where_the_rest_cannot_be_paired():
    proposal = propose(changed(section(KEIZER, 4), "CD", apart="twins"))
    assert spelled(proposal) == "CA DB"
    assert "left the rest without a pairing" in str(proposal.boards[0].reason)


def test_stepping_back_finds_what_plain_backtracking_finds():
    def backtrack(free, allowed):
        if not free:
            return []
        for other in free[1:]:
            if (free[0], other) in allowed:
                rest = backtrack([player for player in free[1:] if player != other], allowed)
                if rest is not None:
                    return [(free[0], other), *rest]
        return None

    chance, players = random.Random(1), list(range(10))
    for _ in range(200):
        allowed = {(a, b) for a in players for b in players if chance.random() < 0.35}
        found = _from_the_top(players, lambda a, b, allowed=allowed: (a, b) in allowed)
        assert found == backtrack(players, allowed)


def test_a_large_school_is_refused_at_once_and_has_a_way_on():
    event = changed(section(KEIZER, 25), "ABCDEFGHIJKLMN", apart="school")
    with pytest.raises(NoLegalPairing, match="kept apart"):
        propose(event)
    assert len(texts(propose_fewest_rematches(event).warnings)) == 1
