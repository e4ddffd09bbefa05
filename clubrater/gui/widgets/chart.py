"""A sheet's chart on screen."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from clubrater.model.words import Text
from clubrater.sheets.chart import Label, Stroke, shapes
from clubrater.sheets.sheet import Chart


class ChartView(QWidget):
    def __init__(self, name: Text) -> None:
        super().__init__()
        self.setAccessibleName(str(name))
        self.setMinimumSize(260, 150)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.chart: Chart | None = None

    def show_chart(self, chart: Chart | None) -> None:
        self.chart = chart
        self.setAccessibleDescription(str(chart.description) if chart else "")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.chart is None:
            return
        palette, metrics = self.palette(), self.fontMetrics()
        ink, quiet = palette.accent().color(), palette.placeholderText().color()
        pale = QColor(ink.red(), ink.green(), ink.blue(), 48)
        pens = {
            "grid": QPen(palette.mid().color(), 0.6),
            "guide": QPen(quiet, 1.2, Qt.PenStyle.DashLine),
            "line": QPen(ink, 2),
        }
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for shape in shapes(self.chart, self.width(), self.height(), metrics.ascent()):
                if isinstance(shape, Label):
                    x = shape.left(metrics.horizontalAdvance(shape.text))
                    painter.setPen(quiet)
                    painter.drawText(QPointF(x, shape.at[1]), shape.text)
                    continue
                points = QPolygonF([QPointF(*point) for point in shape.points])
                if isinstance(shape, Stroke):
                    painter.setPen(pens[shape.kind])
                    painter.drawPolyline(points)
                else:
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(pale if shape.kind == "band" else ink)
                    painter.drawPolygon(points)
