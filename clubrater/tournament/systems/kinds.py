"""The table of the kinds of event. A new kind is a module beside this one, and a line here."""

from typing import Protocol

from clubrater.model.errors import ClubError
from clubrater.model.words import msg
from clubrater.tournament.systems import by_hand, club_night, keizer, loose, round_robin, swiss
from clubrater.tournament.systems.kind import Kind

# Where a report's type fits several, the first one here is taken.
KINDS: dict[str, Kind] = {
    kind.name: kind
    for kind in (
        by_hand.ByHand(),
        swiss.Swiss(),
        round_robin.RoundRobin(),
        keizer.Keizer(),
        club_night.ClubNight(),
        loose.Loose(),
    )
}


class _OfAKind(Protocol):
    @property
    def kind(self) -> str: ...


def kind_of(event: _OfAKind) -> Kind:
    """Return the kind of an event or a competition."""
    if event.kind not in KINDS:
        raise ClubError(
            msg(
                "There is no kind of event called “{name}”. The kinds: {kinds:commas}.",
                name=event.kind,
                kinds=list(KINDS),
            )
        )
    return KINDS[event.kind]
