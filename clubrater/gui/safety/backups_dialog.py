"""A club's backups: restoring one, and choosing a second folder for them."""

from pathlib import Path

from PySide6.QtWidgets import QDialogButtonBox, QLayout, QPushButton, QWidget

from clubrater.club.safety import backups
from clubrater.club.safety.backups import Backup
from clubrater.club.safety.history import clock_time
from clubrater.gui import files
from clubrater.gui.frame import Frame
from clubrater.gui.widgets.basics import button, label, row
from clubrater.gui.widgets.forms import Dialog
from clubrater.gui.widgets.messages import Notice
from clubrater.gui.widgets.table import Col, Table, name_col
from clubrater.model.errors import ClubError
from clubrater.model.faults import LostFile, Trouble
from clubrater.model.occasion import occasion_label
from clubrater.model.words import lines, tr


class RestoreDialog(Dialog):
    """Lists the backups of a club, which need not be open or even readable."""

    def __init__(self, window: Frame, path: Path, title: str) -> None:
        super().__init__(window, title, tr("&Restore"))
        self._window, self._path = window, path
        near = backups.backup_folder(path)
        columns: list[Col[Backup]] = [
            Col(tr("Taken"), lambda x: clock_time(x.taken), "left"),
            Col(tr("Occasion"), lambda x: occasion_label(x.reason), "left"),
            name_col(
                tr("Last change in it"),
                lambda x: x.state.last_change if x.state else tr("(damaged)"),
            ),
            Col(
                tr("Kept"),
                lambda x: tr("here") if x.path.parent == near else tr("second folder"),
                "left",
            ),
        ]
        self._table = Table(tr("Backups"), columns, key=lambda x: x.path, sortable=False)
        self._table.empty_text = tr("No backups were found. If you have a copy, restore from that.")
        self._table.moved.connect(lambda: self.ok.setEnabled(self._table.current is not None))
        self._table.opened.connect(self.accept)
        self._extra(tr("From another &file…")).clicked.connect(self._restore_other)

    def _extra(self, text: str) -> QPushButton:
        made = self.buttons.addButton(text, QDialogButtonBox.ButtonRole.ResetRole)
        made.setAutoDefault(False)
        return made

    def _arrange(self, *above: QWidget | QLayout) -> None:
        note = tr("Restoring keeps the file that it replaces, in this list.")
        self.lay_out(
            *above, self._table, label(note, quiet=True), grow=self._table, width=800, height=420
        )
        self._table.setFocus()

    def save(self) -> None:
        if self._table.current is None:
            raise ClubError(tr("There is no backup to restore."))
        self._window.restore(self._path, self._table.current.path)

    def _restore_other(self) -> None:
        copy = files.to_open(self, tr("Restore from a copy of the club"), files.CLUBS)
        if copy and self.attempt(lambda: self._window.restore(self._path, copy)):
            self.reject()


class LostFileDialog(RestoreDialog):
    """Offers the newest sound backup of a club that is damaged or missing."""

    def __init__(self, window: Frame, lost: LostFile) -> None:
        path = lost.path
        super().__init__(window, path, tr("The club cannot be opened"))
        cause = Notice()
        cause.say(lost.cause, *[tr("Its newest sound backup is marked below.")] * bool(lost.backup))
        self._arrange(cause)
        self._table.fill(backups.backups_of(path))
        self._table.go_to(lost.backup)
        if path.exists():
            self._extra(tr("&Open it anyway")).clicked.connect(self._open_anyway)

    def _open_anyway(self) -> None:
        try:
            self._window.open_damaged(self._path)
        except ClubError:
            self.refusal.say(tr("It is too badly damaged for that. The file is left as it is."))
        else:
            self.reject()


class BackupsDialog(RestoreDialog):
    """Shows the open club's backups, and the second folder for them."""

    def __init__(self, window: Frame) -> None:
        super().__init__(window, window.desk.path, tr("Backups"))
        self._second = label(wrap=True)
        choose, self._clear = button(tr("&Choose…"), self._choose), button(tr("&None"), self._set)
        now = self._extra(tr("&Back up now"))
        now.clicked.connect(lambda: self.attempt(self._back_up))
        for each in (choose, self._clear, now):
            each.setAutoDefault(False)
            each.setEnabled(window.desk.health.trouble is None)
        self.cancel.setText(tr("Close"))
        where = tr(
            "A backup is made on opening, after each round and before an import, in {folder}",
            folder=backups.backup_folder(self._path),
        )
        self._arrange(
            label(where, wrap=True), row(self._second, choose, self._clear, grow=self._second)
        )
        self._list()
        if window.desk.health.trouble is Trouble.DAMAGED:
            self._table.go_to(
                backups.newest_sound(self._path, window.desk.snapshot.details.backup_folder)
            )

    def _list(self) -> None:
        desk = self._window.desk
        second = desk.snapshot.details.backup_folder
        self._second.setText(
            tr("Second folder: {folder}", folder=second)
            if second
            else tr("Second folder: none. One on a stick survives the loss of this computer.")
        )
        self._clear.setVisible(bool(second))
        self._table.fill(backups.backups_of(self._path, second))
        self._table.go_to_row(0)

    def _choose(self) -> None:
        if folder := files.folder(self, tr("A second folder for backups")):
            self._set(folder)

    def _set(self, folder: Path | None = None) -> None:
        def work() -> None:
            self._window.desk.do(backups.set_second_folder, folder)
            self._show_outcome()

        self.attempt(work)

    def _back_up(self) -> None:
        try:
            self._window.desk.do(backups.back_up_now)
        finally:
            self._list()

    def _show_outcome(self) -> None:
        self._list()
        if faults := self._window.desk.health.backup_faults:
            raise ClubError(lines(*faults))
