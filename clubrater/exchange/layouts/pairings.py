"""A list with a game in each row, brought to the columns that `read_games` reads."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from clubrater.exchange.cells.people import (
    both_players,
    colour_marked,
    figures_note,
    names_with_figures,
    why_no_name,
)
from clubrater.exchange.cells.ratings import likely_rating
from clubrater.exchange.cells.scores import is_white, score_in
from clubrater.exchange.games import GameRow, is_nobody, read_games
from clubrater.exchange.grid import Line
from clubrater.exchange.layouts import blocks
from clubrater.exchange.layouts.outcomes import results_of
from clubrater.exchange.problems import Problems
from clubrater.exchange.results import result_in, result_text
from clubrater.exchange.table import Table
from clubrater.model.months import month_numbers
from clubrater.model.names import name_key
from clubrater.model.words import Message, msg

_SIDES = ("white", "black")
_DATE_PARTS = ("day", "month", "year")
_FIRST_IS_WHITE = msg("The table gives no colours, so the first named is taken for White.")
_MARKED_COLOURS = msg(
    "Colours are read from the letters after the names, and 1-0 is a win for the first named."
)


def pairings(
    table: Table,
    above: list[Line],
    date_order: str | None,
    problems: Problems,
    notes: list[Message],
) -> list[GameRow]:
    """Return the games. Titles that are read are taken out of `above`, the rows over the header."""
    if "white_clubrater_id" in table.cells and {"white", "black", "result"} <= table.cells.keys():
        return read_games(table, date_order, problems, notes)
    is_by_player = "opponent" in table.cells
    lacks_colours = not ("colour" in table.cells or {"white", "black"} <= table.cells.keys())
    table = _with_first_names(_with_sides(table, problems))
    if "date" not in table.cells and table.cells.keys() & _DATE_PARTS:
        table = _with(table, date=list(map(cache(_whole_date), *map(table.column, _DATE_PARTS))))
    players = [problems.columns[side] for side in _SIDES if side in problems.columns]
    titles = blocks.titles_among([*above, *table.odd_rows.items()], players)
    if titles:
        table = blocks.under_titles(table, titles)
        above[:] = [line for line in above if line[0] not in titles]
    is_own = list(map(bool, map(score_in, table.column("result")))) if is_by_player else []
    if lacks_colours:
        marked = _with_marked_colours(table)
        notes.append(_MARKED_COLOURS if marked else _FIRST_IS_WHITE)
        if marked:
            table, is_own = marked, [True] * len(table.numbers)
    table = _with_names(table, problems, notes)
    table = _with(table, result=results_of(table))
    is_game = list(map(any, zip(*map(table.column, _SIDES), strict=True)))
    table = blocks.rounds_numbered(blocks.carried_down(table, is_game, notes), date_order, notes)
    if "colour" in table.cells:
        table = _by_colour(table, is_own, problems)
    games = read_games(table, date_order, problems, notes)
    if any(any(table.column(f"{side}_rating")) for side in _SIDES):
        notes.append(msg("A new member opens at the rating in their earliest game."))
    return _once_each(games, "colour" in table.cells, notes) if is_by_player else games


def _with(table: Table, **cells: Sequence[str]) -> Table:
    return replace(table, cells={**table.cells, **cells})


def _with_sides(table: Table, problems: Problems) -> Table:
    """Return the table with a White and a Black, whatever it calls its players."""
    cells, columns = table.cells, problems.columns
    for key in ("winner", "white_score", "black_score"):
        if key in columns:
            columns.setdefault("result", columns[key])
    if "white" in cells and "black" in cells:
        return table
    if "pairing" in cells:
        columns |= dict.fromkeys(_SIDES, columns["pairing"])
        pairs = [both_players(cell) or (cell, "") for cell in cells["pairing"]]
        return _with(table, white=[pair[0] for pair in pairs], black=[pair[1] for pair in pairs])
    for side, ways in zip(_SIDES, (("player", "winner"), ("opponent", "loser")), strict=True):
        key = next((key for key in (side, *ways) if key in cells), side)
        table = _with(table, **{side: table.column(key)})
        columns[side] = columns.get(key, 0)
    return table


def _whole_date(day: str, month: str, year: str) -> str:
    """Return the date in a spelling that leaves no doubt about the order."""
    names = (name for name, number in month_numbers().items() if str(number) == month.lstrip("0"))
    return f"{day} {next(names, month)} {year}".strip()


def _with_first_names(table: Table) -> Table:
    for side in _SIDES:
        if firsts := table.cells.get(f"{side}_first_name"):
            halves = zip(firsts, table.column(side), strict=True)
            table = _with(table, **{side: [" ".join(filter(None, each)) for each in halves]})
    return table


def _with_marked_colours(table: Table) -> Table | None:
    """Return the table with a column of colours, if its names have them as in "Ann Lee (B)"."""
    firsts, seconds = map(table.column, _SIDES)
    marked = {cell: found for cell in {*firsts, *seconds} if (found := colour_marked(cell))}
    marks = {mark for _, mark in marked.values()}
    whites = {mark: is_white(mark, b_is_white="n" in marks) for mark in marks}
    # With no White among them, (B) is a team.
    if not any(whites.values()):
        return None

    def colour(first: str, second: str) -> str:
        own, other = (whites[marked[c][1]] if c in marked else None for c in (first, second))
        if own is not None and own == other:
            return f"({marked[first][1]}) ({marked[second][1]})"  # to be refused
        return "black" if own is False or other else "white"

    white, black = ([marked[c][0] if c in marked else c for c in s] for s in (firsts, seconds))
    return _with(table, white=white, black=black, colour=list(map(colour, firsts, seconds)))


def _with_names(table: Table, problems: Problems, notes: list[Message]) -> Table:
    """Return the table with the figures taken out of its names, and its ratings as numbers."""
    whites, blacks = map(table.column, _SIDES)
    cells = {cell for cell in {*whites, *blacks} if cell}
    faults = {cell: cause for cell in cells if (cause := why_no_name(cell))}
    for number, *names in zip(table.numbers, whites, blacks, strict=True) if faults else ():
        for side, name in zip(_SIDES, names, strict=True):
            if name in faults and all(names):
                problems.add(number, faults[name], side)
    named = names_with_figures(cells, _known_apart(table))
    for side in _SIDES:
        written, key = table.column(side), f"{side}_rating"
        if key not in table.cells and not named:
            continue
        given = table.column(key)
        given = [
            r or (named[c].rating if c in named else "")
            for r, c in zip(given, written, strict=True)
        ]
        ratings = {cell: str(likely_rating(cell) or "") for cell in set(given)}
        table = _with(table, **{key: list(map(ratings.__getitem__, given))})
        if named:
            names = [named[cell].name if cell in named else cell for cell in written]
            whole = [cell if cell in named else "" for cell in written]
            table = _with(table, **{side: names, f"{side}_written": whole})
    if named:
        notes.append(figures_note(named))
        winners = [named[c].name if c in named else c for c in table.column("winner")]
        table = _with(table, winner=winners)
    return table


def _known_apart(table: Table) -> Iterator[Sequence[str]]:
    """Yield cells that must be different people: a game's two, and all who sit down at once."""
    whites, blacks = map(table.column, _SIDES)
    yield from set(zip(whites, blacks, strict=True))
    rounds: dict[tuple[str, ...], list[str]] = defaultdict(list)
    when = zip(*map(table.column, ("round", "event", "section", "date")), strict=True)
    for key, *names in zip(when, whites, blacks, strict=True):
        rounds[key] += (name for name in names if key[0] and not is_nobody(name))
    yield from rounds.values()


