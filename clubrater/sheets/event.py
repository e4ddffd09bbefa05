"""An event as its sheets need it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from clubrater.model.event import Game
from clubrater.model.ids import MemberId
from clubrater.model.member import Member
from clubrater.rating.federations.estimate import Estimate
from clubrater.sheets.sheet import Block, Masthead, Sheet, Text
from clubrater.tournament.competition import IndividualCompetition

NO_ENTRIES = "Nobody has entered this event yet."
RATED_OTHERWISE = "The standings count this result; the ratings count another, or none."


@dataclass(frozen=True)
class SectionFacts:
    heading: str  # blank in an event with one section
    competition: IndividualCompetition
    round: int  # the one that the sheet is about; 0 if there are none
    estimates: Mapping[MemberId, Estimate] = field(default_factory=dict)  # by member

    @property
    def games(self) -> list[Game]:
        """That round's boards, and then its byes. Of loose games, the latest day's and any open."""
        games = [game for game in self.competition.games if (game.round or 0) == self.round]
        if not self.round:
            last = max((g.date for g in games if g.date and g.result.is_played), default=None)
            games = [g for g in games if g.result.is_open or not last or (g.date or last) >= last]
        return sorted(games, key=lambda game: game.black_id is None)

    @property
    def has_results(self) -> bool:
        return any(game.black_id and not game.result.is_open for game in self.games)


@dataclass(frozen=True)
class EventFacts:
    masthead: Masthead
    name: str
    sections: Sequence[SectionFacts]
    members: Mapping[MemberId, Member]
    federation: str = ""  # whose ratings the sections estimate

    @property
    def round(self) -> int:
        return max(section.round for section in self.sections)

    def heading(self, section: SectionFacts) -> str:
        """A section that is behind the others says so."""
        behind = 0 < section.round < self.round
        return f"{section.heading}, round {section.round}" if behind else section.heading

    def sheet(self, title: str, when: str, blocks: Sequence[Block], if_empty: str) -> Sheet:
        subtitle = f"{self.name}, {when} {self.round}" if when and self.round else self.name
        if when == "round" and not self.round and blocks:
            subtitle += ", the latest games"
        return Sheet(self.masthead, title, subtitle, blocks or [Text(if_empty)])
