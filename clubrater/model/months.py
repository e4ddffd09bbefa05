"""The names of months, for reading a file. Babel is imported only once a date has words in it."""

from collections.abc import Mapping
from functools import cache

from clubrater.model.language import ENGLISH


@cache
def month_numbers() -> Mapping[str, int]:
    """Return each month's number by the first three letters of its English name, in lower case."""
    from babel.dates import get_month_names

    names = get_month_names("wide", locale=ENGLISH.locale)
    return {name[:3].lower(): number for number, name in names.items()}
