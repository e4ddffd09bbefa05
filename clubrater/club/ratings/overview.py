"""All that the Ratings page and its dialogs show, each in one query."""

import datetime as dt
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from clubrater.club.club import Club
from clubrater.club.ratings.doubts import list_warnings
from clubrater.club.ratings.postings import Outdated, outdated
from clubrater.club.ratings.rating_lists import events_feeding
from clubrater.club.ratings.ratings import rating_table, with_rules
from clubrater.model.event import Event
from clubrater.model.figures import whole
from clubrater.model.ids import EventId, ListId
from clubrater.model.rating_list import RatingList
from clubrater.model.words import Message
from clubrater.rating.table import ON_THE_WALL, RatingTable


class ListOverview(NamedTuple):
    table: RatingTable
    outdated: Outdated | None
    warnings: Sequence[Message]


class EventChoice(NamedTuple):
    names: Mapping[EventId, str]  # the latest first
    rated: Collection[EventId]


class Rerated(NamedTuple):
    name: str
    before: int
    after: int


def rerated(club: Club, rating_list: RatingList, system: str) -> list[Rerated]:
    """Return the printed list's ratings beside what that system would make them."""
    with club.file.reading():
        now = rating_table(club, rating_list).lines
        then = rating_table(club, with_rules(rating_list, system)).lines
    after = {line.member.id: whole(line.rating) for line in then}
    listed = (line for line in now if line.block in ON_THE_WALL)
    return [Rerated(line.name, whole(line.rating), after[line.member.id]) for line in listed]


def list_overview(club: Club, rating_list: RatingList, on: dt.date | None) -> ListOverview:
    with club.file.reading():
        table = rating_table(club, rating_list, on, as_news=True)  # as the Print page has it
        return ListOverview(table, outdated(club, rating_list), list_warnings(club, rating_list))


def event_choice(club: Club, list_id: ListId | None) -> EventChoice:
    """Return the club's events and those that the list rates. A new list rates none."""
    with club.file.reading():
        names = {event.id: event.name for event in reversed(club.file.all(Event))}
        return EventChoice(names, () if list_id is None else events_feeding(club, list_id))
