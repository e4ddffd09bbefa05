"""The command `compare`."""

import datetime as dt
import sys
from pathlib import Path

import click

from clubrater.cli import options
from clubrater.cli.output import say, show
from clubrater.club.analysis.compare import forecast_rows, record_of
from clubrater.club.club import Club
from clubrater.club.lookup import list_named
from clubrater.club.transfer.exports import export_table
from clubrater.model.figures import whole
from clubrater.model.words import sentences, tr
from clubrater.rating.analysis.candidate import Candidate
from clubrater.rating.analysis.compare import Comparison, compare, with_fit
from clubrater.rating.analysis.work import Work, finished

_FORECASTS_SHEET = "Forecasts"  # not for translation
_KEYS = ("name", "games", "log_loss", "swing", "largest_swing", "drift", "settings")


@click.command("compare", help=tr("Show how well each rating system forecasts the club's games."))
@options.club_argument
@options.date_option("--test-from", tr("Score the games from this date. Default: the last third."))
@click.option("--fit", is_flag=True, help=tr("Also tune Glicko, on the games before that date."))
@click.option(
    "--forecasts",
    metavar="FILE.csv",
    type=click.Path(path_type=Path),
    help=tr("Write every scored game, with each candidate's forecast for White."),
)
@options.list_option
@options.format_option
def compare_command(
    path: Path,
    test_from: dt.date | None,
    fit: bool,
    forecasts: Path | None,
    list_name: str | None,
    style: str,
) -> None:
    with Club.open(path) as club:
        rating_list = list_named(club, list_name)
        record = record_of(club, rating_list)
        comparison = _watched(tr("Comparing"), compare(record, rating_list, test_from))
        if fit:
            comparison = _watched(tr("Fitting"), with_fit(comparison))
        if forecasts:
            export_table(list(forecast_rows(club, comparison)), _FORECASTS_SHEET, forecasts)
    show(style, _KEYS, [_row(candidate, style) for candidate in comparison.candidates])
    words = [comparison.scope]
    words += (sentences(x.headline, x.reason) for x in comparison.answers)
    if style == "table":
        click.echo("\n".join(["", *map(str, words)]))
    else:
        say(words)


def _watched(doing: str, work: Work[Comparison]) -> Comparison:
    hidden = not sys.stderr.isatty()
    with click.progressbar(length=100, label=doing, file=sys.stderr, hidden=hidden) as bar:
        comparison = finished(work, lambda share: bar.update(int(100 * share) - bar.pos))
        bar.update(100 - bar.pos)
    return comparison


def _row(candidate: Candidate, style: str) -> dict[str, object]:
    row: dict[str, object] = {key: getattr(candidate, key) for key in _KEYS}
    if style == "json":
        return row | {"settings": candidate.settings or None}
    row["settings"] = candidate.settings_text(with_defaults=style == "csv") or None
    if style == "table":
        for key in ("swing", "largest_swing", "drift"):
            if (points := getattr(candidate, key)) is not None:
                row[key] = whole(points)
    return row
