"""Backing a club up, and going back to a backup."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from clubrater.club.club import Club
from clubrater.club.lookup import list_named
from clubrater.club.ratings.ratings import replay_of
from clubrater.model.errors import ClubError
from clubrater.store import backups
from clubrater.store.backups import Backup
from clubrater.store.faults import damaged, explained
from clubrater.store.file import is_club_file

__all__ = ["Backup"]


def back_up(club: Club, reason: str) -> None:
    """Call it between operations, with a reason that names nobody, such as "before an import".

    It never raises: what went wrong is logged as a warning, and `backup_faults` tells it.
    """
    club.file.back_up(reason)


def backup_faults(club: Club) -> list[str]:
    """Of the latest attempt."""
    return club.file.backup_faults


def open_for_the_evening(path: Path) -> Club:
    """Open a club that is going to be worked on: look at every page of it, and back it up."""
    club = Club.open(path)
    try:
        # SQLite lets go of the interpreter while it checks, so the games are rated meanwhile.
        with Club.open(path) as twin, ThreadPoolExecutor(1) as aside:
            faults = aside.submit(_checked_and_backed_up, twin)
            try:
                with suppress(ClubError):  # the page that needs them will say why
                    replay_of(club, list_named(club))
            finally:
                club.file.backup_faults = faults.result()
    except BaseException:
        club.close()
        raise
    return club


def _checked_and_backed_up(club: Club) -> list[str]:
    # A backup is verified page by page, so making one proves the file sound.
    if not club.file.back_up("on opening") and club.file.structural_faults():
        raise damaged(club.path)
    return backup_faults(club)


def set_second_folder(club: Club, folder: Path | None) -> None:
    if folder and not folder.is_dir():
        raise ClubError(f"There is no folder {folder}. If it is on a stick, plug that in.")
    with club.file.changing("Change the second folder for backups") as change:
        change.save(club.details, backup_folder=str(folder.absolute()) if folder else "")
    back_up(club, "on changing the second folder")


def backups_of(path: Path, second_folder: str = "") -> list[Backup]:
    """The newest first. The club itself need not be readable, or even there."""
    return backups.of_club(path, second_folder)


def newest_sound(path: Path, second_folder: str = "") -> Path | None:
    return backups.newest_sound(path, second_folder)


def backup_folder(path: Path) -> Path:
    return backups.folder_of(path)


def verify(backup: Path) -> None:
    with explained(backup):
        if not (is_club_file(backup) and backups.is_sound(backup)):
            raise ClubError(f"{backup.name} is damaged, or no club file. Choose another backup.")


def restore(path: Path, backup: Path) -> Path | None:
    """Close the club first. Returns where the file that the backup replaces, if any, is kept."""
    verify(backup)
    with explained(path):
        return backups.restore(backup, path)
