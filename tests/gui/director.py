"""Drives the window as a person does: by keys, and by the labels on things."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDialog,
    QLabel,
    QListWidget,
    QPlainTextEdit,
    QRadioButton,
    QTabWidget,
    QTextEdit,
    QWidget,
)

from clubrater.gui import files
from clubrater.gui.shell.window import MainWindow
from tests.support import pdf_text


class Director:
    def __init__(self, qtbot, monkeypatch):
        self.qtbot, self._monkeypatch = qtbot, monkeypatch
        self.window = MainWindow()
        self.window.resize(1366, 740)
        self.window.show()
        self.settle()

    def leave(self):
        for dialog in self.window.findChildren(QDialog):
            dialog.close()
        self.window.close()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @property
    def front(self):
        return QApplication.activeModalWidget() or self.window

    def settle(self):
        """Give the keyboard to the front window, as a window manager would."""
        QApplication.processEvents()
        if not self.front.isActiveWindow():
            self.front.activateWindow()
            self.qtbot.waitUntil(self.front.isActiveWindow)

    def open(self, club):
        self.window.open_club(club.path)
        self.settle()

    def _target(self):
        return QApplication.activePopupWidget() or QApplication.focusWidget() or self.front

    def press(self, *keys):
        for key in keys:
            chord = QKeySequence(key)[0]
            QTest.keyClick(self._target(), chord.key(), chord.keyboardModifiers())
            self.settle()

    def type(self, text):
        """Type the text. A line break is the Enter key."""
        for letter in text:
            if letter == "\n":
                self.press("Return")
            elif letter.isascii():
                QTest.keyClicks(self._target(), letter)
            else:
                event = QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, letter)
                QApplication.sendEvent(self._target(), event)
            self.settle()

    def visible(self, kind):
        return [widget for widget in self.front.findChildren(kind) if widget.isVisible()]

    def field(self, name):
        [found] = [w for w in self.visible(QWidget) if w.accessibleName() == name]
        return found

    def fill(self, name, text):
        self.field(name).setFocus()
        self.field(name).selectAll()
        self.press("Del")
        self.type(text)

    def set_date(self, name, day):
        self.field(name).day = day

    def choose(self, name, text):
        box = self.field(name)
        if isinstance(box, QListWidget):
            box.setCurrentItem(box.findItems(text, Qt.MatchFlag.MatchExactly)[0])
        elif choices := box.findChildren(QRadioButton):
            next(each for each in choices if each.text() == text).click()
        else:
            assert isinstance(box, QComboBox)
            index = box.findText(text, Qt.MatchFlag.MatchStartsWith)
            assert index >= 0, text
            box.setCurrentIndex(index)
            box.activated.emit(index)
        self.settle()

    def click(self, text):
        buttons = [x for x in self.visible(QAbstractButton) if x.objectName() != "page"]
        names = {each: (each.text() or each.accessibleName()).replace("&", "") for each in buttons}
        fitting = [each for each in buttons if names[each].startswith(text)]
        exact = [each for each in fitting if names[each].rstrip("…") == text]
        # An empty table repeats the button that fills it.
        found = (exact or fitting)[0]
        assert len({names[each] for each in exact or fitting}) == 1, text
        assert found.isEnabled()
        found.click()
        self.settle()

    def tab(self, text):
        [tabs] = self.visible(QTabWidget)
        titles = [tabs.tabText(n).replace("&", "") for n in range(tabs.count())]
        tabs.setCurrentIndex(titles.index(text))
        self.settle()

    def menu(self, text):
        actions = self.window.findChildren(QAction)
        found = next(a for a in actions if a.text().replace("&", "").startswith(text))
        assert found.isEnabled()
        found.trigger()
        self.settle()

    def will_pick(self, path):
        """Set the answer to the system's next file dialog."""
        for dialog in ("to_open", "to_save"):
            self._monkeypatch.setattr(files, dialog, lambda *_: path)

    def table(self, name, *headings):
        """Return the rows as shown, or only those columns of them."""
        model = self.field(name).model()
        titles = [
            model.headerData(n, Qt.Orientation.Horizontal) for n in range(model.columnCount())
        ]
        places = [n for want in headings for n, title in enumerate(titles) if title == want]
        return [
            tuple(model.index(row, n).data() for n in places or range(len(titles)))
            for row in range(model.rowCount())
        ]

    def point_at(self, table, text):
        """Put the cursor on the first row that has that text in a cell."""
        view = self.field(table)
        view.go_to_row(next(n for n, row in enumerate(self.table(table)) if text in row))
        view.setFocus()

    @property
    def sees(self):
        texts = [label.text() for label in self.visible(QLabel)]
        texts += [b.text().replace("&", "") for b in self.visible(QAbstractButton)]
        texts += [
            box.toPlainText() for kind in (QPlainTextEdit, QTextEdit) for box in self.visible(kind)
        ]
        return "\n".join([*texts, self.window.status.text()])

    @property
    def preview(self):
        return pdf_text(self.field("Preview").data)

    def new_event(self, name, kind, settings=None, day=None, sections=""):
        """Create an event. `settings` are by tab, and then by label."""
        self.press("Ctrl+1", "Ctrl+N")
        self.type(name)
        self.choose("Kind", kind)
        self.fill("Sections", sections)
        if day:
            self.set_date("First round", day)
        for tab, fields in (settings or {}).items():
            self.tab(tab)
            for label, value in fields.items():
                if value is True:
                    self.field(label).setChecked(True)
                else:
                    (self.choose if isinstance(self.field(label), QComboBox) else self.fill)(
                        label, value
                    )
        self.click("Create")

    def results(self):
        return [result for (result,) in self.table("Boards", "Result")]
