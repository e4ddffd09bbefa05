"""Publishing a rating list, reprinting one, and noticing that one has gone out of date."""

import datetime as dt
from dataclasses import dataclass, replace

from clubrater.club.club import Club
from clubrater.club.ratings.ratings import rating_table, replay_of
from clubrater.model.errors import ClubError
from clubrater.model.figures import whole
from clubrater.model.ids import ListId, PostingId
from clubrater.model.posting import PostedRating, Posting
from clubrater.model.rating_list import RatingList
from clubrater.model.words import Message, msg, msg_n
from clubrater.rating.baseline import posted_position
from clubrater.rating.history import Period
from clubrater.rating.systems import rules_of
from clubrater.rating.table import ON_THE_WALL, Block, RatingLine, RatingTable

_FIGURES = ("rank", "rating", "change", "games", "k", "tier", "form", "streak", "rd")


@dataclass(frozen=True, slots=True)
class Correction:
    name: str
    posted: int
    right: int


@dataclass(frozen=True, slots=True)
class Outdated:
    posting: Posting
    corrections: list[Correction]  # the largest first
    other_rules: bool

    @property
    def summary(self) -> Message:
        count, day = len(self.corrections), self.posting.date
        if self.other_rules:
            return msg_n(
                "The rating rules have changed: {count} rating on the pinned-up list of {day} is "
                "out of date.",
                "The rating rules have changed: {count} ratings on the pinned-up list of {day} are "
                "out of date.",
                count,
                day=day,
            )
        return msg_n(
            "After a correction, {count} rating on the pinned-up list of {day} is out of date.",
            "After a correction, {count} ratings on the pinned-up list of {day} are out of date.",
            count,
            day=day,
        )


def postings_of(club: Club, list_id: ListId) -> list[Posting]:
    """Return the list's published copies, the latest first."""
    return sorted(club.file.all(Posting, list_id=list_id), key=lambda each: -each.id)


def publish(club: Club, list_id: ListId) -> Posting:
    """Store the list as it stands. If the last one published says just the same, that is kept."""
    with club.file.changing(msg("Mark the rating list as pinned up")) as change:
        rating_list = club.file.get(RatingList, list_id)
        table = rating_table(club, rating_list, as_news=True)
        lines = [
            PostedRating(
                PostingId(0),
                x.member.id,
                x.block.value,
                **{name: getattr(x, name) for name in _FIGURES},
            )
            for x in table.lines
            if x.block is not Block.UNRATED
        ]
        if not lines:
            raise ClubError(msg("Nobody has a rating yet, so there is no list to pin up."))
        for latest in postings_of(club, list_id)[:1]:
            posted = club.file.all(PostedRating, posting_id=latest.id)
            same = [replace(line, posting_id=PostingId(0), id=0) for line in posted] == lines
            if same and (latest.date, latest.system) == (table.date, rating_list.system):
                return latest
        history = replay_of(club, rating_list).history
        steps = reversed(history.steps[: history.after(table.date)])
        last = next((step for step in steps if isinstance(step, Period)), None)
        posting = change.add(
            Posting(
                list_id,
                table.date,
                dt.date.today(),
                rating_list.system,
                rating_list.settings,
                table.change_meaning,
                *((last.date, last.event_id, last.round) if last else (None, None, None)),
            )
        )
        change.add_all([replace(line, posting_id=posting.id) for line in lines])
        change.label = msg("Mark the rating list of {day} as pinned up", day=table.date)
    return posting


def posted_table(club: Club, posting: Posting) -> RatingTable:
    members, names = club.members, club.names
    # Whose change held an adjustment is not stored.
    then = rating_table(
        club, club.file.get(RatingList, posting.list_id), posting.date, as_news=True
    )
    adjusted = {line.member.id for line in then.lines if line.adjusted}
    lines = tuple(
        RatingLine(
            member=members[line.member_id],
            name=names[line.member_id],
            block=Block(line.block),
            volatility=None,
            last_played=None,
            adjusted=line.member_id in adjusted,
            **{name: getattr(line, name) for name in _FIGURES},
        )
        for line in club.file.all(PostedRating, posting_id=posting.id)
    )
    posted_rules = rules_of(posting.system, posting.settings)
    return RatingTable(posted_rules, posting.date, lines, posting.change_meaning)


def outdated(club: Club, rating_list: RatingList) -> Outdated | None:
    """Return the members whose rating on the latest published list a correction has changed.

    Games played since then do not count. Return None if there is no such member.
    """
    with club.file.reading():
        posting = next(iter(postings_of(club, rating_list.id)), None)
        if posting is None:
            return None
        posted, names = club.file.all(PostedRating, posting_id=posting.id), club.names
        replay = replay_of(club, rating_list)
    position = posted_position(replay.history, posting)
    wrong = [
        Correction(names[line.member_id], whole(line.rating), whole(right))
        for line in posted
        if (right := replay.rating_at(position, line.member_id)) != line.rating
        and whole(right) != whole(line.rating)
        and Block(line.block) in ON_THE_WALL
    ]
    wrong.sort(key=lambda each: -abs(each.posted - each.right))
    other_rules = rules_of(posting.system, posting.settings).system != replay.system
    return Outdated(posting, wrong, other_rules) if wrong else None
