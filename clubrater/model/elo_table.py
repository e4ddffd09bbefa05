"""Elo's published tables, which ratings and tie-breaks both read.

They are tables 8.1.2 and 8.1.1 of FIDE's Rating Regulations.
"""

from bisect import bisect_left
from functools import cache

# The widest rating gap at which the favourite expects 50%, 51% ... 99%.
# fmt: off
_GAPS = (
    3, 10, 17, 25, 32, 39, 46, 53, 61, 68, 76, 83, 91, 98, 106, 113, 121, 129, 137, 145,
    153, 162, 170, 179, 188, 197, 206, 215, 225, 235, 245, 256, 267, 278, 290, 302, 315, 328, 344,
    357, 374, 391, 411, 432, 456, 484, 517, 559, 619, 735,
)
# The gap that a score of 50%, 51% ... 100% is worth.
_WORTH = (
    0, 7, 14, 21, 29, 36, 43, 50, 57, 65, 72, 80, 87, 95, 102, 110, 117, 125, 133, 141, 149, 158,
    166, 175, 184, 193, 202, 211, 220, 230, 240, 251, 262, 273, 284, 296, 309, 322, 336, 351, 366,
    383, 401, 422, 444, 470, 501, 538, 589, 677, 800,
)
# fmt: on


@cache
def expected_percent(lead: int) -> int:
    """Return the expected score of a player rated `lead` above the opponent."""
    edge = bisect_left(_GAPS, abs(lead))
    return 50 + edge if lead >= 0 else 50 - edge


def gap_for(percent: int) -> int:
    """Return the lead over the opponents that such a score shows."""
    return _WORTH[percent - 50] if percent >= 50 else -_WORTH[50 - percent]
