"""Keizer pairing: down the ranking, each player meets the next one not met lately."""

from collections.abc import Callable, Mapping, Sequence
from itertools import combinations

from clubrater.model.ids import CompetitorId
from clubrater.model.result import Result
from clubrater.model.settings import configured
from clubrater.model.words import Message, msg, msg_n
from clubrater.tournament.competition import Competition, Entrant
from clubrater.tournament.outings import allocated_byes, outings
from clubrater.tournament.systems.colours import seated_by_balance
from clubrater.tournament.systems.keizer_ranking import KeizerSettings, Ladder, ladder
from clubrater.tournament.systems.kind import PAIRING, SCHEDULE, Kind
from clubrater.tournament.systems.matching import cheapest_pairs
from clubrater.tournament.systems.pairing import (
    Board,
    Meeting,
    NoLegalPairing,
    Pair,
    Schedule,
    meetings,
)

_MayMeet = Callable[[CompetitorId, CompetitorId], bool]


class Keizer(Kind):
    name = "keizer"
    title = msg("Keizer")
    summary = msg("A league for a season in which attendance varies.")
    setting_groups = ((SCHEDULE, Schedule), (PAIRING, KeizerSettings))
    pairs_itself = True
    by_attendance = True
    byes_on_offer = (Result.EXCUSED, Result.CLUB_DUTY, Result.ZERO_BYE)
    numbers_fixed_from = 1
    latecomers_last = True
    pairs_by_score = True
    scores_rounds_before_joining = True
    report_type = "Keizer"  # not for translation
    report_pattern = "keizer"

    def pair(self, competition: Competition, round: int, players: Sequence[Entrant]) -> list[Board]:
        return _pair(competition, round, players, self.rematches(competition, round))

    def rematches(self, competition: Competition, round: int) -> dict[Pair, Meeting]:
        return meetings(competition, configured(KeizerSettings, competition.settings).no_repeat)

    def closeness(self, competition: Competition) -> dict[CompetitorId, float]:
        order = ladder(competition, open_as_draw=True).order
        return {player: -float(place) for place, player in enumerate(order)}

    def tiebreaks(self, competition: Competition) -> tuple[str, ...]:
        return ()

    def own_ranking(self, competition: Competition) -> Ladder:
        return ladder(competition)


def _pair(
    competition: Competition, round: int, players: Sequence[Entrant], recent: Mapping[Pair, Meeting]
) -> list[Board]:
    order = ladder(competition, open_as_draw=True).order
    groups = {player.id: player.groups for player in players}
    ranked = [player for player in order if player in groups]
    histories = outings(competition)

    def may_meet(a: CompetitorId, b: CompetitorId) -> bool:
        return frozenset((a, b)) not in recent and not groups[a] & groups[b]

    in_turn = sorted(ranked, key=lambda p: (allocated_byes(histories[p]), -order.index(p)))
    candidates: Sequence[CompetitorId | None] = in_turn if len(ranked) % 2 else [None]
    for resting in candidates:
        playing = [player for player in ranked if player != resting]
        if (pairs := _from_the_top(playing, may_meet)) is not None:
            break
    else:
        raise NoLegalPairing(_impasse(competition, round, players))
    boards = []
    for higher, lower in pairs:
        free = [player for player in playing[playing.index(higher) + 1 :] if player != lower]
        passed = free[: playing.index(lower) - playing.index(higher) - 1]
        playing = free
        high, low = order.index(higher) + 1, order.index(lower) + 1
        if not passed:
            why = msg(
                "Places {high} and {low} in the ranking: the two highest who were still free.",
                high=high,
                low=low,
            )
        elif any(may_meet(higher, other) for other in passed):
            why = msg(
                "Places {high} and {low} in the ranking: a nearer opponent would have left the "
                "rest without a pairing.",
                high=high,
                low=low,
            )
        else:
            why = msg(
                "Places {high} and {low} in the ranking: any nearer opponent was met lately, or "
                "is kept apart.",
                high=high,
                low=low,
            )
        boards.append(seated_by_balance(higher, lower, histories, why))
    if resting is not None:
        why = msg("The odd one out: the lowest of those present with the fewest byes.")
        if resting != candidates[0]:
            why = msg(
                "The odd one out: the lowest of those present with the fewest byes, without whom "
                "the rest can be paired."
            )
        boards.append(Board(resting, None, Result.BYE, why))
    return boards


def _impasse(competition: Competition, round: int, players: Sequence[Entrant]) -> Message:
    rounds = configured(KeizerSettings, competition.settings).no_repeat
    if any(player.groups for player in players):
        return msg_n(
            "Round {round} cannot be paired: every pairing of the {present} present has a rematch "
            "from the last {count} round, or two players who are kept apart.",
            "Round {round} cannot be paired: every pairing of the {present} present has a rematch "
            "from the last {count} rounds, or two players who are kept apart.",
            rounds,
            round=round,
            present=len(players),
        )
    return msg_n(
        "Round {round} cannot be paired: every pairing of the {present} present has a rematch "
        "from the last {count} round.",
        "Round {round} cannot be paired: every pairing of the {present} present has a rematch "
        "from the last {count} rounds.",
        rounds,
        round=round,
        present=len(players),
    )


def _from_the_top(
    ranked: list[CompetitorId], may_meet: _MayMeet
) -> list[tuple[CompetitorId, CompetitorId]] | None:
    """Find the pairs that stepping back board by board would, without its exponential cost."""
    pairs: list[tuple[CompetitorId, CompetitorId]] = []
    free = list(ranked)
    while free:
        opponent = next((other for other in free[1:] if may_meet(free[0], other)), None)
        if opponent is None:
            break
        free.remove(opponent)
        pairs.append((free.pop(0), opponent))
    step = 1
    while free:
        if not pairs:
            return None
        undone = {player for pair in pairs[-step:] for player in pair}
        pairs, step = pairs[:-step], step * 2
        free = [player for player in ranked if player in undone or player in free]
        # The higher player's choice outweighs all the choices below it.
        costs = {
            (a, b): (low * len(free) ** (len(free) - high),)
            for (high, a), (low, b) in combinations(enumerate(free), 2)
            if may_meet(a, b)
        }
        if 2 * len(rest := cheapest_pairs(costs)) == len(free):
            return pairs + rest
    return pairs
