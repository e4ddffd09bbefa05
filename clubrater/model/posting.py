"""A rating list as it was posted. Unlike a rating, that is a fact, so it is stored."""

import datetime as dt
from dataclasses import dataclass

from clubrater.model.ids import EventId, ListId, MemberId, PostingId
from clubrater.model.settings import Values
from clubrater.model.words import Message


@dataclass(frozen=True, slots=True)
class Posting:
    list_id: ListId
    date: dt.date  # the list's own
    published: dt.date
    system: str
    settings: Values
    change_meaning: Message
    # The last period on the list. It marks a place in time, and may outlive its event.
    last_date: dt.date | None
    last_event_id: EventId | None
    last_round: int | None
    id: PostingId = PostingId(0)


@dataclass(frozen=True, slots=True)
class PostedRating:
    """A member's line. Their name is not copied, so a renaming reaches every list."""

    posting_id: PostingId
    member_id: MemberId
    block: str
    rank: int | None
    rating: float
    change: float | None
    games: int
    k: float
    tier: str
    form: int
    streak: str | None
    rd: float | None
    id: int = 0
