"""A game's result from wherever a pairing list keeps it: one cell, two scores or the winner."""

import re
from functools import cache

from clubrater.exchange.cells.scores import Score, result_of, score_in
from clubrater.exchange.games import is_nobody
from clubrater.exchange.results import result_in, result_text, says_bye
from clubrater.exchange.table import Table
from clubrater.model.names import name_key

_WINS = re.compile(r"\s+(won|wins|win|gewinnt|gagne|gana|wint)$", re.IGNORECASE)


def results_of(table: Table) -> list[str]:
    """Return each row's result as text. What cannot be read stays, to be refused as it is."""
    whites, blacks = table.column("white"), table.column("black")
    if "result" not in table.cells and table.cells.keys() & {"white_score", "black_score"}:
        scores = table.column("white_score"), table.column("black_score")
        has = (map(cache(is_nobody), side) for side in (whites, blacks))
        return list(map(cache(_from_scores), *scores, *has))
    cells = table.column("result" if "result" in table.cells else "winner")
    unusual = {cell for cell in set(cells) if not result_in(cell)}
    if "result" not in table.cells:
        unusual |= {"1", "2"}
    if not unusual:
        return list(cells)
    by_name = "result" not in table.cells
    return [
        _from_words(cell, white, black, by_name) if cell in unusual else cell
        for cell, white, black in zip(cells, whites, blacks, strict=True)
    ]


def _from_scores(white: str, black: str, no_white: bool, no_black: bool) -> str:
    if no_white or no_black:
        own = black if no_white else white
        score = score_in(own)
        return own if score is None else {1: "1", 0.5: "½", 0: "0"}[score.points]
    first, second = score_in(white), score_in(black)
    if not (white or black):
        return ""
    first = first or (second.opposite if second and not white else None)
    result = result_of(first, second) if first and (second or not black) else None
    if result:
        return result_text(result)
    return f"{white} : {black}" if white and black else white or black


def _from_words(cell: str, white: str, black: str, names_the_winner: bool) -> str:
    """Return the result that a winner's name gives, or a word such as "Won" or "L"."""
    if says_bye(cell):
        return cell
    words = set(name_key(_WINS.sub("", cell[:200])).split())
    sides = [set(name_key(name[:200]).split()) for name in (white, black)]
    wins = [words == side for side in sides]
    wins = wins if any(wins) else [words <= side for side in sides]
    if words and wins[0] != wins[1]:
        return "1-0" if wins[0] else "0-1"
    if cell.casefold() == "b" or (names_the_winner and cell == "2"):
        return "0-1"
    score = score_in(cell)
    result = result_of(score) if score and score is not Score.OPEN else None
    return result_text(result) if result else cell
