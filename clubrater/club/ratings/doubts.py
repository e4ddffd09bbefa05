"""Games that are rated as the rules say, but are probably not what the director meant."""

import datetime as dt
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from clubrater.club.club import Club
from clubrater.club.ratings.ratings import replay_of, rules
from clubrater.model.event import Event, Game
from clubrater.model.ids import EventId, MemberId
from clubrater.model.member import Member
from clubrater.model.rating_list import Feed, RatingList
from clubrater.model.result import RATED_SCORES
from clubrater.model.words import Message, msg, msg_n
from clubrater.rating.history import Period
from clubrater.rating.replay import Replay

# FIDE keeps K times a period's games within 700. With the usual K of 25 that is 28 games.
_MOST_GAMES = 28
_LARGE_MOVE = 100  # rating points
_MOST_NAMED = 3


class _Crowded(NamedTuple):
    """A member's part of a period that holds too many of their games."""

    games: int
    name: str
    event: str
    day: dt.date


def list_warnings(club: Club, rating_list: RatingList) -> list[Message]:
    """Return what to say beside the list: games dated after today, and periods that overshoot."""
    return future_warnings(club, rating_list) + period_warnings(club, rating_list)


def future_warnings(club: Club, rating_list: RatingList) -> list[Message]:
    """Warn of the rated games that the list leaves out until their day has come."""
    with club.file.reading():
        history = replay_of(club, rating_list).history
        later = history.steps[history.after(dt.date.today()) :]
        periods = [step for step in later if isinstance(step, Period)]
        if not periods:
            return []
        event = club.file.get(Event, periods[-1].event_id)
    return [
        msg_n(
            "{count} game is dated after today, and does not count yet: in {event} on {day}. "
            "If that is a slip, correct its date.",
            "{count} games are dated after today, and do not count yet. The last is in {event} "
            "on {day}. If that is a slip, correct their dates.",
            sum(len(period.games) for period in periods),
            event=event.name,
            day=periods[-1].date,
        )
    ]


def period_warnings(club: Club, rating_list: RatingList) -> list[Message]:
    """Warn of the periods in which very many games have moved one member's rating far."""
    if not _overshoots(rating_list):
        return []
    with club.file.reading():
        replay, largest = replay_of(club, rating_list), {}
        for games, index, member_id in sorted(_large_moves(replay)):
            period = replay.history.steps[index]
            assert isinstance(period, Period)
            event = club.file.get(Event, period.event_id)
            largest[index] = _Crowded(games, club.names[member_id], event.name, period.date)
    return _warnings(largest.values())


def new_period_warnings(
    club: Club, event: Event, games: Sequence[Game], members: Mapping[MemberId, Member]
) -> list[Message]:
    """Warn of such periods among an event's new games, before they are rated."""
    if len(games) <= _MOST_GAMES:
        return []
    periods: dict[tuple[dt.date, int | None], list[MemberId]] = defaultdict(list)
    for game in games:
        is_rated = (game.rated_as or game.result) in RATED_SCORES and not game.already_rated
        if is_rated and game.date and game.black_id:
            periods[game.date, game.round] += game.white_id, game.black_id
    crowded = []
    for (day, _), players in periods.items():
        [(member_id, count)] = Counter(players).most_common(1)
        if count > _MOST_GAMES:
            crowded.append(_Crowded(count, members[member_id].name, event.name, day))
    return _warnings(crowded) if crowded and _feeds_one_that_overshoots(club, event.id) else []


def _overshoots(rating_list: RatingList) -> bool:
    """A system with an RD takes smaller steps the more games a period has. The others do not."""
    return not rules(rating_list).system.has_rd


def _feeds_one_that_overshoots(club: Club, event_id: EventId) -> bool:
    feeds = club.file.all(Feed, event_id=event_id)
    return any(_overshoots(club.file.get(RatingList, feed.list_id)) for feed in feeds)


def _large_moves(replay: Replay[Any]) -> Iterator[tuple[int, int, MemberId]]:
    """Yield a member's number of games in a period, the period's step, and the member."""
    for member_id, career in replay.history.careers.items():
        # A long run of one step must show in two neighbours of such a sample.
        sample = career.steps[:: _MOST_GAMES // 2]
        for index in {one for one, other in pairwise(sample) if one == other}:
            games = career.games_before(index + 1) - career.games_before(index)
            move = replay.rating_at(index + 1, member_id) - replay.rating_at(index, member_id)
            if games > _MOST_GAMES and abs(move) >= _LARGE_MOVE:
                yield games, index, member_id


def _warnings(crowded: Iterable[_Crowded]) -> list[Message]:
    largest_first = sorted(crowded, reverse=True)
    found = [
        msg(
            "{name} has {games} games in {event} on {day}. They are one rating period, all rated "
            "from the same ratings, which can move a rating much too far. Give the games their "
            "own dates or round numbers.",
            name=each.name,
            games=each.games,
            event=each.event,
            day=each.day,
        )
        for each in largest_first[:_MOST_NAMED]
    ]
    if others := len(largest_first[_MOST_NAMED:]):
        found.append(
            msg_n(
                "{count} more rating period has too many games.",
                "{count} more rating periods have too many games.",
                others,
            )
        )
    return found
