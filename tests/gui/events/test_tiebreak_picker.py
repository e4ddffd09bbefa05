import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLineEdit, QMenu, QPushButton, QTableView

from clubrater.gui.events.settings.tiebreak_picker import TiebreakPicker
from clubrater.tournament.standings.standings import TIEBREAKS

SWISS = ("BH/C1", "BH", "SB", "DE")


@pytest.fixture
def picker(qtbot):
    made = TiebreakPicker()
    qtbot.addWidget(made)
    made.put("", SWISS)
    with qtbot.waitActive(made):
        made.show()
        made.activateWindow()
    return made


def click(qtbot, picker, text):
    [found] = [each for each in picker.findChildren(QPushButton) if each.text() == text]
    qtbot.mouseClick(found, Qt.MouseButton.LeftButton)


def offered(picker):
    return {item.text(): item for menu in picker.findChildren(QMenu) for item in menu.actions()}


def test_the_default_is_shown_by_name_and_stays_blank(picker):
    model = picker.findChild(QTableView).model()
    assert [model.index(2, column).data() for column in range(3)] == [
        "3",
        "Sonneborn-Berger",
        "Each opponent's score times the points made against them.",
    ]
    assert picker.text == ""
    assert picker.height() <= 150
    assert {str(each.title) for each in TIEBREAKS.values()} <= offered(picker).keys()


def test_tiebreaks_are_added_moved_and_removed_by_mouse(qtbot, picker):
    click(qtbot, picker, "Remove")
    offered(picker)["Wins"].trigger()
    offered(picker)["Wins"].trigger()
    click(qtbot, picker, "Move up")
    assert picker.text == "BH, SB, WIN, DE"
    for _ in range(5):
        click(qtbot, picker, "Remove")
    assert picker.text == "none"
    click(qtbot, picker, "The usual")
    assert picker.text == ""


def test_tiebreaks_are_moved_and_removed_by_keys(qtbot, picker):
    table = picker.findChild(QTableView)
    table.setFocus()
    qtbot.keyClick(table, Qt.Key.Key_Down, Qt.KeyboardModifier.ControlModifier)
    assert picker.text == "BH, BH/C1, SB, DE"
    qtbot.keyClick(table, Qt.Key.Key_Delete)
    assert picker.text == "BH, SB, DE"


def test_a_rare_variant_is_kept_and_can_be_added_by_its_code(picker):
    picker.put("ks/l+1", SWISS)
    assert picker.text == "ks/l+1"
    offered(picker)["Another, by FIDE's code…"].trigger()
    dialog = picker.findChild(QDialog)
    for code, stays_open in (("XX", True), ("bh-c3", False)):
        dialog.findChild(QLineEdit).setText(code)
        dialog.accept()
        assert dialog.isVisible() == stays_open
    assert picker.text == "KS/L+1, BH/C3"
