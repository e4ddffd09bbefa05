"""The one adapter to gacrux, which pairs by FIDE's Dutch system (C.04.3)."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any

from clubrater.model.event import Game
from clubrater.model.result import Result
from clubrater.model.settings import configured
from clubrater.tournament.cells import cells_of, columns
from clubrater.tournament.competition import Competition
from clubrater.tournament.points import Points
from clubrater.trf import Cell, Colour, Mark, Player, Report, write


@dataclass(frozen=True, slots=True)
class EnginePair:
    white: int
    black: int | None
    colour_rule: int  # the last figure of art. 5.2.1 to 5.2.5; 0 for the bye


class EngineFault(Exception):
    """gacrux gave up for another reason than that no pairing exists."""


def dutch_pairs(
    competition: Competition, due: Collection[int], first_colour: Colour, last_round: bool
) -> list[EnginePair] | None:
    """The next round for the members due, in no order; None if the rules allow no pairing."""
    # With networkx, these take a quarter of a second that start-up should not pay.
    from gacrux.gacruxexeptions import GacruxError, GacruxNoLegalPairing
    from gacrux.pairingdutch import pairing_dutch
    from gacrux.trf2json import trf2json

    # An empty round would hide the floats of the one before it.
    rounds = [[_decided(game) for game in games] for games in columns(competition) if games]
    reader = trf2json()
    try:
        reader.parse_file(write(_report(competition, rounds, due, first_colour, last_round)), 0)
        if reader.get_status():
            raise EngineFault(f"it refused the event with status {reader.get_status()}")
        tournament = reader.get_tournament(1)
        _set_points(tournament, competition, rounds)
        engine = pairing_dutch(tournament, len(rounds) + 1, {"experimental": [], "verbose": 0})
        brackets = engine.compute_pairing(False)
    except GacruxNoLegalPairing:
        return None
    except (GacruxError, LookupError, TypeError, ValueError) as fault:
        raise EngineFault(repr(fault)) from fault
    ids = dict(enumerate((entrant.member_id for entrant in competition.entrants), 1))
    return [
        EnginePair(ids[pair["w"]], ids[pair["b"]], int(pair["colorrule"][-1]))
        if pair["b"]
        else EnginePair(ids[pair["w"]], None, 0)
        for bracket in brackets
        for pair in bracket["pairs"]
    ]


def _decided(game: Game) -> Game:
    """An unfinished game is paired on as a draw (C.04.2 art. 3.1)."""
    return replace(game, result=Result.DRAW) if game.result.is_open else game


def _report(
    competition: Competition,
    rounds: Sequence[Sequence[Game]],
    due: Collection[int],
    first_colour: Colour,
    last_round: bool,
) -> Report:
    """Only what the pairing depends on: no name, rating or date can upset the engine's reader."""
    cells = cells_of(competition, rounds)
    groups: dict[str, list[int]] = {}
    players = []
    for number, entrant in enumerate(competition.entrants, 1):
        if entrant.member_id not in due:
            cells[entrant.member_id][len(rounds) + 1] = Cell(Mark.ZERO_BYE)
        for group in entrant.groups:
            groups.setdefault(group, []).append(number)
        players.append(Player(number, "Player", cells=cells[entrant.member_id], rank=number))
    return Report(
        tournament_type="Swiss",
        # Told of too few rounds, gacrux pairs rematches. It relaxes colours in the last one.
        planned_rounds=len(rounds) + (1 if last_round else 2),
        first_colour=first_colour,
        forbidden=tuple(tuple(group) for group in groups.values() if len(group) > 1),
        players=tuple(players),
    )


def _set_points(
    tournament: dict[str, Any], competition: Competition, rounds: Sequence[Sequence[Game]]
) -> None:
    """Record 162 holds one decimal and cannot price a requested bye, so points go in directly."""
    worth = configured(Points, competition.settings)
    for letter, points in {"W": worth.win, "D": worth.draw, "L": worth.loss}.items():
        tournament["scoreSystem"]["game"][letter] = Decimal(str(points))
    numbers = {entrant.member_id: n for n, entrant in enumerate(competition.entrants, 1)}
    byes = {
        (round, numbers[game.white_id]): Decimal(str(worth.of(game.result)))
        for round, games in enumerate(rounds, 1)
        for game in games
        if game.black_id is None
    }
    for game in tournament["gameList"]:
        if (key := (game["round"], game["white"]["cid"])) in byes:
            game["white"]["score"] = byes[key]
