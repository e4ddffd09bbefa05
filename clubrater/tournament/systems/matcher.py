"""Pairs any set of players: for a club night, for latecomers, and where the rules allow nothing."""

from collections.abc import Mapping, Sequence
from itertools import combinations

from clubrater.model.ids import CompetitorId
from clubrater.model.result import Result
from clubrater.model.words import Message, msg, sentences
from clubrater.tournament.competition import Entrant
from clubrater.tournament.outings import Outing
from clubrater.tournament.systems.colours import balance, must_have, seated
from clubrater.tournament.systems.matching import NOBODY, cheapest_pairs
from clubrater.tournament.systems.pairing import Board, Meeting, Pair


def match(
    players: Sequence[Entrant],
    histories: Mapping[CompetitorId, Sequence[Outing]],
    rematches: Mapping[Pair, Meeting],
    sat_out: Mapping[CompetitorId, int],
    standing: Mapping[CompetitorId, float] | None = None,
) -> list[Board]:
    """Pair the players, whatever their past. What cannot be avoided is kept as rare as can be.

    In order: groups kept apart, few and old rematches, close players, even colours. Players are
    close by `standing` if it is given, and then by rating. The odd one out is one of `sat_out`.
    """
    # An unrated walk-in is more often a beginner than not.
    lowest = min((p.rating for p in players if p.rating is not None), default=0)
    rating = {p.id: lowest if p.rating is None else p.rating for p in players}
    level = {player: round(100 * standing[player]) if standing else 0 for player in rating}
    groups = {p.id: p.groups for p in players}
    lead = {player: balance(histories[player]) for player in rating}
    # Only a table that counts for prizes is worth bending for a third colour in a row.
    needs = {player: must_have(histories[player]) if standing else None for player in rating}
    oldest = max((meeting.age for meeting in rematches.values()), default=0)
    ranked = sorted(rating, key=lambda player: (-level[player], -rating[player]))

    costs: dict[tuple[CompetitorId, CompetitorId], tuple[int, ...]] = {}
    for a, b in combinations(ranked, 2):
        met = rematches.get(frozenset((a, b)))
        costs[a, b] = (
            bool(groups[a] & groups[b]),
            0,
            bool(met),
            oldest - met.age if met else 0,
            needs[a] is not None and needs[a] is needs[b],
            (level[a] - level[b]) ** 2,
            (rating[a] - rating[b]) ** 2,
            max(0, lead[a] * lead[b]),
        )
    if len(ranked) % 2:
        bottom = level[ranked[-1]]
        for place, player in enumerate(reversed(ranked)):
            if player in sat_out:
                # A bye scores, so it floats down like a game against someone below the last.
                drop = (level[player] - bottom + 100) ** 2 * len(ranked) if standing else 0
                costs[player, NOBODY] = (0, sat_out[player], 0, 0, 0, drop, 0, place > 0)

    games, byes = [], []
    for a, b in cheapest_pairs(costs):
        if b == NOBODY:
            fair = sat_out[a] == min(sat_out.values())
            why = (
                msg("The odd one out: nobody who could be left out has sat out less.")
                if fair
                else msg("The odd one out: to keep others apart.")
            )
            byes.append(Board(a, None, Result.BYE, why))
        else:
            why = _why(rematches.get(frozenset((a, b))), standing is not None)
            games.append(seated(a, b, histories, why))
    return games + byes


def _why(met: Meeting | None, by_standing: bool) -> Message:
    if met and by_standing:
        return sentences(
            met.excuse, msg("They are as close in the standings as the other boards allow.")
        )
    if met:
        return sentences(met.excuse, msg("They are as close in rating as the other boards allow."))
    if by_standing:
        return msg(
            "This is no rematch, and they are as close in the standings as the other boards allow."
        )
    return msg("This is no rematch, and they are as close in rating as the other boards allow.")
