"""Classical Elo: one K for all, and a provisional rating from a newcomer's performance."""

import datetime as dt
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import ClassVar, NamedTuple

from clubrater.model.elo_table import expected_percent
from clubrater.model.figures import counted, signed, whole
from clubrater.model.rating_list import HIGHEST_RATING, Adjustment, Opening
from clubrater.model.settings import setting
from clubrater.model.words import msg, msg_n, sentences
from clubrater.rating.elo_table import (
    WIDEST_GAP,
    as_forecast,
    change_words,
    floored,
    held_gap,
    points_won,
)
from clubrater.rating.form import FORM_IS_SHOWN_ONLY
from clubrater.rating.history import Period
from clubrater.rating.system import (
    WHAT_IS_RATED,
    Figures,
    GameWorking,
    LegendEntry,
    Working,
    form_entry,
    k_entry,
)

_WIN = 400  # what a win adds to the opponent's rating in a performance


class Performance(NamedTuple):
    games: int = 0
    total: int = 0  # of what each game was worth

    @property
    def rating(self) -> int:
        return whole(self.total / self.games)


# The rating and, while that is provisional, the performance so far.
Player = tuple[int, Performance | None]
_Outing = tuple[int, int, int, float]  # the game, the opponent, their rating, and the score


@cache
def _percent(lead: int) -> int:
    return expected_percent(held_gap(lead))


def _worth(opponent_rating: float, score: float) -> int:
    return int(opponent_rating + _WIN * (2 * score - 1))


@dataclass(frozen=True)
class EloWorking(GameWorking):
    performance: Performance | None  # after the period, for a provisional player

    def figures(self) -> dict[str, float]:
        return {}

    def _arithmetic(self) -> list[tuple[str, str]]:
        if self.performance:
            games, total = self.performance
            result = {1.0: "A win over", 0.5: "A draw with", 0.0: "A loss to"}[self.score]
            worth = _worth(self.opponent_rating, self.score)
            return [
                (
                    "Provisional",
                    f"{result} {self.opponent_rating:.0f} is a performance of {worth}.",
                ),
                (
                    "So far",
                    f"The mean over {counted(games, 'game')} is {total} ÷ {games}, which makes "
                    f"the rating {self.performance.rating}.",
                ),
                ("Change", f"This game's part of the move is {signed(self.earned)}."),
            ]
        wide = abs(self.rating - self.opponent_rating) > WIDEST_GAP
        held = f", with the gap held to {WIDEST_GAP}," if wide else ""
        return [
            (
                "Elo's table",
                f"{self.rating:.0f} against {self.opponent_rating:.0f}{held} expects "
                f"{whole(self.expected * 100)}%.",
            ),
            change_words(self),
        ]