def _by_colour(table: Table, is_own: Sequence[bool], problems: Problems) -> Table:
    """Swap the sides where the player had Black. A score is the player's, and 1-0 is White's."""
    colours = table.column("colour")
    b_is_white = "n" in {cell.casefold() for cell in colours}
    whites = {cell: is_white(cell, b_is_white=b_is_white) for cell in set(colours)}
    swaps = [whites[cell] is False for cell in colours]
    for number, cell in zip(table.numbers, colours, strict=True):
        if whites[cell] is None and cell.strip("-?"):
            problems.add(number, msg("“{text}” is not a colour.", text=cell[:40]), "colour")
    cells = {}
    for part in ("", "_rating", "_written"):
        pairs = list(zip(*(table.column(side + part) for side in _SIDES), swaps, strict=True))
        cells[f"white{part}"] = [black if swap else white for white, black, swap in pairs]
        cells[f"black{part}"] = [white if swap else black for white, black, swap in pairs]
    results = list(table.column("result"))
    for place, swap in enumerate(swaps):
        own = "result" not in table.letters or (is_own and is_own[place])
        if swap and own and (result := result_in(results[place])):
            results[place] = result_text(result.reversed)
    return _with(table, result=results, **cells)


def _once_each(games: list[GameRow], has_colours: bool, notes: list[Message]) -> list[GameRow]:
    """Return half of the games, if each is listed once for each of its players."""

    def seen_by(game: GameRow, *, swapped: bool) -> tuple[object, ...]:
        names = [name_key(player.name) for player in (game.white, game.black) if player]
        result = game.result.reversed if swapped else game.result
        return game.event, game.round, game.date, result, *(names[::-1] if swapped else names)

    played = [game for game in games if game.black]
    counts = Counter(seen_by(game, swapped=False) for game in played)
    is_mirrored = not has_colours and counts == Counter(
        seen_by(game, swapped=True) for game in played
    )
    is_doubled = has_colours and all(count % 2 == 0 for count in counts.values())
    if len(played) < 4 or not (is_mirrored or is_doubled):
        return games
    kept, owed = [], Counter[tuple[object, ...]]()
    for game in games:
        if game.black and owed[seen_by(game, swapped=False)]:
            owed[seen_by(game, swapped=False)] -= 1
        else:
            owed[seen_by(game, swapped=is_mirrored)] += 1
            kept.append(game)
    notes.append(msg("Each game is listed for both of its players, and is taken once."))
    return kept
