"""The arithmetic that the Elo systems do with Elo's table."""

from functools import cache

from clubrater.model.figures import whole
from clubrater.model.ids import MemberId
from clubrater.model.words import Message, msg
from clubrater.rating.system import CHANGE, GameWorking, Limit, Paragraph, Working

WIDEST_GAP = 400


class Floor(Limit):
    @property
    def note(self) -> Message:
        return msg("Losses stop at the floor of {floor:whole}", floor=self.bound)

    def outcome(self, change: float) -> Message:
        return msg(
            "Losses stop at the floor of {floor:whole}, so the change is {change:signed}.",
            floor=self.bound,
            change=change,
        )


def held_gap(lead: int) -> int:
    return min(WIDEST_GAP, max(-WIDEST_GAP, lead))


@cache
def points_won(k: int, score: float, percent: int) -> int:
    """Return K × (score − expected), rounded. Working in percent keeps a half exact."""
    return whole(k * (score * 100 - percent) / 100)


def floored(
    member_id: MemberId, rating: int, change: int, floor: int, workings: list[Working] | None
) -> int:
    """Return the new rating. Losses stop at the floor, but a rating below it is not raised."""
    if rating + change >= floor:
        return rating + change
    new = max(rating + change, min(rating, floor))
    if workings is not None and new != rating + change:
        workings.append(Floor(member_id, new - rating - change, floor))
    return new


def as_forecast(percent: int) -> float:
    """Return a forecast from 1% to 99%, since a certain one could have an infinite log-loss."""
    return min(99, max(1, percent)) / 100


def change_words(game: GameWorking) -> Paragraph:
    return CHANGE, msg(
        "{k:g} × ({score:points} − {expected:.2f}) = {exact:signed2}, which rounds to "
        "{change:signed}.",
        k=game.k,
        score=game.score,
        expected=game.expected,
        exact=game.k * (game.score * 100 - whole(game.expected * 100)) / 100,
        change=game.earned,
    )
