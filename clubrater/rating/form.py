"""Form and streaks: how a player's latest games went."""

from collections.abc import Sequence
from functools import cache

from clubrater.model.words import Message, msg, msg_as, sentences, verbatim

WINDOW = 16
_POINTS = (0, 1, 2, 3, 5, 7, 8, 9, 10)
LETTERS = {1.0: "W", 0.5: "D", 0.0: "L"}  # as stored, exported and typed
SCORES = {letter: score for score, letter in LETTERS.items()}
FORM_MEANS = msg(
    "Wins against losses in your last {games} games, from −10 (cold) to +10 (hot).", games=WINDOW
)
FORM_IS_SHOWN_ONLY = sentences(FORM_MEANS, msg("It moves no rating."))
_LETTER_LABELS = {
    1.0: msg_as("a win, in one letter", "W"),
    0.5: msg_as("a draw, in one letter", "D"),
    0.0: msg_as("a loss, in one letter", "L"),
}


@cache
def form_of(wins: int, draws: int, losses: int, scaled: bool = False) -> int:
    """Return the form of up to 16 games, from −10 (cold) to 10 (hot). Missing games are neutral."""
    surplus, games = wins - losses, wins + draws + losses
    steps = 8 * abs(surplus) // games if scaled and games else abs(surplus) // 2
    return _POINTS[steps] if surplus > 0 else -_POINTS[steps]


def streak_of(scores: Sequence[float]) -> str | None:
    """Return the run that the scores end with, as W5, L2 or D1."""
    if not scores:
        return None
    run = next((n for n, score in enumerate(reversed(scores)) if score != scores[-1]), len(scores))
    return f"{LETTERS[scores[-1]]}{run}"


def letter_label(score: float) -> Message:
    return _LETTER_LABELS[score]


def streak_label(streak: str | None) -> Message:
    """Return the label of a streak such as W5, with the language's own letter."""
    if not streak or streak[0] not in SCORES:
        return verbatim(streak or "")
    letter = letter_label(SCORES[streak[0]])
    return msg_as("streak", "{letter}{length}", letter=letter, length=streak[1:])
