"""The director's choice of how a table is ordered."""

from dataclasses import dataclass

from clubrater.model.settings import setting
from clubrater.model.words import msg


@dataclass(frozen=True)
class Ranking:
    tiebreaks: str = setting(
        "",
        msg("Tie-breaks"),
        msg(
            "FIDE's codes in order, or “none”. Blank means BH/C1, BH, SB, DE in a Swiss, "
            "DE, WIN, SB, KS in a round robin, and none elsewhere."
        ),
    )
    rank_by: str = setting(
        "points",
        msg("Rank by"),
        msg("A percentage counts only games finished over the board."),
        choices={"points": msg("Points"), "percentage": msg("Percentage")},
    )
    min_games: int = setting(
        0,
        msg("Games to qualify"),
        msg("With fewer, a player has no rank by percentage."),
        high=1000,
    )
