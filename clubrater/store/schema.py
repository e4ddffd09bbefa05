"""The club file's format, and upgrading a file to it."""

import sqlite3
from collections.abc import Callable, Sequence

from sqlite_utils import Database

from clubrater.store.formats import format_1, format_2

APPLICATION_ID = int.from_bytes(b"CLUB")

# An SQL script changes the tables. A function may carry rows over, but changes no table's shape.
Migration = Sequence[str | Callable[[sqlite3.Connection], None]]
MIGRATIONS: list[Migration] = [format_1.STEPS, format_2.STEPS]


def format_version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(db: Database) -> None:
    """Bring the file to the newest format, in one transaction."""
    # Dropping a table to rebuild it would break the references to it, and SQLite ignores this
    # switch within a transaction.
    db.execute("PRAGMA foreign_keys = OFF")
    try:
        db.execute("BEGIN IMMEDIATE")
        # The version is read under the lock, since another program may just have upgraded.
        pending = MIGRATIONS[format_version(db.conn) :]
        broken = _broken_references(db)
        for step in (step for migration in pending for step in migration):
            if isinstance(step, str):
                db.executescript(step)
            else:
                step(db.conn)
        if _broken_references(db) > broken:
            raise sqlite3.IntegrityError("a migration broke a reference")  # not for translation
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
        db.commit()
    finally:
        db.rollback()
        db.execute("PRAGMA foreign_keys = ON")


def _broken_references(db: Database) -> int:
    return len(db.execute("PRAGMA foreign_key_check").fetchall())
