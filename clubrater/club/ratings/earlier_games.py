"""A member's games that their opening rating already includes."""

import datetime as dt
from dataclasses import dataclass

from clubrater.club.club import Club
from clubrater.club.ratings.rating_lists import events_feeding
from clubrater.model.event import Event
from clubrater.model.ids import ListId, MemberId
from clubrater.model.words import msg, msg_as
from clubrater.store import queries

HISTORY = msg_as("already rated games", "History")
WHY_UNMOVED = msg(
    "This game moves no rating. The ratings that were imported already include it, so rating it "
    "here would count it twice."
)


@dataclass(frozen=True, slots=True)
class EarlierGame:
    date: dt.date
    event: str
    opponent_id: MemberId
    opponent: str
    score: float


def earlier_games(club: Club, list_id: ListId, member_id: MemberId) -> list[EarlierGame]:
    """Return the member's games of history in the list's events, oldest first."""
    with club.file.reading():
        games = [game for game in queries.games_of(club.file, member_id) if game.already_rated]
        fed, names = events_feeding(club, list_id), club.names
        events = {event.id: event.name for event in club.file.all(Event)}
    games.sort(key=lambda game: (game.date or dt.date.max, game.round or 0, game.id))
    own = (game if game.white_id == member_id else game.with_colours_swapped() for game in games)
    return [
        EarlierGame(game.date, events[game.event_id], game.black_id, names[game.black_id], score)
        for game in own
        if game.event_id in fed and game.date and game.black_id
        if (score := game.rated_score) is not None
    ]
