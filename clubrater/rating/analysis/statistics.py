"""The club as a whole: how its ratings are spread, how much is played, and who leaves early."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, median, pstdev
from typing import Any

from clubrater.model.errors import ClubError
from clubrater.model.member import Status
from clubrater.model.rating_list import Opening
from clubrater.model.words import msg, msg_as
from clubrater.rating.replay import Replay
from clubrater.rating.system import rating_of
from clubrater.rating.table import Block, RatingLine, RatingTable

# How members who never played are counted. The choice moves the mean a long way.
LEAVE_OUT = "leave out"  # not for translation
UNPLAYED = {
    LEAVE_OUT: msg_as("how members who never played are counted", "Not at all"),
    "zero": msg_as("how members who never played are counted", "As zero"),
    "start": msg_as("how members who never played are counted", "As the start rating"),
}
FEW_GAMES = 3
_GONE = (Block.LAPSED, Block.INACTIVE)


@dataclass(frozen=True, slots=True)
class Spread:
    """Each counted member's rating and games. The figures need one member at least."""

    ratings: Sequence[float]
    games: Sequence[int]

    @property
    def mean(self) -> float:
        return fmean(self.ratings)

    @property
    def median(self) -> float:
        return median(self.ratings)

    @property
    def deviation(self) -> float:
        """The standard deviation of a population, since the club is not a sample."""
        return pstdev(self.ratings)

    @property
    def mean_games(self) -> float:
        return fmean(self.games)


@dataclass(frozen=True, slots=True)
class Statistics:
    table: RatingTable
    unplayed: str
    never_played: int
    games: int
    spreads: dict[str, Spread]  # by the keys of UNPLAYED
    # Members by their games on this list; the last count is of all with more than a few.
    left: Counter[int]
    stayed: Counter[int]
    tiers: Counter[str]
    current_tiers: Counter[str]  # without those who have left

    @property
    def spread(self) -> Spread:
        return self.spreads[self.unplayed]


def statistics_of(replay: Replay[Any], table: RatingTable, unplayed: str) -> Statistics:
    """Return the statistics without guests. A rating that was brought or adjusted counts too."""
    if unplayed not in UNPLAYED:
        raise ClubError(
            msg(
                "Members who never played cannot be counted as “{given}”. Choose from: "
                "{choices:commas}.",
                given=unplayed,
                choices=list(UNPLAYED),
            )
        )
    history = replay.history
    position = history.after(table.date)
    rated: list[RatingLine] = []
    idle: list[RatingLine] = []
    for line in table.lines:
        if line.member.status is Status.GUEST:
            continue
        if replay.has_rating(line.member.id, position):
            rated.append(line)
        # The club keeps no date of joining: someone who first played later had not joined yet.
        elif history.careers[line.member.id].first_step is None:
            idle.append(line)

    ratings, games = [line.rating for line in rated], [line.games for line in rated]
    spreads = {LEAVE_OUT: Spread(ratings, games)}
    for key, rating in (("zero", 0), ("start", rating_of(replay.system.first(Opening())))):
        spreads[key] = Spread(ratings + [rating] * len(idle), games + [x.games for x in idle])

    left: Counter[int] = Counter()
    stayed: Counter[int] = Counter()
    for line in rated:
        if played := history.careers[line.member.id].games_before(position):
            (left if line.block in _GONE else stayed)[min(played, FEW_GAMES + 1)] += 1
    included = rated if unplayed == LEAVE_OUT else rated + idle
    return Statistics(
        table,
        unplayed,
        never_played=len(idle),
        games=sum(career.games_before(position) for career in history.careers.values()) // 2,
        spreads=spreads,
        left=left,
        stayed=stayed,
        tiers=Counter(line.tier for line in included),
        current_tiers=Counter(line.tier for line in included if line.block not in _GONE),
    )
