"""The language in which messages, dates and numbers are being written."""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path

DOMAIN = "clubrater"


@dataclass(frozen=True)
class Language:
    locale: str  # as Babel names it; it gives the month names, the decimal sign and "and"
    catalogue: gettext.NullTranslations

    @classmethod
    def load(cls, locale: str, folder: Path) -> "Language":
        """Read the compiled catalogue in `folder/locale/LC_MESSAGES`."""
        return cls(locale, gettext.translation(DOMAIN, folder, [locale]))


ENGLISH = Language("en", gettext.NullTranslations())

# Not a global: a club may print in one language while its window speaks another.
_spoken = ContextVar("language", default=ENGLISH)


def spoken() -> Language:
    return _spoken.get()


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Write in that language within the block, also in the jobs that it gives a club's owner."""
    token = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(token)
