"""An event whose rounds the director pairs."""

from clubrater.model.words import msg
from clubrater.tournament.systems.kind import Kind


class ByHand(Kind):
    name = "by-hand"
    title = msg("Paired by hand")
    summary = msg("You type each round's pairings.")
    report_type = "Paired by hand"  # not for translation
    report_pattern = r"team|scheveningen|schiller|knock|by hand|loose"  # not for translation
    report_rank = 0
