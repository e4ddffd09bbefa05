"""FIDE's rating regulations for standard play."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from clubrater.model.elo_table import expected_percent, gap_for
from clubrater.model.figures import whole
from clubrater.model.ids import MemberId
from clubrater.model.words import Message, msg, msg_n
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
    title: ClassVar[Message] = msg("FIDE")
    entry_fields: ClassVar[tuple[str, ...]] = ("fide_rating", "fide_k")

    def estimates(self, players: Mapping[MemberId, Player]) -> dict[MemberId, Estimate]:
        ratings = {id: p.entry.fide_rating for id, p in players.items() if p.entry.fide_rating}
        found = {}
        for id, player in players.items():
            games = [(ratings[other], score) for other, score in player.games if other in ratings]
            found[id] = _rated(ratings[id], player, games) if id in ratings else _first(games)
        return found


def _k(rating: int, player: Player, games: int) -> tuple[int, Message]:
    """Return the player's K, and the sentence that says why."""
    if k := player.entry.fide_k:
        why = msg("K is {k}, as on the entry.", k=k)
    elif player.age is not None and player.age <= 18 and rating < 2300:
        k, why = 40, msg("K is 40, for a junior under 2300.")
    elif rating >= 2400:
        k, why = 10, msg("K is 10, from 2400.")
    else:
        k, why = 20, msg("K is 20, the usual one below 2400.")
    if k * games > _MOST_K_TIMES_GAMES:
        k = _MOST_K_TIMES_GAMES // games
        why = msg("K is {k}, as K × games may not pass {most}.", k=k, most=_MOST_K_TIMES_GAMES)
    return k, why


def _game_words(points: float, opponent: int, percent: int, *, is_held: bool) -> Message:
    if is_held:
        return msg(
            "{score:points} against {opponent}: {percent}% expected (the gap counts as {gap}).",
            score=points,
            opponent=opponent,
            percent=percent,
            gap=WIDEST_GAP,
        )
    return msg(
        "{score:points} against {opponent}: {percent}% expected.",
        score=points,
        opponent=opponent,
        percent=percent,
    )


def _rated(rating: int, player: Player, games: Games) -> Estimate:
    k, why = _k(rating, player, len(games))
    working, score, percents = [why], 0.0, 0
    for opponent, points in games:
        lead = rating - opponent
        counts_as = lead if rating >= _FULL_GAPS_FROM else held_gap(lead)
        percent = expected_percent(counts_as)
        working.append(_game_words(points, opponent, percent, is_held=counts_as != lead))
        score, percents = score + points, percents + percent
    if unrated := len(player.games) - len(games):
        working.append(
            msg_n(
                "Not counted: {count} game against the unrated.",
                "Not counted: {count} games against the unrated.",
                unrated,
            )
        )
    exact = k * (score * 100 - percents) / 100  # in percent, so that a half stays exact
    working.append(
        msg(
            "{k:g} × ({score:points} − {expected:.2f}) = {exact:signed2}, which rounds to "
            "{change:signed}.",
            k=k,
            score=score,
            expected=percents / 100,
            exact=exact,
            change=exact,
        )
    )
    return Estimate(rating, rating + whole(exact), len(games), k, working)


def _first(games: Games) -> Estimate:
    score = sum(points for _, points in games)
    working = [
        msg(
            "Unrated, with {score:points} out of {games} against rated players.",
            score=score,
            games=len(games),
        )
    ]
    if len(games) < _FIRST_GAMES or not score:
        working.append(
            msg(
                "A first rating takes {games} such games, and a score above zero.",
                games=_FIRST_GAMES,
            )
        )
        return Estimate(None, None, len(games), None, working)
    opponents, scores = zip(*games, *_ADDED_DRAWS, strict=True)
    mean, percent = sum(opponents) / len(opponents), whole(100 * sum(scores) / len(scores))
    first = whole(mean + gap_for(percent))
    working.append(
        msg(
            "With two draws against 1800 added, that is {percent}% against a mean of {mean:.1f}. "
            "Such a score is worth {gap:signed}, which makes {rating}.",
            percent=percent,
            mean=mean,
            gap=gap_for(percent),
            rating=first,
        )
    )
    if not _LOWEST_FIRST <= first <= _HIGHEST_FIRST:
        working.append(
            msg(
                "A first rating is {highest} at most, and none is below {lowest}.",
                highest=_HIGHEST_FIRST,
                lowest=_LOWEST_FIRST,
            )
        )
    after = min(first, _HIGHEST_FIRST) if first >= _LOWEST_FIRST else None
    return Estimate(None, after, len(games), None, working)
