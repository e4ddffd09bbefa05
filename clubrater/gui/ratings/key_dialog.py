"""What the rating list's columns mean, and how its system works."""

from PySide6.QtWidgets import QDialogButtonBox, QTabWidget, QWidget

from clubrater.gui.parts.arithmetic import Arithmetic
from clubrater.gui.widgets.forms import Dialog
from clubrater.model.words import msg, msg_as, sentences, tr
from clubrater.rating.table import RatingTable

STREAK_MEANS = msg("The latest run of equal results: W5 is five wins, D a draw and L a loss.")
_ONLY_PLAY = msg(
    "It counts the games since then, and any adjustment, marked *. A correction or a change of "
    "rules moves the rating, but is not counted."
)


class KeyDialog(Dialog):
    def __init__(self, parent: QWidget, table: RatingTable) -> None:
        system = table.rules.system
        super().__init__(parent, tr("How ratings work: {system}", system=system.title), tr("Close"))
        columns = [
            (msg_as("rating", "Change"), sentences(table.change_meaning, _ONLY_PLAY)),
            (msg("Streak"), STREAK_MEANS),
            *((entry.term, entry.meaning) for entry in system.legend()),
        ]
        tabs = QTabWidget()
        parts = {tr("The columns"): columns, tr("The system"): system.how_it_works()}
        for title, paragraphs in parts.items():
            words = Arithmetic(title)
            words.show_steps(paragraphs, spacing=10)
            tabs.addTab(words, title)
        self.lay_out(tabs, grow=tabs, width=720, height=420)
        self.buttons.setStandardButtons(QDialogButtonBox.StandardButton.NoButton)

    def save(self) -> None:
        """There is nothing to save: the one button only closes it."""
