"""A table of members as plain records, and back."""

import datetime as dt
import json
import re
from collections.abc import Iterable
from dataclasses import dataclass

from clubrater.exchange.dates import read_date, read_dates
from clubrater.exchange.games import ordinals
from clubrater.exchange.problems import Problems
from clubrater.exchange.table import Row, Table
from clubrater.model.errors import ClubError
from clubrater.model.member import Member, Status
from clubrater.model.names import family_name_of, member_name
from clubrater.model.rating_list import HIGHEST_RATING, HIGHEST_RD, MOST_GAMES, Adjustment, Opening
from clubrater.model.text import tidy

_UNKNOWN = re.compile(r"[-–—?]*|u/?r|unr(\.|ated)?|ug|nr|#?n/?a|none|new|null", re.IGNORECASE)
_NO_PERSON = re.compile(r"(grand |sub)?totals?:?|sum:?|average:?|mean:?|[\W_]+", re.IGNORECASE)
_YEAR = re.compile(r"((?:19|20)\d\d)(?:[.,]0)?")
_STATUSES = {status.value: status for status in Status}
_EXPORTED = (
    *("name", "rating", "games", "peak", "rd", "born", "fide_id", "fide_rating", "fide_k"),
    *("uschess_id", "uschess_rating", "uschess_games"),
    *("family_name", "status", "adjustments", "clubrater_id"),
)


@dataclass(frozen=True, slots=True)
class MemberRow:
    row: int
    member: Member  # with the id that it had in the club that exported the file, else with 0
    opening: Opening
    adjustments: tuple[Adjustment, ...] = ()
    has_status: bool = True


def _is_exported(row: Row) -> bool:
    """Then its cells mean just what they say."""
    return "clubrater_id" in row.cells


def _given(row: Row, field: str) -> str | None:
    text = tidy(row.cells.get(field, ""))
    return None if _UNKNOWN.fullmatch(text) else text


def _number(row: Row, field: str, highest: int) -> float | None:
    text = _given(row, field)
    if text is None:
        return None
    # No rating or count is below 10 with three decimals, so 1,850 and 1.850 are thousands.
    figure = (
        text if _is_exported(row) else re.sub(r"^([1-9])[.,'’ ](\d{3})(?![\dEe])", r"\1\2", text)
    )
    figure = figure.replace(",", ".")
    if not re.fullmatch(r"\d+(\.\d+)?([eE][-+]?\d{1,3})?", figure) or float(figure) > highest:
        raise ClubError(f"The {field} “{text[:40]}” is not a number from 0 to {highest}.")
    return float(figure)


def _opening_figure(row: Row, field: str, highest: int) -> float | None:
    number = _number(row, field, highest)
    return number if _is_exported(row) else number or None


def _adjustments(text: str) -> tuple[Adjustment, ...]:
    try:
        return tuple(
            Adjustment(
                list_id=0,
                member_id=0,
                date=dt.date.fromisoformat(each["date"]),
                rating=float(each["rating"]),
                rd=None if each.get("rd") is None else float(each["rd"]),
                reason=tidy(each["reason"].encode().decode()),
            ).checked()
            for each in json.loads(text)
        )
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
        raise ClubError(
            f"The adjustments “{text[:40]}” are not as an export writes them."
        ) from None


def _count(row: Row, field: str, highest: int) -> int | None:
    number = _number(row, field, highest)
    if number is not None and not number.is_integer():
        raise ClubError(f"The {field} “{row.cells[field]}” is not a whole number.")
    return None if number is None else int(number)


def _names(row: Row, table: Table) -> tuple[str, str]:
    """The whole name and the family name."""
    name, first, last = (tidy(row.cells.get(f, "")) for f in ("name", "first_name", "last_name"))
    # Beside "Surname" alone, "Name" may be the first name; beside "First name" alone, the last.
    one_half = ("first_name" in table.letters) != ("last_name" in table.letters)
    one_half &= not _is_exported(row)
    half = (first or last).casefold()
    if name and one_half and (" " not in name or half not in name.casefold()) and half:
        name, first, last = "", first or name, last or name
    whole = member_name(name or f"{first} {last}")
    return whole, last or family_name_of(whole)


def read_birth(text: str) -> str | None:
    """A date of birth, or only its year, as typed into a form."""
    text = text.strip()
    if not text:
        return None
    return text[:4] if _YEAR.fullmatch(text) else read_date(text).isoformat()


def read_members(
    table: Table, date_order: str | None, problems: Problems, notes: list[str]
) -> list[MemberRow]:
    rows = table.rows
    births = {row.number: text for row in rows if (text := _given(row, "born"))}
    born = {number: year[1] for number, text in births.items() if (year := _YEAR.fullmatch(text))}
    whole_dates = {number: text for number, text in births.items() if number not in born}
    days = read_dates(whole_dates, date_order, problems, table.letters.get("born", ""))
    born |= {number: day.isoformat() for number, day in days.items()}

    members = []
    for row in rows:
        if not row.cells:
            continue
        names = (row.cells.get(field, "") for field in ("name", "first_name", "last_name"))
        if _NO_PERSON.fullmatch(" ".join(names).strip()) and not _is_exported(row):
            notes.append(f"row {row.number} is skipped: it names no person.")
            continue
        with problems.in_row(row.number):
            name, family_name = _names(row, table)
            # A club's own column of that name may say "paid" or "junior".
            status = _STATUSES.get(row.cells.get("status", "").casefold())
            # Federations' lists write 0 for a player without a rating.
            member = Member(
                name=name,
                family_name=family_name,
                status=status or Status.ACTIVE,
                born=born.get(row.number),
                fide_id=_given(row, "fide_id"),
                fide_rating=_count(row, "fide_rating", HIGHEST_RATING) or None,
                fide_k=_count(row, "fide_k", 100) or None,
                uschess_id=_given(row, "uschess_id"),
                uschess_rating=_count(row, "uschess_rating", HIGHEST_RATING) or None,
                uschess_games=_count(row, "uschess_games", MOST_GAMES),
                id=ordinals(row.cells.get("clubrater_id", ""), "member's id")[0] or 0,
            )
            opening = Opening(
                rating=_opening_figure(row, "rating", HIGHEST_RATING),
                games=_count(row, "games", MOST_GAMES),
                peak=_opening_figure(row, "peak", HIGHEST_RATING),
                rd=_number(row, "rd", HIGHEST_RD) or None,
            )
            adjustments = _adjustments(row.cells.get("adjustments", "[]")) if member.id else ()
            members.append(
                MemberRow(row.number, member, opening.checked(), adjustments, status is not None)
            )
    return members


def members_table(rows: Iterable[MemberRow]) -> list[tuple[object, ...]]:
    """The header and rows that `read_members` reads back."""
    return [_EXPORTED, *map(_exported, rows)]


def _exported(row: MemberRow) -> tuple[object, ...]:
    member = row.member
    adjustments = [
        {"date": str(a.date), "rating": _bare(a.rating), "rd": _bare(a.rd), "reason": a.reason}
        for a in row.adjustments
    ]
    return (
        *(member.name, *map(_bare, row.opening.values), member.born),
        *(member.fide_id, member.fide_rating, member.fide_k),
        *(member.uschess_id, member.uschess_rating, member.uschess_games),
        *(member.family_name, member.status.value),
        *(json.dumps(adjustments, ensure_ascii=False) if adjustments else None, member.id),
    )


def _bare(number: float | None) -> float | None:
    """1500, not 1500.0."""
    return int(number) if number is not None and number == int(number) else number
