"""The projector's buttons: always in sight, and too quiet to distract the room."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QToolButton

from clubrater.gui.projector.slides import GROUND, QUIET, STRIPE
from clubrater.gui.widgets.basics import icon_button
from clubrater.gui.widgets.icons import icon
from clubrater.model.words import tr

_STYLE = f"""
QToolButton {{ background: {GROUND}; color: {QUIET}; border: 1px solid #46524e; padding: 4px 8px; }}
QToolButton:hover {{ background: {STRIPE}; border-color: {QUIET}; }}
"""  # not for translation


def control(picture: str, name: str, key: str, clicked: Callable[[], object]) -> QToolButton:
    made = icon_button(picture, name, clicked)
    made.setStyleSheet(_STYLE)
    made.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # each has a key of its own
    made.setToolTip(tr("{action} ({key})", action=name, key=key))
    show_picture(made, picture)
    return made


def show_picture(button: QToolButton, picture: str) -> None:
    button.setIcon(icon(picture, QColor(QUIET)))
