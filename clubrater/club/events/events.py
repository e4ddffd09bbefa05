"""Events and their sections."""

import datetime as dt
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from clubrater.club.club import Club
from clubrater.model.errors import ClubError
from clubrater.model.event import ByeRequest, Entry, Event, EventKind, Game, Round, Section
from clubrater.model.names import unused_title
from clubrater.model.rating_list import Feed, RatingList
from clubrater.model.settings import checked, configured, declared
from clubrater.store import queries
from clubrater.store.change import Change
from clubrater.tournament.points import Points
from clubrater.tournament.ranking import Ranking
from clubrater.tournament.seeding import Seeding
from clubrater.tournament.standings.categories import Categories
from clubrater.tournament.standings.standings import checked_codes
from clubrater.tournament.systems import kinds

FIRST_SECTION = "Open"


@dataclass(frozen=True, slots=True)
class EventSummary:
    event: Event
    rated: bool
    players: int
    games: int
    open_games: int
    first: dt.date | None
    last: dt.date | None


def setting_groups(kind: EventKind) -> tuple[tuple[str, type], ...]:
    """The headings and declarations of the settings that apply to that kind of event."""
    own = kinds.setting_groups(kind)
    headed = [("Pairing" if owner not in (Points, Ranking) else text, owner) for text, owner in own]
    return (*headed, ("Pairing", Seeding), ("Standings", Categories))


def event_summaries(club: Club) -> list[EventSummary]:
    """In the order in which events are rated on a shared date."""
    with club.file.reading():
        tallies, players = queries.event_tallies(club.file), queries.entrant_counts(club.file)
        rated = {feed.event_id for feed in club.file.all(Feed)}
        events = club.file.all(Event)
    summaries = []
    for event in events:
        tally = tallies.get(event.id, queries.Tally())
        counts = players.get(event.id, 0), tally.games, tally.open_games
        summaries.append(EventSummary(event, event.id in rated, *counts, tally.first, tally.last))
    return summaries


def all_events(club: Club) -> list[Event]:
    return club.file.all(Event)


def find_event(club: Club, event_id: int) -> Event | None:
    return club.file.find(Event, id=event_id)


def latest_event(club: Club) -> Event | None:
    """The event that was played last or, if that is later, set up last."""
    return find_event(club, queries.latest_event_id(club.file))


def sections_of(club: Club, event_id: int) -> list[Section]:
    return club.file.all(Section, event_id=event_id)


def lists_fed(club: Club, event_id: int) -> list[RatingList]:
    ids = sorted(feed.list_id for feed in club.file.all(Feed, event_id=event_id))
    return [club.file.get(RatingList, id) for id in ids]


def add_event(
    club: Club,
    event: Event,
    list_ids: Collection[int],
    first_round: dt.date | None = None,
    sections: Sequence[str] = (),
) -> Event:
    """A new event, with an empty first round if that has a date."""
    with club.file.changing(f"Add the event {event.name}") as change:
        event = put_event(club, change, event, list_ids, sections)
        if first_round and event.kind is not EventKind.LOOSE:
            change.add(Round(event.id, 1, first_round))
    return event


def edit_event(club: Club, event: Event, list_ids: Collection[int]) -> None:
    with club.file.changing(f"Edit the event {event.name}") as change:
        put_event(club, change, event, list_ids)


def put_event(
    club: Club,
    change: Change,
    event: Event,
    list_ids: Collection[int],
    sections: Sequence[str] = (),
) -> Event:
    events = club.file.all(Event)
    owners = {owner for kind in EventKind for _, owner in setting_groups(kind)}
    defaults = {key: one.default for owner in owners for key, one in declared(owner).items()}
    values = checked(event.settings, *owners, of="An event")
    event = replace(
        event,
        name=unused_title(event.name, "An event", [e.name for e in events if e.id != event.id]),
        settings={key: value for key, value in values.items() if value != defaults[key]},
    )
    checked_codes(configured(Ranking, event.settings).tiebreaks)
    configured(Categories, event.settings).read(dt.date.today())
    if event.id:
        change.save(event)
    else:
        last = max((other.position for other in events), default=0)
        event = change.add(replace(event, position=last + 1))
        for name in sections or [FIRST_SECTION]:
            _put_section(club, change, Section(event.id, name))
    feeds = club.file.all(Feed, event_id=event.id)
    change.remove(feed for feed in feeds if feed.list_id not in list_ids)
    fed = {feed.list_id for feed in feeds}
    change.add_all([Feed(event.id, list_id) for list_id in list_ids if list_id not in fed])
    return event


def move_event(club: Club, event_id: int, places: int) -> None:
    """Rate the event that many places later among the events of a date, or earlier if negative."""
    with club.file.changing("Reorder the events") as change:
        events = club.file.all(Event)
        positions = [event.position for event in events]
        index = events.index(club.file.get(Event, event_id))
        events.insert(max(0, index + places), events.pop(index))
        for event, position in zip(events, positions, strict=True):
            change.save(event, position=position)


def delete_event(club: Club, event_id: int) -> None:
    with club.file.changing("Delete an event") as change:
        event = club.file.get(Event, event_id)
        change.label = f"Delete the event {event.name}"
        for kind in (Game, Round, Feed):
            change.remove(club.file.all(kind, event_id=event_id))
        for section in sections_of(club, event_id):
            _remove_section(club, change, section)
        change.remove([event])


def save_section(club: Club, section: Section) -> Section:
    """Add a section or, if it has an id, rename it."""
    verb = "Rename" if section.id else "Add"
    with club.file.changing(f"{verb} the section {section.name}") as change:
        return _put_section(club, change, section)


def delete_section(club: Club, section_id: int) -> None:
    with club.file.changing("Delete a section") as change:
        section = club.file.get(Section, section_id)
        if len(sections_of(club, section.event_id)) == 1:
            raise ClubError("An event keeps one section at least.")
        if club.file.find(Game, section_id=section_id):
            raise ClubError(f"The section {section.name} has games. Unpair its rounds first.")
        _remove_section(club, change, section)


def _put_section(club: Club, change: Change, section: Section) -> Section:
    others = [other.name for other in sections_of(club, section.event_id) if other.id != section.id]
    section = replace(section, name=unused_title(section.name, "A section", others))
    return change.save(section) if section.id else change.add(section)


def _remove_section(club: Club, change: Change, section: Section) -> None:
    for entry in club.file.all(Entry, section_id=section.id):
        change.remove([*club.file.all(ByeRequest, entry_id=entry.id), entry])
    change.remove([section])
