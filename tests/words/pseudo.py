"""A made-up language: every message of the source, with Greek letters for the Latin ones.

Its dates are Greek too, so any English that is still to be seen has escaped the catalogue.
"""

import re
import string

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo

from clubrater.model.language import DOMAIN, Language
from tests.words.bare_text import SOURCE

KEYWORDS = {
    **dict.fromkeys(("msg", "tr")),
    **dict.fromkeys(("msg_n", "tr_n"), (1, 2)),
    **dict.fromkeys(("msg_as", "tr_as"), ((1, "c"), 2)),
}
_GREEK = "αβψδεφγηιξκλμνοπϙρστθωςχυζ"
_LETTERS = str.maketrans(string.ascii_letters, _GREEK + _GREEK.upper())
_KEPT = re.compile(r"(\{[^{}]*\}|<[^<>]*>|&\w+;|\*\.\w+)")  # placeholders, markup, file patterns
# Codes and signs that are the same in every language, and the names of keys.
_NEUTRAL = re.compile(
    r"<[^<>]*>|&\w+;|\b[A-Z]{1,4}(/[A-Z]\d*)?\b|\b[A-Z]\d+\b|\b\d+[wb]\w?\b|clubrater"
    r"|^(Ctrl\+\w+|Del)$"
)


def _translated(text):
    parts = _KEPT.split(text)
    return "".join(x if n % 2 else x.translate(_LETTERS) for n, x in enumerate(parts))


def compiled(folder):
    """Goes the way of a real translation: extracted by Babel, compiled, and loaded by gettext."""
    catalogue = Catalog("el")
    for _, _, text, _, context in extract_from_dir(SOURCE, keywords=KEYWORDS):
        forms = _translated(text) if isinstance(text, str) else tuple(map(_translated, text))
        if not isinstance(text, str):
            catalogue.delete(text[0], context)  # a plural also serves for its singular alone
        catalogue.add(text, forms, context=context)
    target = folder / "el" / "LC_MESSAGES" / f"{DOMAIN}.mo"
    target.parent.mkdir(parents=True)
    with target.open("wb") as file:
        write_mo(file, catalogue)
    return Language.load("el", folder)


def escaped(texts, own):
    """The texts that still hold an English word, apart from `own`: what users have typed."""
    typed = re.compile("|".join(map(re.escape, sorted(filter(None, own), key=len, reverse=True))))
    return sorted(
        {x for x in texts if re.search("[A-Za-z]{2}", _NEUTRAL.sub("", typed.sub("", x)))}
    )