@dataclass(frozen=True)
class Elo:
    name: ClassVar[str] = "elo"
    title: ClassVar[str] = "Elo"
    summary: ClassVar[str] = "The classic: one K for all, and provisional ratings for newcomers."
    has_rd: ClassVar[bool] = False
    working_keys: ClassVar[tuple[str, ...]] = ()
    tiers: ClassVar[tuple[str, ...]] = ("regular", "provisional")

    start: int = setting(
        1200, "Start rating", "For members who bring no rating.", high=HIGHEST_RATING
    )
    k: int = setting(25, "K", "Beating an equal earns half of it.", low=1, high=200)
    provisional_games: int = setting(
        14, "Provisional games", "Until then a newcomer's rating is their performance.", high=100
    )
    floor: int = setting(100, "Lowest rating", "Losses stop here.", high=HIGHEST_RATING)

    def first(self, opening: Opening) -> Player:
        if opening.rating is not None:
            return whole(opening.rating), None
        return self.start, Performance() if self.provisional_games else None

    def adjusted(self, state: Player, adjustment: Adjustment) -> Player:
        # No longer provisional, or the next period's performance would overwrite it.
        return whole(adjustment.rating), None

    def forecast(self, period: Period, before: Mapping[int, Player]) -> list[float]:
        return [as_forecast(_percent(before[w][0] - before[b][0])) for _, w, b, _ in period.games]

    def rate(
        self, period: Period, before: Mapping[int, Player], workings: list[Working] | None = None
    ) -> dict[int, Player]:
        played: dict[int, list[_Outing]] = defaultdict(list)
        for game_id, white, black, score in period.games:
            played[white].append((game_id, black, before[black][0], score))
            played[black].append((game_id, white, before[white][0], 1.0 - score))
        return {m: self._rate_one(m, before[m], own, workings) for m, own in played.items()}

    def _rate_one(
        self, member: int, player: Player, games: list[_Outing], workings: list[Working] | None
    ) -> Player:
        rating, record = player
        k: float = self.k
        changes: list[float] = []
        if record is None:
            for _, _, other_rating, score in games:
                changes.append(points_won(self.k, score, _percent(rating - other_rating)))
            change = int(sum(changes))
        else:
            worths = [_worth(other_rating, score) for _, _, other_rating, score in games]
            record = Performance(record.games + len(games), record.total + sum(worths))
            change = record.rating - rating
            # Each game takes an equal part of the move, plus its pull against the others.
            mean = sum(worths) / len(games)
            for worth in worths:
                changes.append(change / len(games) + (worth - mean) / record.games)
            k = 2 * _WIN / record.games  # as with any K, a win is worth this more than a loss
        if workings is not None:
            for (game_id, other, other_rating, score), part in zip(games, changes, strict=True):
                expected = _percent(rating - other_rating) / 100
                sides = member, game_id, other, rating, other_rating
                workings.append(EloWorking(*sides, score, expected, k, part, record))
        rating = floored(member, rating, change, self.floor, workings)
        return rating, record if record and record.games < self.provisional_games else None

    def figures(self, state: Player, day: dt.date) -> Figures:
        rating, provisional = state
        return Figures(rating, self.k, self.tiers[provisional is not None])

    def legend(self) -> list[LegendEntry]:
        k = msg("How far a game can move your rating: beating an equal earns half of K.")
        tiers = msg_n(
            "Provisional: for your first {count} game K does not apply, and your rating is your "
            "performance so far. Regular: after those.",
            "Provisional: for your first {count} games K does not apply, and your rating is your "
            "performance so far. Regular: after those.",
            self.provisional_games,
        )
        return [
            k_entry(sentences(k, tiers if self.provisional_games else None)),
            form_entry(FORM_IS_SHOWN_ONLY),
        ]

    def how_it_works(self) -> list[tuple[str, str]]:
        start = f"If you bring a rating, you start with it. Otherwise you start at {self.start}"
        if self.provisional_games:
            start += (
                f", and are provisional for {counted(self.provisional_games, 'game')}. During "
                "those your rating is your performance so far: the average of your opponents' "
                f"ratings, counting {_WIN} more for each win and {_WIN} less for each loss. It "
                "can jump a long way at first"
            )
        ahead = expected_percent(200)
        win, draw, loss = (signed(points_won(self.k, score, ahead)) for score in (1, 0.5, 0))
        return [
            ("Where you start", f"{start}."),
            (
                "What is expected of you",
                "Elo's table turns the gap between two ratings into an expected score: 50% "
                f"between equals, {expected_percent(100)}% if you are 100 points ahead, {ahead}% "
                f"at 200. A gap of more than {WIDEST_GAP} counts as {WIDEST_GAP}, which is "
                f"{expected_percent(WIDEST_GAP)}%.",
            ),
            (
                "After a game",
                f"Your rating moves by {self.k}, the K, times the difference between your score "
                "and the expected one, rounded to a whole number. Against someone 200 points "
                f"below you a win is {win}, a draw {draw} and a loss {loss}. Losses stop at a "
                f"rating of {self.floor}.",
            ),
            ("Time and form", "Neither time away nor a streak moves your rating."),
            WHAT_IS_RATED,
        ]
