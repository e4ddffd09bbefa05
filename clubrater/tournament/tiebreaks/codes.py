"""The tie-breaks by FIDE's codes, such as BH/C1: a system, then modifiers after slashes."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from clubrater.model.errors import ClubError

UNRATED = 1400  # FIDE's lowest rating


class Tiebreak(NamedTuple):
    title: str
    meaning: str


# Each system's title, its meaning, and the letters of the modifiers that it takes.
_SYSTEMS = {
    "DE": ("Direct encounter", "Place among those level by their own games; 0 if no help", "P"),
    "WIN": ("Wins", "Rounds that scored a win's points, played or not", ""),
    "WON": ("Games won", "Games won over the board", ""),
    "BPG": ("Games with Black", "Games played over the board with Black", ""),
    "BWG": ("Wins with Black", "Games won over the board with Black", ""),
    "PS": ("Progressive score", "The sum of the running scores after each round", "C"),
    "REP": ("Rounds elected to play", "Rounds not given up by a bye, an absence or a forfeit", ""),
    "GE": ("Games elected to play", "Rounds not given up by a bye, an absence or a forfeit", ""),
    "STD": ("Standard points", "The score at 1 for a win and ½ for a draw", ""),
    "TPN": ("Starting number", "The lower starting number ranks higher", "R"),
    "BH": ("Buchholz", "The sum of the opponents' scores", "CMP"),
    "AOB": ("Average of opponents' Buchholz", "The average of the opponents' Buchholz", "F"),
    "FB": ("Fore Buchholz", "Buchholz as if the last round's games were all drawn", "CMP"),
    "SB": ("Sonneborn-Berger", "Each opponent's score times the points made against them", "CP"),
    "KS": ("Koya", "Points made against those who scored half or more", "L"),
    "ARO": ("Average rating of opponents", "The average rating of those played", "CMU"),
    "TPR": ("Tournament performance", "The opponents' average rating, adjusted for the score", "U"),
    "PTP": ("Perfect performance", "The lowest rating that would expect this score", "U"),
    "APRO": ("Opponents' performance", "The average of the opponents' performances", "U"),
    "APPO": ("Opponents' perfect performance", "The average of their perfect performances", "U"),
    "RTNG": ("Rating", "The higher rating ranks higher", "RU"),
}
_MODIFIER = re.compile(r"[CM][1-9]|L[+-][0-9]{1,2}|U[0-9]{1,4}|[PFR]")


@dataclass(frozen=True, slots=True)
class Code:
    system: str
    cut_low: int = 0  # art. 14.1 to 14.4
    cut_high: int = 0
    limit: int = 0  # half-points by which Koya's limit moves (art. 14.5)
    unrated: int = UNRATED
    forfeits_played: bool = False
    fore: bool = False
    reverse: bool = False


@lru_cache(maxsize=256)
def parsed(code: str) -> Code:
    system, *modifiers = code.split("/")
    if system not in _SYSTEMS:
        raise ClubError(f"There is no tie-break “{code}”. The codes: {', '.join(_SYSTEMS)}.")
    given = {modifier[:1]: modifier[1:] for modifier in modifiers}
    allowed = _SYSTEMS[system][2]
    if (
        not all(_MODIFIER.fullmatch(modifier) and modifier[0] in allowed for modifier in modifiers)
        or len(given) < len(modifiers)
        or {"C", "M"} <= given.keys()
    ):
        examples = {"C": "C1", "M": "M1", "L": "L+1", "U": f"U{UNRATED}"}
        known = ", ".join(f"{system}/{examples.get(letter, letter)}" for letter in allowed)
        takes = f"Its variants are written like {known}." if known else f"{system} has no variants."
        raise ClubError(f"There is no tie-break “{code}”. {takes}")
    return Code(
        system,
        cut_low=int(given.get("C") or given.get("M") or 0),
        cut_high=int(given.get("M", 0)),
        limit=int(given.get("L", 0)),
        unrated=int(given.get("U", UNRATED)),
        forfeits_played="P" in given,
        fore="F" in given or system == "FB",
        reverse="R" in given,
    )


def goes_by_rating(code: str) -> bool:
    """Return whether the tie-break is worked out from ratings. Those take the modifier U."""
    return "U" in _SYSTEMS[parsed(code).system][2]


def checked_codes(text: str) -> tuple[str, ...]:
    """The codes in a list as typed, in their usual spelling. Refuses an unknown one by name."""
    words = re.findall(r"[^\s,;]+", text.upper())
    # The handbook's own table writes BH-C1. Points always come first, so PTS adds nothing.
    codes = tuple(re.sub(r"-(?=[A-Z])", "/", word) for word in words if word not in ("PTS", "NONE"))
    for code in codes:
        parsed(code)
    return codes


def _described(text: str) -> Tiebreak:
    code = parsed(text)
    title, meaning, _ = _SYSTEMS[code.system]
    many = f" {code.cut_low}" if code.cut_low > 1 else ""
    if code.cut_high:
        title += f" Median {code.cut_high}"
        meaning += f", without the{many} highest and the{many} lowest"
    elif code.cut_low:
        title += f" Cut {code.cut_low}"
        meaning += f", without the{many} {'earliest' if code.system == 'PS' else 'lowest'}"
    extras = {
        f"the limit moved by {code.limit / 2:+g}": code.limit,
        f"unrated players count as {code.unrated}": "/U" in text,
        "forfeits count as played": code.forfeits_played,
        "the last round's games count as drawn": code.fore and code.system != "FB",
        "here in reverse": code.reverse,
    }
    return Tiebreak(title, "; ".join([meaning, *(k for k, on in extras.items() if on)]) + ".")


class _Legend(dict[str, Tiebreak]):
    def __missing__(self, code: str) -> Tiebreak:
        return _described(code)


_USUAL_VARIANTS = ("BH/C1", "BH/C2", "BH/M1", "BH/M2", "FB/C1", "SB/C1", "PS/C1", "ARO/C1")
# Lists the usual codes, and describes any other that `checked_codes` accepts when asked for it.
TIEBREAKS = _Legend({code: _described(code) for code in sorted((*_SYSTEMS, *_USUAL_VARIANTS))})
