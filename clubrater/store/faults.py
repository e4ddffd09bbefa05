"""Faults of the disk or the file, put in a director's words. Anything else is a bug."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from clubrater.model.errors import ClubError
from clubrater.model.faults import LostFile, Trouble
from clubrater.model.words import Message, msg, sentences
from clubrater.store import backups

UNSAVED = msg("The last change was not saved; everything before it is safe.")


def _fault(code: int, file: Path) -> Message | None:
    match code:
        case sqlite3.SQLITE_BUSY:
            return msg(
                "{file} is in use by another window or command. Try again in a moment.", file=file
            )
        case sqlite3.SQLITE_CANTOPEN:
            return msg(
                "{file} cannot be opened or written. Check its folder's permissions.", file=file
            )
        case sqlite3.SQLITE_FULL:
            cause = msg("{file} is on a disk that is full. Free some space.", file=file)
        case sqlite3.SQLITE_IOERR:
            cause = msg(
                "{file} cannot be read or written. Is its disk full or unplugged?", file=file
            )
        case sqlite3.SQLITE_READONLY:
            cause = Trouble.READ_ONLY.about(file)
        case _:
            return None
    return sentences(cause, UNSAVED)


def family(error: Exception) -> int:
    """Return the low byte of SQLite's extended code, or 0 for an error that is not its own."""
    code: int = getattr(error, "sqlite_errorcode", 0)
    return code & 0xFF


def damaged(path: Path, where: Message | None = None) -> LostFile:
    cause = sentences(Trouble.DAMAGED.about(path), where)
    return LostFile(path, cause, backups.newest_sound(path))


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        # Only Python itself raises one with no code: for stored text that is not UTF-8.
        bad_text = isinstance(error, sqlite3.OperationalError) and not family(error)
        if bad_text or family(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise damaged(path) from error
        fault = _fault(family(error), path)
        if fault is None:
            raise
        raise ClubError(fault) from error
    except OSError as error:
        raise ClubError(msg("{file}: {cause}.", file=path, cause=str(error.strerror))) from error
