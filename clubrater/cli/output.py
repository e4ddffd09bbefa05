"""Tables on standard output, and everything else on standard error."""

import json
from collections.abc import Iterable, Mapping, Sequence

import click

from clubrater.cli.wording import worded
from clubrater.club.club import Club
from clubrater.club.safety.history import latest
from clubrater.exchange.writing import csv_text
from clubrater.model.figures import whole
from clubrater.model.words import Message, Text, msg

_WHOLE = {"rating", "change", "k", "rd"}


def say(messages: Iterable[Text]) -> None:
    for message in messages:
        click.echo(worded(message), err=True)


def outcome(club: Club, revision_before: int) -> Message:
    """Return what a command has changed, if anything."""
    if club.revision == revision_before:
        return msg("That is so already. Nothing has changed.")
    return msg("Saved: {step}", step=latest(club))


def show(style: str, keys: Sequence[str], rows: Sequence[Mapping[str, object]]) -> None:
    values = [[row.get(key) for key in keys] for row in rows]
    if style == "json":
        objects = [dict(zip(keys, row, strict=True)) for row in values]
        lines = ",\n".join(json.dumps(each, ensure_ascii=False) for each in objects)
        click.echo(f"[\n{lines}\n]" if lines else "[]")
    elif style == "csv":
        click.echo(csv_text([keys, *values]), nl=False)
    else:
        click.echo(_table(keys, values))


def _table(keys: Sequence[str], values: list[list[object]]) -> str:
    from tabulate import tabulate

    used = [n for n in range(len(keys)) if not values or any(row[n] is not None for row in values)]
    return tabulate(
        [[_readable(keys[n], row[n]) for n in used] for row in values],
        [keys[n] for n in used],
        disable_numparse=True,
        colalign=[
            "left" if any(isinstance(row[n], str) for row in values) else "right" for n in used
        ]
        if values
        else None,
    )


def _readable(key: str, value: object) -> str:
    if isinstance(value, float):
        return str(whole(value)) if key in _WHOLE else f"{value:.{6 if value >= 1 else 3}g}"
    return "" if value is None else str(value)
