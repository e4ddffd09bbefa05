"""The protocol of a federation's rating rules, with its input and its estimates."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Protocol

from clubrater.model.event import Entry
from clubrater.model.figures import whole
from clubrater.model.ids import MemberId
from clubrater.model.words import NOTHING, Message, msg


@dataclass(frozen=True, slots=True)
class Player:
    entry: Entry
    age: int | None  # at the end of the event's year
    games: Sequence[tuple[MemberId, float]]  # the opponent's id and the player's score


class Estimate(NamedTuple):
    before: int | None  # None for an unrated player
    after: float | None  # None if the event gives them no rating
    games: int  # those that the federation counts
    k: float | None
    working: Sequence[Message]

    @property
    def change(self) -> float | None:
        return None if self.before is None or self.after is None else self.after - self.before

    @property
    def text(self) -> Message:
        """The estimate in a table's cell: 1808 (+8), 1707 (new), or nothing."""
        if self.after is None:
            return NOTHING
        after = whole(self.after)
        if self.before is None:
            return msg("{rating} (new)", rating=after)
        return msg("{rating} ({change:signed})", rating=after, change=after - self.before)


class Federation(Protocol):
    """A federation's rating rules, as a frozen dataclass whose fields are its settings."""

    name: ClassVar[str]
    title: ClassVar[Message]
    entry_fields: ClassVar[tuple[str, ...]]  # the rating first; a member has the same ones

    def estimates(self, players: Mapping[MemberId, Player]) -> dict[MemberId, Estimate]:
        """Return each player's estimate. Every opponent must be among the players."""
