"""What the director should know of the club's file, above every page, with the ways out."""

import hashlib
import os

from PySide6.QtCore import QDir, QLockFile, Qt
from PySide6.QtWidgets import QWidget

from clubrater.gui import files
from clubrater.gui.frame import Frame
from clubrater.gui.safety.backups_dialog import BackupsDialog
from clubrater.gui.widgets.basics import button, label
from clubrater.gui.widgets.forms import Dialog
from clubrater.gui.widgets.messages import Notice
from clubrater.model.faults import Trouble
from clubrater.model.words import Text, msg, sentences, tr

_SECOND_WINDOW = msg(
    "This club is open in another window too. Each shows the other's changes, and "
    "Undo takes back the latest change of either."
)
_ONLY_LOOK = msg("You can look and print. To make changes, save it somewhere else.")
_RESTORE = msg("Before you go on, restore its newest sound backup.")
_RESCUED = msg("Nothing is lost: the club as it stood here is now the newest backup.")
_NOT_RESCUED = msg("The club as it stood here could not be backed up. Save it somewhere else now.")


class Banner(Notice):
    def __init__(self, window: Frame) -> None:
        self._window, self._desk = window, window.desk
        path = self._desk.path
        lost = (Trouble.REPLACED, Trouble.UNREADABLE, Trouble.DAMAGED)
        self._ways = {
            button(tr("Put it back"), lambda: window.save_as(path)): [Trouble.VANISHED],
            button(tr("Open the new file"), lambda: window.open_club(path)): [Trouble.REPLACED],
            button(tr("Open it again"), lambda: window.open_club(path)): [
                Trouble.READ_ONLY,
                Trouble.NOT_UPGRADED,
            ],
            button(tr("Backups…"), lambda: BackupsDialog(window).open()): lost,
            button(tr("Save as…"), self._save_as): list(Trouble),
        }
        self._dismiss = button(tr("Dismiss"), self._take_note)
        super().__init__(*self._ways, self._dismiss, most_lines=4)
        self._dismiss.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # results go on to their board
        self._noted: list[Text] = []
        # Not beside the club, where it would be litter, and be copied along.
        name = hashlib.sha256(os.fsencode(path.resolve())).hexdigest()[:16]
        self._lock = QLockFile(QDir.temp().filePath(f"clubrater-{name}.lock"))
        self._lock.setStaleLockTime(0)
        self._desk.checked.connect(self.follow)

    def release(self) -> None:
        self._lock.unlock()

    def _warnings(self) -> list[Text]:
        alone = self._lock.isLocked() or self._lock.tryLock(0)
        shared = not alone and self._lock.error() == QLockFile.LockError.LockFailedError
        found = [*self._desk.health.backup_faults, *[_SECOND_WINDOW] * shared]
        self._noted = [warning for warning in self._noted if warning in found]
        return [warning for warning in found if warning not in self._noted]

    def follow(self) -> None:
        trouble, warnings = self._desk.health.trouble, self._warnings()
        if trouble is None:
            self.say(*warnings)
        else:
            if trouble.cuts_off:
                advice = _RESCUED if self._desk.health.rescued else _NOT_RESCUED
            else:
                advice = _RESTORE if trouble is Trouble.DAMAGED else _ONLY_LOOK
            why = self._desk.health.backup_faults if trouble is Trouble.NOT_UPGRADED else ()
            self.say(sentences(trouble.about(self._desk.path.name), advice), *why)
        for way, troubles in self._ways.items():
            way.setVisible(trouble in troubles)
        self._dismiss.setVisible(trouble is None)

    def _take_note(self) -> None:
        self._noted = [*self._warnings(), *self._noted]
        self.follow()

    def _save_as(self) -> None:
        suggested = files.documents() / files.file_name(self._desk.path.stem, ".club")
        if path := files.to_save(self, tr("Save the club as"), suggested):
            self._window.save_as(path)


class LastCopyDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Leave the club?"), tr("&Leave it anyway"))
        warning = tr(
            "The club's file has gone and no backup could be made, so its latest state may "
            "exist only in this window. To keep it, cancel and choose Save as."
        )
        self.lay_out(label(warning, wrap=True))
        self.cancel.setDefault(True)

    def save(self) -> None:
        """Save nothing: accepting the dialog only lets the club be closed."""
