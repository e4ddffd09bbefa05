"""Icons from the Lucide set, drawn in the colours of the palette."""

from functools import cache

from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QAbstractButton, QApplication

from clubrater.paths import resource

_PIXELS = 64  # enough for large text at a scale of 200%
_Role = QPalette.ColorRole


@cache
def drawn(name: str, colour: str) -> QPixmap:
    shape = resource(f"icons/lucide/{name}.svg").read_bytes()
    picture = QPixmap(_PIXELS, _PIXELS)
    picture.fill(Qt.GlobalColor.transparent)
    renderer = QSvgRenderer(QByteArray(shape.replace(b"currentColor", colour.encode())))
    with QPainter(picture) as painter:
        renderer.render(painter, QRectF(picture.rect()))
    return picture


def icon(name: str, colour: QColor | None = None) -> QIcon:
    return QIcon(drawn(name, (colour or QApplication.palette().color(_Role.Text)).name()))


def give_icon(button: QAbstractButton, name: str) -> None:
    on_accent = button.property("prominent")
    button.setIcon(icon(name, QApplication.palette().color(_Role.Base) if on_accent else None))
