"""Tie-breaks from the ratings of the opponents played over the board (C.07 art. 10)."""

from bisect import bisect_left
from collections.abc import Mapping

from clubrater.model.elo_table import expected_percent, gap_for
from clubrater.model.ids import CompetitorId
from clubrater.model.result import Result
from clubrater.model.words import Message, msg
from clubrater.tournament.tiebreaks.codes import Code
from clubrater.tournament.tiebreaks.field import Field, Term, Working, half_up

_RATING, _AVERAGE = msg("Rating"), msg("Average, rounded")
_THEIR_RATING, _UNRATED = msg("their rating"), msg("unrated")
_SCORES = {Result.WHITE_WINS: 1.0, Result.DRAW: 0.5, Result.ONLY_WHITE_DRAWS: 0.5}


def rating(field: Field, code: Code) -> dict[CompetitorId, Working]:
    """Return each player's own rating (art. 10.6)."""
    return {p: Working(e.rating or code.unrated, (), _RATING) for p, e in field.entrants.items()}


def average_rating(field: Field, code: Code) -> dict[CompetitorId, Working]:
    """Average the ratings of the opponents (art. 10.1)."""
    found = {}
    for player in field.turns:
        terms = _ratings_met(field, player, code)
        order = sorted(range(len(terms)), key=lambda index: terms[index].value)
        kept = set(order[code.cut_low : max(0, len(order) - code.cut_high)])
        terms = [t if i in kept else t._replace(counts=False) for i, t in enumerate(terms)]
        found[player] = _average(terms)
    return found


def performance(field: Field, code: Code) -> dict[CompetitorId, Working]:
    """Adjust the opponents' average rating for the score made (art. 10.2)."""
    found = {}
    for player in field.turns:
        average = found[player] = _average(terms := _ratings_met(field, player, code))
        if average.value is not None:
            percent = int(half_up(100 * _score(terms) / len(terms)))
            gap = gap_for(percent)
            summary = msg(
                "The average of {average}, with {gap:signed} for scoring {percent}%",
                average=average.value,
                gap=gap,
                percent=percent,
            )
            found[player] = Working(average.value + gap, terms, summary)
    return found


def perfect_performance(field: Field, code: Code) -> dict[CompetitorId, Working]:
    """Find the lowest rating that expects the score made (art. 10.3)."""
    return {player: _perfect(_ratings_met(field, player, code)) for player in field.turns}


def opponents_performance(field: Field, code: Code) -> dict[CompetitorId, Working]:
    """Average the opponents' performances (art. 10.4)."""
    return _over_opponents(field, performance(field, code), msg("their performance"))


def opponents_perfect_performance(field: Field, code: Code) -> dict[CompetitorId, Working]:
    """Average the opponents' perfect performances (art. 10.5)."""
    return _over_opponents(
        field, perfect_performance(field, code), msg("their perfect performance")
    )


def _ratings_met(field: Field, player: CompetitorId, code: Code) -> list[Term]:
    met = ((turn, field.entrants[opponent].rating) for turn, opponent in field.games(player))
    return [Term(t, r or code.unrated, _THEIR_RATING if r else _UNRATED) for t, r in met]


def _score(terms: list[Term]) -> float:
    """Return the score at 1, ½ and 0, whatever the event's points are."""
    return sum(_SCORES.get(term.turn.result or Result.OPEN, 0.0) for term in terms)


def _average(terms: list[Term]) -> Working:
    if not terms:
        return Working(None)
    # With every game cut, FIDE's worked examples give 0.
    values = [term.value for term in terms if term.counts] or [0]
    return Working(int(half_up(sum(values) / len(values))), terms, _AVERAGE)


def _perfect(terms: list[Term]) -> Working:
    if not terms:
        return Working(None)
    ratings, score = [int(term.value) for term in terms], _score(terms)
    lowest = min(ratings) - 800
    if not score:
        return Working(lowest, terms, msg("With no points, 800 below the lowest"))

    def expected(own: int) -> int:
        return sum(expected_percent(own - other) for other in ratings)

    candidates = range(lowest, max(ratings) + 801)
    value = candidates[bisect_left(candidates, 100 * score, key=expected)]
    summary = msg("The lowest rating that expects {score:points} from these", score=score)
    return Working(value, terms, summary)


def _over_opponents(
    field: Field, values: Mapping[CompetitorId, Working], note: Message
) -> dict[CompetitorId, Working]:
    return {
        player: _average([Term(t, values[o].value or 0, note) for t, o in field.games(player)])
        for player in field.turns
    }
