import random
from collections import Counter

import pytest

from clubrater.exchange.reading import Choices, read
from clubrater.model.result import RATED_SCORES, Result
from tests.exchange import layouts
from tests.exchange.layouts import LISTS, WITH_COLOURS, WITHOUT_COLOURS, Board, Event

SEEDS = range(25)


def read_back(layout, seed):
    """Return a random event, and how its layout is read, first unaided and then as previewed."""
    dice = random.Random(seed)
    event = Event(dice)
    written = layout(event)
    text = written if isinstance(written, str) else layouts.as_text(written, dice)
    reading = read(text, Choices())
    assert (reading.refusal, list(reading.problems)) == (None, []), text
    fields = {column.index: column.field for column in reading.layout.columns if column.field}
    assert read(text, Choices(fields=fields)).games == reading.games, text
    return event, reading, text


def boards(reading):
    scores = {**RATED_SCORES, Result.BYE: 1, Result.FULL_BYE: 1}
    return [
        Board(game.round, game.white.name, game.black and game.black.name, scores[game.result])
        for game in reading.games
    ]


def colourless(found):
    return Counter(
        (b.round, frozenset([(b.white, b.score), (b.black, 1 - b.score)])) for b in found
    )


@pytest.mark.parametrize("layout", LISTS)
def test_a_list_gives_each_board_with_its_round_and_date(layout):
    for seed in SEEDS:
        event, reading, text = read_back(layout, seed)
        assert Counter(boards(reading)) == Counter(event.boards), text
        assert [game.date for game in reading.games] == [b.date for b in boards(reading)], text


@pytest.mark.parametrize("layout", WITH_COLOURS + WITHOUT_COLOURS)
def test_a_crosstable_gives_each_board_and_each_rating(layout):
    for seed in SEEDS:
        event, reading, text = read_back(layout, seed)
        compared = Counter if layout in WITH_COLOURS else colourless
        assert compared(boards(reading)) == compared(event.boards), text
        assert {m.member.name: m.opening.rating for m in reading.members} == event.ratings, text
        said = " ".join(map(str, reading.notes))
        assert ("colours" in said, "total" in said) == (layout in WITHOUT_COLOURS, False), text


def test_a_grid_gives_each_game():
    for seed in SEEDS:
        event, reading, text = read_back(layouts.all_play_all, seed)
        played = (game._replace(round=None) for game in event.games)
        assert colourless(boards(reading)) == colourless(played), text
