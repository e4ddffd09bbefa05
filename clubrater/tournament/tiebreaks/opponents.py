"""Tie-breaks from the opponents' scores (C.07 art. 8 and 9), with unplayed rounds by art. 16."""

from collections.abc import Mapping
from functools import lru_cache

from clubrater.model.ids import CompetitorId
from clubrater.tournament.points import total
from clubrater.tournament.tiebreaks.codes import Code
from clubrater.tournament.tiebreaks.field import Field, Term, Turn, Working, half_up, summed


def buchholz(field: Field, code: Code) -> dict[CompetitorId, Working]:
    """Art. 8.1, and 8.3 for Fore Buchholz."""
    return {p: summed(_cut(terms, code)) for p, terms in _opponents_scores(field, code).items()}


def sonneborn_berger(field: Field, code: Code) -> dict[CompetitorId, Working]:
    """Art. 9.1."""
    found = {}
    for player, scores in _opponents_scores(field, code).items():
        terms = [
            Term(turn, score * turn.points, note + ", {} × {}", (score, turn.points))
            for turn, score, note, _, _ in scores
        ]
        found[player] = summed(_cut(terms, code))
    return found


def average_buchholz(field: Field, code: Code) -> dict[CompetitorId, Working]:
    """Art. 8.2, over the games played."""
    values = buchholz(field, code)
    # Enough decimals to keep apart any two averages of half-points over so many rounds.
    decimals = 2 if 0 < len(field.rounds) < 9 else 3 if 0 < len(field.rounds) < 27 else 5
    found = {}
    for player in field.turns:
        terms = [Term(t, values[o].value or 0, "their Buchholz") for t, o in field.games(player)]
        mean = half_up(sum(t.value for t in terms) / len(terms), decimals) if terms else None
        found[player] = Working(mean, terms, "Average")
    return found


def koya(field: Field, code: Code) -> dict[CompetitorId, Working]:
    """Art. 9.2: points against those with half of the highest possible score."""
    games = {p: [t for t in turns if t.opponent is not None] for p, turns in field.turns.items()}
    most = max(map(len, games.values()), default=0)
    if field.has_dummies:
        most = max(most, len(field.rounds))
    limit = (most * field.worth.win + code.limit) / 2

    def term(turn: Turn) -> Term:
        score = field.scores[turn.opponent] if turn.opponent is not None else 0.0
        return Term(
            turn, turn.points, "they have {}, the limit is {}", (score, limit), score >= limit
        )

    return {player: summed([term(turn) for turn in turns]) for player, turns in games.items()}


def _opponents_scores(field: Field, code: Code) -> dict[CompetitorId, list[Term]]:
    return _scores_met(field, code.fore, code.forfeits_played or field.is_fixed)


@lru_cache(maxsize=1)  # an event's tie-breaks mostly start from the same scores
def _scores_met(field: Field, fore: bool, forfeits_played: bool) -> dict[CompetitorId, list[Term]]:
    turns, scores = field.turns, field.scores
    if fore:
        turns = {p: [_drawn_if_last(field, turn) for turn in own] for p, own in turns.items()}
        scores = {p: total(turn.points for turn in own) for p, own in turns.items()}
    adjusted = (
        {p: _adjusted(field, own) for p, own in turns.items()} if field.has_dummies else scores
    )
    found = {}
    for player, own in turns.items():
        terms = []
        for turn in own:
            opponent = turn.opponent
            if opponent is not None and (turn.played or turn.is_open or forfeits_played):
                note = "their score"
                if adjusted[opponent] != scores[opponent]:
                    note += " with the rounds missed at the end as draws"
                game = turn._replace(given_up=False) if turn.given_up else turn
                terms.append(Term(game, adjusted[opponent], note))
            elif field.has_dummies:
                terms.append(_dummy(field, turn, scores[player], adjusted))
        found[player] = terms
    return found


def _drawn_if_last(field: Field, turn: Turn) -> Turn:
    if not turn.round or turn.round != field.final_round or turn.opponent is None:
        return turn
    return turn._replace(points=field.worth.draw, played=True, given_up=False)


def _adjusted(field: Field, turns: list[Turn]) -> float:
    """Art. 16.3: byes and absences after a player's last round count as draws for the opponents."""
    points, gone = [], True
    for turn in reversed(turns):
        gone = gone and turn.given_up
        points.append(field.worth.draw if gone and turn.opponent is None else turn.points)
    return total(points)


def _dummy(
    field: Field, turn: Turn, own_score: float, adjusted: Mapping[CompetitorId, float]
) -> Term:
    """Art. 16.4: an unplayed round is a game against a dummy with the player's own score."""
    if field.caps_dummies:
        if turn.opponent is not None:
            cap, note = adjusted[turn.opponent], "a dummy, capped at the opponent's score"
        else:
            cap, note = field.worth.draw * len(field.rounds), "a dummy, capped at all draws"
        if cap < own_score:
            return Term(turn, cap, note)
    return Term(turn, own_score, "a dummy with the player's own score")


def _cut(terms: list[Term], code: Code) -> list[Term]:
    if not code.cut_low:
        return terms

    def significance(index: int) -> tuple[float, float]:
        """The opponent's score, which for Sonneborn-Berger is not the value (art. 14.1.1)."""
        term = terms[index]
        return term.figures[0] if term.figures else term.value, term.value

    kept = sorted(range(len(terms)), key=significance)
    for _ in range(min(code.cut_low, len(kept))):
        least = kept[0]
        # Art. 16.5: a round given up is cut first, unless it adds less than the least opponent.
        if given_up := [index for index in kept if terms[index].turn.given_up]:
            lowest = min(given_up, key=lambda index: terms[index].value)
            least = lowest if terms[lowest].value >= terms[least].value else least
        kept.remove(least)
    kept = kept[: max(0, len(kept) - code.cut_high)]
    return [term if i in kept else term._replace(counts=False) for i, term in enumerate(terms)]
