"""A PDF on screen."""

from PySide6.QtCore import QBuffer, QByteArray
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPdfWidgets import QPdfView

from clubrater.model.words import tr


class Preview(QPdfView):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Preview"))
        self.data = b""
        self._buffer = QBuffer(self)
        self.setDocument(QPdfDocument(self))
        self.setPageMode(QPdfView.PageMode.MultiPage)
        self.setZoomMode(QPdfView.ZoomMode.FitToWidth)

    def show_pdf(self, data: bytes) -> None:
        self.data = data
        self.document().close()
        self._buffer.close()
        self._buffer.setData(QByteArray(data))
        self._buffer.open(QBuffer.OpenModeFlag.ReadOnly)
        self.document().load(self._buffer)
        self.verticalScrollBar().setValue(0)
