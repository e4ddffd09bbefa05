"""What a list's changes count from: the last period that was published, as it replays today."""

from collections.abc import Sequence

from clubrater.model.posting import Posting
from clubrater.model.words import Message, msg
from clubrater.rating.history import History, Period


def posted_position(history: History, posting: Posting) -> int:
    """Return the position after the posting's last period and the adjustments that it showed."""
    position, steps = 0, history.steps
    if posting.last_date:
        day = range(history.before(posting.last_date), history.after(posting.last_date))
        rounds = {
            index: step.round or 0
            for index in day
            if isinstance(step := steps[index], Period) and step.event_id == posting.last_event_id
        }
        # That period may since have been deleted, or moved to another day.
        posted = [index + 1 for index, n in rounds.items() if n <= (posting.last_round or 0)]
        position = max(posted, default=min(rounds, default=day.stop))
    end = history.after(posting.date)
    while position < end and not isinstance(steps[position], Period):
        position += 1
    return position


def baseline_for(
    history: History, position: int, postings: Sequence[Posting]
) -> tuple[int, Message]:
    """Return the position that a list's changes count from, and a sentence that says so."""
    for posting in sorted(postings, key=lambda each: each.id, reverse=True):
        baseline = posted_position(history, posting)
        if baseline <= position:
            meaning = msg("Change counts from the pinned-up list of {day}.", day=posting.date)
            return baseline, meaning
    day = history.last_playing_day(position)
    if day is None:
        return 0, msg("No game has been rated yet.")
    meaning = msg("Change counts from the start of the latest playing day, {day}.", day=day)
    return history.before(day), meaning
