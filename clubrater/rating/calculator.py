"""One game between any two players, under every system."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from clubrater.model.errors import ClubError
from clubrater.model.ids import EventId, GameId, MemberId, member_numbered
from clubrater.model.rating_list import Opening
from clubrater.model.settings import Values, configured
from clubrater.model.words import msg
from clubrater.rating.elo_s import EloS
from clubrater.rating.form import SCORES
from clubrater.rating.history import Period
from clubrater.rating.replay import Replay, play
from clubrater.rating.stakes import Outcomes, stakes
from clubrater.rating.system import RatingSystem, State
from clubrater.rating.systems import SYSTEMS

_GAME, _WHITE, _BLACK = GameId(0), member_numbered(1), member_numbered(2)


@dataclass(frozen=True)
class TypedPlayer:
    opening: Opening
    record: str = ""  # the latest results, oldest first, as in "WWDL"

    def state(self, system: RatingSystem[Any]) -> State:
        letters = "".join(self.record.upper().replace(",", " ").split())
        if not set(letters) <= SCORES.keys():
            raise ClubError(
                msg("Write the latest results as W, D and L, not “{text}”.", text=self.record)
            )
        if isinstance(system, EloS):
            scores = [SCORES[letter] for letter in letters]
            return system.with_record(system.first(self.opening.checked()), scores)
        state: State = system.first(self.opening.checked())
        return state


class SystemOutcomes(NamedTuple):
    system: RatingSystem[Any]
    white: Outcomes
    black: Outcomes


class Calculator:
    """Rates one game under each system. A member goes in as that system rates them on the day.

    It copies what it needs of the replay, and so may be kept while the club changes.
    """

    def __init__(self, replay: Replay[Any], settings: Values, day: dt.date) -> None:
        self._systems: Sequence[RatingSystem[Any]] = [
            configured(owner, settings) for owner in SYSTEMS.values()
        ]
        self._openings, self._day = dict(replay.openings), day
        self._steps = replay.history.steps[: replay.history.after(day)]

    @cached_property
    def _members(self) -> dict[str, dict[MemberId, State]]:
        found = {}
        for system in self._systems:
            states = {id: system.first(opening) for id, opening in self._openings.items()}
            blank = system.first(Opening())
            for step in self._steps:
                play(system, step, states, blank)
            found[system.name] = states
        return found

    def _state(self, system: RatingSystem[Any], player: MemberId | TypedPlayer) -> State:
        if isinstance(player, TypedPlayer):
            return player.state(system)
        return self._members[system.name].get(player) or system.first(Opening())

    def game(
        self, white: MemberId | TypedPlayer, black: MemberId | TypedPlayer
    ) -> list[SystemOutcomes]:
        """Return each system's outcomes for the game, as the only one of its period."""
        period = Period(self._day, EventId(0), None, [(_GAME, _WHITE, _BLACK, 0.5)])
        outcomes = []
        for system in self._systems:
            before = {_WHITE: self._state(system, white), _BLACK: self._state(system, black)}
            outcomes.append(SystemOutcomes(system, *stakes(system, period, _GAME, before)))
        return outcomes
