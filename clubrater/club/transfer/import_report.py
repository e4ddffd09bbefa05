"""What an import is told, and what it says back."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from clubrater.exchange.table import Layout
from clubrater.model.figures import counted
from clubrater.model.ids import MemberId
from clubrater.model.result import Result


@dataclass(frozen=True)
class ImportOptions:
    event: str | None = None  # these two stand in for what the file does not say
    date: dt.date | None = None
    date_order: str | None = None
    encoding: str | None = None
    list_name: str | None = None
    guests: bool = False
    update: bool = False
    dry_run: bool = False
    sheet: str | None = None
    header_row: int | None = None  # 0 for a table without one
    fields: Mapping[int, str] | None = None  # by column, in place of what the headings say
    # A name in the file, and the name of the member, or the other name in the file, that it means.
    matches: Mapping[str, str] = field(default_factory=dict)


class Finding(Enum):
    """What the club makes of a person or a game in the file; the most pressing first."""

    CONFLICT = "in conflict"
    UPDATED = "updated"
    NEW = "new"
    KNOWN = "known"


class SeenPerson(NamedTuple):
    name: str  # as the file has it
    finding: Finding
    detail: str = ""
    is_unknown: bool = False  # or is the name of several members
    alike: str | None = None  # a name that it may be matched to


class Incoming(NamedTuple):
    """A game of the file, with its players known. Much quicker to make than a `Game`."""

    row: int  # 0 if the file has no rows
    round: int | None
    board: int  # 0 for the next
    white_id: MemberId
    black_id: MemberId | None
    result: Result
    date: dt.date | None
    rated_as: Result | None
    section: str | None = None


class SeenGame(NamedTuple):
    event: str
    game: Incoming
    finding: Finding
    detail: str = ""


@dataclass
class ImportReport:
    """Filled in as the file is read, so a preview has whatever was seen before a refusal."""

    dry_run: bool
    read_as: str = ""
    unit: str = "row"  # what a place in the file is called
    sheets: list[str] = field(default_factory=list)
    sheet: str | None = None
    layout: Layout | None = None
    refusal: str | None = None
    new_members: int = 0
    updated_members: int = 0
    known_members: int = 0
    new_events: list[int] = field(default_factory=list)
    new_games: int = 0
    new_byes: int = 0
    updated_games: int = 0
    known_games: int = 0
    notes: list[str] = field(default_factory=list)
    people: list[SeenPerson] = field(default_factory=list)
    candidates: list[str] = field(default_factory=list)  # whom a name may be matched to
    games: list[SeenGame] = field(default_factory=list)  # only of a dry run
    names: dict[MemberId, str] = field(default_factory=dict)  # of those games' players

    @property
    def summary(self) -> str:
        def listed(*counts: tuple[int, str]) -> str:
            return ", ".join(counted(count, thing) for count, thing in counts if count)

        added = listed(
            (self.new_games, "game"),
            (self.new_byes, "bye"),
            (self.new_members, "member"),
            (len(self.new_events), "event"),
        )
        updated = listed((self.updated_games, "result"), (self.updated_members, "member"))
        known = listed((self.known_games, "game"), (self.known_members, "member"))
        add, update = ("Would add", "Would update") if self.dry_run else ("Added", "Updated")
        sentences = [f"{add} {added}." if added else "Nothing new."]
        sentences += [f"{update} {updated}."] if updated else []
        sentences += [f"Already in the club: {known}."] if known else []
        return " ".join([*sentences, f"Read {self.read_as}."])
