"""Applies tie-breaks one after another to each group still level (C.07 art. 4.2)."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby

from clubrater.model.ids import CompetitorId
from clubrater.tournament.tiebreaks import opponents, own_results, ratings
from clubrater.tournament.tiebreaks.codes import Code, parsed
from clubrater.tournament.tiebreaks.direct_encounter import direct_encounter
from clubrater.tournament.tiebreaks.field import Field, Working

_SYSTEMS: dict[str, Callable[[Field, Code], dict[CompetitorId, Working]]] = {
    **dict.fromkeys(("WIN", "WON", "BPG", "BWG", "REP", "GE"), own_results.count),
    "PS": own_results.progressive,
    "STD": own_results.standard_points,
    "TPN": own_results.starting_number,
    "BH": opponents.buchholz,
    "FB": opponents.buchholz,
    "AOB": opponents.average_buchholz,
    "SB": opponents.sonneborn_berger,
    "KS": opponents.koya,
    "ARO": ratings.average_rating,
    "TPR": ratings.performance,
    "PTP": ratings.perfect_performance,
    "APRO": ratings.opponents_performance,
    "APPO": ratings.opponents_perfect_performance,
    "RTNG": ratings.rating,
}
_LOWEST_FIRST = ("DE", "TPN")


def split(
    group: Sequence[CompetitorId],
    values: Mapping[CompetitorId, float | None],
    lowest_first: bool = False,
) -> list[list[CompetitorId]]:
    """Group the players by value, best first and None last. A group keeps the given order."""

    def key(player: CompetitorId) -> tuple[bool, float]:
        value = values[player]
        return value is None, (value or 0) * (1 if lowest_first else -1)

    return [list(level) for _, level in groupby(sorted(group, key=key), key=key)]


def break_ties(
    field: Field, groups: list[list[CompetitorId]], codes: Sequence[str]
) -> tuple[list[list[CompetitorId]], dict[str, dict[CompetitorId, Working]]]:
    """Return the groups that are still level afterwards, and each code's workings."""
    workings: dict[str, dict[CompetitorId, Working]] = {}
    for text in codes:
        code = parsed(text)
        if code.system == "DE":
            found = {p: w for g in groups for p, w in direct_encounter(field, code, g).items()}
        else:
            found = _SYSTEMS[code.system](field, code)
        values = {player: working.value for player, working in found.items()}
        lowest_first = (code.system in _LOWEST_FIRST) != code.reverse
        groups = [level for group in groups for level in split(group, values, lowest_first)]
        # Direct encounter may be listed twice; its column shows the first time that it decided.
        workings[text] = found | {p: w for p, w in workings.get(text, {}).items() if w.value}
    return groups, workings
