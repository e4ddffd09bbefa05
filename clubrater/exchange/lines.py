"""Text without separators: columns lined up with spaces, or a game on each line."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from clubrater.exchange.cells.people import both_players
from clubrater.exchange.cells.titles import ROUND_WORDS, title_in
from clubrater.exchange.dates import date_within
from clubrater.exchange.headings import heads_players

Splitter = Callable[[str], list[str]]

_LONGEST = 400
_SIDE = r"(?:1/2|0?[.,]5|\d(?:[.,][05])?[fFkK]?|[½=+-]|def|w/?o)"
_RESULT = re.compile(
    rf"(?:(?<=\s)|(?<=[^\d][:,(]))({_SIDE} ?[-–—:] ?{_SIDE}(?: ?\(?(?:ff?|def|forfeit)\)?)?"
    r"|[+-]/[+-]|(?:1/2|½|=|\*|draw|remis|postponed)(?=\)?\.?$))\)?\.?(?!\S)",
    re.IGNORECASE,
)
_BYE = re.compile(r"(.+?)[\s:–-]+(?:has (?:a |the )?)?(\(?(?:\w+-point )?bye\b.{0,8})", re.I)
_VERBS = {  # not for translation
    "1-0": "beats?|defeat(?:ed|s)|won against",
    "0-1": "los(?:t|es) (?:to|against)",
    "½-½": "dr(?:ew|aws)(?: with| against)?",
}
_TOLD = {result: re.compile(f"(.+?) (?:{verbs}) (.+?)\\.?") for result, verbs in _VERBS.items()}
_BOARD = re.compile(r"(?:(?:board|bd|brett|bord)\.? ?)?(\d{1,3})[.):]?\s+", re.IGNORECASE)
_RULE = re.compile(r"[-=_+|\s]*")


def splitters(sample: str) -> list[Splitter]:
    """Return the ways of splitting a line into cells that the sample gives cause to try."""
    lines = [line.rstrip() for line in sample.split("\n", 2000)[:2000] if len(line) <= _LONGEST]
    ways: list[Splitter] = []
    spaced = [line for line in lines if "  " in line.strip() and not _RULE.fullmatch(line)]
    if spaced:
        ways.append(_at_gaps)
        headed = (n for n, line in enumerate(spaced[:50]) if any(map(heads_players, line.split())))
        if (first := next(headed, None)) is not None:
            ways.insert(0, partial(_at_columns, _column_starts(spaced[first:])))
    if any(len(_game(line)) > 1 for line in lines[:50]):
        ways.append(_game)
    return ways


def _at_gaps(line: str) -> list[str]:
    return [] if _RULE.fullmatch(line) else re.split(r"\s{2,}", line.strip())


def _column_starts(lines: Sequence[str]) -> list[int]:
    """Return where the columns start: after a place that is blank in the header and every row."""
    header, *rows = (line.replace("|", " ") for line in lines)
    rows = [row for row in rows if re.match(r"\s*\d", row)] or rows
    inked = {at for line in (header, *rows) for at, letter in enumerate(line) if letter != " "}
    starts = [at for at in sorted(inked) if at - 1 not in inked]
    kept = starts[:1]
    for start, end in pairwise([*starts[1:], _LONGEST]):
        before, own = header[kept[-1] : start].strip(), header[start:end].strip()
        # Names that are all as long as each other line up too, and so does "Rd 1".
        goes_on = (heads_players(before) and not own) or (
            re.fullmatch(ROUND_WORDS, before.lower()) and own.isdecimal()
        )
        if not (goes_on and start - 2 in inked):
            kept.append(start)
    return kept


def _at_columns(starts: Sequence[int], line: str) -> list[str]:
    if _RULE.fullmatch(line):
        return []
    line = line.replace("|", " ")
    if "  " not in line.strip() or any(line[at - 1 : at].strip() for at in starts[1:]):
        return [line.strip()]
    return [line[start:end].strip() for start, end in pairwise([0, *starts[1:], len(line)])]


def _game(line: str) -> list[str]:
    """Return the date, board, players and result of "A - B 1-0" or "A 1-0 B"; else the line."""
    whole = [line.strip()]
    if len(line) > _LONGEST:
        return whole
    date = date_within(line)
    text = " ".join((line.replace(date, " ") if date else line).split()).strip(":,;-– ")
    text += "-" if line.endswith(("/-", ":-")) else ""
    board = _BOARD.match(text)
    text = text[board.end() :] if board else text
    *_, result = None, *_RESULT.finditer(text)
    players, outcome = None, result[1] if result else ""
    if result:
        before, after = text[: result.start()].rstrip(" :,(-–"), text[result.end() :].strip()
        players = both_players(before)
        if before and after and (players is None or "-".join(players) == before):
            players = before, after  # the dash is that of a name such as Lee-Roy
        if players and after and after != players[1]:
            outcome += f" {after}"
    elif bye := _BYE.fullmatch(text):
        players = bye[1], bye[2]
    else:
        for score, sentence in _TOLD.items():
            # Anything after the name, such as "by default", may change the result.
            if (told := sentence.fullmatch(text)) and told[2].split()[-1][0].isupper():
                players, outcome = (told[1], told[2]), score
    if players is None or any(re.search(r"[;|\t]|,.*,", name) for name in players):
        return whole
    if title_in(players[0]):
        return whole
    return [date, board[1] if board else "", *players, outcome]
