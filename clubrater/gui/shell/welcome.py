"""The page shown while no club is open."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QGridLayout, QWidget

from clubrater.gui import preferences
from clubrater.gui.widgets.basics import STRETCH, button, column, label, panel, row
from clubrater.gui.widgets.table import Col, Table, name_col
from clubrater.model.words import tr
from clubrater.paths import resource

Act = Callable[[], object]


class Welcome(QWidget):
    def __init__(
        self, new: Act, choose: Act, import_file: Act, sample: Act, reopen: Callable[[Path], object]
    ) -> None:
        super().__init__()
        icon = label()
        icon.setPixmap(QIcon(str(resource("icons/clubrater.svg"))).pixmap(72, 72))
        title = column(
            label("clubrater", scale=2.4),
            label(tr("Pairings, results, ratings and sheets for the noticeboard."), quiet=True),
        )
        ways = (
            (button(tr("&New club…"), new, prominent=True), tr("Start with an empty club.")),
            (
                button(tr("&Open a club…"), choose),
                tr("A club is one file, which you can copy to a stick."),
            ),
            (
                button(tr("&Import a spreadsheet…"), import_file),
                tr("Members or games. Or drop the file here, or paste its cells."),
            ),
            (
                button(tr("&Try the sample club"), sample),
                tr("A season of invented games to look around in."),
            ),
        )
        grid = QGridLayout()
        grid.setSpacing(12)
        for line, (way, meaning) in enumerate(ways):
            way.setMinimumHeight(34)
            grid.addWidget(way, line, 0)
            grid.addWidget(label(meaning, quiet=True), line, 1)
        self.setFocusProxy(ways[0][0])

        columns: list[Col[Path]] = [
            name_col(tr("Recent clubs"), lambda path: path.stem),
            name_col(tr("Folder"), lambda path: str(path.parent)),
        ]
        recent = Table(tr("Recent clubs"), columns, key=str, sortable=False)
        recent.fill(preferences.recent_clubs())
        recent.opened.connect(lambda: reopen(recent.rows[recent.currentIndex().row()]))
        recent.setMaximumHeight(190)
        middle = column(STRETCH, row(icon, title, grow=title), grid, recent, STRETCH)
        middle.setSpacing(22)
        self.setLayout(row(STRETCH, panel(middle), STRETCH))
        recent.setVisible(bool(recent.rows))
