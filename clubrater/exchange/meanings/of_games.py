"""What each column means if the table is one of games: by its heading, and then by its cells."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from clubrater.exchange.cells.scores import result_of, score_in
from clubrater.exchange.cells.shapes import Shape
from clubrater.exchange.headings import Kind, fields_by_column
from clubrater.exchange.meanings.phrases import colour_mentioned, heads_totals, is_heading, sided
from clubrater.exchange.meanings.sample import Meanings, Sampled

_SIDES = ["white", "black"]
_FIRST, _SECOND = ("white", "player"), ("black", "opponent")
_OUTCOMES = ("result", "white_score", "black_score", "winner")
_HALVES = ("first_name", "last_name")
_DATE_PARTS = {
    "day": ("day", "tag", "jour", "dia", "dag"),
    "month": ("month", "monat", "mois", "mes", "maand"),
    "year": ("year", "jahr", "annee", "ano", "jaar"),
}
_WIDEST = 60  # no wider table is searched for pairs of columns


def as_games(meanings: Meanings) -> None:
    _by_headings(meanings)
    if len(meanings.columns) <= _WIDEST:
        _find_halves(meanings)
        _find_players(meanings)
        _find_scores(meanings)
        _find_ratings(meanings)
        _find_date_parts(meanings)
        _find_the_rest(meanings)


def _is_numbered(column: Sampled) -> bool:
    return column.holds(Shape.FIGURE) and not column.count(Shape.NAME)


def _by_headings(meanings: Meanings) -> None:
    columns = meanings.columns
    for index, key in fields_by_column([c.heading for c in columns], Kind.GAMES).items():
        meanings.read(columns[index], key)
    for column in meanings.free:
        found = sided(column.heading)
        if found and found.side and found.attribute == "name" and not meanings.has(found.side):
            meanings.read(column, found.side)
    if meanings.has("white", "black"):
        meanings.drop("player", "opponent", "colour", "loser")
    for side in _SIDES:
        alike = [c for c in columns if meanings.fields.get(c.index) == side]
        figures = [c for c in alike if _is_numbered(c) and c.index not in meanings.given]
        for column in figures if len(figures) < len(alike) else ():
            del meanings.fields[column.index]
            if column.holds_only(Shape.SCORE) and not meanings.has("result"):
                meanings.read(column, f"{side}_score")
    # The heading may stand over a starting number, with the name in the next column.
    for key in (*_FIRST, *_SECOND):
        if (numbered := meanings.column(key)) and _is_numbered(numbered):
            near = [c for c in meanings.free if 0 < abs(c.index - numbered.index) <= 2]
            near.sort(key=lambda c: (c.index < numbered.index, abs(c.index - numbered.index)))
            named = (c for c in near if c.holds_names and (not c.heading or sided(c.heading)))
            if names := next(named, None):
                meanings.drop(key)
                meanings.read(names, key)
    players = [c for c in columns if meanings.fields.get(c.index) == "player"]
    if len(players) == 2 and not meanings.has("opponent") and _has_results(meanings):
        meanings.read(players[1], "opponent")
    if meanings.has("result"):
        meanings.drop(*(() if meanings.has("loser") else ("winner",)))


def _has_results(meanings: Meanings) -> bool:
    return meanings.has("result") or any(c.holds(Shape.RESULT) for c in meanings.columns)


def _find_halves(meanings: Meanings) -> None:
    """Find players whose first and last names have a column each."""
    # One side alone, as in "Player surname" or "Last opponent", may be a list of members.
    has_both = all(_headed(meanings.free, "last_name", side) for side in _SIDES)
    for side in _SIDES:
        first, last = (_headed(meanings.free, half, side) for half in _HALVES)
        if has_both and not meanings.has(side):
            meanings.read(last[0], side)
        whole = meanings.column(side)
        if first and whole and not _repeats(first[0], whole):
            meanings.read(first[0], f"{side}_first_name")
    has_results = meanings.has("result") or any(c.count(Shape.RESULT) for c in meanings.free)
    if meanings.has(*_FIRST, *_SECOND) or not has_results:
        return
    first, last = (_headed(meanings.free, half, "") for half in _HALVES)
    words = [c for c in meanings.free if not c.heading and c.holds_names]
    if len(words) == 4 and _are_halves(*words[:2]) and _are_halves(*words[2:]):
        first, last = words[::2], words[1::2]
    if len(first) == len(last) == 2:
        keys = "white_first_name", "black_first_name", "player", "opponent"
        for column, key in zip(first + last, keys, strict=True):
            meanings.read(column, key, guessed=not column.heading)


def _repeats(part: Sampled, whole: Sampled) -> bool:
    return all(a in b for a, b in zip(part.cells, whole.cells, strict=True))


def _are_halves(first: Sampled, last: Sampled) -> bool:
    """Return whether two columns are one name. A team or an event would come up more often."""
    people = set(zip(first.cells, last.cells, strict=True))
    is_varied = all(2 * len(set(column.cells)) > len(people) for column in (first, last))
    return is_varied and last.index == first.index + 1 and " " not in "".join(first.cells)


def _find_players(meanings: Meanings) -> None:
    if meanings.has("loser", "pairing") or (meanings.has(*_FIRST) and meanings.has(*_SECOND)):
        return
    free = [c for c in meanings.free if _may_head_players(c.heading)]
    names = [column for column in free if column.holds_names]
    coloured = [[c for c in names if colour_mentioned(c.heading) == side] for side in _SIDES]
    if all(len(each) == 1 for each in coloured) and not meanings.has(*_FIRST, *_SECOND):
        for columns, side in zip(coloured, _SIDES, strict=True):
            meanings.guess(columns, side)
    elif meanings.has("white", "black", "opponent"):
        other = "player" if meanings.has("opponent") else "black"
        meanings.guess(names, "white" if meanings.has("black") else other)
    elif meanings.has("player"):
        if any(column.holds(Shape.RESULT) for column in meanings.columns):
            meanings.guess(names, "opponent")
    elif both := [c for c in meanings.free if c.holds(Shape.PAIRING)]:
        meanings.guess(both, "pairing")
    elif len(names) > 1:
        first, second = max(combinations(names, 2), key=_likeness)
        meanings.guess([first], "player")
        meanings.guess([second], "opponent")


def _may_head_players(heading: str) -> bool:
    found = sided(heading)
    return found.attribute not in _HALVES if found else not is_heading(heading)


def _likeness(pair: tuple[Sampled, Sampled]) -> tuple[int, int, int]:
    """Order pairs of columns: players turn up on both sides, and vary more than events do."""
    first, second = (set(column.filled) for column in pair)
    return len(first & second), min(len(first), len(second)), pair[0].index


def _add_up(first: Sampled, second: Sampled) -> bool:
    """Return whether the two columns mostly hold the two scores of one game."""
    pairs = [(score_in(a), score_in(b)) for a, b in zip(first.cells, second.cells, strict=True)]
    fits = [result_of(a, b) is not None for a, b in pairs if a and b]
    return first.holds_scores and second.holds_scores and 2 * sum(fits) > len(fits)


def _read_pair(meanings: Meanings, pair: Sequence[Sampled], attribute: str) -> None:
    """Give two like columns to the two sides, in the order in which the players stand."""
    white, black = meanings.column(*_FIRST), meanings.column(*_SECOND)
    sides = ["black", "white"] if white and black and black.index < white.index else _SIDES
    is_guess = not any(column.heading for column in pair)
    for column, side in zip(pair, sides, strict=True):
        meanings.read(column, f"{side}_{attribute}", guessed=is_guess)


def _headed(columns: Sequence[Sampled], attribute: str, side: str) -> list[Sampled]:
    return [column for column in columns if sided(column.heading) == (side, attribute)]


def _find_scores(meanings: Meanings) -> None:
    results = [c for c in meanings.columns if meanings.fields.get(c.index) == "result"]
    if any(c.count(Shape.RESULT) or c.index in meanings.given for c in results):
        return
    free, first = meanings.free, meanings.column(*_FIRST, *_SECOND, "pairing")
    if not meanings.has(*_OUTCOMES):
        whole = (c for c in free if c.holds(Shape.RESULT, Shape.SCORE, Shape.NOBODY, Shape.BLANK))
        meanings.guess(whole, "result")
        if meanings.has("result"):
            return
    own = {side: _headed(free, "score", side) for side in _SIDES}
    if any(own.values()) and not results:
        # Beside a winner, or beyond one point, these are the players' totals so far.
        for side, columns in own.items():
            columns.sort(key=lambda column: -column.count(Shape.SCORE))
            if columns and not meanings.has("winner") and columns[0].holds(Shape.SCORE):
                meanings.read(columns[0], f"{side}_score")
        return
    unheaded = [c for c in free if not c.heading and first and c.index >= first.index - 1]
    alike = [c for c in _headed(free, "score", "") if not results or not heads_totals(c.heading)]
    if len(results) == 1:
        unheaded = [c for c in unheaded if abs(c.index - results[0].index) <= 2]
    elif results or meanings.has(*_OUTCOMES):
        unheaded = []
    either = sorted(results + alike + unheaded, key=lambda column: column.index)
    pair = next((pair for pair in combinations(either, 2) if _add_up(*pair)), None)
    if pair or (len(results) == 2 and all(c.holds_scores or not c.filled for c in results)):
        meanings.drop("result", "winner")
        _read_pair(meanings, pair or results, "score")
    elif not meanings.has(*_OUTCOMES):
        scores = [c for c in alike + unheaded if c.holds_scores and first and c.index > first.index]
        meanings.guess(scores if len(scores) == 1 else (), "result")


def _find_ratings(meanings: Meanings) -> None:
    rated = [column for column in meanings.free if column.holds_ratings]
    for side in _SIDES:
        for column in _headed(rated, "rating", side)[:1]:
            meanings.read(column, f"{side}_rating")
    white, black = meanings.column(*_FIRST), meanings.column(*_SECOND)
    if meanings.has("white_rating", "black_rating") or not (white and black):
        return
    headed = _headed(meanings.free, "rating", "")
    alike = [c for c in headed if c.key == headed[0].key] or [c for c in rated if not c.heading]
    if len(alike) == 2 and all(
        c.holds_ratings or c.count(Shape.BLANK) == len(c.filled) for c in alike
    ):
        _read_pair(meanings, alike, "rating")
    elif len(alike) == 1 and alike[0] in rated:
        key = {white.index: "white_rating", black.index: "black_rating"}.get(alike[0].index - 1)
        if key:
            meanings.guess(alike, key)


def _find_date_parts(meanings: Meanings) -> None:
    parts = {key: c for key, words in _DATE_PARTS.items() for c in meanings.free if c.key in words}
    if len(parts) == 3 and parts["day"].holds(Shape.COUNT) and not meanings.has("date"):
        for key, column in parts.items():
            meanings.read(column, key)


def _find_the_rest(meanings: Meanings) -> None:
    """Find the date under any heading; in a table without headings, the round and event too."""
    dated = [column for column in meanings.free if column.holds(Shape.DATE)]
    meanings.guess(dated if len(dated) == 1 else (), "date")
    white, black = meanings.column(*_FIRST), meanings.column(*_SECOND)
    if any(column.heading for column in meanings.columns) or not (white and black):
        return
    for column in (c for c in meanings.free if c.index < white.index and c.filled):
        if column.holds(Shape.COUNT):
            rows = list(zip(column.cells, white.cells, black.cells, strict=True))
            seats = Counter((number, name) for number, *names in rows for name in names if name)
            numbers = [int(cell) for cell in column.filled if cell.isdecimal()]
            repeats = len(set(numbers)) < len(numbers) and numbers == sorted(numbers)
            is_round = repeats and max(seats.values()) == 1 and not meanings.has("round")
            meanings.guess([column], "round" if is_round else "board")
        elif column.holds_names and len(set(column.filled)) < len(column.filled):
            meanings.guess([column], "event")
