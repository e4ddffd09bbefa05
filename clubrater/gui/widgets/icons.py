"""Icons from the Lucide set, drawn in the colours of the palette."""

from functools import cache

from PySide6.QtCore import QByteArray, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QAbstractButton, QApplication, QPushButton

from clubrater.paths import resource

_PIXELS = 64  # enough for large text at a scale of 200%
_Role = QPalette.ColorRole


@cache
def drawn(name: str, colour: str, gap: int = 0) -> QPixmap:
    shape = resource(f"icons/lucide/{name}.svg").read_bytes()
    picture = QPixmap(_PIXELS + gap, _PIXELS)
    picture.fill(Qt.GlobalColor.transparent)
    renderer = QSvgRenderer(QByteArray(shape.replace(b"currentColor", colour.encode())))
    with QPainter(picture) as painter:
        renderer.render(painter, QRectF(0, 0, _PIXELS, _PIXELS))
    return picture


def icon(name: str, colour: QColor | None = None) -> QIcon:
    return _icon(name, (colour or QApplication.palette().color(_Role.Text)).name())


@cache
def _icon(name: str, colour: str) -> QIcon:
    return QIcon(drawn(name, colour))


def give_icon(button: QAbstractButton, name: str) -> None:
    role = _Role.Base if button.property("prominent") else _Role.Text
    # Qt leaves no room between an icon and the text after it.
    gap, side = _PIXELS // 4 * isinstance(button, QPushButton), button.fontMetrics().height() + 1
    button.setIcon(QIcon(drawn(name, QApplication.palette().color(role).name(), gap)))
    button.setIconSize(QSize(side + side * gap // _PIXELS, side))
