import datetime as dt
import gettext
from pathlib import Path

import pytest

from clubrater.model.language import Language, speaking
from clubrater.model.words import NOTHING, lines, msg, msg_as, msg_n, restored, sentences, verbatim

DAY = dt.date(2026, 9, 1)
GERMAN_SIGNS = Language("de", gettext.NullTranslations())


@pytest.mark.parametrize(
    ("text", "value", "english", "german"),
    [
        ("{x}", DAY, "1 September 2026", "1. September 2026"),
        ("{x:short}", DAY, "1 Sep 2026", "01.09.2026"),
        ("{x}", 1850, "1850", "1850"),
        ("{x:,}", 7089, "7,089", "7.089"),
        ("{x:.2f}", 0.5, "0.50", "0,50"),
        ("{x:whole}", 12.5, "13", "13"),
        ("{x:signed1}", -3.25, "−3.3", "−3,3"),
        ("{x:points}", 3.5, "3½", "3½"),
        ("{x}", ["A", "B", "C"], "A, B and C", "A, B und C"),
        ("{x:or}", ["A", "B"], "A or B", "A oder B"),
    ],
)
def test_an_argument_is_written_in_the_language_being_spoken(text, value, english, german):
    message = msg(text, x=value)
    with speaking(GERMAN_SIGNS):
        assert (str(message), message.english) == (german, english)


def test_a_count_picks_its_form_and_has_a_separator():
    forms = [str(msg_n("{count} game", "{count} games", n)) for n in (0, 1, 7089)]
    assert forms == ["0 games", "1 game", "7,089 games"]


def test_a_users_text_is_never_read_as_a_template():
    assert (
        str(msg("Add {name} to {event}", name="{event}", event="{x.y}")) == "Add {event} to {x.y}"
    )


@pytest.mark.parametrize(
    "message",
    [
        NOTHING,
        verbatim("Pair round 1"),
        verbatim('["only text",{}]'),
        msg_as("section", "Open"),
        sentences(msg("On {day}.", day=DAY), msg_n("{count} game", "{count} games", 2), "Łucja"),
    ],
)
def test_a_message_is_stored_with_its_arguments(message):
    assert restored(message.stored()) == message


def test_a_path_is_stored_as_its_text():
    assert str(restored(msg("In {folder}", folder=Path("stick")).stored())) == "In stick"


@pytest.mark.parametrize(
    "stored", ['["Add', '["Add {name}",{}]', '["{x:9999999}",{"x":1}]', '["a",{"x":null}]', '["a"]']
)
def test_a_damaged_message_is_noticed_when_it_is_read(stored):
    with pytest.raises(ValueError):
        restored(stored)


def test_only_a_front_names_the_option_that_a_message_asks_for():
    message = lines("Two rows.", msg("Give a date.").asking_for("date"))
    assert str(message) == "Two rows.\nGive a date."
    assert message.written(lambda text, option: f"{text} <{option}>").endswith("date. <date>")
