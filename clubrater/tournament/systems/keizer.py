"""Keizer pairing: down the ranking, each player meets the next one not met lately."""

from collections.abc import Callable, Sequence
from itertools import combinations

from clubrater.model.figures import counted
from clubrater.model.result import Result
from clubrater.model.settings import configured
from clubrater.tournament.competition import Competition, Entrant
from clubrater.tournament.outings import allocated_byes, outings
from clubrater.tournament.systems.colours import seated_by_balance
from clubrater.tournament.systems.keizer_ranking import Keizer, ladder
from clubrater.tournament.systems.matching import cheapest_pairs
from clubrater.tournament.systems.pairing import Board, Meeting, NoLegalPairing, Pair, meetings

SETTINGS = Keizer

_MayMeet = Callable[[int, int], bool]


def pair(competition: Competition, round: int, players: Sequence[Entrant]) -> list[Board]:
    order = ladder(competition, open_as_draw=True).order
    groups = {player.member_id: player.groups for player in players}
    ranked = [player for player in order if player in groups]
    histories, recent = outings(competition), rematches(competition, round)

    def may_meet(a: int, b: int) -> bool:
        return frozenset((a, b)) not in recent and not groups[a] & groups[b]

    in_turn = sorted(ranked, key=lambda p: (allocated_byes(histories[p]), -order.index(p)))
    candidates: Sequence[int | None] = in_turn if len(ranked) % 2 else [None]
    for resting in candidates:
        playing = [player for player in ranked if player != resting]
        if (pairs := _from_the_top(playing, may_meet)) is not None:
            break
    else:
        rounds = counted(configured(Keizer, competition.settings).no_repeat, "round")
        apart = ", or two players who are kept apart" if any(groups.values()) else ""
        raise NoLegalPairing(
            f"Round {round} cannot be paired: every pairing of the {len(ranked)} present "
            f"has a rematch from the last {rounds}{apart}."
        )

    boards = []
    for higher, lower in pairs:
        free = [player for player in playing[playing.index(higher) + 1 :] if player != lower]
        passed = free[: playing.index(lower) - playing.index(higher) - 1]
        playing = free
        why = f"Places {order.index(higher) + 1} and {order.index(lower) + 1} in the ranking: "
        if not passed:
            why += "the two highest who were still free."
        elif any(may_meet(higher, other) for other in passed):
            why += "a nearer opponent would have left the rest without a pairing."
        else:
            why += "any nearer opponent was met lately, or is kept apart."
        boards.append(seated_by_balance(higher, lower, histories, why))
    if resting is not None:
        why = "The odd one out: the lowest of those present with the fewest byes"
        why += "." if resting == candidates[0] else ", without whom the rest can be paired."
        boards.append(Board(resting, None, Result.BYE, why))
    return boards


def rematches(competition: Competition, round: int) -> dict[Pair, Meeting]:
    return meetings(competition, configured(Keizer, competition.settings).no_repeat)


def _from_the_top(ranked: list[int], may_meet: _MayMeet) -> list[tuple[int, int]] | None:
    """What stepping back one board at a time would find, without its exponential dead ends."""
    pairs: list[tuple[int, int]] = []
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
