"""What a change of rules does to a list, in words."""

from collections.abc import Sequence
from statistics import fmean

from clubrater.model.figures import whole
from clubrater.model.words import Message, msg, msg_n, sentences


def rerating_words(changes: Sequence[float]) -> Message:
    """Say how far ratings would move, given each member's change."""
    moves = [abs(change) for change in changes]
    if not any(map(whole, moves)):
        return msg("No rating moves now. Games from here on are rated the new way.")
    moved = msg_n(
        "Every rating is worked out again from the first game: they move by {count} point on "
        "average, and {most:whole} at most.",
        "Every rating is worked out again from the first game: they move by {count} points on "
        "average, and {most:whole} at most.",
        whole(fmean(moves)),
        most=max(moves),
    )
    return sentences(moved, msg("No game or result changes, and Undo takes it back."))
