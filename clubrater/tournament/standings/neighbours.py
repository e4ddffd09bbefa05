"""Why someone stands above or below the others on the same points."""

from itertools import pairwise

from clubrater.model.ids import CompetitorId
from clubrater.model.words import Message, msg
from clubrater.tournament.standings.standings import TIEBREAKS, Place, Standings


def among_equals(table: Standings, competitor: CompetitorId) -> list[Message]:
    """Return what separates them from the next above and below on the same points."""
    at = next((n for n, place in enumerate(table.places) if place.entrant.id == competitor), None)
    if at is None or table.by_percentage:
        return []
    pairs = pairwise(table.places[max(0, at - 1) : at + 2])
    return [
        _between(table, *pair)
        for pair in pairs
        if pair[0].points == pair[1].points and table.tiebreaks
    ]


def _between(table: Standings, higher: Place, lower: Place) -> Message:
    one, other = higher.entrant.name, lower.entrant.name
    for code in table.tiebreaks if higher.rank != lower.rank else ():
        ahead, behind = higher.tiebreaks[code], lower.tiebreaks[code]
        if ahead != behind:
            return msg(
                "{one} is ahead of {other} on {tiebreak}: {ahead:g} against {behind:g}.",
                one=one,
                other=other,
                tiebreak=TIEBREAKS[code].title,
                ahead=ahead or 0,
                behind=behind or 0,
            )
    return msg("{one} and {other} are level on every tie-break.", one=one, other=other)
