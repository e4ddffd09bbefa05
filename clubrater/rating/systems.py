"""The rating systems on offer, and a list's rules under one of them."""

from dataclasses import dataclass
from typing import Any

from clubrater.model.errors import ClubError
from clubrater.model.settings import Value, Values, checked, configured, setting
from clubrater.model.words import msg
from clubrater.rating.elo import Elo
from clubrater.rating.elo_s import EloS
from clubrater.rating.glicko import Glicko
from clubrater.rating.glicko2 import Glicko2
from clubrater.rating.system import RatingSystem

SYSTEMS: dict[str, type[RatingSystem[Any]]] = {
    Glicko.name: Glicko,
    EloS.name: EloS,
    Glicko2.name: Glicko2,
    Elo.name: Elo,
}
DEFAULT_SYSTEM = Glicko.name
NEWCOMER_SETTINGS = frozenset(
    {"start", "start_rd", "seeded_rd", "newcomers", "newcomer_offset", "provisional_games"}
)


@dataclass(frozen=True)
class Ranking:
    """The settings that say who gets a rank, under any system."""

    rank_unsure: bool = setting(
        False,
        msg("Rank newcomers at once"),
        msg("If not, they wait to settle, so one lucky evening cannot top the list."),
    )
    active_months: int = setting(
        12,
        msg("Months a member stays ranked"),
        msg("Counted from their last game."),
        low=1,
        high=1200,
    )


@dataclass(frozen=True)
class Rules:
    system: RatingSystem[Any]
    ranking: Ranking


def system_named(name: str) -> type[RatingSystem[Any]]:
    key = name.strip().lower().replace("_", "-").replace("-2", "2")  # titles work too
    if key not in SYSTEMS:
        raise ClubError(
            msg(
                "There is no rating system “{name}”. Choose from: {systems:commas}.",
                name=name,
                systems=list(SYSTEMS),
            )
        )
    return SYSTEMS[key]


def checked_settings(system: str, values: Values) -> dict[str, Value]:
    owner = system_named(system)
    return checked(values, owner, Ranking, of=owner.title)


def rules_of(system: str, values: Values) -> Rules:
    return Rules(configured(system_named(system), values), configured(Ranking, values))
