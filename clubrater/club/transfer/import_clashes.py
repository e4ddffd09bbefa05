"""The words for a value that the club has one way and a file another."""

from collections.abc import Sequence
from enum import Enum

from clubrater.model.words import Message, Text, msg, msg_as


def clash(heading: str, own: object, given: object) -> Message:
    """Return "rating 1500, the file 1600". The heading is an export's, in every language."""
    return msg(
        "{heading} {own}, the file {given}", heading=heading, own=shown(own), given=shown(given)
    )


def shown(value: object) -> Text:
    if value is None:
        return msg_as("value", "none")
    if isinstance(value, float):
        return msg("{number:g}", number=value)
    return str(value.value if isinstance(value, Enum) else value)


def kept_note(name: str, clashes: Sequence[Message]) -> Message:
    return msg(
        "{name} has {clashes:semicolons}. The club's are kept; to take the file's, update.",
        name=name,
        clashes=clashes,
    ).asking_for("update")


def club_has(clashes: Sequence[Message]) -> Message:
    return msg("The club has {clashes:semicolons}.", clashes=clashes)


def takes(labels: Sequence[Message]) -> Message:
    return msg("Taken from the file: {fields:commas}.", fields=labels)
