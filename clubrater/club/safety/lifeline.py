"""Keeping a club that stays open safe from what others do to its file."""

from pathlib import Path

from clubrater.club.club import Club
from clubrater.model.errors import ClubError
from clubrater.model.faults import Trouble
from clubrater.store import backups
from clubrater.store.memory_copy import Spare


class Lifeline:
    """Holds the club's latest state in memory, and backs that up if the file is lost."""

    def __init__(self, club: Club) -> None:
        self._club = club
        self._spare = Spare(club.file)
        self._damaged = False
        self.trouble: Trouble | None = None
        self.rescued = False  # the latest state is among the backups

    def look(self) -> Trouble | None:
        """Call it after each change, and now and then. A ClubError while the file is in use."""
        trouble = self._club.file.trouble() or (Trouble.DAMAGED if self._damaged else None)
        if trouble and (trouble.cuts_off or trouble is Trouble.DAMAGED):
            if trouble is not self.trouble:
                replaced = trouble is Trouble.REPLACED
                reason = f"{backups.REPLACED} while open" if replaced else "as it last stood"
                self.rescued = not self._spare.back_up(reason)
        else:
            self._spare.renew()
        self.trouble = trouble
        return trouble

    @property
    def second_folder(self) -> str:
        """Of the backups; known even when the file is gone."""
        return self._spare.second_folder

    def note_damage(self) -> None:
        self._damaged = True

    def save_as(self, path: Path) -> Path | None:
        """Write the club as it last stood. Returns where a file that stood there is kept."""
        if backups.is_backup(path):
            raise ClubError("That name is a backup's. Choose a place outside the backups' folder.")
        return self._spare.save_as(path)

    def close(self) -> None:
        self._spare.close()
