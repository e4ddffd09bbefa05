"""Whoever has come plays someone of about their strength whom they have not met lately."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass

from clubrater.model.figures import long_date
from clubrater.model.settings import configured, setting
from clubrater.tournament.competition import Competition, Entrant
from clubrater.tournament.outings import Outing, allocated_byes, outings_of
from clubrater.tournament.systems.matcher import match
from clubrater.tournament.systems.pairing import Board, Meeting, Pair, meetings


@dataclass(frozen=True)
class ClubNight:
    recent_rounds: int = setting(
        4,
        "Avoid rematches for",
        "This many rounds of the event, and as many nights of the club's other events.",
        high=100,
    )


SETTINGS = ClubNight


def pair(competition: Competition, round: int, players: Sequence[Entrant]) -> list[Board]:
    past = histories(competition)
    sat_out = {player.member_id: allocated_byes(past[player.member_id]) for player in players}
    return match(players, past, rematches(competition, round), sat_out)


def rematches(competition: Competition, round: int) -> dict[Pair, Meeting]:
    recent = configured(ClubNight, competition.settings).recent_rounds
    games = [
        game
        for game in competition.earlier_games
        if game.black_id is not None and not game.result.is_forfeit
    ]
    # A game without a date is still open, and so as recent as any.
    nights = sorted({game.date for game in games if game.date}, reverse=True)[:recent]
    ages: dict[dt.date | None, int] = {night: age for age, night in enumerate(nights, 1)}
    if recent:
        ages[None] = 1
    elsewhere = {
        frozenset(game.players): Meeting(
            recent + ages[game.date],
            f"on {long_date(game.date)}" if game.date else "in another event",
        )
        for game in sorted(games, key=lambda game: game.date or dt.date.max)
        if game.date in ages
    }
    return elsewhere | meetings(competition, recent)


def histories(competition: Competition) -> dict[int, list[Outing]]:
    """Colours and nights sat out carry over from the club's other events."""
    earlier = sorted(competition.earlier_games, key=lambda game: game.date or dt.date.max)
    players = (entrant.member_id for entrant in competition.entrants)
    return outings_of(players, (*earlier, *competition.games))
