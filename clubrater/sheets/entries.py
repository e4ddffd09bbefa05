"""Who is in an event."""

from clubrater.model.words import msg, tr, tr_n
from clubrater.sheets.event import NO_ENTRIES, EventFacts
from clubrater.sheets.sheet import Block, Legend, Sheet, Table, explained, headed
from clubrater.tournament.competition import Entrant


def entries_sheet(event: EventFacts) -> Sheet:
    columns = [
        headed(msg("No.")),
        headed(msg("Name"), "left", wraps=True),
        headed(msg("Rating"), strong=True, optional=True, glance=True),
        headed(msg("Notes"), "left", wraps=True, optional=True),
    ]
    legend = [
        explained(msg("No."), msg("The starting number.")),
        explained(msg("Rating"), msg("As the event began. Blank if unrated.")),
    ]
    blocks: list[Block] = []
    for section in event.sections:
        entrants = section.competition.entrants
        rows = [[str(e.number), e.name, str(e.rating or ""), _notes(e)] for e in entrants]
        if rows:
            places = range(len(columns) - (not any(notes for *_, notes in rows)))
            blocks.append(Table(columns, rows, _heading(section.heading, len(rows))).only(places))
    blocks += [Legend(legend)] if blocks else []
    return event.sheet(tr("Entries"), blocks, NO_ENTRIES)


def _heading(section: str, count: int) -> str:
    if not section:
        return tr_n("{count} player", "{count} players", count)
    return tr_n("{section}: {count} player", "{section}: {count} players", count, section=section)


def _notes(entrant: Entrant) -> str:
    joined = entrant.joined or 1
    notes = [tr("from round {round}", round=joined)] if joined > 1 else []
    notes += [
        tr("round {round}: {bye}", round=number, bye=bye.label)
        for number, bye in entrant.requested_byes.items()
    ]
    notes += [tr("withdrawn")] if entrant.withdrawn else []
    return "; ".join(notes)
