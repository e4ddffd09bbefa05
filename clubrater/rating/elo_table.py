"""The arithmetic that the Elo systems do with Elo's table."""

from functools import cache

from clubrater.model.figures import points_text, signed, whole
from clubrater.model.ids import MemberId
from clubrater.rating.system import GameWorking, Limit, Working

WIDEST_GAP = 400


def held_gap(lead: int) -> int:
    return min(WIDEST_GAP, max(-WIDEST_GAP, lead))


@cache
def points_won(k: int, score: float, percent: int) -> int:
    """K × (score − expected), rounded. In percent, so that an exact half stays exact."""
    return whole(k * (score * 100 - percent) / 100)


def floored(
    member_id: MemberId, rating: int, change: int, floor: int, workings: list[Working] | None
) -> int:
    """The new rating. Losses stop at the floor; a rating already below it is not raised."""
    if rating + change >= floor:
        return rating + change
    new = max(rating + change, min(rating, floor))
    if workings is not None and new != rating + change:
        note = f"Losses stop at the floor of {floor}"
        workings.append(Limit(member_id, new - rating - change, note))
    return new


def as_forecast(percent: int) -> float:
    """No forecast is certain, or one upset would have an infinite log-loss."""
    return min(99, max(1, percent)) / 100


def change_words(game: GameWorking) -> tuple[str, str]:
    exact = signed(game.k * (game.score * 100 - whole(game.expected * 100)) / 100, 2)
    return (
        "Change",
        f"{game.k:g} × ({points_text(game.score)} − {game.expected:.2f}) = {exact}, "
        f"which rounds to {signed(game.earned)}.",
    )
