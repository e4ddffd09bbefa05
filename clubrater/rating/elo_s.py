"""Elo_s: Elo with streaks, after Jim Fox (2010). Whole numbers throughout, to suit a pencil."""

import datetime as dt
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import ClassVar

from clubrater.model.elo_table import expected_percent
from clubrater.model.figures import signed, whole
from clubrater.model.rating_list import HIGHEST_RATING, Adjustment, Opening
from clubrater.model.settings import setting
from clubrater.model.words import msg, sentences
from clubrater.rating.elo_table import as_forecast, change_words, floored, points_won
from clubrater.rating.form import FORM_MEANS, LETTERS, WINDOW, form_of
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

NEWCOMER_GAMES = 30
LARGEST_SHIFT = 10
_BANDS = ("below 2200", "from 2200", "from 2400")
# A letter for each recent game: by the opponent's band, a loss, a draw and a win.
_MARKS = (("a", "b", "c"), ("d", "e", "f"), ("g", "h", "i"))
_MARK_OF = [dict(zip((0.0, 0.5, 1.0), marks, strict=True)) for marks in _MARKS]
_TIERS = {10: "senior master", 15: "master", 25: "regular", 30: "newcomer"}

# Rating, highest rating, games, and the marks of the last 16; then what follows from those: band,
# K and form.
Player = tuple[int, int, int, str, int, int, int]


def record_of(player: Player) -> str:
    """The games behind the form; those against another band are in brackets."""
    _, _, _, recent, own_band, _, _ = player
    letters = {
        mark: LETTERS[score] if band == own_band else f"({LETTERS[score]})"
        for band, marks in enumerate(_MARK_OF)
        for score, mark in marks.items()
    }
    return " ".join(letters[mark] for mark in recent) or "no games yet"


@cache
def _capped(cap: int, percent: int) -> int:
    return min(cap, max(100 - cap, percent))


@cache
def _shift(streaks: str, form_lead: int, score: float) -> int:
    winner_was_colder = form_lead * (score - 0.5) < 0
    if streaks == "on" or (streaks == "bonus" and winner_was_colder):
        return min(LARGEST_SHIFT, max(-LARGEST_SHIFT, form_lead))
    return 0


@dataclass(frozen=True)
class EloSWorking(GameWorking):
    player: Player
    opponent: Player
    table: int
    capped: int
    shift: int

    def figures(self) -> dict[str, float]:
        return {"shift": self.shift}

    def _arithmetic(self) -> list[tuple[str, str]]:
        percent = whole(self.expected * 100)
        cap = "" if self.capped == self.table else f", which the cap holds to {self.capped}%"
        (_, peak, _, _, band, k, form), opponent_form = self.player, self.opponent[-1]
        forms = form - opponent_form
        if self.shift == forms:
            shift = f"Own form minus the opponent's is {signed(forms)}"
        elif self.shift:
            shift = (
                f"Own form minus the opponent's is {signed(forms)}, held to {signed(self.shift)}"
            )
        else:
            shift = "Under this list's streak setting, form does not count in this game"
        return [
            (
                "K",
                f"{k}, tier {_TIERS[k]}. The highest rating so far is {peak}: the band "
                f"{_BANDS[band]}.",
            ),
            (
                "Elo's table",
                f"{self.rating} against {self.opponent_rating} expects {self.table}%{cap}.",
            ),
            ("Own form", f"{signed(form)}, from {record_of(self.player)}"),
            ("Their form", f"{signed(opponent_form)}, from {record_of(self.opponent)}"),
            ("Shift", f"{shift}, so the expected score is {percent}%."),
            change_words(self),
        ]


