"""Keizer scores: a win is worth the loser's place, and every round revalues all before it."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from clubrater.model.ids import CompetitorId
from clubrater.model.result import Result
from clubrater.model.settings import configured, setting
from clubrater.model.words import Message, msg
from clubrater.tournament.competition import Competition
from clubrater.tournament.outings import Outing, outings, rounds_held
from clubrater.tournament.points import total
from clubrater.tournament.tiebreaks.field import Field
from clubrater.tournament.tiebreaks.wording import figure, happened


@dataclass(frozen=True)
class KeizerSettings:
    top: int = setting(
        0,
        msg("Value of first place"),
        msg("0 makes it 1.5 × the entries at the start."),
        high=10_000,
    )
    no_repeat: int = setting(4, msg("No rematch for"), msg("This many rounds."), high=100)
    draw_share: float = setting(1 / 2, msg("Draw"), msg("Share of the opponent's value."), high=1)
    bye_share: float = setting(2 / 3, msg("Bye"), msg("Share of one's own value."), high=1)
    forfeit_share: float = setting(
        2 / 3, msg("Win by forfeit"), msg("Share of one's own value."), high=1
    )
    duty_share: float = setting(2 / 3, msg("Club duty"), msg("Share of one's own value."), high=1)
    excused_share: float = setting(
        1 / 3,
        msg("Excused absence"),
        msg("Share of one's own value; also for a half-point bye."),
        high=1,
    )


class Credit(NamedTuple):
    """A share of somebody's value."""

    round: int
    share: float
    of: CompetitorId
    outing: Outing | None  # None for a round before joining


@dataclass(frozen=True, slots=True)
class Ladder:
    order: list[CompetitorId]  # competitors from the top
    scores: Mapping[CompetitorId, float]
    values: Mapping[CompetitorId, int]  # of the places in `order`
    scored_with: Mapping[CompetitorId, int]  # the values before the latest round
    credits: Mapping[CompetitorId, list[Credit]]

    def working(self, field: Field, competitor: CompetitorId) -> list[Message]:
        own = msg("Own value: {value}", value=self.scored_with[competitor])
        steps = [self._step(field, competitor, each) for each in self.credits.get(competitor, [])]
        return [own, *steps, msg("Total: {value}", value=figure(self.scores[competitor]))]

    def _step(self, field: Field, competitor: CompetitorId, credit: Credit) -> Message:
        round, share, of, outing = credit
        value, part = self.scored_with[of], str(as_fraction(share))
        if of == competitor and share == 1:
            source = msg("own value of {value}", value=value)
        elif of == competitor:
            source = msg("{share} of own value of {value}", share=part, value=value)
        elif share == 1:
            source = msg("their value of {value}", value=value)
        else:
            source = msg("{share} of their value of {value}", share=part, value=value)
        what = (
            happened(field, round, outing.opponent, outing.result)
            if outing
            else msg("Round {round}, before joining", round=round)
        )
        return msg("{what}: {value} ({note})", what=what, value=figure(share * value), note=source)


def ladder(competition: Competition, open_as_draw: bool = False) -> Ladder:
    """Return the ranking after all the competition's games."""
    rules = configured(KeizerSettings, competition.settings)
    histories, rounds = outings(competition), rounds_held(competition)
    next_round = competition.last_round + 1
    joined = {}
    for entrant in competition.entrants:
        first_board = next((o.round for o in histories[entrant.id]), next_round)
        joined[entrant.id] = min(entrant.joined or first_board, first_board)
    at_start = sum(round <= (rounds[0] if rounds else next_round) for round in joined.values())
    top = rules.top or math.ceil(1.5 * at_start)
    shares = _shares(rules, open_as_draw)
    credits = {
        player: list(_credits(player, history, [r for r in rounds if r < joined[player]], shares))
        for player, history in histories.items()
        if joined[player] < next_round
    }

    def values_of(order: list[CompetitorId]) -> dict[CompetitorId, int]:
        return {player: max(1, top - place) for place, player in enumerate(order)}

    order: list[CompetitorId] = []
    scores: dict[CompetitorId, float] = {}
    used: dict[CompetitorId, int] = {}
    for round in rounds:
        order += [player for player in joined if joined[player] <= round and player not in used]
        used = values_of(order)
        scores = {
            player: total(
                [used[player], *(s * used[of] for r, s, of, _ in credits[player] if r <= round)]
            )
            for player in order
        }
        order.sort(key=lambda player: -scores[player])  # stable, so ties keep their order
    waiting = [player for player in joined if player not in used]
    values = values_of(order + waiting)
    entering = {player: values[player] for player in waiting}
    scores |= {player: float(value) for player, value in entering.items()}
    return Ladder(order + waiting, scores, values, used | entering, credits)


def as_fraction(share: float) -> Fraction:
    """Return the share as a fraction, taking a form's 0.667 for two thirds."""
    near = Fraction(share).limit_denominator(12)
    return near if abs(near - share) < 0.0005 else Fraction(str(share))


def _shares(rules: KeizerSettings, open_as_draw: bool) -> dict[Result, float]:
    shares = {
        Result.WHITE_WINS: 1.0,
        Result.DRAW: rules.draw_share,
        Result.ONLY_WHITE_DRAWS: rules.draw_share,
        Result.WHITE_WINS_BY_FORFEIT: rules.forfeit_share,
        Result.BYE: rules.bye_share,
        Result.FULL_BYE: rules.bye_share,
        Result.CLUB_DUTY: rules.duty_share,
        Result.EXCUSED: rules.excused_share,
        Result.HALF_BYE: rules.excused_share,
    }
    if open_as_draw:
        shares |= dict.fromkeys((Result.OPEN, Result.POSTPONED), rules.draw_share)
    return {result: float(as_fraction(share)) for result, share in shares.items()}


def _credits(
    player: CompetitorId, history: list[Outing], missed: list[int], shares: Mapping[Result, float]
) -> Iterator[Credit]:
    for round in missed:
        yield Credit(round, shares[Result.EXCUSED], player, None)
    for outing in history:
        if outing.round and outing.result in shares:
            of = outing.opponent if outing.opponent is not None and outing.met else player
            yield Credit(outing.round, shares[outing.result], of, outing)
