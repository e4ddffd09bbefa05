"""Who is in an event, who has come, and who has asked for a bye."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from clubrater.club.club import Club
from clubrater.club.events.standings import competition_of
from clubrater.model.errors import ClubError
from clubrater.model.event import ByeRequest, Entry, Event, Game, Section
from clubrater.model.member import FEDERATION_FIGURES, Member
from clubrater.model.names import tidy
from clubrater.model.result import Result
from clubrater.store import queries
from clubrater.store.change import Change
from clubrater.tournament.systems.kinds import numbers_fixed_from

_RATINGS = ("rating", "fide_rating", "uschess_rating")


def new_entry(section_id: int, member: Member) -> Entry:
    """Federation ratings are copied, so that a later list does not alter a past event."""
    figures = {name: getattr(member, name) for name in FEDERATION_FIGURES}
    return Entry(section_id, member.id, **figures)


def ensure_entered(club: Club, change: Change, section_id: int, member_ids: Iterable[int]) -> None:
    for member_id in member_ids:
        if not club.file.find(Entry, section_id=section_id, member_id=member_id):
            change.add(new_entry(section_id, club.file.get(Member, member_id)))


def entries_of(club: Club, section: Section) -> dict[int, Entry]:
    """By member."""
    return {entry.member_id: entry for entry in club.file.all(Entry, section_id=section.id)}


def playing_elsewhere(club: Club, section: Section) -> dict[int, Section]:
    """The members who are in another section of the event."""
    others = (s for s in club.file.all(Section, event_id=section.event_id) if s.id != section.id)
    return {
        entry.member_id: other
        for other in others
        for entry in club.file.all(Entry, section_id=other.id, withdrawn=False)
    }


def has_games(club: Club, entry: Entry) -> bool:
    seats = ({"white_id": entry.member_id}, {"black_id": entry.member_id})
    return any(club.file.find(Game, section_id=entry.section_id, **seat) for seat in seats)


def enter(club: Club, section: Section, member_id: int) -> None:
    """A first entry, a late one, or a return after withdrawing."""
    with club.file.changing("Enter a player") as change:
        change.label = f"Enter {club.file.get(Member, member_id).name}"
        _tick(club, change, section, [member_id])


def set_attendance(club: Club, section: Section, present: Collection[int]) -> None:
    """Exactly these members are there for the next pairing. Any who are not entered yet are."""
    with club.file.changing("Tick who is present") as change:
        for entry in entries_of(club, section).values():
            if entry.member_id not in present and not entry.withdrawn:
                change.save(entry, present=False)
        _tick(club, change, section, present)


def _tick(club: Club, change: Change, section: Section, member_ids: Iterable[int]) -> None:
    entries, elsewhere = entries_of(club, section), playing_elsewhere(club, section)
    next_round = queries.last_round(club.file, section.id) + 1
    for member_id in member_ids:
        member, entry = club.file.get(Member, member_id), entries.get(member_id)
        if member_id in elsewhere and (entry is None or entry.withdrawn):
            raise ClubError(
                f"{member.name} is in {elsewhere[member_id].name}. Move them from that section."
            )
        if entry:
            change.save(entry, present=True, withdrawn=False)
        else:
            change.add(replace(new_entry(section.id, member), joined=next_round))


def edit_entry(club: Club, entry: Entry, byes: Mapping[int, Result]) -> None:
    """`byes` are all those that the player asks for, by round."""
    with club.file.changing("Edit an entry") as change:
        old = club.file.get(Entry, entry.id)
        change.label = f"Edit the entry of {club.file.get(Member, entry.member_id).name}"
        section = club.file.get(Section, entry.section_id)
        fixed_from = numbers_fixed_from(club.file.get(Event, section.event_id).kind)
        unsettled = fixed_from is None or queries.last_round(club.file, section.id) < fixed_from
        rerated = any(getattr(entry, field) != getattr(old, field) for field in _RATINGS)
        number = None if rerated and unsettled else old.number
        change.save(entry, number=number, apart=tidy(entry.apart))
        put_bye_requests(club, change, entry.id, byes)


def put_bye_requests(club: Club, change: Change, entry_id: int, byes: Mapping[int, Result]) -> None:
    if not all(result.is_bye and result is not Result.BYE for result in byes.values()):
        raise ClubError("The allocated bye comes from the pairing, and cannot be asked for.")
    old = club.file.all(ByeRequest, entry_id=entry_id)
    if {request.round: request.result for request in old} != byes:
        change.remove(old)
        change.add_all([ByeRequest(entry_id, number, bye) for number, bye in byes.items()])


def withdraw(club: Club, entry_id: int) -> None:
    """Their games stand. An entry without any goes altogether."""
    with club.file.changing("Withdraw a player") as change:
        entry = club.file.get(Entry, entry_id)
        change.label = f"Withdraw {club.file.get(Member, entry.member_id).name}"
        _leave(club, change, entry)


def move_entry(club: Club, entry_id: int, section: Section) -> None:
    """Games stay where they were played, so earlier opponents keep their points."""
    with club.file.changing("Move a player") as change:
        old = club.file.get(Entry, entry_id)
        if old.section_id == section.id:
            return
        change.label = f"Move {club.file.get(Member, old.member_id).name} to {section.name}"
        byes = {each.round: each.result for each in club.file.all(ByeRequest, entry_id=old.id)}
        _leave(club, change, old)
        there = club.file.find(Entry, section_id=section.id, member_id=old.member_id)
        if there:
            new = change.save(there, present=True, withdrawn=False)
        else:
            joined = queries.last_round(club.file, section.id) + 1
            new = replace(old, section_id=section.id, number=None, joined=joined, withdrawn=False)
            new = change.add(new)
        put_bye_requests(club, change, new.id, byes)


def _leave(club: Club, change: Change, entry: Entry) -> None:
    if has_games(club, entry):
        change.save(entry, withdrawn=True)
    else:
        change.remove([*club.file.all(ByeRequest, entry_id=entry.id), entry])


def fix_numbers(club: Club, change: Change, section: Section, round_paired: int) -> None:
    """From a certain round on, a corrected rating no longer moves anyone's starting number."""
    fixed_from = numbers_fixed_from(club.file.get(Event, section.event_id).kind)
    if fixed_from and round_paired >= fixed_from:
        entries = entries_of(club, section)
        for entrant in competition_of(club, section).entrants:
            change.save(entries[entrant.member_id], number=entrant.number)
