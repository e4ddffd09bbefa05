"""A rating change explained: a plain sentence, and the arithmetic one click below."""

import html
from collections.abc import Iterable

from PySide6.QtWidgets import QCheckBox, QFrame, QTextBrowser, QWidget

from clubrater.gui.widgets.basics import STRETCH, column, label, row
from clubrater.model.words import Text, tr
from clubrater.sheets.sheet import unbroken


class Arithmetic(QTextBrowser):
    def __init__(self, name: Text) -> None:
        super().__init__()
        self.setTabChangesFocus(True)
        self.setAccessibleName(str(name))

    def show_steps(self, steps: Iterable[tuple[Text, Text]], spacing: int = 3) -> None:
        rows = (  # not for translation
            f"<tr><td style='white-space:pre'><b>{html.escape(str(heading))}  </b></td>"
            f"<td>{html.escape(str(text))}</td></tr>"
            for heading, text in steps
        )
        table = f"<table cellspacing='{spacing}'>{''.join(rows)}</table>"  # not for translation
        self.setHtml(table)


class Card(QFrame):
    """A tinted panel for the answer that a page leads with."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("card")


class Explanation(Card):
    """Whoever lays it out places `arithmetic` too, which shows only while it is asked for."""

    def __init__(self, *buttons: QWidget) -> None:
        super().__init__()
        self._headline, self.arithmetic = label(wrap=True), Arithmetic(tr("Arithmetic"))
        self.wanted = QCheckBox(tr("Show the ari&thmetic"))
        layout = column(self._headline, row(self.wanted, STRETCH, *buttons))
        layout.setContentsMargins(10, 6, 10, 6)
        layout.setSpacing(3)
        self.setLayout(layout)
        self.arithmetic.hide()

    def keep_room(self, lines: int) -> None:
        self._headline.setMinimumHeight(lines * self._headline.fontMetrics().lineSpacing())

    def put(self, headline: Text, steps: Iterable[tuple[Text, Text]]) -> None:
        self._headline.setText(unbroken(headline))
        self.arithmetic.show_steps(steps)
