"""Importing a file: all of it in one undoable step, or none of it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from clubrater import trf
from clubrater.club.club import Club
from clubrater.club.transfer.import_games import GamesImport
from clubrater.club.transfer.import_members import import_members
from clubrater.club.transfer.import_report import ImportOptions, ImportReport
from clubrater.club.transfer.import_trf import import_trf
from clubrater.exchange.games import read_games
from clubrater.exchange.grid import Grid, text_grid
from clubrater.exchange.headings import Kind
from clubrater.exchange.members import read_members
from clubrater.exchange.pgn import looks_like_pgn, read_pgn
from clubrater.exchange.problems import Problems, Unit, located
from clubrater.exchange.table import Table, lay_out, read_table
from clubrater.exchange.text import decoded, read_bytes, within_limit
from clubrater.exchange.workbook import Workbook, is_workbook
from clubrater.model.errors import ClubError
from clubrater.model.occasion import Occasion
from clubrater.model.words import Text, msg
from clubrater.store.change import Change


@dataclass(frozen=True)
class Pasted:
    """Text from the clipboard, which is imported as a file would be."""

    text: str
    name = msg("Pasted cells")
    stem = msg("Pasted games")


Source = Path | Pasted


def import_file(club: Club, path: Source, options: ImportOptions | None = None) -> ImportReport:
    """Import a file or pasted cells. The kind of file is told from its content."""
    options = options or ImportOptions()
    report = ImportReport(options.dry_run)
    try:
        _import(club, path, options, report)
    except ClubError as error:
        place: Text = _name_and_title(path)[0]
        if report.sheet and len(report.sheets) > 1:
            place = msg("{file}, sheet “{sheet}”", file=place, sheet=report.sheet)
        raise ClubError(located(place, error.message)) from error
    return report


def preview(club: Club, source: Source, options: ImportOptions) -> ImportReport:
    """Make a dry run. A refusal is not raised, but is part of the report."""
    report = ImportReport(dry_run=True)
    try:
        _import(club, source, replace(options, dry_run=True), report)
    except ClubError as error:
        report.refusal = error.message
    return report


def _name_and_title(source: Source) -> tuple[Text, str]:
    """Return what to call the source, and what to call an event that has no name in it."""
    # A file's name need not be text in any encoding.
    name, stem = (
        each.encode(errors="replace").decode() if isinstance(each, str) else each
        for each in (source.name, source.stem)
    )
    return name, str(stem)


def _import(club: Club, source: Source, options: ImportOptions, report: ImportReport) -> None:
    name, title = _name_and_title(source)
    take_in = _read(club, source, title, options, report)
    if not options.dry_run:
        club.file.back_up(Occasion.IMPORT)
    with club.file.changing(msg("Import {file}", file=name), keep=not options.dry_run) as change:
        take_in(change)


def _read(
    club: Club, source: Source, title: str, options: ImportOptions, report: ImportReport
) -> Callable[[Change], None]:
    """Read the file before the club is locked, and return the step that takes it in."""
    content = _content(source, options, report)
    if isinstance(content, str) and looks_like_pgn(content):
        problems = Problems(Unit.LINE)
        table, report.unit = read_pgn(content, options.event, problems), problems.unit
    elif isinstance(content, str) and trf.looks_like_trf(content):
        tournament = trf.read(content)
        return lambda change: import_trf(club, change, tournament, title, options, report)
    else:
        problems = Problems()
        table = _table(content, options, report, problems)

    if table.kind is Kind.GAMES:
        games = read_games(table, options.date_order, problems, report.notes)
        return lambda change: GamesImport(club, change, options, report).run(games, title, problems)
    members = read_members(table, options.date_order, problems, report.notes)
    problems.refuse_if_any()
    return lambda change: import_members(club, change, members, options, report)


def _content(source: Source, options: ImportOptions, report: ImportReport) -> str | Grid:
    if isinstance(source, Pasted):
        report.read_as = msg("Read from the clipboard.")
        return within_limit(source.text.encode(errors="replace")).decode()
    data = read_bytes(source)
    if not is_workbook(data):
        text, encoding = decoded(data, options.encoding)
        report.read_as = msg("Read as {encoding}.", encoding=encoding)
        return text

    workbook = Workbook(data, options.sheet)
    report.sheets = workbook.sheet_names
    grids = workbook.grids()
    # A lone "Name" on a page of notes makes less of a table than two headings do.
    headings = {name: min(2, int(grid.header[0])) for name, grid in grids.items()}
    report.sheet = max(grids, key=lambda name: (headings[name], bool(grids[name].top)))
    report.read_as = msg("Read from the sheet “{sheet}”.", sheet=report.sheet)
    report.notes += [
        msg(
            "The sheet “{sheet}” holds a table too. To take it in, import again and name it.",
            sheet=name,
        ).asking_for("sheet")
        for name, count in headings.items()
        if count and name != report.sheet
    ]
    return grids[report.sheet]


def _table(
    content: str | Grid, options: ImportOptions, report: ImportReport, problems: Problems
) -> Table:
    grid = text_grid(content) if isinstance(content, str) else content
    report.layout = lay_out(grid, options.header_row, options.fields)
    return read_table(grid, report.layout, problems)
