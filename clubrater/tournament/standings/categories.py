"""Tables within a table, by age or by rating."""

import datetime as dt
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from clubrater.model.errors import ClubError
from clubrater.model.ids import CompetitorId
from clubrater.model.member import Member
from clubrater.model.settings import setting
from clubrater.tournament.standings.standings import Place, Standings

_ADULT = 18
_OLDEST = 120  # a larger number is a rating
_BEYOND = 10_000


@dataclass(frozen=True, slots=True)
class Category:
    title: str
    lowest: int
    highest: int
    age_on: dt.date | None  # None goes by rating

    def admits(self, member: Member, rating: float | None) -> bool:
        """Clubs note juniors' birthdays, so someone without one is taken for an adult of no age."""
        value = member.age_on(self.age_on) if self.age_on else rating or 0
        if value is None:
            return (self.lowest, self.highest) == (_ADULT, _BEYOND)
        return self.lowest <= value <= self.highest

    def of(self, standings: Standings, members: Mapping[CompetitorId, Member]) -> Standings:
        """The category's own table, in the order of the whole one."""
        places: list[Place] = []
        ranks: dict[CompetitorId, int] = {}
        for place in standings.places:
            if self.admits(members[place.entrant.id], place.entrant.rating):
                rank = place.rank and ranks.setdefault(place.rank, len(places) + 1)
                places.append(replace(place, rank=rank))
        return replace(standings, places=tuple(places))


@dataclass(frozen=True)
class Categories:
    categories: str = setting(
        "", "Categories", "By age or rating, such as: U12, 12-17, adult, 65+, U1600, 1600-1899."
    )
    age_on: str = setting(
        "", "Ages are taken on", "Such as 2026-09-01. Blank means 1 January of that year."
    )

    def read(self, start: dt.date) -> list[Category]:
        try:
            day = dt.date.fromisoformat(self.age_on) if self.age_on else dt.date(start.year, 1, 1)
        except ValueError:
            raise ClubError(f"“{self.age_on}” is not a date. Write it like 2026-09-01.") from None
        texts = filter(None, (text.strip() for text in re.split("[,;]", self.categories)))
        return [_category(text, day) for text in texts]


def _category(text: str, day: dt.date) -> Category:
    spelled = text.casefold().replace(" ", "")
    if spelled in ("adult", "adults"):
        return Category("Adults", _ADULT, _BEYOND, day)
    if spelled == "unrated":
        return Category("Unrated", 0, 0, None)
    if under := re.fullmatch(r"u(?:nder)?-?(\d{1,4})", spelled):
        number = int(under[1])
        title, lowest, highest = f"under {number}", 0, number - 1
    elif over := re.fullmatch(r"(\d{1,4})\+", spelled):
        number = int(over[1])
        title, lowest, highest = f"{number} and over", number, _BEYOND
    elif (span := re.fullmatch(r"(\d{1,4})[-–](\d{1,4})", spelled)) and int(span[1]) <= int(
        span[2]
    ):
        lowest, number = int(span[1]), int(span[2])
        title, highest = f"{lowest} to {number}", number
    else:
        raise ClubError(f"“{text}” is not a category. Write U12, 12-17, adult, 65+ or U1600.")
    if number > _OLDEST:
        return Category(f"Rated {title}", lowest, highest, None)
    return Category(title.capitalize() if under else f"Aged {title}", lowest, highest, day)
