"""FIDE's rating regulations for standard play."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from clubrater.model.elo_table import expected_percent, gap_for
from clubrater.model.figures import counted, points_text, signed, whole
from clubrater.model.ids import MemberId
from clubrater.rating.elo_table import WIDEST_GAP, held_gap
from clubrater.rating.federations.estimate import Estimate, Player

_FULL_GAPS_FROM = 2650
_MOST_K_TIMES_GAMES = 700
_FIRST_GAMES = 5
_ADDED_DRAWS = [(1800, 0.5)] * 2
_LOWEST_FIRST, _HIGHEST_FIRST = 1400, 2200

Games = Sequence[tuple[int, float]]  # the opponent's rating and the player's score


@dataclass(frozen=True)
class Fide:
    name: ClassVar[str] = "fide"
    title: ClassVar[str] = "FIDE"
    entry_fields: ClassVar[tuple[str, ...]] = ("fide_rating", "fide_k")

    def estimates(self, players: Mapping[int, Player]) -> dict[MemberId, Estimate]:
        ratings = {id: p.entry.fide_rating for id, p in players.items() if p.entry.fide_rating}
        found = {}
        for id, player in players.items():
            games = [(ratings[other], score) for other, score in player.games if other in ratings]
            found[id] = _rated(ratings[id], player, games) if id in ratings else _first(games)
        return found


def _k(rating: int, player: Player) -> tuple[int, str]:
    if player.entry.fide_k:
        return player.entry.fide_k, "as on the entry"
    if player.age is not None and player.age <= 18 and rating < 2300:
        return 40, "for a junior under 2300"
    return (10, "from 2400") if rating >= 2400 else (20, "the usual one below 2400")


def _rated(rating: int, player: Player, games: Games) -> Estimate:
    k, why = _k(rating, player)
    if k * len(games) > _MOST_K_TIMES_GAMES:
        k = _MOST_K_TIMES_GAMES // len(games)
        why = f"as K × games may not pass {_MOST_K_TIMES_GAMES}"
    working, score, percents = [f"K is {k}, {why}."], 0.0, 0
    for opponent, points in games:
        lead = rating - opponent
        counts_as = lead if rating >= _FULL_GAPS_FROM else held_gap(lead)
        percent = expected_percent(counts_as)
        held = f" (the gap counts as {WIDEST_GAP})" if counts_as != lead else ""
        working.append(f"{points_text(points)} against {opponent}: {percent}% expected{held}.")
        score, percents = score + points, percents + percent
    if unrated := len(player.games) - len(games):
        working.append(f"Not counted: {counted(unrated, 'game')} against the unrated.")
    exact = k * (score * 100 - percents) / 100  # in percent, so that a half stays exact
    working.append(
        f"{k} × ({points_text(score)} − {percents / 100:.2f}) = {signed(exact, 2)}, "
        f"which rounds to {signed(exact)}."
    )
    return Estimate(rating, rating + whole(exact), len(games), k, working)


def _first(games: Games) -> Estimate:
    score = sum(points for _, points in games)
    working = [f"Unrated, with {points_text(score)} out of {len(games)} against rated players."]
    if len(games) < _FIRST_GAMES or not score:
        working.append(f"A first rating takes {_FIRST_GAMES} such games, and a score above zero.")
        return Estimate(None, None, len(games), None, working)
    opponents, scores = zip(*games, *_ADDED_DRAWS, strict=True)
    mean, percent = sum(opponents) / len(opponents), whole(100 * sum(scores) / len(scores))
    first = whole(mean + gap_for(percent))
    working.append(
        f"With two draws against 1800 added, that is {percent}% against a mean of {mean:.1f}. "
        f"Such a score is worth {signed(gap_for(percent))}, which makes {first}."
    )
    if not _LOWEST_FIRST <= first <= _HIGHEST_FIRST:
        working.append(f"A first rating is {_HIGHEST_FIRST} at most, and none is below 1400.")
    after = min(first, _HIGHEST_FIRST) if first >= _LOWEST_FIRST else None
    return Estimate(None, after, len(games), None, working)
