"""Who is in an event, who has come, and who has asked for a bye."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from clubrater.club.club import Club
from clubrater.club.events.events import put_section
from clubrater.club.events.places import section_place
from clubrater.club.events.standings import competition_of
from clubrater.model.errors import ClubError
from clubrater.model.event import ByeRequest, Entry, Event, Game, Section
from clubrater.model.ids import EntryId, EventId, MemberId, SectionId, member_of
from clubrater.model.member import DETAILS, FEDERATION_FIGURES, Member
from clubrater.model.result import Result
from clubrater.model.text import tidy
from clubrater.model.words import NOTHING, Message, Text, msg, msg_n
from clubrater.store import queries
from clubrater.store.change import Change
from clubrater.tournament.systems.kinds import kind_of

_RATINGS = ("rating", "fide_rating", "uschess_rating")


def new_entry(section_id: SectionId, member: Member) -> Entry:
    """Make an entry with a copy of the federation ratings, which later ones do not alter."""
    figures = {name: getattr(member, name) for name in FEDERATION_FIGURES}
    return Entry(section_id, member.id, **figures)


def ensure_entered(
    club: Club, change: Change, section_id: SectionId, member_ids: Iterable[MemberId]
) -> None:
    for member_id in member_ids:
        if not club.file.find(Entry, section_id=section_id, member_id=member_id):
            change.add(new_entry(section_id, club.file.get(Member, member_id)))


def entries_of(club: Club, section: Section) -> dict[MemberId, Entry]:
    """Return the section's entries by member."""
    return {entry.member_id: entry for entry in club.file.all(Entry, section_id=section.id)}


def playing_elsewhere(club: Club, section: Section) -> dict[MemberId, Section]:
    """Return the members who are in another section of the event."""
    others = (s for s in club.file.all(Section, event_id=section.event_id) if s.id != section.id)
    return {
        entry.member_id: other
        for other in others
        for entry in club.file.all(Entry, section_id=other.id, withdrawn=False)
    }


def has_games(club: Club, entry: Entry) -> bool:
    seats = ({"white_id": entry.member_id}, {"black_id": entry.member_id})
    return any(club.file.find(Game, section_id=entry.section_id, **seat) for seat in seats)


def enter(club: Club, section: Section, *member_ids: MemberId) -> None:
    """Enter members: at the start, late, or again after they have withdrawn."""
    with club.file.changing(entry_label(club, section, member_ids)) as change:
        mark_present(club, change, section, member_ids)


def entry_label(club: Club, section: Section, member_ids: Sequence[MemberId]) -> Message:
    return msg(
        "Enter {who} in {place}", who=_who(club, member_ids), place=section_place(club, section.id)
    )


def _who(club: Club, member_ids: Sequence[MemberId]) -> Text:
    if len(member_ids) == 1:
        return club.file.get(Member, member_ids[0]).name
    return msg_n("{count} player", "{count} players", len(member_ids))


def note_joining(
    club: Club, change: Change, section_id: SectionId, number: int | None, players: Collection[int]
) -> None:
    """Note that players who were entered for a later round have a board in this one."""
    for entry in club.file.all(Entry, section_id=section_id, joined=number + 1) if number else ():
        if entry.member_id in players:
            change.save(entry, joined=number)


def set_attendance(club: Club, section: Section, present: Collection[MemberId]) -> None:
    """Mark exactly these members as present for the next pairing, entering any who are new."""
    with club.file.changing(attendance_label(club, section.event_id, len(present))) as change:
        mark_absent(club, change, section, present)
        mark_present(club, change, section, present)


def attendance_label(club: Club, event_id: EventId, count: int) -> Message:
    event = club.file.get(Event, event_id).name
    return msg_n(
        "Tick {count} player as here in {event}",
        "Tick {count} players as here in {event}",
        count,
        event=event,
    )


def mark_absent(club: Club, change: Change, section: Section, but: Collection[MemberId]) -> None:
    for entry in entries_of(club, section).values():
        if entry.member_id not in but and not entry.withdrawn:
            change.save(entry, present=False)


def mark_present(
    club: Club, change: Change, section: Section, member_ids: Iterable[MemberId]
) -> None:
    entries, elsewhere = entries_of(club, section), playing_elsewhere(club, section)
    next_round = queries.last_round(club.file, section.id) + 1
    for member_id in dict.fromkeys(member_ids):
        member, entry = club.file.get(Member, member_id), entries.get(member_id)
        if member_id in elsewhere and (entry is None or entry.withdrawn):
            raise ClubError(
                msg(
                    "{name} is in {section}. Move them from that section.",
                    name=member.name,
                    section=elsewhere[member_id].name,
                )
            )
        if entry:
            change.save(entry, present=True, withdrawn=False)
        else:
            change.add(replace(new_entry(section.id, member), joined=next_round))


