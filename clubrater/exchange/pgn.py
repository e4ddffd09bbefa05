"""The tags of a PGN file's games. Moves are neither read nor written."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from clubrater.exchange.games import GameRow
from clubrater.exchange.headings import Kind
from clubrater.exchange.limits import MOST_ROWS
from clubrater.exchange.problems import Problems
from clubrater.exchange.table import Table
from clubrater.model.errors import ClubError
from clubrater.model.rating_list import HIGHEST_RATING
from clubrater.model.result import RATED_SCORES, Result
from clubrater.model.words import msg

_FIRST_TAG = re.compile(
    r'^\s?[ \t]*\[ ?(Event|Site|Date|White|Black|Result)[ \t]*"[^"]', re.M | re.I
)
_TOKEN = re.compile(
    r"""\[[ \t]*(?P<name>[A-Za-z]\w*+)[ \t]*+
            (?: "(?P<value>.*?)"[ \t]*+\]  |  (?P<broken>".*|(?<=[ \t])\w.*) )
        | \{[^{}]*+\}  |  ;.*  |  %(?<![^\n]%).*""",
    re.VERBOSE,
)
_ENDING = re.compile(r"(1-0|0-1|1/2-1/2)$")
# The standard has no forfeits: they are a result and this word in the Termination tag.
_UNPLAYED = "unplayed"
_FORFEITS = {
    "1-0": Result.WHITE_WINS_BY_FORFEIT,
    "0-1": Result.BLACK_WINS_BY_FORFEIT,
    "*": Result.DOUBLE_FORFEIT,
}
_TOO_MANY = msg("It has more than {most:,} games, the most that are read.", most=MOST_ROWS)


def looks_like_pgn(text: str) -> bool:
    return _FIRST_TAG.search(text[:100_000].replace("\r", "\n")) is not None


def _games(text: str, problems: Problems) -> Iterator[tuple[int, dict[str, str]]]:
    """Yield each game's first line and tags. A game starts after moves or at a repeated tag."""
    tags: dict[str, str] = {}
    line = first_line = 1
    counted = end = 0
    moves = ""  # the end of the moves since the latest tag
    for token in _TOKEN.finditer(text):
        moves = text[end : token.start()].strip("\ufeff\x1a \t\n")[-20:] or moves
        end = token.end()
        if token["name"] is None:
            continue
        line, counted = line + text.count("\n", counted, end), end
        name = token["name"].casefold()
        if tags and (moves or name in tags):
            yield first_line, _with_result(tags, moves)
            tags = {}
        if not tags:
            first_line = line
        if token["broken"]:
            problems.add(line, msg('A tag is broken. Write it like [White "Roy, Zoë"].'))
        value = token["value"] or ""
        tags[name] = (re.sub(r'\\([\\"])', r"\1", value) if "\\" in value else value).strip()
        moves = ""
    if tags:
        yield first_line, _with_result(tags, text[end:].strip()[-20:] or moves)


def _with_result(tags: dict[str, str], moves: str) -> dict[str, str]:
    """Return the tags with a result: the Result tag's, or else the one that ends the moves."""
    if not tags.get("result"):
        ending = _ENDING.search(moves)
        tags["result"] = ending[1] if ending else "*"
    if tags.get("termination", "").casefold() in (_UNPLAYED, "forfeit", "default", "walkover"):
        forfeit = _FORFEITS.get(tags["result"])
        tags["result"] = forfeit.value if forfeit else tags["result"]
    return tags


def read_pgn(text: str, event: str | None, problems: Problems) -> Table:
    """Return a table of games, numbered by their first lines. `event` replaces the file's own."""
    if text.count('[White "') > MOST_ROWS:  # not for translation
        raise ClubError(_TOO_MANY)
    lines: list[int] = []
    columns = defaultdict(list)
    for line, tags in _games(text.replace("\r\n", "\n").replace("\r", "\n"), problems):
        if len(lines) == MOST_ROWS:
            raise ClubError(_TOO_MANY)
        dates = (tags.get(name, "") for name in ("date", "utcdate", "eventdate"))
        # A team match may have round 2.1.3, and a knock-out a word.
        numbers = re.match(r"\d{1,5}(\.\d{1,5})?(?!\d)", tags.get("round", ""))
        cells = {
            "date": next((d for d in dates if "?" not in d and d.strip("0.-")), ""),
            "event": event or (tags["event"] if tags.get("event", "").strip("?-") else ""),
            "round": numbers[0] if numbers else "",
            "board": "".join(re.findall(r"^\d{1,5}$", tags.get("board", ""))),
            "result": tags["result"],
        }
        for side in ("white", "black"):
            rating = "".join(re.findall(r"^\d{1,5}$", tags.get(f"{side}elo", "")))
            cells[side] = tags.get(side, "")
            cells[f"{side}_rating"] = rating if 0 < int(rating or 0) <= HIGHEST_RATING else ""
            cells[f"{side}_fide_id"] = "".join(
                re.findall(r"^[1-9]\d{0,11}$", tags.get(f"{side}fideid", ""))
            )
        lines.append(line)
        for field, cell in cells.items():
            columns[field].append(sys.intern(cell))
    return Table(Kind.GAMES, lines, dict(columns))


def write_pgn(games: Iterable[GameRow], site: str) -> str:
    return "".join(_written(game, site) for game in games)


def _written(game: GameRow, site: str) -> str:
    assert game.black is not None
    forfeits = {forfeit: text for text, forfeit in _FORFEITS.items()}
    result = game.result.value if game.result in RATED_SCORES else forfeits.get(game.result, "*")
    tags: Mapping[str, object] = {  # not for translation
        "Event": game.event,
        "Site": site,
        "Date": game.date.isoformat().replace("-", ".") if game.date else "????.??.??",
        "Round": f"{game.round}.{game.board}" if game.round else "-",
        "White": game.white.name,
        "Black": game.black.name,
        "Result": result,
        "WhiteElo": game.white.rating,
        "BlackElo": game.black.rating,
        "WhiteFideId": game.white.fide_id,
        "BlackFideId": game.black.fide_id,
        "Termination": _UNPLAYED if game.result.is_forfeit else None,
    }
    escaped = {n: re.sub(r'([\\"])', r"\\\1", str(value)) for n, value in tags.items() if value}
    return "".join(f'[{name} "{value}"]\n' for name, value in escaped.items()) + f"\n{result}\n\n"
