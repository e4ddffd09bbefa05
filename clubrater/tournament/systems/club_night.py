"""Whoever has come plays someone of about their strength whom they have not met lately."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from clubrater.model.ids import CompetitorId
from clubrater.model.settings import Values, configured, setting
from clubrater.model.words import msg
from clubrater.tournament.competition import Competition, Entrant
from clubrater.tournament.outings import Outing, allocated_byes, outings_of
from clubrater.tournament.systems.kind import BY_POINTS, PAIRING, SCHEDULE, Kind
from clubrater.tournament.systems.matcher import match
from clubrater.tournament.systems.pairing import Board, Meeting, Pair, Schedule, meetings


@dataclass(frozen=True)
class ClubNightSettings:
    recent_rounds: int = setting(
        4,
        msg("Avoid rematches for"),
        msg("This many rounds of the event, and as many nights of the club's other events."),
        high=100,
    )
    current_ratings: bool = setting(
        False,
        msg("Pair by today's ratings"),
        msg("Otherwise the ratings from before the event's first night are used."),
    )


class ClubNight(Kind):
    name = "club-night"
    title = msg("Club night")
    summary = msg("Whoever has come is paired, by rating and without recent rematches.")
    setting_groups = ((SCHEDULE, Schedule), (PAIRING, ClubNightSettings), *BY_POINTS)
    suggested: ClassVar[Values] = {"current_ratings": True}
    pairs_itself = True
    by_attendance = True
    report_type = "Club night"  # not for translation
    report_pattern = "club night"  # not for translation

    def nights_remembered(self, competition: Competition) -> int:
        return configured(ClubNightSettings, competition.settings).recent_rounds

    def pairs_by_current_ratings(self, competition: Competition) -> bool:
        return configured(ClubNightSettings, competition.settings).current_ratings

    def pair(self, competition: Competition, round: int, players: Sequence[Entrant]) -> list[Board]:
        past = self.histories(competition)
        # A guest has come for one night, to play.
        may_rest = [player for player in players if not player.is_guest] or players
        sat_out = {player.id: allocated_byes(past[player.id]) for player in may_rest}
        return match(players, past, self.rematches(competition, round), sat_out)

    def rematches(self, competition: Competition, round: int) -> dict[Pair, Meeting]:
        recent = self.nights_remembered(competition)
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
            frozenset(game.players): Meeting(recent + ages[game.date], date=game.date)
            for game in sorted(games, key=lambda game: game.date or dt.date.max)
            if game.date in ages
        }
        return elsewhere | meetings(competition, recent)

    def histories(self, competition: Competition) -> dict[CompetitorId, list[Outing]]:
        """Colours and nights sat out carry over from the club's other events."""
        earlier = sorted(competition.earlier_games, key=lambda game: game.date or dt.date.max)
        players = (entrant.id for entrant in competition.entrants)
        return outings_of(players, (*earlier, *competition.games))
