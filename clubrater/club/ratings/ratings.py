"""A rating list's rules, its table, and the account of a member's rating."""

import datetime as dt
from dataclasses import dataclass, replace
from typing import Any

from clubrater.club.club import Club
from clubrater.model.event import Event
from clubrater.model.ids import ListId, MemberId
from clubrater.model.posting import Posting
from clubrater.model.rating_list import RatingList
from clubrater.model.settings import Values
from clubrater.model.words import msg
from clubrater.rating import explain, table
from clubrater.rating.baseline import posted_position
from clubrater.rating.replay import Replay
from clubrater.rating.systems import Rules, checked_settings, rules_of, system_named


@dataclass(frozen=True, slots=True)
class AccountLine:
    movement: explain.Movement
    event: str | None
    opponent: str | None


def with_rules(
    rating_list: RatingList, system: str | None = None, settings: Values | None = None
) -> RatingList:
    """Return the list under another system or further settings. The club is not changed."""
    name = system_named(system or rating_list.system).name
    values = {**rating_list.settings, **checked_settings(name, settings or {})}
    return replace(rating_list, system=name, settings=values)


def set_rules(club: Club, list_id: ListId, system: str, settings: Values | None = None) -> None:
    with club.file.changing(msg("Change the rating settings")) as change:
        old = club.file.get(RatingList, list_id)
        new = change.save(with_rules(old, system, settings))
        if new.system != old.system:
            change.label = msg("Switch to {system}", system=system_named(system).title)


def rules(rating_list: RatingList) -> Rules:
    return rules_of(rating_list.system, rating_list.settings)


def replay_of(club: Club, rating_list: RatingList) -> Replay[Any]:
    return club.replay(rating_list.id, rules(rating_list).system)


def rating_table(
    club: Club, rating_list: RatingList, on: dt.date | None = None, *, as_news: bool = False
) -> table.RatingTable:
    """Return the list on that date, by default that of its last game or adjustment.

    Just after publishing, every change is 0. `as_news` counts from before that instead.
    """
    with club.file.reading():
        replay, members = replay_of(club, rating_list), club.members.values()
        postings = club.file.all(Posting, list_id=rating_list.id)
    if as_news:
        history = replay.history
        now = history.after(on or table.list_date(history))
        postings = [each for each in postings if posted_position(history, each) < now]
    return table.rating_table(replay, members, rules(rating_list).ranking, on, postings)


def account(club: Club, rating_list: RatingList, member_id: MemberId) -> list[AccountLine]:
    """Return every game, adjustment and limit behind the member's rating, oldest first."""
    with club.file.reading():
        replay, names = replay_of(club, rating_list), club.names
        events = {event.id: event.name for event in club.file.all(Event)}
    return [
        AccountLine(
            move,
            events[move.event_id] if move.event_id else None,
            names[move.working.opponent_id] if move.working else None,
        )
        for move in explain.movements(replay, member_id)
    ]
