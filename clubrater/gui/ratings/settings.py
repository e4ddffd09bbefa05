"""A rating list's settings, as its system declares them."""

from PySide6.QtWidgets import QDialogButtonBox, QWidget

from clubrater.club.ratings import ratings
from clubrater.gui.desk import Desk
from clubrater.gui.widgets.basics import label
from clubrater.gui.widgets.forms import Dialog
from clubrater.gui.widgets.settings_form import SettingsForm
from clubrater.model.words import tr
from clubrater.rating.systems import Ranking, system_named


class SettingsDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        self._desk, self._list = desk, desk.rating_list
        system = system_named(self._list.system)
        super().__init__(parent, tr("{system} settings", system=system.title))
        self._form = SettingsForm(self._list.settings, system, Ranking)
        note = label(
            tr("Every rating is worked out again from the first game. Undo takes it back."),
            quiet=True,
        )
        self.lay_out(label(system.summary, wrap=True), self._form, note, width=780)
        defaults = self.buttons.addButton(QDialogButtonBox.StandardButton.RestoreDefaults)
        defaults.clicked.connect(lambda: self._form.put({}))

    def save(self) -> None:
        self._desk.do(ratings.set_rules, self._list.id, self._list.system, self._form.values)