@dataclass(frozen=True)
class EloS:
    name: ClassVar[str] = "elo-s"
    title: ClassVar[str] = "Elo_s"
    summary: ClassVar[str] = "Elo with streaks: whole numbers that a member can check by pencil."
    has_rd: ClassVar[bool] = False
    working_keys: ClassVar[tuple[str, ...]] = ("shift",)
    tiers: ClassVar[tuple[str, ...]] = tuple(_TIERS.values())

    start: int = setting(
        1200, "Start rating", "For members who bring no rating.", high=HIGHEST_RATING
    )
    cap: int = setting(
        84, "Highest expected score (%)", "Before the shift for form.", low=50, high=100
    )
    streaks: str = setting(
        "on",
        "Streaks",
        "on: form shifts every expected score. bonus: only when the winner had the lower form.",
        choices={"on": msg("On"), "bonus": msg("Bonus"), "off": msg("Off")},
    )
    short_window: str = setting(
        "neutral",
        "With under 16 games",
        "neutral: the missing games count for nothing. scaled: the record is stretched to 16.",
        choices={"neutral": msg("Neutral"), "scaled": msg("Scaled")},
    )
    floor: int = setting(100, "Lowest rating", "Losses stop here.", high=HIGHEST_RATING)

    def _player(self, rating: int, peak: int, games: int, recent: str) -> Player:
        if rating > peak:
            peak = rating
        band = (peak >= 2200) + (peak >= 2400)
        k = (15 if band == 1 else 10) if band else 30 if games < NEWCOMER_GAMES else 25
        loss, draw, win = _MARKS[band]
        scaled = self.short_window == "scaled"
        form = form_of(recent.count(win), recent.count(draw), recent.count(loss), scaled)
        return rating, peak, games, recent, band, k, form

    def first(self, opening: Opening) -> Player:
        rating = self.start if opening.rating is None else whole(opening.rating)
        games = NEWCOMER_GAMES if opening.is_established else opening.games or 0
        return self._player(rating, whole(opening.peak or 0), games, "")

    def adjusted(self, state: Player, adjustment: Adjustment) -> Player:
        return self._player(whole(adjustment.rating), *state[1:4])

    def with_record(self, state: Player, scores: Sequence[float]) -> Player:
        """As if those were the latest games, all within the player's own band."""
        rating, peak, games, _, band, _, _ = state
        recent = "".join(_MARK_OF[band][score] for score in scores[-WINDOW:])
        return self._player(rating, peak, games, recent)

    def forecast(self, period: Period, before: Mapping[int, Player]) -> list[float]:
        forecasts = []
        for _, white, black, _ in period.games:
            (rating, *_, form), (other_rating, *_, other_form) = before[white], before[black]
            # As for a draw: a shift that depends on who wins cannot be known ahead.
            shift = _shift(self.streaks, form - other_form, 0.5)
            table = expected_percent(rating - other_rating)
            forecasts.append(as_forecast(_capped(self.cap, table) + shift))
        return forecasts

    def rate(
        self, period: Period, before: Mapping[int, Player], workings: list[Working] | None = None
    ) -> dict[int, Player]:
        sums: dict[int, tuple[int, str]] = {}  # each player's change, and their games' marks
        for game_id, white, black, result in period.games:
            for member, other, score in ((white, black, result), (black, white, 1.0 - result)):
                rating, _, _, _, _, k, form = before[member]
                other_rating, _, _, _, other_band, _, other_form = before[other]
                table = expected_percent(rating - other_rating)
                capped = _capped(self.cap, table)
                shift = _shift(self.streaks, form - other_form, score)
                percent = capped + shift
                if not 0 <= percent <= 100:
                    percent = min(100, max(0, percent))
                change = points_won(k, score, percent)
                so_far, marks = sums.get(member, (0, ""))
                sums[member] = so_far + change, marks + _MARK_OF[other_band][score]
                if workings is not None:
                    workings.append(
                        EloSWorking(
                            member_id=member,
                            game_id=game_id,
                            opponent_id=other,
                            rating=rating,
                            opponent_rating=other_rating,
                            score=score,
                            expected=percent / 100,
                            k=k,
                            change=change,
                            player=before[member],
                            opponent=before[other],
                            table=table,
                            capped=capped,
                            shift=shift,
                        )
                    )
        after = {}
        for member, (change, marks) in sums.items():
            rating, peak, games, recent, _, _, _ = before[member]
            new = floored(member, rating, change, self.floor, workings)
            after[member] = self._player(new, peak, games + len(marks), (recent + marks)[-WINDOW:])
        return after

    def figures(self, state: Player, day: dt.date) -> Figures:
        rating, *_, k, form = state
        return Figures(rating, k, _TIERS[k], form=form)

    def legend(self) -> list[LegendEntry]:
        k = msg("How far a game can move your rating: beating an equal earns half of K.")
        tiers = msg(
            "Newcomer, K 30: your first {games} games. Regular, K 25: after those. Master, K 15: "
            "once you have reached 2200. Senior master, K 10: once you have reached 2400.",
            games=NEWCOMER_GAMES,
        )
        bands = msg(
            "Only opponents in your own band count (below 2200, from 2200, from 2400), so a lone "
            "master can have a long streak and form 0."
        )
        effect = {
            "on": msg(
                "Beating a player in better form than yours earns a little more; beating one in "
                "worse form, a little less."
            ),
            "bonus": msg("Beating a player in better form than yours earns a little more."),
            "off": msg("It moves no rating in this club."),
        }[self.streaks]
        return [k_entry(sentences(k, tiers)), form_entry(sentences(FORM_MEANS, bands, effect))]

    def how_it_works(self) -> list[tuple[str, str]]:
        shift = (
            f"your form minus your opponent's, {LARGEST_SHIFT} at most either way, is added to "
            "your expected percentage."
        )
        effect = {
            "on": f"In every game, {shift} So beating a hot player earns more, and a hot player "
            "earns less for a win.",
            "bonus": f"When the winner had the lower form, {shift} So an upset earns more.",
            "off": "In this club form is shown, but moves no rating.",
        }[self.streaks]
        short = " A shorter record is stretched to that." if self.short_window == "scaled" else ""
        return [
            (
                "Where you start",
                f"With the rating that you bring, or else at {self.start}. No rating is "
                "provisional, and time away changes nothing.",
            ),
            (
                "What is expected of you",
                "Elo's table turns the gap between two ratings into an expected score: 50% "
                f"between equals, {_capped(self.cap, expected_percent(100))}% if you are 100 "
                f"points ahead, and never more than {self.cap}% or less than {100 - self.cap}%.",
            ),
            (
                "Form",
                f"Take wins minus losses in your last {WINDOW} games, against players in your own "
                f"band: below 2200, from 2200 or from 2400.{short} A surplus of 2, 4, 6, 8, 10, "
                "12, 14 or 16 is a form of 1, 2, 3, 5, 7, 8, 9 or 10; with more losses it is "
                f"minus. {effect}",
            ),
            (
                "After a game",
                "Your rating moves by K times the difference between your score and the expected "
                f"one, rounded. K is 30 for your first {NEWCOMER_GAMES} games, then 25; it is 15 "
                "once you have reached 2200, and 10 once you have reached 2400. With K 25, a win "
                f"at 50% is +13 and a loss −13. Losses stop at a rating of {self.floor}.",
            ),
            WHAT_IS_RATED,
        ]
