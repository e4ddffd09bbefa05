import pytest

from clubrater.gui.events.boards.result_keys import ResultKeys


def boards(typed):
    keys, results = ResultKeys(), []
    for stroke in map(keys.press, typed):
        if stroke.result:
            results[len(results) - stroke.amends :] = [stroke.result.value]
    return " ".join(results)


@pytest.mark.parametrize(
    ("typed", "entered"),
    [
        ("105=", "1-0 0-1 1/2-1/2 1/2-1/2"),
        ("WlDp", "1-0 0-1 1/2-1/2 postponed"),
        ("f1f0ff1", "+/- -/+ -/- 1-0"),
        ("1-00-11/2-1/21", "1-0 0-1 1/2-1/2 1-0"),
        ("1 - 0 0:1 ½-½ 0,5:0,5 1/2 0", "1-0 0-1 1/2-1/2 1/2-1/2 1/2-1/2 0-1"),
        ("0-0+/-", "-/- +/-"),
        ("1-1", "1-0"),
        ("f5x", ""),
    ],
)
def test_keys_and_habits_enter_one_result_a_board(typed, entered):
    assert boards(typed) == entered
