"""A PGN file's text, cut into games: the tags of each, and what stands between them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from clubrater.exchange.problems import Problems
from clubrater.model.words import msg

# A blank may be a hard space, and a quotation mark a curly one, after a copy from a web page.
_FIRST_TAG = re.compile(
    r'^[^\S\n]*+\[[^\S\n]*+(Event|Site|Date|White|Black|Result)[^\S\n]*+["“„][^"]', re.M | re.I
)
# A value may hold `"]`, with its backslash or without. It ends where no other `"]` follows.
_TOKEN = re.compile(
    r"""\[[^\S\n]*+(?P<name>[A-Za-z]\w*+)[^\S\n]*+
            (?: (?: "(?P<escaped>(?:[^"\\\n]++|\\.)*+)"  |  ["“„](?P<value>.*?)["“”] )
                [^\S\n]*+\] (?![^\[{;\n]*?"[^\S\n]*+\])
              | (?P<broken>["“„].*|(?<=\s)\w.*) )
        | \{[^{}]*+\}  |  ;.*  |  %(?<![^\n]%).*""",
    re.VERBOSE,
)


class TaggedGame(NamedTuple):
    line: int  # of its first tag
    tags: dict[str, str]  # by name, in lower case
    moves: str  # without comments, and with the result if that ends them


def looks_like_pgn(text: str) -> bool:
    return _FIRST_TAG.search(text[:100_000].replace("\r", "\n")) is not None


def tagged_games(text: str, problems: Problems) -> Iterator[TaggedGame]:
    """Yield the games. One starts after moves, or at a repeated tag."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    tags: dict[str, str] = {}
    moves: list[str] = []
    line = first_line = 1
    counted = end = 0
    for token in _TOKEN.finditer(text):
        if between := _trimmed(text[end : token.start()]):
            moves.append(between)
        end = token.end()
        name, escaped, value, broken = token.groups()
        if name is None:
            continue
        line, counted = line + text.count("\n", counted, end), end
        name = name.casefold()
        if tags and (moves or name in tags):
            yield TaggedGame(first_line, tags, " ".join(moves))
            tags = {}
        if not tags:
            first_line = line
        if broken:
            problems.add(line, msg('A tag is broken. Write it like [White "Roy, Zoë"].'))
        value = escaped or value or ""
        tags[name] = (re.sub(r'\\([\\"])', r"\1", value) if "\\" in value else value).strip()
        moves.clear()
    if tags:
        yield TaggedGame(first_line, tags, " ".join([*moves, _trimmed(text[end:])]).strip())


def _trimmed(text: str) -> str:
    return text.strip().strip("\ufeff\x1a\u200b \t\n")
