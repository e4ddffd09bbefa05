"""A table of games as plain records, and back."""

import datetime as dt
import re
from collections.abc import Callable, Sequence
from itertools import compress
from typing import NamedTuple

from clubrater.exchange.cells.titles import ROUND_WORDS
from clubrater.exchange.dates import read_dates
from clubrater.exchange.problems import Problems
from clubrater.exchange.results import (
    MadeADate,
    read_bye,
    read_rated_as,
    read_result,
    result_text,
    says_bye,
    says_nobody,
)
from clubrater.exchange.table import Table
from clubrater.model.errors import ClubError
from clubrater.model.ids import MemberId, member_numbered
from clubrater.model.names import checked_name, name_key
from clubrater.model.result import Result
from clubrater.model.words import Message, msg

_BLANKS = {"", "-", "–", "—", "--", "?", "tbc", "tba", "tbd", "n/a"}
_UNKNOWN = {"nn", "n.n.", "n.n", "n. n.", "unknown", "??", "???"}
_ORDINAL = re.compile(
    rf"(?:{ROUND_WORDS}|r|board|bd|brett|bord|b|#)?\.? ?(\d{{1,9}})(?:st|nd|rd|th|\.)?"
    rf"(?:[.,](\d{{1,9}}))?(?: ?(?:{ROUND_WORDS}))?",
    re.IGNORECASE,
)
_NO_NAME, _NO_TITLE = msg("A player needs a name."), msg("A name is needed.")
_OF_A_PLAYER = ("clubrater_id", "rating", "fide_id", "written")
_EXPORTED = (
    *("date", "event", "round", "white", "black", "result", "board", "section", "rated_as"),
    *("event_rated", "event_order", "white_clubrater_id", "black_clubrater_id"),
)


class Player(NamedTuple):
    name: str
    id: MemberId | None = None  # their id in the club that exported the file
    rating: int | None = None
    fide_id: str | None = None
    written: str | None = None  # the whole cell, if figures were taken out of it


class GameRow(NamedTuple):
    row: int
    white: Player
    black: Player | None
    result: Result
    date: dt.date | None
    event: str | None
    round: int | None
    board: int | None
    section: str | None = None
    rated_as: Result | None = None
    event_rated: bool = True
    event_order: int | None = None
    already_rated: bool = False


def _ordinals(text: str, refusal: Callable[[str], Message]) -> tuple[int | None, int | None]:
    """Return the numbers before and after a point: 2 and 1 for "2.1", but 2 and None for "2.0"."""
    if text.casefold() in _BLANKS:
        return None, None
    match = _ORDINAL.fullmatch(text)
    if match is None:
        raise ClubError(refusal(text[:40]))
    return int(match[1]) or None, int(match[2] or 0) or None


def names_a_round(cell: str) -> bool:
    """Return whether the cell is a round's name, such as "Final", and not its number."""
    is_words = any(map(str.isalpha, cell)) and cell.casefold() not in _BLANKS
    return is_words and not _ORDINAL.fullmatch(cell)


def round_number(cell: str) -> int | None:
    match = _ORDINAL.fullmatch(cell)
    return int(match[1]) or None if match else None


def is_nobody(name: str) -> bool:
    """Return whether a player's cell is blank, or says that nobody or nobody known played."""
    key = name.casefold()
    return key in _BLANKS or key in _UNKNOWN or says_bye(name) or says_nobody(name)


def _round_and_board(cell: str) -> tuple[int | None, int | None]:
    return _ordinals(cell, lambda text: msg("The round “{text}” is not a number.", text=text))


def _board(cell: str) -> int | None:
    return _ordinals(cell, lambda text: msg("The board “{text}” is not a number.", text=text))[0]


def _event_order(cell: str) -> int | None:
    order, _ = _ordinals(
        cell, lambda text: msg("The event's order “{text}” is not a number.", text=text)
    )
    return order


def read_member_id(cell: str) -> MemberId | None:
    number, _ = _ordinals(
        cell, lambda text: msg("The member's id “{text}” is not a number.", text=text)
    )
    return member_numbered(number) if number else None


def _player(name: str, number: str, rating: str, fide_id: str, written: str) -> Player | None:
    # With an id, even a Mr Bye is somebody.
    if not (name and number) and is_nobody(name):
        return None
    id = read_member_id(number)
    figures = int(rating or 0) or None, fide_id or None
    return Player(checked_name(name, _NO_NAME), id, *figures, written or None)


