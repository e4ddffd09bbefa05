"""Games without rounds."""

from clubrater.model.words import msg
from clubrater.tournament.systems.kind import BY_POINTS, Kind


class Loose(Kind):
    name = "loose"
    title = msg("Loose games")
    summary = msg("No rounds: two names, a result and a date.")
    setting_groups = BY_POINTS
    has_rounds = False
    # It has no pattern: a report spreads the games over rounds, so they come back paired by hand.
    report_type = "Loose games"  # not for translation
