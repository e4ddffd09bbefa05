"""A game's arithmetic, step by step."""

import html
from collections.abc import Iterable

from PySide6.QtWidgets import QTextBrowser

from clubrater.model.words import Text


class Arithmetic(QTextBrowser):
    def __init__(self, name: Text) -> None:
        super().__init__()
        self.setTabChangesFocus(True)
        self.setAccessibleName(str(name))

    def show_steps(self, steps: Iterable[tuple[Text, Text]]) -> None:
        rows = (  # not for translation
            f"<tr><td style='white-space:pre'><b>{html.escape(str(heading))}  </b></td>"
            f"<td>{html.escape(str(text))}</td></tr>"
            for heading, text in steps
        )
        self.setHtml(f"<table cellspacing='3'>{''.join(rows)}</table>")  # not for translation
