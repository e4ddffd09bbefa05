"""Stored values keep their keys in another language, and their labels follow it."""

import gettext

import pytest

from clubrater.model.language import Language, speaking
from clubrater.model.words import Message
from clubrater.rating.analysis.interval import Verdict
from clubrater.rating.form import streak_label
from clubrater.rating.systems import SYSTEMS
from clubrater.rating.table import Block
from clubrater.rating.tiers import tier_label
from tests.rating.ledger import LOSS, WIN, Ledger, by_heading


class Marked(gettext.NullTranslations):
    def gettext(self, message):
        return f"«{message}»"

    def pgettext(self, context, message):
        return f"«{message}»"


MARKED = Language("de", Marked())


@pytest.mark.parametrize("system", SYSTEMS.values())
def test_each_tier_has_a_label_that_is_its_key_only_in_english(system):
    for tier in system.tiers:
        assert str(tier_label(tier)) == tier
        with speaking(MARKED):
            assert str(tier_label(tier)) == f"«{tier}»"


@pytest.mark.parametrize("each", [*Block, *Verdict])
def test_each_block_and_verdict_has_a_label(each):
    with speaking(MARKED):
        assert str(each.label) == f"«{each.value}»"


def test_a_streak_is_shown_with_the_languages_letter():
    assert [str(streak_label(each)) for each in ("W12", None)] == ["W12", ""]
    with speaking(MARKED):
        assert str(streak_label("W12")) == "««W»12»"


@pytest.mark.parametrize("system", SYSTEMS.values())
def test_a_legend_names_its_columns_by_keys_in_any_language(system):
    with speaking(MARKED):
        keys = [key for entry in system().legend() for key in entry.keys]
    assert keys == ["RD"] * system.has_rd + ["K", "Tier", "Form"]


def test_arithmetic_has_the_languages_decimal_sign():
    ledger = Ledger("elo")
    al, bo = ledger.player(1500), ledger.player(1500)
    ledger.period((al, bo, WIN))
    words = ledger.last_game(al).words()
    with speaking(MARKED):
        assert "(1 − 0,50) = +12,50" in by_heading(words)["«Change»"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_replay_makes_no_message_even_at_a_limit(system, monkeypatch):
    ledger = Ledger(system)
    low, other = ledger.player(101), ledger.player(101)
    unsure, strong = ledger.player(1000, rd=1000), ledger.player(3000, rd=30)
    monkeypatch.setattr(Message, "__init__", lambda *_, **__: pytest.fail("made a message"))
    ledger.period((low, other, LOSS), (unsure, strong, WIN), (unsure, strong, WIN))
    assert ledger.replay.rating_at(1, unsure) > 1000
