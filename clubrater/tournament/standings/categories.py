"""Tables within a table, by age or by rating."""

import datetime as dt
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from clubrater.model.errors import ClubError
from clubrater.model.ids import CompetitorId, MemberId, member_of
from clubrater.model.member import Member
from clubrater.model.settings import setting
from clubrater.model.words import Message, msg
from clubrater.tournament.competition import Entrant

_ADULT = 18
_OLDEST = 120  # a larger number is a rating
_BEYOND = 10_000


@dataclass(frozen=True, slots=True)
class Category:
    title: Message
    lowest: int
    highest: int
    age_on: dt.date | None  # None goes by rating

    def admits(self, member: Member, rating: float | None) -> bool:
        """Return whether the member is in it. By age, one without a birthday is only in Adults."""
        value = member.age_on(self.age_on) if self.age_on else rating or 0
        if value is None:
            return (self.lowest, self.highest) == (_ADULT, _BEYOND)
        return self.lowest <= value <= self.highest

    def admitted(
        self, entrants: Iterable[Entrant], members: Mapping[MemberId, Member]
    ) -> frozenset[CompetitorId]:
        """Return the entrants of an individual event who are in the category."""
        return frozenset(e.id for e in entrants if self.admits(members[member_of(e.id)], e.rating))


@dataclass(frozen=True)
class Categories:
    categories: str = setting(
        "",
        msg("Categories"),
        msg("By age or rating, such as: U12, 12-17, adult, 65+, U1600, 1600-1899."),
    )
    age_on: str = setting(
        "", msg("Ages are taken on"), msg("Such as 2026-09-01. Blank means 1 January of that year.")
    )

    def read(self, start: dt.date) -> list[Category]:
        try:
            day = dt.date.fromisoformat(self.age_on) if self.age_on else dt.date(start.year, 1, 1)
        except ValueError:
            raise ClubError(
                msg("“{text}” is not a date. Write it like 2026-09-01.", text=self.age_on)
            ) from None
        texts = filter(None, (text.strip() for text in re.split("[,;]", self.categories)))
        return [_category(text, day) for text in texts]


def _category(text: str, day: dt.date) -> Category:
    spelled = text.casefold().replace(" ", "")
    if spelled in ("adult", "adults"):
        return Category(msg("Adults"), _ADULT, _BEYOND, day)
    if spelled == "unrated":
        return Category(msg("Unrated"), 0, 0, None)
    span = re.fullmatch(r"(\d{1,4})[-–](\d{1,4})", spelled)
    if under := re.fullmatch(r"u(?:nder)?-?(\d{1,4})", spelled):
        number = int(under[1])
        lowest, highest = 0, number - 1
        by_age = msg("Under {age}", age=number)
        by_rating = msg("Rated under {rating}", rating=number)
    elif over := re.fullmatch(r"(\d{1,4})\+", spelled):
        number = int(over[1])
        lowest, highest = number, _BEYOND
        by_age = msg("Aged {age} and over", age=number)
        by_rating = msg("Rated {rating} and over", rating=number)
    elif span and int(span[1]) <= int(span[2]):
        number = int(span[2])
        lowest, highest = int(span[1]), number
        by_age = msg("Aged {lowest} to {highest}", lowest=lowest, highest=highest)
        by_rating = msg("Rated {lowest} to {highest}", lowest=lowest, highest=highest)
    else:
        raise ClubError(
            msg("“{text}” is not a category. Write U12, 12-17, adult, 65+ or U1600.", text=text)
        )
    if number > _OLDEST:
        return Category(by_rating, lowest, highest, None)
    return Category(by_age, lowest, highest, day)
