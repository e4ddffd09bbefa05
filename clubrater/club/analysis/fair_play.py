"""Unlikely results and trials. They are for the director alone: no sheet reads this module."""

import datetime as dt
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from clubrater.club.club import Club
from clubrater.club.events.events import all_events, sections_of
from clubrater.club.events.rounds import rounds_of
from clubrater.club.ratings.rating_lists import events_feeding
from clubrater.club.ratings.ratings import replay_of
from clubrater.model.errors import ClubError
from clubrater.model.event import Entry, Event, Game
from clubrater.model.ids import ListId, MemberId, TrialId
from clubrater.model.member import Member
from clubrater.model.rating_list import RatingList, Trial
from clubrater.model.settings import configured
from clubrater.model.words import msg
from clubrater.rating.analysis.fair_play import LimitedEvent, Review, review
from clubrater.rating.analysis.trial import TrialScore, opening_position, scored
from clubrater.tournament.standings.categories import Categories

# "U1600" or "Under 1600" in a name. A smaller number is an age.
_LIMIT = re.compile(r"\b(?:u|under)[ /-]?([2-9]\d\d|[12]\d\d\d)\b", re.IGNORECASE)
_LIMITS = range(200, 3000)


@dataclass(frozen=True, slots=True)
class FairPlay:
    review: Review
    trials: Sequence[TrialScore]  # the latest first
    names: Mapping[MemberId, str]


def fair_play(club: Club, rating_list: RatingList) -> FairPlay:
    with club.file.reading():
        replay, names, events = replay_of(club, rating_list), dict(club.names), all_events(club)
        fed = events_feeding(club, rating_list.id)
        limited = [part for event in events if event.id in fed for part in _limited(club, event)]
        trials = club.file.all(Trial, list_id=rating_list.id)
    trials.sort(key=lambda trial: (trial.opened, trial.id), reverse=True)
    return FairPlay(
        review(replay, rating_list.settings, limited),
        scored(replay, rating_list.settings, trials),
        names,
    )


def _limited(club: Club, event: Event) -> Iterator[LimitedEvent]:
    """Yield the event's rating limits, from its categories and from its or a section's name."""
    categories = configured(Categories, event.settings).read(dt.date.today())
    for_all = [c.highest + 1 for c in categories if c.age_on is None and c.highest + 1 in _LIMITS]
    entrants: dict[int, set[MemberId]] = defaultdict(set)
    for section in sections_of(club, event.id):
        named = _LIMIT.findall(section.name) or _LIMIT.findall(event.name)
        for limit in {*for_all, *map(int, named)}:
            entries = club.file.all(Entry, section_id=section.id)
            entrants[limit].update(entry.member_id for entry in entries)
    if not entrants:
        return
    dates = [each.date for each in rounds_of(club, event.id)]
    dates += (game.date for game in club.file.all(Game, event_id=event.id))
    start = min(filter(None, dates), default=dt.date.today())
    for limit, members in entrants.items():
        yield LimitedEvent(event.id, event.name, start, limit, members)


# The labels name nobody: they show in the status bar and the Edit menu, where others may read.


def open_trial(club: Club, list_id: ListId, member_id: MemberId, opened: dt.date) -> Trial:
    """Open a trial in which the member's games from that day on count."""
    with club.file.changing(msg("Start a rating check")) as change:
        name = club.file.get(Member, member_id).name
        replay = replay_of(club, club.file.get(RatingList, list_id))
        if running := club.file.find(Trial, list_id=list_id, member_id=member_id, closed=None):
            raise ClubError(
                msg(
                    "{name} has had a rating check running since {day}. Stop it first.",
                    name=name,
                    day=running.opened,
                )
            )
        if not replay.has_rating(member_id, opening_position(replay.history, opened)):
            raise ClubError(
                msg(
                    "{name} has no rating before the games of {day}, so there is none to test. "
                    "Choose a day after their first game.",
                    name=name,
                    day=opened,
                )
            )
        return change.add(Trial(list_id, member_id, opened))


def close_trial(club: Club, trial_id: TrialId) -> None:
    """Close the trial, so that games after today no longer count."""
    with club.file.changing(msg("Stop a rating check")) as change:
        trial = club.file.get(Trial, trial_id)
        change.save(trial, closed=trial.closed or max(trial.opened, dt.date.today()))


def remove_trial(club: Club, trial_id: TrialId) -> None:
    with club.file.changing(msg("Remove a rating check")) as change:
        change.remove([club.file.get(Trial, trial_id)])
