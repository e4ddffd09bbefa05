"""An event from a FIDE tournament report, ready to be paired on."""

from collections import defaultdict
from dataclasses import replace

from clubrater.club.club import Club
from clubrater.club.events.entries import new_entry, put_bye_requests
from clubrater.club.events.events import put_event, sections_of
from clubrater.club.transfer.import_merge import Merge
from clubrater.club.transfer.import_people import People
from clubrater.club.transfer.import_report import Finding, ImportOptions, ImportReport, Incoming
from clubrater.model.event import Entry, Event, Round, Section
from clubrater.model.ids import MemberId, member_of
from clubrater.model.member import Member
from clubrater.model.names import (
    checked_name,
    event_name,
    family_name_of,
    name_key,
    numbered,
    title_key,
)
from clubrater.model.rating_list import Opening
from clubrater.model.words import msg
from clubrater.store.change import Change
from clubrater.tournament.report.report import from_report, import_warnings
from clubrater.trf import Player, Report


def report_name(event: Event, section: Section, sections: int) -> str:
    """A report holds one section."""
    return event.name if sections == 1 else f"{event.name} - {section.name}"


def import_trf(
    club: Club,
    change: Change,
    trf: Report,
    title: str,
    options: ImportOptions,
    report: ImportReport,
) -> None:
    people, competition = People(club, change, options, report), from_report(trf, options.date)
    merge = Merge(club, change, people, options, report)
    report.notes += import_warnings(trf)
    name = event_name(options.event or trf.name or title)
    event, section = _known_event(club, name)
    entries = (
        {e.member_id: e for e in club.file.all(Entry, section_id=section.id)} if section else {}
    )
    ids = _member_ids(people, trf, entries, report)
    people.finish(listed_once=True)

    incoming = [
        Incoming(
            *(0, game.round, game.board, ids[game.white_id], ids.get(game.black_id or 0)),
            *(game.result, game.date, game.rated_as),
        )
        for game in competition.games
    ]
    games = merge.new_games(event, name, incoming, unnamed=not (options.event or trf.name))
    if event is None or section is None:
        if incoming and not games:
            return
        event = Event(name, competition.kind, competition.settings)
        event = put_event(club, change, event, [people.list_id])
        report.new_events.append(event.id)
        section = sections_of(club, event.id)[0]

    for entrant in competition.entrants:
        member = people.members[ids[member_of(entrant.id)]]
        entry = entries.get(member.id)
        if entry is None:
            entry = replace(
                new_entry(section.id, member),
                # Among entries that have numbers already, a newcomer goes by rating.
                number=None if entries else entrant.number,
                rating=entrant.rating or 0,
                joined=entrant.joined,
                present=entrant.present,
                withdrawn=entrant.withdrawn,
                apart=entrant.apart,
                fide_rating=entrant.rating,
            )
            entry = change.add(entry)
        if entrant.requested_byes:
            put_bye_requests(club, change, entry.id, entrant.requested_byes)
    merge.add(event, games, {None: section.id})
    held = {each.number for each in club.file.all(Round, event_id=event.id)}
    ahead = (n for n in sorted(trf.round_dates) if n > competition.last_round and n not in held)
    change.add_all([Round(event.id, number, trf.round_dates[number]) for number in ahead])


def _known_event(club: Club, name: str) -> tuple[Event, Section] | tuple[None, None]:
    for event in club.file.all(Event):
        sections = sections_of(club, event.id)
        for section in sections:
            if title_key(report_name(event, section, len(sections))) == title_key(name):
                return event, section
        if title_key(event.name) == title_key(name):
            return event, sections[0]
    return None, None


def _member_ids(
    people: People, trf: Report, entries: dict[MemberId, Entry], report: ImportReport
) -> dict[int, int]:
    """Member ids by starting number. One name on two lines is two people."""
    by_name: dict[str, list[Player]] = defaultdict(list)
    for player in trf.players:
        by_name[name_key(player.name)].append(player)
    ids: dict[int, int] = {}
    for namesakes in by_name.values():
        known = [m for m in people.called(namesakes[0].name) if m.id not in ids.values()]
        matches = sorted(
            (
                (_likeness(player, member, entries), player, member)
                for player in namesakes
                for member in known
            ),
            key=lambda match: match[0],
            reverse=True,
        )
        for likeness, player, member in matches:
            if player.number in ids or member.id in ids.values():
                continue
            ids[player.number] = member.id
            people.saw(player.name, member.id, Finding.KNOWN)
            if len(matches) > 1 and not any(likeness):
                report.notes.append(
                    f"Player {player.number} shares a name with someone else, and is taken for "
                    f"{numbered(member)}."
                )
    new = [player for player in trf.players if player.number not in ids]
    members = [
        Member(
            checked_name(player.name, msg("Player {number} needs a name.", number=player.number)),
            family_name_of(player.name),
            born=player.born,
            fide_id=player.fide_id,
            fide_rating=player.rating,
        )
        for player in new
    ]
    added = people.add(members, [Opening(rating=player.rating) for player in new])
    return ids | dict(zip((player.number for player in new), added, strict=True))


def _likeness(player: Player, member: Member, entries: dict[MemberId, Entry]) -> tuple[bool, ...]:
    """What speaks for this namesake, the weightiest first."""
    entry = entries.get(member.id)
    return (
        player.fide_id is not None and player.fide_id == member.fide_id,
        entry is not None and entry.number == player.number,
        player.born is not None and player.born == member.born,
        entry is not None,
    )
