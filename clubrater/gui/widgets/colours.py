"""The colours that the palette has no role for."""

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication

# Light, then dark. Each has a contrast of 4.5 at least on its rows, chosen or not.
_GAIN, _LOSS = ("#0b6b35", "#7fe0a4"), ("#b3261e", "#ffa59c")
_CHOSEN, _CHOSEN_WITHOUT_KEYBOARD = ("#c4e6d8", "#234a3d"), ("#e6eae7", "#2e3331")


def _is_dark() -> bool:
    return QApplication.palette().base().color().lightness() < 128


def gain_colour(change: float) -> QColor:
    """Return green for a gain and red for a loss. The figure's own sign says the same."""
    return QColor((_GAIN if change > 0 else _LOSS)[_is_dark()])


def selection(*, with_keyboard: bool) -> QColor:
    return QColor((_CHOSEN if with_keyboard else _CHOSEN_WITHOUT_KEYBOARD)[_is_dark()])
