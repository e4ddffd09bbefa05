"""Trouble with the club file itself, which the window offers a way out of."""

from enum import Enum, auto
from pathlib import Path

from clubrater.model.errors import ClubError
from clubrater.model.words import Message, msg, sentences


class Trouble(Enum):
    """Why an open club is not to be changed."""

    VANISHED = auto()
    REPLACED = auto()
    UNREADABLE = auto()
    DAMAGED = auto()
    READ_ONLY = auto()
    BACKUP = auto()
    NOT_UPGRADED = auto()

    @property
    def cuts_off(self) -> bool:
        """Whether the club's path no longer leads to the club that was opened."""
        return self in (Trouble.VANISHED, Trouble.REPLACED, Trouble.UNREADABLE)

    def about(self, file: Path | str) -> Message:
        return {
            Trouble.VANISHED: msg(
                "{file} was moved, renamed or deleted while open, or its disk was unplugged.",
                file=file,
            ),
            Trouble.REPLACED: msg("{file} was replaced by another file while open.", file=file),
            Trouble.UNREADABLE: msg("{file} can no longer be read.", file=file),
            Trouble.DAMAGED: msg("{file} is damaged.", file=file),
            Trouble.READ_ONLY: msg("{file} is read-only, or its folder is.", file=file),
            Trouble.BACKUP: msg("{file} is a backup, which is never changed.", file=file),
            Trouble.NOT_UPGRADED: msg(
                "{file} is from an earlier release, and is not upgraded until it has a backup.",
                file=file,
            ),
        }[self]


class LostFile(ClubError):
    """The club file is damaged or missing. A backup can take its place."""

    def __init__(self, path: Path, cause: Message, backup: Path | None) -> None:
        advice = msg("No sound backup of it was found. Keep the file as it is.")
        if backup:
            advice = msg(
                "Its newest sound backup is {backup}. Open the club in the window to restore it.",
                backup=backup,
            )
        super().__init__(sentences(cause, advice))
        self.path, self.cause, self.backup = path, cause, backup
