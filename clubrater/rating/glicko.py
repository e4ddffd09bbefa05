"""Glicko, after Mark Glickman: a rating with a deviation (RD) that says how sure it is."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import sqrt
from typing import ClassVar

from clubrater.model.ids import NO_MEMBER, MemberId
from clubrater.model.settings import setting
from clubrater.model.words import Message, msg
from clubrater.rating.glicko_family import WIDEST_RD, G, GlickoFamily, Player, Seat
from clubrater.rating.glicko_working import Q
from clubrater.rating.system import LegendEntry, Paragraph


@dataclass(frozen=True)
class Glicko(GlickoFamily):
    name: ClassVar[str] = "glicko"
    title: ClassVar[Message] = msg("Glicko")
    summary: ClassVar[Message] = msg(
        "Knows how sure each rating is, so newcomers find their level fast."
    )
    working_keys: ClassVar[tuple[str, ...]] = ("prior_precision", "information", "rd")

    c: float = setting(
        30.0,
        msg("Uncertainty from time away (c)"),
        msg("Higher, games after a break count for more. 0 ignores time."),
        high=1000,
    )

    def _seats(self, before: Mapping[MemberId, Player], day: int) -> dict[MemberId, Seat]:
        growth, widest = self.c**2 / 30, max(WIDEST_RD, self.start_rd) ** 2
        seats = {}
        for member, (rating, rd, last, _, _) in before.items():
            variance = rd * rd
            if last is not None:
                if day > last:
                    variance += growth * (day - last)
                if variance > widest:
                    variance = widest
            seats[member] = [rating, Q / sqrt(1.0 + G * variance), variance, 0.0, 0.0, 0.0]
        return seats

    def _listed_rd(self, player: Player, day: int) -> float:
        return sqrt(self._seats({NO_MEMBER: player}, day)[NO_MEMBER][2])

    def legend(self) -> list[LegendEntry]:
        return self._legend(rd_grows=self.c > 0)

    def how_it_works(self) -> list[Paragraph]:
        away = msg(
            "Time plays no part in this club: neither your rating nor its uncertainty moves."
        )
        if self.c:
            away = msg(
                "You never lose points by staying away. Only your uncertainty grows, from 80 to "
                "{rd:whole} in a year, so your first games back count for more.",
                rd=self._listed_rd((0, 80, 0, True, 0), 365),
            )
        return self._how_it_works((msg("Time away"), away))
