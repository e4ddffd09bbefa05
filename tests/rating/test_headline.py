"""The plain sentence that leads every explanation."""

import random

import pytest

from clubrater.model.figures import whole
from clubrater.rating.systems import SYSTEMS
from tests.rating.ledger import DRAW, LOSS, WIN, Ledger, by_heading


def headlines(ledger, player):
    return [str(move.headline("Ann Lee")) for move in ledger.moves(player)]


@pytest.mark.parametrize(
    ("theirs", "score", "percent", "ending"),
    [
        # Elo's table gives 69% for a lead of 142; K is 20.
        (1610, LOSS, 69, "lost, so you dropped 14: 1752 → 1738."),
        (1610, DRAW, 69, "drew, so you dropped 4: 1752 → 1748."),
        (1610, WIN, 69, "won, so you gained 6: 1752 → 1758."),
        (1894, DRAW, 31, "drew, so you gained 4: 1752 → 1756."),
        (1752, DRAW, 50, "drew. Your rating stays at 1752."),
    ],
)
def test_one_game(theirs, score, percent, ending):
    ledger = Ledger("elo", k=20)
    me = ledger.player(1752)
    ledger.period((me, ledger.player(theirs), score))
    assert headlines(ledger, me) == [
        f"You were expected to score {percent}% against Ann Lee ({theirs}) and {ending}"
    ]


def test_games_rated_together_give_their_sum():
    ledger = Ledger("elo", k=20)
    me = ledger.player(1500)
    ledger.period((me, ledger.player(1500), WIN), (me, ledger.player(1500), WIN))
    assert headlines(ledger, me)[0] == (
        "You were expected to score 50% against Ann Lee (1500) and won. That game is worth +10. "
        "Your 2 games, rated together, came to +20: 1500 → 1520."
    )


def test_a_floor_is_named_on_the_game_and_on_its_own_line():
    ledger = Ledger("elo", k=20)
    me = ledger.player(104)
    ledger.period((me, ledger.player(104), LOSS))
    ending = "Losses stop at the floor of 100. You dropped 4: 104 → 100."
    game, floor = headlines(ledger, me)
    assert game.endswith(f"and lost. That game is worth −10. {ending}")
    assert floor == ending


def test_a_provisional_rating_can_fall_after_a_win_and_says_why():
    ledger = Ledger("elo")
    me = ledger.player()
    ledger.period((me, ledger.player(700), WIN))
    assert headlines(ledger, me) == [
        "As a newcomer you started at 1200. You beat Ann Lee (700). While you are new, your rating "
        "is the average level of your results so far. You dropped 100: 1200 → 1100."
    ]


def test_a_newcomer_among_the_field_moves_from_there():
    ledger = Ledger("glicko", newcomers="field")
    me = ledger.player()
    ledger.period((me, ledger.player(1800), DRAW))
    (said,) = headlines(ledger, me)
    assert said.startswith("As a newcomer you started at 1800.")
    assert said.endswith("Your rating stays at 1800.")


@pytest.mark.parametrize(("rating", "shown"), [(1500.0, 162), (1500.4, 163)])
def test_the_arithmetic_accounts_for_a_point_of_rounding(rating, shown):
    # Between equals with an RD of 350, Glicko gives the winner 162.2.
    ledger = Ledger("glicko", seeded_rd=350)
    me = ledger.player(rating)
    ledger.period((me, ledger.player(rating), WIN))
    [move] = ledger.moves(me)
    assert move.shown == shown
    assert ("Rounding" in by_heading(move.words())) == (shown == 163)


def test_an_adjustment():
    ledger = Ledger("glicko")
    me = ledger.player(1300)
    ledger.adjust(me, 1400)
    assert headlines(ledger, me) == [
        "Your rating was adjusted by +100: 1300 → 1400. The reason: Coaching"
    ]


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_shown_changes_add_up_to_the_shown_rating(system):
    ledger, dice = Ledger(system), random.Random(7)
    players = [ledger.player(rating) for rating in (110, 130, 900, 1500)]
    for day in range(30):
        games = [(*dice.sample(players, 2), dice.choice((WIN, DRAW, LOSS))) for _ in range(3)]
        ledger.period(*games, on=day)
    for player in players:
        total = ledger.openings[player].rating + sum(move.shown for move in ledger.moves(player))
        assert total == whole(ledger.line(player).rating)
