"""The command `estimate`."""

from pathlib import Path

import click

from clubrater.cli import options
from clubrater.cli.output import say, show
from clubrater.club.club import Club
from clubrater.club.events.estimates import FEDERATIONS, estimates_of, rated_since_entry
from clubrater.club.events.standings import competition_of
from clubrater.club.lookup import event_named, sections_named
from clubrater.model.figures import whole
from clubrater.model.ids import member_of
from clubrater.model.words import tr, tr_n

_FIGURES = ("before", "after", "change", "games", "k")


@click.command("estimate", help=tr("Estimate what an event does to official ratings."))
@options.club_argument
@click.argument("event")
@click.option(
    "--federation",
    required=True,
    type=click.Choice(list(FEDERATIONS), case_sensitive=False),
    help=tr("Whose ratings and rules."),
)
@options.set_option
@options.section_option
@options.format_option
def estimate_command(
    path: Path,
    event: str,
    federation: str,
    settings: dict[str, str],
    section: str | None,
    style: str,
) -> None:
    rows: list[dict[str, object]] = []
    with Club.open(path) as club:
        chosen, members = event_named(club, event), club.members
        sections = sections_named(club, chosen, section)
        for each in sections:
            estimates = estimates_of(club, each, federation, settings)
            for entrant in competition_of(club, each).entrants:
                member_id = member_of(entrant.id)
                estimate, name = estimates[member_id], members[member_id].name
                row = {key: getattr(estimate, key) for key in _FIGURES}
                if style == "table" and estimate.after is not None:
                    row["after"] = whole(estimate.after)
                rows.append({"section": each.name, "no": entrant.number, "name": name, **row})
        late = rated_since_entry(club, chosen.id, federation)
    title = FEDERATIONS[federation].title
    say(
        [tr("These are estimates. Only {federation} gives the official ratings.", federation=title)]
    )
    if late:
        say(
            [
                tr_n(
                    "Counted as unrated: {count} player whose {federation} rating came after "
                    "their entry. The window's Estimates, on the Standings tab, copies them over.",
                    "Counted as unrated: {count} players whose {federation} rating came after "
                    "their entry. The window's Estimates, on the Standings tab, copies them over.",
                    len(late),
                    federation=title,
                )
            ]
        )
    elif rows and all(row["before"] is None for row in rows):
        say([tr("No entry here has a {federation} rating.", federation=title)])
    show(style, ["section"] * (len(sections) > 1) + ["no", "name", *_FIGURES], rows)
