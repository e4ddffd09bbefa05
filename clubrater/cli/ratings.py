"""The commands `ratings` and `explain`."""

import datetime as dt
from pathlib import Path

import click

from clubrater.cli import options
from clubrater.cli.output import say, show
from clubrater.club.club import Club
from clubrater.club.lookup import member_named
from clubrater.club.ratings.doubts import list_warnings, period_warnings
from clubrater.club.ratings.ratings import AccountLine, account, rating_table, rules
from clubrater.model.words import tr
from clubrater.rating.form import streak_label
from clubrater.rating.table import RatingLine
from clubrater.rating.tiers import tier_label

_FIGURES = ("rating", "change", "games", "k", "tier", "form", "streak", "rd", "volatility")
_ACCOUNT = ("date", "event", "round", "opponent", "score", "expected", "k", "change", "rating")


@click.command("ratings", help=tr("Show every member's rating."))
@options.club_argument
@options.system_option
@options.set_option
@options.list_option
@options.date_option("--on", tr("The list as it stood on that date."))
@options.format_option
def ratings_command(
    path: Path,
    system: str | None,
    settings: dict[str, str],
    list_name: str | None,
    on: dt.date | None,
    style: str,
) -> None:
    with Club.open(path) as club:
        rating_list = options.chosen_list(club, list_name, system, settings)
        table = rating_table(club, rating_list, on)
        say(period_warnings(club, rating_list) if on else list_warnings(club, rating_list))
    rows = [_rating_row(line, style) for line in table.lines]
    show(style, ["rank", "name", *_FIGURES, "status", "id"], rows)


def _rating_row(line: RatingLine, style: str) -> dict[str, object]:
    row: dict[str, object] = {key: getattr(line, key) for key in _FIGURES}
    row |= {"rank": line.rank, "name": line.member.name, "id": line.member.id}
    if style != "table":
        return row | {"status": line.block.value}
    return row | {
        "status": str(line.block.label),
        "tier": str(tier_label(line.tier)),
        "streak": str(streak_label(line.streak)) or None,
    }


@click.command("explain", help=tr("Account for every point of a member's rating."))
@options.club_argument
@click.argument("member")
@options.system_option
@options.set_option
@options.list_option
@options.format_option
def explain_command(
    path: Path,
    member: str,
    system: str | None,
    settings: dict[str, str],
    list_name: str | None,
    style: str,
) -> None:
    with Club.open(path) as club:
        rating_list = options.chosen_list(club, list_name, system, settings)
        lines = account(club, rating_list, member_named(club, member).id)
    keys = [*_ACCOUNT, *rules(rating_list).system.working_keys, "note"]
    show(style, keys, [_account_row(line, style) for line in lines])


def _account_row(line: AccountLine, style: str) -> dict[str, object]:
    move, game = line.movement, line.movement.working
    row: dict[str, object] = {
        "date": move.date.isoformat(),
        "event": line.event,
        "round": move.round,
        "opponent": line.opponent,
        "change": move.change,
        "rating": move.rating,
    }
    if move.note:
        row["note"] = str(move.note) if style == "table" else move.note.english
    if game:
        row |= {"score": game.score, "expected": game.expected, "k": game.k, **game.figures()}
    return row
