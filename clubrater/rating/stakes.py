"""What a game did to a rating, and what a win, a draw or a loss would do."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from clubrater.model.ids import GameId, MemberId
from clubrater.rating.history import Period
from clubrater.rating.system import GameWorking, Limit, RatingSystem, S, Working

GameAndMember = tuple[GameId, MemberId]


class Stake(NamedTuple):
    """A player's side of a board."""

    rating: float | None  # going in
    change: float | None = None


class Outcomes(NamedTuple):
    """One player's arithmetic for each way in which their game can end."""

    win: GameWorking
    draw: GameWorking
    loss: GameWorking


def with_limits(workings: Iterable[Working]) -> dict[GameAndMember, GameWorking]:
    """Return a period's games, with any limit added to the change of the member's last one."""
    games: dict[GameAndMember, GameWorking] = {}
    last: dict[MemberId, GameWorking] = {}
    for working in workings:
        if isinstance(working, Limit):
            game = last[working.member_id]
            working = replace(game, change=game.change + working.change, limit=working)
        games[working.game_id, working.member_id] = last[working.member_id] = working
    return games


def stakes(
    system: RatingSystem[S], period: Period, game_id: GameId, before: Mapping[MemberId, S]
) -> tuple[Outcomes, Outcomes]:
    """Return White's and Black's outcomes in one game of the period, whatever its score there.

    What it is worth can depend on who else the two meet, but hardly on how those games end:
    only through a limit or a volatility. Any score will do for another game that is still open.
    """
    white, black = next(game[1:3] for game in period.games if game[0] == game_id)
    theirs = [game for game in period.games if white in game[1:3] or black in game[1:3]]
    endings = []
    for score in (1.0, 0.5, 0.0):
        games = [(id, w, b, score if id == game_id else s) for id, w, b, s in theirs]
        workings: list[Working] = []
        system.rate(replace(period, games=games), before, workings)
        endings.append(with_limits(workings))
    return (
        Outcomes(*(ending[game_id, white] for ending in endings)),
        Outcomes(*(ending[game_id, black] for ending in reversed(endings))),
    )
