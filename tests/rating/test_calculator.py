import pytest
from pytest import approx

from clubrater.model.errors import ClubError
from clubrater.model.rating_list import Opening
from clubrater.rating.calculator import Calculator, TypedPlayer
from clubrater.rating.systems import SYSTEMS
from tests.rating.ledger import DRAW, WIN, Ledger, day
from tests.support import texts


def game(white, black, ledger=None, **settings):
    calculator = Calculator((ledger or Ledger("glicko")).replay, settings, day(60))
    return {verdict.system.name: verdict for verdict in calculator.game(white, black)}


def changes(outcomes):
    return [each.change for each in outcomes]


def test_typed_players_give_the_worked_values():
    found = game(
        TypedPlayer(Opening(rating=1500, rd=200)), TypedPlayer(Opening(rating=1500, rd=50))
    )
    assert changes(found["glicko"].white) == approx([85.931, 0, -85.931], abs=1e-3)
    assert changes(found["elo"].black) == [13, 0, -13]


def test_a_typed_record_is_form_under_elo_s_and_the_lists_settings_hold():
    hot, other = (
        TypedPlayer(Opening(rating=1000), "l, " + "w " * 16),
        TypedPlayer(Opening(rating=1000)),
    )
    assert changes(game(hot, other)["elo-s"].white) == [10, -3, -15]
    assert changes(game(hot, other)["elo-s"].black) == [15, 3, -10]
    assert changes(game(hot, other, streaks="bonus")["elo-s"].white) == [13, 0, -15]


@pytest.mark.parametrize("system", SYSTEMS)
def test_members_get_what_playing_that_day_would_bring_under_each_system(system):
    shown, own = Ledger("elo"), Ledger(system)
    for ledger in (shown, own):
        al, bo = ledger.player(1400), ledger.player()
        ledger.period((al, bo, DRAW))
        ledger.adjust(al, 1600, on=10)
    shown.period((al, bo, WIN), on=61)  # not played yet
    own.period((al, bo, WIN), on=60)
    verdict = game(al, bo, shown)[system]
    assert verdict.white.win.words() == own.last_game(al).words()
    assert verdict.black.loss.change == own.last_game(bo).change


def test_a_limit_is_part_of_the_change_and_is_named():
    low = TypedPlayer(Opening(rating=105))
    loss = game(low, low)["elo"].white.loss
    assert texts(loss.words()[-1]) == [
        "Limit",
        "Losses stop at the floor of 100, so the change is −5.",
    ]


@pytest.mark.parametrize(
    ("player", "message"),
    [(TypedPlayer(Opening(), "1 0 1"), "as W, D and L"), (TypedPlayer(Opening(rd=0)), "An RD")],
)
def test_figures_that_make_no_player_are_refused(player, message):
    with pytest.raises(ClubError, match=message):
        game(player, TypedPlayer(Opening()))


def test_a_calculator_keeps_its_own_copy_of_the_games():
    ledger = Ledger("elo")
    al, bo = ledger.player(1400), ledger.player(1500)
    ledger.period((al, bo, WIN))
    replay = ledger.replay
    expected, calculator = (
        Calculator(replay, {}, day(60)).game(al, bo),
        Calculator(replay, {}, day(60)),
    )
    replay.openings.clear()
    replay.update({}, day(0), [])
    assert calculator.game(al, bo) == expected
