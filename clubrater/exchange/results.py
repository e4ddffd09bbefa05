"""A result as clubs write it."""

import re
from functools import lru_cache

from clubrater.model.errors import ClubError
from clubrater.model.months import month_numbers
from clubrater.model.result import Result
from clubrater.model.words import msg

_WORDS = {  # not for translation
    Result.OPEN: "* tbc tba tbd ? - open unplayed notplayed pending adjourned adj v vs",
    Result.POSTPONED: "postponed p pp p-p ppd",
    Result.WHITE_WINS: "1 1-0 white weiss wit blancs blancas whitewins whitewon whitewin",
    Result.BLACK_WINS: "0 0-1 black schwarz zwart noirs negras blackwins blackwon blackwin",
    Result.DRAW: "½ ½-½ = =-= x-x draw drawn d remis remise nulle tablas",
    Result.WHITE_WINS_BY_FORFEIT: "+- +/- +-- + 1-f +-f",
    Result.BLACK_WINS_BY_FORFEIT: "-+ -/+ --+ f-1 f-+",
    Result.DOUBLE_FORFEIT: "-/- --- 0-0 f-f doubleforfeit doubledefault",
    Result.BOTH_LOSE: "0-0played",
    Result.ONLY_WHITE_DRAWS: "½-0",
    Result.ONLY_BLACK_DRAWS: "0-½",
}
_RESULTS = {word: result for result, words in _WORDS.items() for word in words.split()}
_FORFEITS = {
    "1-0": Result.WHITE_WINS_BY_FORFEIT,
    "0-1": Result.BLACK_WINS_BY_FORFEIT,
    "0-0": Result.DOUBLE_FORFEIT,
}
_BYES = {
    Result.HALF_BYE: r"½|half|^=|^draw",
    Result.ZERO_BYE: r"zero|^0|^-/|^bye-?0$",
    Result.FULL_BYE: r"full",
    Result.CLUB_DUTY: r"clubduty",
    Result.EXCUSED: r"excused",
}
_FREE_ROUND = "spielfrei|freilos|exempte?|descansa|descanso|libre|vrij|oneven"
_BYE = re.compile(
    rf"[-(\d½]*((full|half|zero)?-?(point)?-?bye|clubduty|excused|{_FREE_ROUND})[-()\d½]*"
)
_HINTS_AT_A_BYE = re.compile(f"bye|duty|excused|{_FREE_ROUND}", re.IGNORECASE)
_NOBODY = re.compile(
    r"(not|un|nicht|non|no|niet)-?(paired|ausgelost|gepaart|appari[eé]e?|emparejado|ingedeeld)"
    r"|no-?(opponent|opp|show|one|body|player|game)|none|absente?|ausente|abwesend|afwezig"
    r"|default(ed)?|forfeit(ed)?|forfait|walk-?over|w/o|kampflos|withdrawn|vacant|dummy"
    r"|keingegner|sansadversaire|sinrival|sinoponente|geentegenstander|niemand|seetd"
)
_DATE_OR_TIME = re.compile(r"\d[-/.]\d{1,4}[-/.]\d|\d:\d\d|^[34]\d{4}$")


class MadeADate(ClubError):
    """The cell held a result until a spreadsheet took it for a date or a time."""


def simplified(text: str) -> str:
    text = re.sub(r"[‐-―−:]", "-", "".join(text.casefold().split()).lstrip("'"))
    text = re.sub(r"1[/⁄]2|(?<!\d)0?[.,]50?", "½", text)
    return re.sub(r"(?<=\d)[.,]0+", "", text)


def _spelled(text: str) -> Result | None:
    simple = simplified(text)
    if not simple or simple in _RESULTS:
        return _RESULTS.get(simple, Result.OPEN)
    sides = re.split(r"[-/]", simple.replace("w/o", "wo"))
    absent = [re.fullmatch(r"def(ault(ed)?)?\.?", side) is not None for side in sides]
    if len(sides) == 2 and any(absent):
        return _FORFEITS["0-0" if all(absent) else "0-1" if absent[0] else "1-0"]
    score = re.sub(r"forfeit|default|def|w/?o|f+|(?<=\d)[kr]|[().]", "", simple)
    if score != simple.strip("().") and score in _FORFEITS:
        return _FORFEITS[score]
    return None


@lru_cache(maxsize=256)
def read_result(text: str) -> Result:
    """Read the result of a game between two players."""
    if result := _spelled(text):
        return result
    if _looks_like_a_date(text):
        raise MadeADate(
            msg(
                "The result “{text}” looks like a date or time: a spreadsheet may have changed "
                "it. Format the column as text and type the result again.",
                text=text[:40],
            )
        )
    raise ClubError(
        msg("“{text}” is not a result. Write 1-0, 0-1, 1/2-1/2, +/-, -/+ or -/-.", text=text[:40])
    )


def result_in(text: str) -> Result | None:
    """Return the result that the text is, if it is one."""
    if len(text) > 30 or not (simplified(text) in _RESULTS or re.search(r"[-–—−:/]", text)):
        return None
    return _spelled(text)


def _looks_like_a_date(text: str) -> bool:
    words = re.findall(r"[a-z]{3,}", text.lower())
    has_month = any(month in word for word in words for month in month_numbers())
    return has_month or _DATE_OR_TIME.search(text) is not None


def result_text(result: Result) -> str:
    """Return the result as an export writes it. A bare 0-0 would be read as a double forfeit."""
    return "0-0 played" if result is Result.BOTH_LOSE else result.value  # not for translation


def read_rated_as(text: str) -> Result | None:
    if not text:
        return None
    return Result.OPEN if text.casefold() == "unrated" else read_result(text)


def says_bye(text: str) -> bool:
    """Return whether a cell stands for a bye. A Mr Bye with a first name is a player."""
    return bool(_HINTS_AT_A_BYE.search(text) and _BYE.fullmatch(simplified(text)))


def says_nobody(text: str) -> bool:
    """Return whether a cell says that there was no opponent, as "not paired" does."""
    return _NOBODY.fullmatch("".join(text[:40].casefold().split()).strip("-–()[]*.<>")) is not None


def read_bye(result: str, opponent: str, *, has_white: bool) -> Result:
    """Return the kind of bye that a row's result cell, or else its opponent's cell, names."""
    simple = simplified(result)
    if not has_white and re.fullmatch(r"[01½]-[01½]|[-+][-/]?[-+]", simple):
        simple = simple[::-1]
    if says_nobody(opponent) and not says_bye(result):
        # Nobody allocated this bye, so it is worth just what the row says.
        won = simple.startswith(("1", "+", "wo", "w/o")) or simple.endswith("def")
        is_half = re.search(_BYES[Result.HALF_BYE], simple)
        return Result.FULL_BYE if won else Result.HALF_BYE if is_half else Result.ZERO_BYE
    for cell in (simple, simplified(opponent)):
        for bye, pattern in _BYES.items():
            if re.search(pattern, cell):
                return bye
    return Result.BYE
