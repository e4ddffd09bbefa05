"""What differs between the kinds of event."""

from clubrater.model.event import EventKind
from clubrater.model.settings import configured
from clubrater.tournament.competition import Competition
from clubrater.tournament.points import Points
from clubrater.tournament.ranking import Ranking
from clubrater.tournament.systems import club_night, keizer, round_robin, swiss
from clubrater.tournament.systems.pairing import PairingSystem, Schedule

TITLES = {
    EventKind.SWISS: "Swiss",
    EventKind.ROUND_ROBIN: "Round robin",
    EventKind.KEIZER: "Keizer",
    EventKind.CLUB_NIGHT: "Club night",
    EventKind.BY_HAND: "Paired by hand",
    EventKind.LOOSE: "Loose games",
}
SYSTEMS: dict[EventKind, PairingSystem] = {
    EventKind.SWISS: swiss,
    EventKind.ROUND_ROBIN: round_robin,
    EventKind.KEIZER: keizer,
    EventKind.CLUB_NIGHT: club_night,
}


def setting_groups(kind: EventKind) -> tuple[tuple[str, type], ...]:
    """A heading and a dataclass for each group of settings that applies. No key is in two."""
    groups: list[tuple[str, type]] = []
    if kind not in (EventKind.ROUND_ROBIN, EventKind.LOOSE):
        groups.append(("Schedule", Schedule))
    if kind is EventKind.KEIZER:  # its own settings say how it scores and ranks
        return (*groups, ("Pairing and scoring", SYSTEMS[kind].SETTINGS))
    if kind in SYSTEMS:
        groups.append(("Pairing", SYSTEMS[kind].SETTINGS))
    return (*groups, ("Points", Points), ("Standings", Ranking))


def planned_rounds(competition: Competition) -> int | None:
    """None where the event is open-ended or has no rounds."""
    if competition.kind is EventKind.LOOSE:
        return None
    if competition.kind is EventKind.ROUND_ROBIN:
        return round_robin.rounds_needed(competition) or None
    return configured(Schedule, competition.settings).rounds or None


def numbers_fixed_from(kind: EventKind) -> int | None:
    """The round whose pairing fixes the starting numbers; None if nothing depends on them."""
    # C.04.2 art. 2.3 lets a corrected rating renumber a Swiss until its fourth round is paired.
    return {EventKind.SWISS: 4, EventKind.ROUND_ROBIN: 1, EventKind.KEIZER: 1}.get(kind)
