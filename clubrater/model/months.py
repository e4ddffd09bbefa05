"""The names of months, for reading a file. Babel is imported only once a date has words in it."""

from collections.abc import Mapping
from functools import cache

from clubrater.model.language import ENGLISH
from clubrater.model.text import plain

_LANGUAGES = ("en", "de", "de_AT", "fr", "es", "nl")


@cache
def month_numbers() -> Mapping[str, int]:
    """Return each month's number by the first three letters of its English name, in lower case."""
    from babel.dates import get_month_names

    names = get_month_names("wide", locale=ENGLISH.locale)
    return {name[:3].lower(): number for number, name in names.items()}


@cache
def calendar_words() -> Mapping[str, int]:
    """Return each month's number by its plain names in the languages read; 0 for a weekday."""
    from babel.dates import get_day_names, get_month_names

    words = {}
    for names_in, is_month in ((get_day_names, False), (get_month_names, True)):
        for locale in _LANGUAGES:
            for width in ("wide", "abbreviated"):
                for context in ("format", "stand-alone"):
                    for number, name in names_in(width, context, locale).items():
                        words[plain(name).rstrip(".")] = number if is_month else 0
    return words
