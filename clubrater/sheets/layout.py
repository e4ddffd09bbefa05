"""How a club likes its sheets. The choices live in the club file."""

import datetime as dt
import re
from collections.abc import Iterable
from dataclasses import dataclass

from clubrater.model.errors import ClubError
from clubrater.model.settings import setting
from clubrater.model.words import msg, msg_as
from clubrater.tournament.standings.categories import Categories, Category

LONGEST_NOTE = 400
_LONGEST_ADDRESS = 120  # beyond it, the QR code's squares are too small for a phone


@dataclass(frozen=True)
class Layout:
    paper: str = setting(
        "a4",
        "Paper",
        "The size of the page.",
        choices={"a4": msg("A4"), "letter": msg_as("paper", "Letter")},
    )
    large: bool = setting(False, "Large type", "For reading from further away.")
    note: str = setting("", "Note", "Stands in a box at the top of each sheet.")
    site: str = setting("", "Website's address", "Sheets carry a QR code that leads there.")
    short_juniors: bool = setting(
        False, "Shorten juniors' names", "On the website, anyone under 18 is “Oscar W.”"
    )
    font: str = setting(
        "", "Second font", "A TrueType file for names that DejaVu Sans cannot draw."
    )
    categories: str = setting(
        "U12, U18, U1600", "Categories", "By age or rating, such as: U12, 12-17, 65+, U1600."
    )
    left_off: str = setting("", "Columns left off", "A line for each, as sheet:heading.")

    def __post_init__(self) -> None:
        if len(self.note) > LONGEST_NOTE:
            raise ClubError(f"A note has {LONGEST_NOTE} characters at most.")
        if len(self.site) > _LONGEST_ADDRESS:
            raise ClubError(f"A website's address has {_LONGEST_ADDRESS} characters at most.")
        if self.site and not re.fullmatch(r"(?i)(https?://)?[\w.-]+(:\d+)?([/?#]\S*)?", self.site):
            raise ClubError(f"“{self.site}” is not an address. Write it like example.org/chess.")

    @property
    def site_link(self) -> str:
        return self.site if "://" in self.site or not self.site else f"https://{self.site}"

    def categories_on(self, day: dt.date) -> list[Category]:
        """Ages are taken on 1 January of that year."""
        return Categories(self.categories).read(day)

    def columns_off(self, sheet: str) -> set[str]:
        lines = (line.partition(":") for line in self.left_off.splitlines())
        return {heading for name, _, heading in lines if name == sheet}

    def leaving_off(self, sheet: str, headings: Iterable[str]) -> str:
        """The value of `left_off` with just those columns off that sheet."""
        others = [line for line in self.left_off.splitlines() if line.partition(":")[0] != sheet]
        return "\n".join(sorted([*others, *(f"{sheet}:{heading}" for heading in headings)]))
