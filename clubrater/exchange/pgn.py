"""The tags of a PGN file's games. Moves are neither kept nor written."""

import datetime as dt
import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Mapping
from enum import Enum, auto
from functools import lru_cache

from clubrater.exchange.games import GameRow
from clubrater.exchange.headings import Kind
from clubrater.exchange.limits import MOST_ROWS
from clubrater.exchange.pgn_dates import best_date, complete_dates
from clubrater.exchange.pgn_tags import TaggedGame, tagged_games
from clubrater.exchange.problems import Problems
from clubrater.exchange.results import read_bye, says_bye
from clubrater.exchange.table import Table
from clubrater.model.errors import ClubError
from clubrater.model.rating_list import HIGHEST_RATING
from clubrater.model.result import RATED_SCORES, Result
from clubrater.model.words import Message, msg

_WHOLE_NUMBER = re.compile(r"\d{1,5}")
_FIDE_ID = re.compile(r"[1-9]\d{0,11}")
# A team match may have round 2.1.3, and a knock-out a word.
_ROUND = re.compile(r"\d{1,5}(\.\d{1,5})?(?!\d)")
_UNKNOWN_PLAYER = re.compile(r"n[. ,]*n[.,]?([ ,]+(n\.?n\.?|\?))?|\?[?, ]*|unknown|anonymous", re.I)
_MOVE = re.compile(r"[a-h][1-8]")
_ENDING = re.compile(r"(1-0|0-1|1/2-1/2)$")
# The standard has no forfeits: they are a result and this word in the Termination tag.
_UNPLAYED = "unplayed"
_FORFEITS = {
    "1-0": Result.WHITE_WINS_BY_FORFEIT,
    "0-1": Result.BLACK_WINS_BY_FORFEIT,
    "*": Result.DOUBLE_FORFEIT,
}
_TOO_MANY = msg("It has more than {most:,} games, the most that are read.", most=MOST_ROWS)


class _Remark(Enum):
    """What the summary says of some games."""

    UNKNOWN_PLAYER = auto()
    OPEN_BYE = auto()
    NO_SHOW = auto()

    def about(self, places: Message) -> Message:
        return {
            _Remark.UNKNOWN_PLAYER: msg(
                "Skipped, as a player is not named: {places}.", places=places
            ),
            _Remark.OPEN_BYE: msg(
                "A bye with the result * scores nothing. If it should, change its result: "
                "{places}.",
                places=places,
            ),
            _Remark.NO_SHOW: msg(
                "Taken as a forfeit, being abandoned before both players had moved: {places}.",
                places=places,
            ),
        }[self]


def read_pgn(
    text: str,
    event: str | None,
    problems: Problems,
    notes: list[Message],
    date: dt.date | None,
) -> Table:
    """Return a table of games, numbered by their first lines.

    `event` replaces the file's own. `date` is the one given for games that have none.
    """
    if text.count('[White "') > MOST_ROWS:  # not for translation
        raise ClubError(_TOO_MANY)
    lines: list[int] = []
    columns = defaultdict(list)
    remarks: dict[_Remark, list[int]] = defaultdict(list)
    for count, game in enumerate(tagged_games(text, problems)):
        if count == MOST_ROWS:
            raise ClubError(_TOO_MANY)
        result, remark = _result(game)
        if remark:
            remarks[remark].append(game.line)
        if remark is not _Remark.UNKNOWN_PLAYER:
            lines.append(game.line)
            for field, cell in _cells(game.tags, event, result).items():
                columns[field].append(sys.intern(cell))
    notes += [remark.about(problems.unit.places(found)) for remark, found in remarks.items()]
    notes += complete_dates(lines, columns, date)
    return Table(Kind.GAMES, lines, dict(columns))


def _result(game: TaggedGame) -> tuple[str, _Remark | None]:
    """Return the result: the Result tag's, or else the one that ends the moves."""
    tags = game.tags
    result = tags.get("result")
    if not result:
        ending = _ENDING.search(game.moves[-20:])
        result = ending[1] if ending else "*"
    white, black = tags.get("white", ""), tags.get("black", "")
    if _is_unknown(white) or _is_unknown(black):
        return result, _Remark.UNKNOWN_PLAYER
    if bye := white if _is_bye(white) else black if _is_bye(black) else None:
        # An opponent such as "half-point bye" says what it scores.
        if result == "*" and read_bye("", bye, has_white=True) is Result.BYE:
            return Result.ZERO_BYE.value, _Remark.OPEN_BYE
        return result, None
    termination = tags.get("termination", "").casefold()
    if termination and result in _FORFEITS:
        if termination in (_UNPLAYED, "forfeit", "default", "walkover"):
            return _FORFEITS[result].value, None
        if "abandon" in termination and not _both_moved(game):
            return _FORFEITS[result].value, _Remark.NO_SHOW
    return result, None


@lru_cache(maxsize=4096)
def _is_unknown(name: str) -> bool:
    return _UNKNOWN_PLAYER.fullmatch(name) is not None


_is_bye = lru_cache(maxsize=4096)(says_bye)


def _both_moved(game: TaggedGame) -> bool:
    """FIDE counts a game as played once each side has moved. A file of tags may only count them."""
    plies = int(_matched(_WHOLE_NUMBER, game.tags.get("plycount", "")) or 0)
    return max(plies, len(_MOVE.findall(game.moves))) >= 2


def _matched(pattern: re.Pattern[str], text: str) -> str:
    return text if text and pattern.fullmatch(text) else ""


def _cells(tags: Mapping[str, str], event: str | None, result: str) -> dict[str, str]:
    numbers = _ROUND.match(tags.get("round", ""))
    cells = {
        "date": best_date(tags.get("date", ""), tags.get("utcdate", ""), tags.get("eventdate", "")),
        "event": event or (tags["event"] if tags.get("event", "").strip("?-") else ""),
        "round": numbers[0] if numbers else "",
        "board": _matched(_WHOLE_NUMBER, tags.get("board", "")),
        "result": result,
    }
    for side in ("white", "black"):
        rating = _matched(_WHOLE_NUMBER, tags.get(f"{side}elo", ""))
        cells[side] = tags.get(side, "")
        cells[f"{side}_rating"] = rating if 0 < int(rating or 0) <= HIGHEST_RATING else ""
        cells[f"{side}_fide_id"] = _matched(_FIDE_ID, tags.get(f"{side}fideid", ""))
    return cells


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
