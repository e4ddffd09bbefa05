"""A rating as lists print it, with the marks of a provisional one."""

import datetime as dt
import re

NO_NUMBER = re.compile(
    r"[-–—?*]*|\(?(u/?r|n/?r|u/?g|un-?r(\.|at(ed)?)?|un-?graded|not (yet )?(rat|grad)ed|no rating"
    r"|#?n/?a|none|new|null|nnnn|tb[acd]|nc|ohne|keine?|geen|sin elo|non class[ée]e?)\)?",
    re.IGNORECASE,
)
_MARKED = re.compile(
    r"[(\[~*]?(?:ca?\.? ?|p)?(?P<rating>\d{3,4})"
    r"(?: ?(?:/|p|\(p?) ?(?P<games>\d{1,3})(?: games)?\)?"
    r"|-\d{1,3}"  # a DWZ's index counts events, not games
    r"| ?\(?(?:[a-z*?]|\*\*|prov(?:\.|isional)?|est\.?)\)?)?"
    r"[)\]]?(?: ?-> ?\d{3,4}\w{0,4})?",
    re.IGNORECASE,
)
_SCIENTIFIC = re.compile(r"[1-9][.,]\d{1,15}[Ee]\+?0?[23]")  # a spreadsheet's 1.850E+03
LIKELY = range(100, 3500)


def marked_rating(cell: str) -> tuple[int, int | None] | None:
    """Return the rating in 1500, 1500P, (1500) or 1500/12, and the games that it rests on."""
    match = _MARKED.fullmatch(re.sub(r"^([1-3])[.,'’\s](\d{3})$|[.,]\d\d?$", r"\1\2", cell[:40]))
    return (
        (int(match["rating"]), int(match["games"]) if match["games"] else None) if match else None
    )


def likely_rating(cell: str) -> int | None:
    if _SCIENTIFIC.fullmatch(cell):
        cell = str(round(float(cell.replace(",", "."))))
    found = None if cell.startswith("0") else marked_rating(cell)
    return found[0] if found and found[0] in LIKELY else None


def may_be_a_year(figure: int) -> bool:
    return 1920 <= figure <= dt.date.today().year + 1
