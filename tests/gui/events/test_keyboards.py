"""Result keys on other keyboards. The scan codes are those of X11, which are 8 above a PC's own."""

import pytest

from tests.support import HEADER, TODAY

ONE, FIVE, SIX, ZERO, P, F, Z = 10, 14, 15, 19, 33, 41, 52


@pytest.mark.parametrize(
    ("strokes", "result"),
    [
        ([(ONE, "+")], "1–0"),  # Czech
        ([(ZERO, "é")], "0–1"),
        ([(FIVE, "ř")], "½–½"),
        ([(ONE, "&")], "1–0"),  # French
        ([(FIVE, "(")], "½–½"),
        ([(ZERO, "à"), (SIX, "-"), (ONE, "&")], "0–1"),
        ([(Z, "w")], "1–0"),
        ([(F, "а"), (ZERO, "0")], "−/+"),  # Russian
        ([(P, "з")], "postponed"),
        ([(ZERO, "=", "shifted")], "½–½"),  # German
    ],
)
def test_a_result_goes_by_the_key(director, club, take_in, monkeypatch, strokes, result):
    from PySide6.QtCore import QEvent, Qt
    from PySide6.QtGui import QKeyEvent
    from PySide6.QtWidgets import QApplication

    take_in(f"{HEADER}{TODAY},Cup,1,Al,Bo,\n{TODAY},Cup,1,Cy,Di,\n")
    director.open(club)
    monkeypatch.setattr("clubrater.gui.events.boards.keyboards._SYSTEM", "linux")
    for code, text, *shifted in strokes:
        held = Qt.KeyboardModifier.ShiftModifier if shifted else Qt.KeyboardModifier.NoModifier
        event = QKeyEvent(QEvent.Type.KeyPress, ord(text.upper()), held, code, 0, 0, text)
        QApplication.sendEvent(director.field("Boards"), event)
    assert director.results() == [result, ""]
