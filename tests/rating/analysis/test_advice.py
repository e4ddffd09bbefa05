"""What a comparison advises."""

from clubrater.model.rating_list import RatingList
from clubrater.rating.analysis.advice import advice_from, findings
from clubrater.rating.analysis.compare import compare
from clubrater.rating.analysis.forecasts import Record
from clubrater.rating.analysis.work import finished
from tests.rating.ledger import DAY, DRAW, LOSS, WIN, Ledger


def compared(ledger, system, test_from=None):
    record = Record.of(ledger.replay)
    return finished(compare(record, RatingList("Standard", system), test_from))


def test_draws_and_even_games_have_no_part_in_how_often_the_favourite_won():
    ledger = Ledger("elo")
    games = [(1800, 1200, WIN), (1200, 1800, LOSS), (1800, 1200, WIN), (1800, 1200, LOSS)]
    games += [(1800, 1200, DRAW), (1500, 1500, WIN)]
    ledger.period(*((ledger.player(w), ledger.player(b), score) for w, b, score in games))
    comparison = compared(ledger, "elo", DAY)
    assert comparison.in_use.favourites_share == 0.75
    assert comparison.named("coin").favourites_share is None
    assert (advice_from(comparison).offer, findings(comparison)) == (None, [])


def test_a_system_that_is_slow_to_place_newcomers_is_advised_against():
    ledger = Ledger("elo-s")
    for day in range(40):  # each night, five strong newcomers beat five weak ones three times
        pairs = [(ledger.player(), ledger.player()) for _ in range(5)]
        for _ in range(3):
            ledger.period(*((strong, weak, WIN) for strong, weak in pairs), on=day)
    advice = advice_from(compared(ledger, "elo-s"))
    assert str(advice.headline) == f"{advice.offer.title} would suit your club better."
    assert advice_from(compared(ledger, advice.offer.name)).offer is None