def edit_entry(club: Club, entry: Entry, byes: Mapping[int, Result]) -> None:
    """Save an entry. `byes` are all those that the player asks for, by round."""
    with club.file.changing(msg("Edit an entry")) as change:
        old = club.file.get(Entry, entry.id)
        change.label = msg(
            "Edit the entry of {name} in {place}",
            name=club.file.get(Member, entry.member_id).name,
            place=section_place(club, entry.section_id),
        )
        section = club.file.get(Section, entry.section_id)
        fixed_from = kind_of(club.file.get(Event, section.event_id)).numbers_fixed_from
        unsettled = fixed_from is None or queries.last_round(club.file, section.id) < fixed_from
        rerated = any(getattr(entry, field) != getattr(old, field) for field in _RATINGS)
        number = None if rerated and unsettled else old.number
        figures = {
            key: DETAILS[key].read(getattr(entry, key))
            for key in FEDERATION_FIGURES
            if getattr(entry, key) != getattr(old, key)
        }
        change.save(entry, **figures, number=number, apart=tidy(entry.apart))
        put_bye_requests(club, change, entry.id, byes)


def put_bye_requests(
    club: Club, change: Change, entry_id: EntryId, byes: Mapping[int, Result]
) -> None:
    if not all(result.is_bye and result is not Result.BYE for result in byes.values()):
        raise ClubError(msg("The allocated bye comes from the pairing, and cannot be asked for."))
    old = club.file.all(ByeRequest, entry_id=entry_id)
    if {request.round: request.result for request in old} != byes:
        change.remove(old)
        change.add_all([ByeRequest(entry_id, number, bye) for number, bye in byes.items()])


def withdraw(club: Club, *entry_ids: EntryId) -> None:
    """Withdraw players of one section. Their games stand; an entry without any goes altogether."""
    with club.file.changing(NOTHING) as change:
        leaving = [club.file.get(Entry, id) for id in entry_ids]
        change.label = msg(
            "Withdraw {who} from {place}",
            who=_who(club, [entry.member_id for entry in leaving]),
            place=section_place(club, leaving[0].section_id),
        )
        for entry in leaving:
            leave(club, change, entry)


def move_entries(club: Club, entry_ids: Sequence[EntryId], section: Section) -> None:
    """Move players to another section. Their games stay, so opponents keep their points."""
    with club.file.changing(NOTHING) as change:
        moving = [club.file.get(Entry, id) for id in entry_ids]
        change.label = msg(
            "Move {who} to {place}",
            who=_who(club, [entry.member_id for entry in moving]),
            place=section_place(club, section.id),
        )
        for entry in moving:
            move(club, change, entry, section)


def split_off(club: Club, entry_ids: Sequence[EntryId], new: Section) -> None:
    """Add a section, and move those players to it."""
    with club.file.changing(NOTHING) as change:
        section = put_section(club, change, new)
        moving = [club.file.get(Entry, id) for id in entry_ids]
        who = _who(club, [entry.member_id for entry in moving])
        change.label = msg("Move {who} to {place}", who=who, place=section_place(club, section.id))
        for entry in moving:
            move(club, change, entry, section)


def move(club: Club, change: Change, old: Entry, section: Section) -> None:
    if old.section_id == section.id:
        return
    byes = {each.round: each.result for each in club.file.all(ByeRequest, entry_id=old.id)}
    leave(club, change, old)
    there = club.file.find(Entry, section_id=section.id, member_id=old.member_id)
    if there:
        new = change.save(there, present=True, withdrawn=False)
    else:
        joined = queries.last_round(club.file, section.id) + 1
        new = replace(old, section_id=section.id, number=None, joined=joined, withdrawn=False)
        new = change.add(new)
    put_bye_requests(club, change, new.id, byes)


def leave(club: Club, change: Change, entry: Entry) -> None:
    if has_games(club, entry):
        change.save(entry, withdrawn=True)
    else:
        change.remove([*club.file.all(ByeRequest, entry_id=entry.id), entry])


def fix_numbers(club: Club, change: Change, section: Section, round_paired: int) -> None:
    """Fix the starting numbers, if the event's kind does so with this round."""
    fixed_from = kind_of(club.file.get(Event, section.event_id)).numbers_fixed_from
    if fixed_from and round_paired >= fixed_from:
        pin_numbers(club, change, section)


def pin_numbers(club: Club, change: Change, section: Section) -> None:
    """Store today's starting numbers, so that a changed rating or name moves nobody."""
    entries = entries_of(club, section)
    for entrant in competition_of(club, section).entrants:
        change.save(entries[member_of(entrant.id)], number=entrant.number)
