"""The US Chess rating system, after Mark Glickman and Thomas Doan."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import log, sqrt, tanh
from typing import ClassVar

from clubrater.model.figures import whole
from clubrater.model.ids import MemberId
from clubrater.model.settings import setting
from clubrater.model.words import Message, msg, msg_n
from clubrater.rating.federations.estimate import Estimate, Player

_LOWEST = 100.0
_MOST_EFFECTIVE = 50
_FEW_GAMES = 8  # up to here, the special formula applies
_ADULT = 26
_TOLERANCE = 1e-9


def effective_games(rating: float, earlier: int | None) -> float:
    """Return N′, the number of games that a rating counts for. A lower one counts for fewer."""
    most = _MOST_EFFECTIVE / (sqrt(0.662 + 7.39e-6 * (2569 - rating) ** 2) if rating <= 2355 else 1)
    return min(_MOST_EFFECTIVE if earlier is None else earlier, most)


def _logistic(lead: float) -> float:
    return (1 + tanh(lead * log(10) / 800)) / 2  # 1 ÷ (1 + 10^(−lead/400)), without overflow


def _linear(lead: float) -> float:
    return min(1.0, max(0.0, 0.5 + lead / 800))


def special_rating(old: float, effective: float, opponents: Sequence[float], score: float) -> float:
    """Return the rating that expects the score made; of several, the one nearest the old."""

    def excess(rating: float) -> float:
        earlier = effective * (_linear(rating - old) - 0.5)
        return earlier + sum(_linear(rating - other) for other in opponents) - score

    # The excess is a straight line between the points that lie 400 from someone's rating.
    at, there = old, excess(old)
    way = 1 if there < 0 else -1
    bends = (rating + reach for rating in (old, *opponents) for reach in (-400, 400))
    for bend in sorted((b for b in bends if (b - old) * way > 0), reverse=way < 0):
        if abs(there) < _TOLERANCE:
            break
        further = excess(bend)
        if further * way > 0:
            return at + (bend - at) * there / (there - further)
        at, there = bend, further
    return at


def _start(player: Player) -> float:
    """Return the rating going in or, for an unrated player, a guess from their age."""
    age = _ADULT if player.age is None or player.age < 2 else min(player.age, _ADULT)
    return player.entry.uschess_rating or 50.0 * age


def _special_words(before: int | None, earlier: int, new: float) -> Message:
    if not before:
        return msg("With no rating yet, the rating that expects this score is {new:.1f}.", new=new)
    return msg_n(
        "With {count} earlier game at {before}, the rating that expects this score is {new:.1f}.",
        "With {count} earlier games at {before}, the rating that expects this score is {new:.1f}.",
        earlier,
        before=before,
        new=new,
    )


@dataclass(frozen=True)
class UsChess:
    name: ClassVar[str] = "uschess"
    title: ClassVar[Message] = msg("US Chess")
    entry_fields: ClassVar[tuple[str, ...]] = ("uschess_rating", "uschess_games")

    bonus: float = setting(
        10.0, msg("Bonus threshold"), msg("The federation's B: 12 or 14 before 2025."), high=100
    )

    def estimates(self, players: Mapping[MemberId, Player]) -> dict[MemberId, Estimate]:
        starts = {id: _start(player) for id, player in players.items()}
        ratings = dict(starts)
        for id, player in players.items():
            if not player.entry.uschess_rating:
                # Opponents need a figure to be rated against; the guess counts as one game.
                opponents = [starts[other] for other, _ in player.games]
                score = sum(points for _, points in player.games)
                ratings[id] = max(_LOWEST, special_rating(starts[id], 1, opponents, score))
        first = {id: self._rate(p, ratings).after or starts[id] for id, p in players.items()}
        return {id: self._rate(player, first) for id, player in players.items()}

    def _rate(self, player: Player, ratings: Mapping[MemberId, float]) -> Estimate:
        before, old, played = player.entry.uschess_rating or None, _start(player), len(player.games)
        if not played:
            return Estimate(before, before, 0, None, [msg("No rated games in this event.")])
        earlier = player.entry.uschess_games if before else 0
        effective = effective_games(old, earlier)
        k = 800 / (effective + played)
        opponents = [ratings[other] for other, _ in player.games]
        score = sum(points for _, points in player.games)
        working = [
            msg(
                "{score:points} out of {games}, against ratings that allow for this event: "
                "{ratings:commas}.",
                score=score,
                games=played,
                ratings=[whole(rating) for rating in opponents],
            )
        ]
        if earlier is not None and earlier <= _FEW_GAMES:
            new = special_rating(old, effective, opponents, score)
            working.append(_special_words(before, earlier, new))
        else:
            expected = sum(_logistic(old - other) for other in opponents)
            change = k * (score - expected)
            working += [
                msg(
                    "The rating counts for {effective:.1f} games, so K is "
                    "800 ÷ ({effective:.1f} + {games}) = {k:.1f}.",
                    effective=effective,
                    games=played,
                    k=k,
                ),
                msg(
                    "{k:.1f} × ({score:points} − {expected:.2f}) = {change:signed1}.",
                    k=k,
                    score=score,
                    expected=expected,
                    change=change,
                ),
            ]
            new = old + change
            threshold = self.bonus * sqrt(max(played, 4))
            meetings = Counter(other for other, _ in player.games)
            if change > threshold and played >= 3 and max(meetings.values()) <= 2:
                new += change - threshold
                working.append(
                    msg(
                        "A gain beyond {threshold:.1f} counts twice: a bonus of {bonus:signed1}.",
                        threshold=threshold,
                        bonus=change - threshold,
                    )
                )
        if new < _LOWEST:
            working.append(msg("The lowest rating is {lowest:g}.", lowest=_LOWEST))
        return Estimate(before, max(_LOWEST, new), played, k, working)
