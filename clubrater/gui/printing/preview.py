"""A PDF on screen, with its zoom."""

from enum import Enum, auto

from PySide6.QtCore import QBuffer, QByteArray, QMargins, QPoint, QPointF, QSizeF, Qt, Signal
from PySide6.QtGui import QGuiApplication, QMouseEvent, QPalette, QResizeEvent, QWheelEvent
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPdfWidgets import QPdfView
from PySide6.QtWidgets import QWidget

from clubrater.gui.widgets.basics import STRETCH, action, button, icon_button, label, row
from clubrater.model.words import tr

_STEPS = (0.15, 0.25, 0.35, 0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 3.0)
_LEGIBLE = 0.7  # at a smaller zoom, a whole page is only good for a look at its layout
_MARGIN = 8
_NOTCH = 120  # of a wheel; a touch pad sends parts of one


class Fit(Enum):
    PAGE = auto()
    WIDTH = auto()
    BEST = auto()  # the whole page where it can then be read, and else its width


class Preview(QPdfView):
    """Qt's own fitting is not used: it has no zoom to step from, and sizes each page apart."""

    moved = Signal()  # the zoom or the page

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Preview"))
        self.data, self._turned = b"", 0
        self._fit: Fit | None = Fit.BEST
        self._held: QPoint | None = None  # where the mouse has hold of the page
        self.viewport().setCursor(Qt.CursorShape.OpenHandCursor)
        self._buffer = QBuffer(self)
        self.setDocument(QPdfDocument(self))
        self.setPageMode(QPdfView.PageMode.MultiPage)
        self.setDocumentMargins(QMargins(*[_MARGIN] * 4))
        self.setPageSpacing(_MARGIN)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # or fitting wavers
        palette = self.palette()
        palette.setBrush(QPalette.ColorRole.Dark, palette.mid())
        self.setPalette(palette)
        self.pageNavigator().currentPageChanged.connect(self.moved)

    @property
    def page(self) -> int:
        """The page in view, from 0."""
        return min(self.pageNavigator().currentPage(), max(0, self.document().pageCount() - 1))

    def show_pdf(self, data: bytes) -> None:
        self.data = data
        self.document().close()
        self._buffer.close()
        self._buffer.setData(QByteArray(data))
        self._buffer.open(QBuffer.OpenModeFlag.ReadOnly)
        self.document().load(self._buffer)
        self._refit()
        self.verticalScrollBar().setValue(0)
        self.moved.emit()

    def turn(self, by: int) -> None:
        if 0 <= self.page + by < self.document().pageCount():
            self.pageNavigator().jump(self.page + by, QPointF())

    def fit(self, how: Fit) -> None:
        page, self._fit = self.page, how
        self._refit()
        if how is Fit.PAGE:
            heights = (self._size_of(n).height() * self.zoomFactor() for n in range(page))
            self.verticalScrollBar().setValue(sum(round(each) + _MARGIN for each in heights))

    def next_zoom(self, by: int) -> float | None:
        """Return the next step in or out, if there is one."""
        further = (step for step in _STEPS[::by] if (step - self.zoomFactor()) * by > 0.03)
        return next(further, None)

    def zoom(self, by: int, at: QPoint | None = None) -> None:
        if factor := self.next_zoom(by):
            self._fit = None
            self._zoom_to(factor, at)

    def _size_of(self, page: int) -> QSizeF:
        """Return the page's pixels at 100%."""
        dots = QGuiApplication.primaryScreen().logicalDotsPerInch()
        return self.document().pagePointSize(page) * (dots / 72)

    def _refit(self) -> None:
        sizes = [self._size_of(page) for page in range(self.document().pageCount())]
        if not (self._fit and sizes):
            return
        room, edges = self.maximumViewportSize(), 2 * _MARGIN + 1
        width = (room.width() - edges) / max(size.width() for size in sizes)
        page = min(width, (room.height() - edges) / max(size.height() for size in sizes))
        whole = self._fit is Fit.PAGE or (self._fit is Fit.BEST and page >= _LEGIBLE)
        self._zoom_to(max(_STEPS[0], page if whole else width))

    def _zoom_to(self, factor: float, at: QPoint | None = None) -> None:
        """Zoom, and keep what is at that point of the view there: by default, its top left."""
        down, across = self.verticalScrollBar(), self.horizontalScrollBar()
        at, growth = at or QPoint(), factor / self.zoomFactor()
        pages = map(self._size_of, range(self.document().pageCount()))
        width = max((size.width() for size in pages), default=0) * self.zoomFactor()
        beside = max(0, self.viewport().width() - width) / 2  # a narrow page is centred
        top = (down.value() + at.y()) * growth - at.y()
        left = (across.value() + at.x() - beside) * growth - at.x()
        self.setZoomFactor(factor)
        down.setValue(round(top))
        across.setValue(round(left))
        self.moved.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._refit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held = event.position().toPoint()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held is None or not event.buttons():
            return
        at = event.position().toPoint()
        by, self._held = self._held - at, at
        for bar, step in ((self.horizontalScrollBar(), by.x()), (self.verticalScrollBar(), by.y())):
            bar.setValue(bar.value() + step)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            super().wheelEvent(event)
            return
        self._turned += event.angleDelta().y()
        if abs(self._turned) >= _NOTCH:
            self.zoom(1 if self._turned > 0 else -1, event.position().toPoint())
            self._turned = 0


class PreviewBar(QWidget):
    """The buttons that turn a preview's pages and zoom it."""

    def __init__(self, preview: Preview) -> None:
        super().__init__()
        self._preview, self._page, self._zoom = preview, label(), label()
        self._back = icon_button("chevron-left", tr("Page before"), lambda: preview.turn(-1))
        self._on = icon_button("chevron-right", tr("Next page"), lambda: preview.turn(1))
        zoom_out = icon_button("zoom-out", tr("Zoom out"), lambda: preview.zoom(-1))
        zoom_in = icon_button("zoom-in", tr("Zoom in"), lambda: preview.zoom(1))
        width = icon_button("move-horizontal", tr("Page width"), lambda: preview.fit(Fit.WIDTH))
        whole = button(tr("Whole page"), lambda: preview.fit(Fit.PAGE))
        self._zoom.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._zoom.setMinimumWidth(self.fontMetrics().horizontalAdvance("000%"))
        bar = row(
            self._back, self._page, self._on, STRETCH, zoom_out, self._zoom, zoom_in, width, whole
        )
        bar.setSpacing(4)
        self.setLayout(bar)
        for pressed, keys in ((zoom_in, "+ ="), (zoom_out, "-")):
            shortcut = action(preview, pressed.toolTip(), pressed.click, keys)
            shortcut.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        action(self, tr("Zoom in"), zoom_in.click, "Ctrl++ Ctrl+=")
        action(self, tr("Zoom out"), zoom_out.click, "Ctrl+-")
        preview.moved.connect(self._follow)

    def _follow(self) -> None:
        page, pages = self._preview.page + 1, self._preview.document().pageCount()
        self._page.setText(tr("{page} of {pages}", page=page, pages=pages))
        self._zoom.setText(tr("{zoom:.0%}", zoom=self._preview.zoomFactor()))
        for each in (self._back, self._on):
            each.setEnabled(pages > 1)
