"""A rating list's settings, as its system declares them."""

from PySide6.QtWidgets import QDialogButtonBox, QLineEdit, QTabWidget, QWidget

from clubrater.club.ratings import ratings
from clubrater.gui.desk import Desk
from clubrater.gui.widgets.basics import label
from clubrater.gui.widgets.forms import Dialog
from clubrater.gui.widgets.settings_form import SettingsForm
from clubrater.model.settings import declared
from clubrater.model.words import tr
from clubrater.rating.systems import NEWCOMER_SETTINGS, Ranking, system_named


class SettingsDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        self._desk, self._list = desk, desk.rating_list
        system, values = system_named(self._list.system), self._list.settings
        super().__init__(parent, tr("{system} settings", system=system.title))
        others = declared(system).keys() - NEWCOMER_SETTINGS
        self._forms = {
            tr("Newcomers"): SettingsForm(values, system, leave_out=others),
            tr("Games"): SettingsForm(values, system, leave_out=NEWCOMER_SETTINGS),
            tr("Who is ranked"): SettingsForm(values, Ranking),
        }
        tabs = QTabWidget()
        for title, form in self._forms.items():
            tabs.addTab(form, title)
        note = tr(
            "The usual settings suit most clubs. After a change every rating is worked out again "
            "from the first game, and Undo takes it back."
        )
        self.lay_out(tabs, label(note, quiet=True, wrap=True), grow=tabs, width=800)
        usual = self.buttons.addButton(tr("&Usual settings"), QDialogButtonBox.ButtonRole.ResetRole)
        usual.clicked.connect(self._restore)
        next(iter(self._forms.values())).findChildren(QLineEdit)[0].setFocus()

    def _restore(self) -> None:
        for form in self._forms.values():
            form.put({})

    def save(self) -> None:
        for form in self._forms.values():
            form.check()
        values = {key: value for form in self._forms.values() for key, value in form.values.items()}
        self._desk.do(ratings.set_rules, self._list.id, self._list.system, values)
