"""What there is to choose from when asking for a sheet."""

from dataclasses import dataclass

from clubrater.club.club import Club
from clubrater.club.events import events, rounds
from clubrater.club.printing.federations import has_federation_ratings
from clubrater.club.ratings.postings import postings_of
from clubrater.model.event import Event, Section
from clubrater.model.ids import EventId, ListId
from clubrater.model.posting import Posting


@dataclass(frozen=True)
class Choices:
    events: list[Event]
    sections: list[Section]  # of the event that is chosen, or else of the latest
    rounds: list[int]  # that event's paired ones
    postings: list[Posting]
    has_federation: bool


def choices_for(club: Club, list_id: ListId, event_id: EventId | None) -> Choices:
    with club.file.reading():
        event = (event_id and events.find_event(club, event_id)) or events.latest_event(club)
        return Choices(
            events.all_events(club),
            events.sections_of(club, event.id) if event else [],
            rounds.paired_rounds(club, event.id) if event else [],
            postings_of(club, list_id),
            event is not None and has_federation_ratings(club, event.id),
        )
