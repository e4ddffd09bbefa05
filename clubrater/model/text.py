"""Tidying and searching the text that users type."""

import unicodedata
from functools import lru_cache

# What a spreadsheet or a phone makes of an apostrophe, a quote or a hyphen.
AS_TYPED = str.maketrans("’‘ʼ´`“”„‐‑–—", "'''''\"\"\"----")
_UNSEEN = ("Cc", "Cf")  # not for translation
_UNDECOMPOSED = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})


def tidy(text: str) -> str:
    """One line with single spaces and composed accents, without control or zero-width marks."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    if text.isprintable():
        return text
    # The two joiners are part of Persian and Indic spelling.
    kept = (c for c in text if unicodedata.category(c) not in _UNSEEN or c in "\u200c\u200d")
    return " ".join("".join(kept).split())


@lru_cache(maxsize=1 << 15)
def plain(text: str) -> str:
    """Return the text in lower case without accents, for searching and for A–Z order."""
    letters = unicodedata.normalize("NFKD", text.casefold().translate(AS_TYPED))
    letters = letters.translate(_UNDECOMPOSED)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def matches(typed: str, text: str) -> bool:
    """Return whether every word typed is somewhere in the text."""
    haystack = plain(text)
    return all(word in haystack for word in plain(typed).replace(",", " ").split())
