"""Trying the rating systems on a list's games, and adopting what a fit found."""

from collections.abc import Iterator

from clubrater.club.club import Club
from clubrater.club.ratings.ratings import replay_of, set_rules, with_rules
from clubrater.model.event import Event
from clubrater.model.ids import ListId
from clubrater.model.rating_list import RatingList
from clubrater.model.result import RATED_SCORES
from clubrater.model.words import msg
from clubrater.rating.analysis.candidate import Candidate
from clubrater.rating.analysis.compare import Comparison
from clubrater.rating.analysis.fit import FITTED
from clubrater.rating.analysis.forecasts import Record
from clubrater.rating.glicko import Glicko

_RESULTS = {score: result.value for result, score in RATED_SCORES.items()}


def record_of(club: Club, rating_list: RatingList) -> Record:
    return Record.of(replay_of(club, rating_list))


def forecast_rows(club: Club, comparison: Comparison) -> Iterator[list[object]]:
    """Yield the headings, and then each scored game with every candidate's forecast for White."""
    members, candidates = club.members, comparison.candidates
    events = {event.id: event.name for event in club.file.all(Event)}
    yield ["date", "event", "round", "white", "black", "result", *(c.name for c in candidates)]
    for index, period in enumerate(comparison.in_use.periods):
        when = (period.date.isoformat(), events[period.event_id], period.round)
        forecasts = (candidate.forecasts[index] for candidate in candidates)
        for (_, white, black, score), *own in zip(period.games, *forecasts, strict=True):
            yield [*when, members[white].name, members[black].name, _RESULTS[score], *own]


def adopt(club: Club, list_id: ListId, offer: Candidate) -> None:
    """Switch the list to the candidate's system, and to its settings if they were fitted."""
    assert offer.system  # nobody offers the coin
    if offer.name != "fitted":
        set_rules(club, list_id, offer.system.name)
        return
    settings = {key: offer.settings[key] for key in FITTED}
    with club.file.changing(msg("Use the tuned rating settings")) as change:
        change.save(with_rules(club.file.get(RatingList, list_id), Glicko.name, settings))
