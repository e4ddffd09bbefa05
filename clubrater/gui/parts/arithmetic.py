"""A game's arithmetic, step by step."""

import html
from collections.abc import Iterable

from PySide6.QtWidgets import QTextBrowser


class Arithmetic(QTextBrowser):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setTabChangesFocus(True)
        self.setAccessibleName(name)

    def show_steps(self, steps: Iterable[tuple[str, str]]) -> None:
        rows = (
            f"<tr><td style='white-space:pre'><b>{html.escape(heading)}  </b></td>"
            f"<td>{html.escape(text)}</td></tr>"
            for heading, text in steps
        )
        self.setHtml(f"<table cellspacing='3'>{''.join(rows)}</table>")
