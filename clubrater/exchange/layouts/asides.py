"""Rows among a table's own that are something else: headings again, or another table's."""

from collections.abc import Sequence

from clubrater.exchange.cells.shapes import Shape, shapes_of
from clubrater.exchange.grid import Line
from clubrater.exchange.headings import heading_key, heads_players
from clubrater.exchange.meanings.phrases import is_heading
from clubrater.exchange.meanings.sample import WIDEST
from clubrater.exchange.problems import Problems
from clubrater.exchange.table import Layout, Table
from clubrater.model.words import msg

_ABOVE = msg("This is in another table. Give each table a sheet or a file of its own.")


def without_headings(table: Table, layout: Layout, problems: Problems) -> Table:
    """Return the table without rows that repeat its headings. Refuse those of another table."""
    if any(key.endswith("clubrater_id") for key in table.cells):
        return table
    found = set()
    for number, cells in table.odd_rows.items():
        if not _is_header(cells):
            continue
        found.add(number)
        if _agree(cells, layout):
            table.repeats.append(number)
        else:
            cause = msg("Another table starts here. Give each table a sheet or a file of its own.")
            problems.add(number, cause)
    return table.only([number not in found for number in table.numbers]) if found else table


def refuse_rows_above(above: Sequence[Line], problems: Problems) -> None:
    """Refuse the games or ratings that stand above the headings, where only titles should."""
    is_a_table = False
    for number, cells in above:
        looks = [shapes_of(cell) for cell in cells[:WIDEST] if cell]
        has_name = any(Shape.NAME in each for each in looks)
        wanted = {Shape.RESULT, Shape.RATING} if is_a_table else {Shape.RESULT}
        if has_name and len(looks) > 2 - is_a_table and any(each & wanted for each in looks):
            problems.add(number, _ABOVE)
        is_a_table |= _is_header(cells)


def _is_header(cells: Sequence[str]) -> bool:
    filled = list(filter(None, cells[:WIDEST]))
    if len(filled) < 2 or not any(map(heads_players, filled)):
        return False
    known = sum(map(is_heading, filled))
    return known > 1 and 2 * known >= len(filled)


def _agree(cells: Sequence[str], layout: Layout) -> bool:
    headings = dict(enumerate(map(heading_key, cells)))
    read = (column for column in layout.columns if column.field)
    return all(headings.get(c.index, "") in ("", heading_key(c.heading)) for c in read)
