"""How the window and the club's owner work together."""

import gc

import pytest

from clubrater.club.owner import Owner


@pytest.fixture
def at_the_boards(director, sample):
    director.open(sample)
    director.field("Boards").setFocus()
    return director


def test_a_result_is_one_change_and_two_questions(at_the_boards, monkeypatch):
    jobs = []

    def count(way):
        usual = getattr(Owner, way)
        monkeypatch.setattr(Owner, way, lambda *given: jobs.append(way) or usual(*given))

    count("ask"), count("do")
    at_the_boards.type("5")
    at_the_boards.settle()
    assert jobs == ["do", "ask", "ask"]  # the boards first, and then the standings


def test_nothing_of_qts_is_left_for_the_owners_thread_to_collect(at_the_boards, monkeypatch):
    """PySide has the main thread delete a widget. Any other object needs a parent."""
    from PySide6.QtCore import QObject
    from PySide6.QtWidgets import QWidget
    from shiboken6 import Shiboken

    from tests.gui.tour import tour

    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        assert len(list(tour(at_the_boards, monkeypatch))) > 20
        at_the_boards.window.close_club()
        at_the_boards.settle()
        gc.collect()
        alive = [x for x in gc.garbage if isinstance(x, QObject) and Shiboken.isValid(x)]
        assert [x for x in alive if Shiboken.ownedByPython(x) and not isinstance(x, QWidget)] == []
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
