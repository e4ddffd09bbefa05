"""What an import is told, and what it says back."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from clubrater.exchange.problems import Unit
from clubrater.exchange.table import Layout
from clubrater.model.ids import EventId, MemberId
from clubrater.model.result import Result
from clubrater.model.words import NOTHING, Message, msg, msg_as, msg_n, sentences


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

    CONFLICT = auto()
    UPDATED = auto()
    NEW = auto()
    KNOWN = auto()

    @property
    def label(self) -> Message:
        return _FINDING_LABELS[self]

    def tally(self, count: int) -> Message:
        """Say how many have this finding, as in "3 new"."""
        return {
            Finding.CONFLICT: msg_n("{count} in conflict", "{count} in conflict", count),
            Finding.UPDATED: msg_n("{count} updated", "{count} updated", count),
            Finding.NEW: msg_n("{count} new", "{count} new", count),
            Finding.KNOWN: msg_n("{count} known", "{count} known", count),
        }[self]


_FINDING_LABELS = {
    Finding.CONFLICT: msg_as("import", "in conflict"),
    Finding.UPDATED: msg_as("import", "updated"),
    Finding.NEW: msg_as("import", "new"),
    Finding.KNOWN: msg_as("import", "known"),
}


class SeenPerson(NamedTuple):
    name: str  # as the file has it
    finding: Finding
    detail: Message = NOTHING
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
    already_rated: bool = False


class SeenGame(NamedTuple):
    event: str
    game: Incoming
    finding: Finding
    detail: Message = NOTHING


@dataclass
class ImportReport:
    """What an import found. It grows as the file is read, so a refused preview has a part."""

    dry_run: bool
    read_as: Message = NOTHING  # a sentence on the encoding or the sheet
    unit: Unit = Unit.ROW
    sheets: list[str] = field(default_factory=list)
    sheet: str | None = None
    layout: Layout | None = None
    refusal: Message | None = None
    new_members: int = 0
    updated_members: int = 0
    known_members: int = 0
    new_events: list[EventId] = field(default_factory=list)
    new_games: int = 0
    new_byes: int = 0
    updated_games: int = 0
    known_games: int = 0
    notes: list[Message] = field(default_factory=list)
    people: list[SeenPerson] = field(default_factory=list)
    candidates: list[str] = field(default_factory=list)  # whom a name may be matched to
    games: list[SeenGame] = field(default_factory=list)  # only of a dry run
    names: dict[MemberId, str] = field(default_factory=dict)  # of those games' players

    @property
    def summary(self) -> Message:
        added = _counts(self.new_games, self.new_byes, self.new_members, len(self.new_events))
        updated = _counts(results=self.updated_games, members=self.updated_members)
        known = _counts(games=self.known_games, members=self.known_members)
        if self.dry_run:
            adds = msg("Would add {counts:commas}.", counts=added)
            updates = msg("Would update {counts:commas}.", counts=updated)
        else:
            adds = msg("Added {counts:commas}.", counts=added)
            updates = msg("Updated {counts:commas}.", counts=updated)
        return sentences(
            adds if added else msg("Nothing new."),
            updates if updated else None,
            msg("Already in the club: {counts:commas}.", counts=known) if known else None,
            self.read_as,
        )


def _counts(
    games: int = 0, byes: int = 0, members: int = 0, events: int = 0, results: int = 0
) -> list[Message]:
    """Return "3 games" and the like, for each count that is not 0."""
    counts = (
        (games, msg_n("{count} game", "{count} games", games)),
        (results, msg_n("{count} result", "{count} results", results)),
        (byes, msg_n("{count} bye", "{count} byes", byes)),
        (members, msg_n("{count} member", "{count} members", members)),
        (events, msg_n("{count} event", "{count} events", events)),
    )
    return [words for count, words in counts if count]
