"""A table of members as plain records, and back."""

import datetime as dt
import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from clubrater.exchange.dates import read_date
from clubrater.exchange.games import read_member_id
from clubrater.exchange.headings import EXTRAS, FIRST_COLUMNS
from clubrater.exchange.member_cells import (
    YEAR,
    DetailReader,
    games_behind,
    is_exported,
    read_count,
    read_number,
)
from clubrater.exchange.problems import Problems
from clubrater.exchange.table import Row, Table
from clubrater.model.errors import ClubError
from clubrater.model.ids import NO_MEMBER, ListId
from clubrater.model.member import DETAILS, Member, Status
from clubrater.model.names import family_name_of, member_name
from clubrater.model.rating_list import HIGHEST_RATING, HIGHEST_RD, MOST_GAMES, Adjustment, Opening
from clubrater.model.text import tidy
from clubrater.model.words import Message, msg

_STATUSES = {status.value: status for status in Status}
_EXPORTED = (*FIRST_COLUMNS, *EXTRAS)
_OPENING = ("rating", "games", "peak", "rd")


@dataclass(frozen=True, slots=True)
class MemberRow:
    row: int
    member: Member  # with the id that it had in the club that exported the file, else with 0
    opening: Opening
    adjustments: tuple[Adjustment, ...] = ()
    has_status: bool = True
    written: str | None = None  # the name's whole cell, if figures were taken out of it


def _opening_figure(row: Row, field: str, highest: int) -> float | None:
    number = read_number(row, field, highest)
    # Federations' lists write 0 for a player without a rating.
    return number if is_exported(row) else number or None


def _adjustments(text: str) -> tuple[Adjustment, ...]:
    try:
        return tuple(
            Adjustment(
                list_id=ListId(0),
                member_id=NO_MEMBER,
                date=dt.date.fromisoformat(each["date"]),
                rating=float(each["rating"]),
                rd=None if each.get("rd") is None else float(each["rd"]),
                reason=tidy(each["reason"].encode().decode()),
            ).checked()
            for each in json.loads(text)
        )
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
        raise ClubError(
            msg("The adjustments “{text}” are not as an export writes them.", text=text[:40])
        ) from None


def _names(row: Row, table: Table) -> tuple[str, str]:
    """Return the whole name and the family name."""
    name, first, last = (tidy(row.cells.get(f, "")) for f in ("name", "first_name", "last_name"))
    # Beside "Surname" alone, "Name" may be the first name; beside "First name" alone, the last.
    one_half = ("first_name" in table.letters) != ("last_name" in table.letters)
    one_half &= not is_exported(row)
    half = (first or last).casefold()
    if name and one_half and (" " not in name or half not in name.casefold()) and half:
        name, first, last = "", first or name, last or name
    if last and (second := row.cells.get("second_last_name")):
        last = tidy(f"{last} {second}")
    # The Dutch keep "van der" apart, because they sort by what follows it.
    particle = row.cells.get("particle", "")
    whole = member_name(name or " ".join(filter(None, (first, particle, last))))
    return whole, last or family_name_of(whole)


def read_birth(text: str) -> str | None:
    """A date of birth, or only its year, as typed into a form."""
    text = text.strip()
    if not text:
        return None
    return text[:4] if YEAR.fullmatch(text) else read_date(text).isoformat()


def read_members(
    table: Table, date_order: str | None, problems: Problems, notes: list[Message]
) -> list[MemberRow]:
    rows = table.rows
    details = DetailReader(table, rows, date_order, problems)
    members = []
    for row in rows:
        with problems.in_row(row.number):
            members.append(_member_row(row, table, details))
    notes += details.notes
    return members


def _member_row(row: Row, table: Table, details: DetailReader) -> MemberRow:
    name, family_name = _names(row, table)
    # A club's own column of that name may say "paid" or "junior".
    status = _STATUSES.get(row.cells.get("status", "").casefold())
    given: dict[str, Any] = details.read(row)
    id = read_member_id(row.cells.get("clubrater_id", "")) or NO_MEMBER
    member = Member(name, family_name, status or Status.ACTIVE, **given, id=id)
    games = read_count(row, "games", MOST_GAMES)
    opening = Opening(
        rating=_opening_figure(row, "rating", HIGHEST_RATING),
        games=games_behind(row, "rating") if games is None else games,
        peak=_opening_figure(row, "peak", HIGHEST_RATING),
        rd=read_number(row, "rd", HIGHEST_RD) or None,
    )
    adjustments = _adjustments(row.cells.get("adjustments", "[]")) if id else ()
    written = row.cells.get("written")
    return MemberRow(row.number, member, opening.checked(), adjustments, bool(status), written)


def members_table(rows: Iterable[MemberRow]) -> list[tuple[object, ...]]:
    """Return the header and rows that `read_members` reads back."""
    return [_EXPORTED, *map(_exported, rows)]


def _exported(row: MemberRow) -> tuple[object, ...]:
    member = row.member
    adjustments = [
        {"date": str(a.date), "rating": _bare(a.rating), "rd": _bare(a.rd), "reason": a.reason}
        for a in row.adjustments
    ]
    cells = {
        "name": member.name,
        "family_name": member.family_name,
        "status": member.status.value,
        "adjustments": json.dumps(adjustments, ensure_ascii=False) if adjustments else None,
        "clubrater_id": member.id,
        **dict(zip(_OPENING, map(_bare, row.opening.values), strict=True)),
        **{key: field.of(member) for key, field in DETAILS.items()},
    }
    return tuple(cells[heading] for heading in _EXPORTED)


def _bare(number: float | None) -> float | None:
    """Return 1500 for 1500.0."""
    return int(number) if number is not None and number == int(number) else number
