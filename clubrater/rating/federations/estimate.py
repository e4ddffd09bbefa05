"""What a federation's rules take, and what they give."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Protocol

from clubrater.model.event import Entry
from clubrater.model.figures import signed, whole
from clubrater.model.ids import MemberId


@dataclass(frozen=True, slots=True)
class Player:
    entry: Entry
    age: int | None  # at the end of the event's year
    games: Sequence[tuple[int, float]]  # the opponent's id and the player's score


class Estimate(NamedTuple):
    before: int | None  # None for an unrated player
    after: float | None  # None if the event gives them no rating
    games: int  # those that the federation counts
    k: float | None
    working: Sequence[str]

    @property
    def change(self) -> float | None:
        return None if self.before is None or self.after is None else self.after - self.before

    @property
    def text(self) -> str:
        """1808 (+8), 1707 (new), or nothing."""
        if self.after is None:
            return ""
        after = whole(self.after)
        return f"{after} ({'new' if self.before is None else signed(after - self.before)})"


class Federation(Protocol):
    """A frozen dataclass whose fields are its settings."""

    name: ClassVar[str]
    title: ClassVar[str]
    entry_fields: ClassVar[tuple[str, ...]]  # the rating first; a member has the same ones

    def estimates(self, players: Mapping[int, Player]) -> dict[MemberId, Estimate]:
        """By member. Every opponent is among the players."""
