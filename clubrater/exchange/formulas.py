"""Guarding text such as =SUM(A1), which a spreadsheet would run, with an apostrophe."""

import re

from clubrater.model.result import FORFEITS

# Apostrophes that are part of the text get one more, so that taking one off is always right.
_FORMULA = re.compile(r"'*[=+\-@]")
_HARMLESS = {result.value for result in FORFEITS}


def inert(text: str) -> str:
    """Return the text with an apostrophe in front if it looks like a formula."""
    return f"'{text}" if _FORMULA.match(text) and text not in _HARMLESS else text


def restored(cell: str) -> str:
    """Take off the apostrophe that `inert` added."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
