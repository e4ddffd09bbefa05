"""Asking whether the ratings already include the games."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QRadioButton

from clubrater.club.transfer.import_report import RatingsQuestion
from clubrater.gui.widgets.basics import column, label, literal
from clubrater.model.words import msg, tr, tr_n


class QuestionBox(QFrame):
    """It starts without an answer, since either guess would spoil some club's ratings."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("notice")
        self._text, self._yes, self._no = label(scale=1, wrap=True), QRadioButton(), QRadioButton()
        layout = column(self._text, self._yes, self._no)
        layout.setContentsMargins(8, 6, 8, 6)
        layout.setSpacing(3)
        self.setLayout(layout)
        self.hide()
        for answer in (self._yes, self._no):
            answer.clicked.connect(self.changed)

    @property
    def is_open(self) -> bool:
        return not (self.isHidden() or self._yes.isChecked() or self._no.isChecked())

    @property
    def is_yes(self) -> bool:
        return self._yes.isChecked() and not self.isHidden()

    def take_focus(self) -> None:
        self._yes.setFocus()

    def ask(self, question: RatingsQuestion | None) -> None:
        self.setVisible(question is not None)
        if question is None:
            return
        games, first, last, name, before, after = question
        when = (
            msg("on {day}", day=first)
            if first == last
            else msg("from {first} to {last}", first=first, last=last)
        )
        self._text.setText(
            tr_n(
                "Do the players' ratings already include the game played {when}?",
                "Do the players' ratings already include the {count} games played {when}?",
                games,
                when=when,
            )
        )
        if self.is_yes and self._yes.text():
            return  # as history they move nobody, so the example stays
        name = literal(name[:30])
        self._yes.setText(
            tr(
                "&Yes: keep the games as history. {name} stays at {rating}.",
                name=name,
                rating=before,
            )
        )
        self._no.setText(
            tr(
                "&No: rate the games now. {name} goes from {before} to {after}.",
                name=name,
                before=before,
                after=after,
            )
            if before != after
            else tr("&No: rate the games now.")
        )
