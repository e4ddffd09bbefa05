"""FIDE's Dutch Swiss (C.04.3): the engine pairs, and this module checks and explains."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from clubrater.model.figures import points_text
from clubrater.model.result import Result
from clubrater.model.settings import configured, setting
from clubrater.tournament.competition import Competition, Entrant
from clubrater.tournament.outings import Outing, outings, rounds_held
from clubrater.tournament.points import Points, total
from clubrater.tournament.systems.colours import balance, colours_had, must_have
from clubrater.tournament.systems.engine import EngineFault, EnginePair, dutch_pairs
from clubrater.tournament.systems.matching import NOBODY, cheapest_pairs
from clubrater.tournament.systems.pairing import (
    Board,
    Meeting,
    NoLegalPairing,
    Pair,
    Schedule,
    board_order,
    meetings,
)
from clubrater.trf import Colour


@dataclass(frozen=True)
class Swiss:
    first_colour: str = setting(
        "white",
        "Top seed's first colour",
        "Drawn by lot before round 1.",
        choices=("white", "black"),
    )


SETTINGS = Swiss

_Histories = Mapping[int, Sequence[Outing]]


def pair(competition: Competition, round: int, players: Sequence[Entrant]) -> list[Board]:
    first_colour = Colour[configured(Swiss, competition.settings).first_colour.upper()]
    rules = _Rules(competition, round)
    try:
        pairs = dutch_pairs(
            competition, {p.member_id for p in players}, first_colour, rules.is_last
        )
    except EngineFault as fault:
        raise NoLegalPairing(
            rules.impasse(players) or f"The pairing engine failed on round {round}: {fault}."
        ) from fault
    # gacrux is known to break a rule without a word when it is misinformed.
    if pairs is None or any(any(rules.broken(p.white, p.black)) for p in pairs):
        raise NoLegalPairing(
            rules.impasse(players)
            or f"The pairing engine found no pairing of round {round} within FIDE's rules."
        )
    numbers = {entrant.member_id: entrant.number for entrant in competition.entrants}
    boards = [_board(pair, rules.scores, rules.histories) for pair in pairs]
    return sorted(
        boards, key=lambda b: (b.black is None, board_order(b.players, rules.scores, numbers))
    )


def rematches(competition: Competition, round: int) -> dict[Pair, Meeting]:
    return meetings(competition)


def pairing_scores(competition: Competition) -> dict[int, float]:
    worth = configured(Points, competition.settings)
    return {
        player: total(worth.for_pairing(outing.result) for outing in history)
        for player, history in outings(competition).items()
    }


def free_points(history: Sequence[Outing], worth: Points) -> list[Outing]:
    """What bars a player from the allocated bye: one before, or a win unplayed (art. 2.1.2)."""
    return [
        outing
        for outing in history
        if outing.result is Result.BYE or (not outing.met and worth.of(outing.result) == worth.win)
    ]


class _Rules:
    """The absolute criteria of art. 2.1, and the director's groups kept apart."""

    def __init__(self, competition: Competition, round: int) -> None:
        worth = configured(Points, competition.settings)
        self.round = round
        self.is_last = round == configured(Schedule, competition.settings).rounds
        self.histories = outings(competition)
        self.scores = pairing_scores(competition)
        self._met = meetings(competition)
        self._groups = {entrant.member_id: entrant.groups for entrant in competition.entrants}
        self._barred = {p for p, history in self.histories.items() if free_points(history, worth)}
        half = worth.win * len(rounds_held(competition)) / 2
        self._must_have = {
            player: must_have(history)
            for player, history in self.histories.items()
            if not (self.is_last and self.scores[player] > half)  # topscorers are exempt
        }

    def broken(self, a: int, b: int | None) -> tuple[bool, bool, bool, bool]:
        """Whether the pair is a rematch, a second bye, kept apart, or bound to one colour."""
        if b is None or b == NOBODY:
            return False, a in self._barred, False, False
        colour = self._must_have.get(a)
        return (
            frozenset((a, b)) in self._met,
            False,
            bool(self._groups[a] & self._groups[b]),
            colour is not None and colour is self._must_have.get(b),
        )

    def impasse(self, players: Sequence[Entrant]) -> str | None:
        """Why no legal pairing exists; None if one does."""
        ids = [player.member_id for player in players]
        seats = ids + [NOBODY] * (len(ids) % 2)
        costs = {(a, b): self.broken(a, b) for a, b in combinations(seats, 2)}
        # The cheapest pairing breaks a rule only where sparing the graver ones forces it to.
        best = [costs[pair] for pair in cheapest_pairs(costs)]
        rematch, bye, apart, colour = map(any, zip(*best, strict=True))
        opening = f"Round {self.round} has no legal Swiss pairing: "
        if rematch:
            for player in players:
                others = (other for other in ids if other != player.member_id)
                if not len(ids) % 2 and all(self.broken(player.member_id, o)[0] for o in others):
                    return f"{opening}{player.name} has already played everyone else present."
            return (
                f"{opening}however the {len(ids)} players are paired, "
                "two of them have already played each other."
            )
        if bye and self._barred.issuperset(ids):
            return f"{opening}everyone present has already had a bye or a win without playing."
        causes = {
            "give the bye to someone who has had one, or a win without playing": bye,
            "bring together players who are kept apart": apart,
            "give someone one colour three times running, or three more than the other": colour,
        }
        cause = next((cause for cause, holds in causes.items() if holds), None)
        return cause and f"{opening}every pairing without a rematch would {cause}."


def _board(pair: EnginePair, scores: Mapping[int, float], histories: _Histories) -> Board:
    white = points_text(scores[pair.white])
    if pair.black is None:
        reason = (
            f"The odd one out, on {white}: the bye goes as low as the other boards allow, "
            "to someone who has had neither a bye nor a win without playing."
        )
        return Board(pair.white, None, Result.BYE, reason)
    black = points_text(scores[pair.black])
    if not any(histories.values()):
        group = "In the first round the top half of the seeding meets the bottom half."
    elif white == black:
        group = f"Both are in the score group on {white}."
    else:
        sides = [f"White, on {white},", f"Black, on {black},"]
        down, up = sides if scores[pair.white] > scores[pair.black] else sides[::-1]
        group = f"{down} floats down from a group that could not all be paired; {up} floats up."
    if any(o.result.is_open for player in (pair.white, pair.black) for o in histories[player]):
        group += " An open game counts as a draw."
    colours = _colour_reason(pair.colour_rule, histories[pair.white], histories[pair.black])
    return Board(pair.white, pair.black, reason=f"{group} {colours}")


def _due(history: Sequence[Outing]) -> Colour | None:
    """The colour preference of art. 1.7."""
    had, lead = colours_had(history), balance(history)
    if not had:
        return None
    by_balance = Colour.BLACK if lead > 0 else Colour.WHITE
    return must_have(history) or (by_balance if lead else had[-1].other)


def _colour_reason(rule: int, white: Sequence[Outing], black: Sequence[Outing]) -> str:
    due = _due(white), _due(black)
    if rule == 5 or not any(due):
        return "Neither has had a colour yet, so colours alternate down the seeding."
    if rule == 1:
        if all(due):
            return "Each gets the colour that is due."
        side, other = ("White", "Black") if due[0] else ("Black", "White")
        return f"{side} gets the colour that is due; {other} has had none yet."
    wanted = "White" if due[0] is Colour.WHITE else "Black"
    decided = {
        2: "it goes to the one who needs it more",
        3: "colours are reversed from the last time that theirs differed",
        4: "their colours so far are alike, so it goes to the higher ranked",
    }
    return f"Both are due {wanted}: {decided[rule]}."
