"""The line above a block of games, which names their round or their day."""

import re
from typing import NamedTuple

from clubrater.exchange.dates import date_within
from clubrater.model.text import plain

ROUND_WORDS = "round|rnd|rd|runde|ronde|ronda|week|woche|semaine|semana|spieltag|jornada|speeldag"
_NUMBERED = re.compile(
    rf"\b(?:{ROUND_WORDS}|^r)\.? ?(?:no\.? ?|#|: ?)?(\d{{1,3}})(?![\d/]|[.-]\d)"
    rf"|(?<![\d/.-])(\d{{1,3}})(?:\.|st|nd|rd|th|e|ere|eme|a)? ?(?:{ROUND_WORDS})\b"
)
_HINT = re.compile(rf"{ROUND_WORDS}|^r\W*\d|final|play-?off", re.IGNORECASE)
_LOOKS_BACK = re.compile(r"\b(after|nach|apres|despues|tras|na|to|bis)\b")
_STAGE = re.compile(
    r"((quarter|semi|viertel|halb|demi|kwart|halve)[- ]?)?final(e|s|es)?|play-?offs?"
)
_AROUND_A_DATE = re.compile(
    r"\b(date|played|on|games|results|of|datum|am|le|fecha|\w+(day|tag|dag|di)|mon|tue|wed|thu|fri"
    r"|sat|sun|chess|club|night|evening|session|meeting|from|for|the|vom|du|del?|van|op|partien"
    r"|ergebnisse|resultats|resultados|uitslagen|soiree|\w+(abend|avond))\b|[\W\d]"
)


class Title(NamedTuple):
    round: str
    date: str


def title_in(text: str) -> Title | None:
    """Return the round and the date in "Round 2 on 2026/03/10", or in either alone."""
    if len(text) > 200:
        return None
    date = date_within(text)
    if not (date or _HINT.search(text)):
        return None
    rest = plain(text.replace(date, " ") if date else text)
    numbered = _NUMBERED.search(rest)
    if numbered and not _LOOKS_BACK.search(rest, 0, numbered.start()):
        return Title(numbered[1] or numbered[2], date)
    if stage := _STAGE.fullmatch(rest.strip(" ,:-()")):
        return Title(stage[0].capitalize(), date)
    return Title("", date) if date and not _AROUND_A_DATE.sub("", rest) else None