def _is_rated(text: str) -> bool:
    if text.casefold() not in ("", "yes", "no"):
        raise ClubError(
            msg("Whether the event is rated is “yes” or “no”, not “{text}”.", text=text[:40])
        )
    return text.casefold() != "no"


def _is_already_rated(text: str) -> bool:
    if text.casefold() not in ("", "yes", "no"):
        raise ClubError(
            msg("Whether a game is already rated is “yes” or “no”, not “{text}”.", text=text[:40])
        )
    return text.casefold() == "yes"


def _title(text: str) -> str | None:
    return checked_name(text, _NO_TITLE) if text else None


def _results(
    table: Table, whites: list[Player | None], blacks: list[Player | None], problems: Problems
) -> list[Result | None]:
    """Return each row's result; None if it is refused, or is neither a game nor a bye."""
    results: list[Result | None] = []
    cells = map(table.column, ("result", "white", "black"))
    for row, white, black, text, *names in zip(table.numbers, whites, blacks, *cells, strict=True):
        result = None
        try:
            if white and black:
                if white.id == black.id and name_key(white.name) == name_key(black.name):
                    raise ClubError(
                        msg(
                            "{name} is both White and Black. Nobody plays themselves.",
                            name=white.name,
                        )
                    )
                result = read_result(text)
            elif white or black:
                opposite = names[1 if white else 0]
                if says_bye(opposite) or says_bye(text) or says_nobody(opposite):
                    result = read_bye(text, opposite, has_white=white is not None)
        except MadeADate as error:
            cause = error.message
            if column := table.letters.get("result"):
                cause = msg("In cell {cell}: {cause}", cell=f"{column}{row}", cause=cause)
            problems.add(row, cause, "result")
        except ClubError as error:
            problems.add(row, error.message, "result")
        results.append(result)
    return results


def read_games(
    table: Table, date_order: str | None, problems: Problems, notes: list[Message]
) -> list[GameRow]:
    whites, blacks = (
        table.read(_player, problems, side, *(f"{side}_{each}" for each in _OF_A_PLAYER))
        for side in ("white", "black")
    )
    results = _results(table, whites, blacks, problems)
    # A refused row is read on, so that all of its faults are told at once.
    kept = [
        result is not None or row in problems
        for row, result in zip(table.numbers, results, strict=True)
    ]
    if not all(kept):
        skipped = [row for row, keep in zip(table.numbers, kept, strict=True) if not keep]
        notes.append(
            msg(
                "Skipped, having neither two players nor a bye: {places}.",
                places=problems.unit.places(skipped),
            )
        )
        table = table.only(kept)

    date_cells = zip(table.numbers, table.column("date"), strict=True)
    dated = {row: text for row, text in date_cells if text.casefold() not in _BLANKS}
    dates = read_dates(dated, date_order, problems, table.letters.get("date", ""))
    rows = zip(
        table.numbers,
        *(compress(column, kept) for column in (whites, blacks, results)),
        table.read(_title, problems, "event"),
        table.read(_round_and_board, problems, "round"),
        table.read(_board, problems, "board"),
        zip(
            table.read(_title, problems, "section"),
            table.read(read_rated_as, problems, "rated_as"),
            table.read(_is_rated, problems, "event_rated"),
            table.read(_event_order, problems, "event_order"),
            table.read(_is_already_rated, problems, "already_rated"),
            strict=True,
        ),
        strict=True,
    )
    return [
        GameRow(
            *(row, white or black, white and black, result, dates.get(row)),
            *(event, round_[0], board or round_[1], *further),
        )
        for row, white, black, result, event, round_, board, further in rows
        if result and round_
    ]


def games_table(games: Sequence[GameRow]) -> list[tuple[object, ...]]:
    """Return the header and rows that `read_games` reads back."""
    has_history = any(game.already_rated for game in games)
    rows = (
        (
            *(game.date, game.event, game.round, game.white.name, game.black and game.black.name),
            *(result_text(game.result), game.board, game.section),
            game.rated_as and ("unrated" if game.rated_as.is_open else result_text(game.rated_as)),
            *("yes" if game.event_rated else "no", game.event_order),
            *(game.white.id, game.black and game.black.id),
            *(["yes" if game.already_rated else None] if has_history else []),
        )
        for game in games
    )
    return [(*_EXPORTED, "already_rated") if has_history else _EXPORTED, *rows]
