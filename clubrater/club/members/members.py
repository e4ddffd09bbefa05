"""The club's members, their opening values and their adjustments."""

from collections.abc import Iterable
from dataclasses import replace

from clubrater.club.club import Club
from clubrater.model.errors import ClubError
from clubrater.model.event import ByeRequest, Entry, Game
from clubrater.model.member import FormerName, Member, Status
from clubrater.model.names import checked_name, family_name_of, name_key, tidy
from clubrater.model.posting import PostedRating
from clubrater.model.rating_list import Adjustment, Opening, RatingList, Trial
from clubrater.model.settings import configured
from clubrater.rating.glicko import Glicko
from clubrater.store.change import Change


def _checked(member: Member) -> Member:
    name = checked_name(member.name, "A member")
    return replace(member, name=name, family_name=tidy(member.family_name) or family_name_of(name))


def add_member(club: Club, member: Member, openings: Iterable[Opening] = ()) -> Member:
    member = _checked(member)
    with club.file.changing(f"Add {member.name}") as change:
        member = change.add(member)
        for opening in openings:
            put_opening(club, change, replace(opening, member_id=member.id))
    return member


def edit_member(club: Club, member: Member, openings: Iterable[Opening] = ()) -> None:
    member = _checked(member)
    with club.file.changing(f"Edit {member.name}") as change:
        old = club.file.get(Member, member.id)
        if old.name != member.name:
            change.label = f"Rename {old.name} to {member.name}"
        if name_key(old.name) != name_key(member.name):
            formers = club.file.all(FormerName, member_id=member.id)
            change.remove(f for f in formers if name_key(f.name) == name_key(member.name))
            change.add(FormerName(member.id, old.name))
        change.save(member)
        for opening in openings:
            put_opening(club, change, replace(opening, member_id=member.id))


def set_status(club: Club, member_ids: Iterable[int], status: Status) -> None:
    with club.file.changing(f"Mark as {status.value}") as change:
        for member_id in member_ids:
            change.save(club.file.get(Member, member_id), status=status)


def remove_member(club: Club, member_id: int) -> None:
    """Only for someone added by mistake: one with games stays, for the opponents' sake."""
    with club.file.changing("Remove a member") as change:
        member = club.file.get(Member, member_id)
        change.label = f"Remove {member.name}"
        if club.file.find(Game, white_id=member_id) or club.file.find(Game, black_id=member_id):
            raise ClubError(
                f"{member.name} has games, which other ratings rest on. Mark them inactive instead."
            )
        remove_records(club, change, member)


def remove_records(club: Club, change: Change, member: Member) -> None:
    """All there is of a member who has no games."""
    for entry in club.file.all(Entry, member_id=member.id):
        change.remove([*club.file.all(ByeRequest, entry_id=entry.id), entry])
    for kind in (Opening, Adjustment, FormerName, Trial, PostedRating):
        change.remove(club.file.all(kind, member_id=member.id))
    change.remove([member])


def former_names(club: Club, member_id: int) -> list[str]:
    return [former.name for former in club.file.all(FormerName, member_id=member_id)]


def opening_of(club: Club, list_id: int, member_id: int) -> Opening:
    found = club.file.find(Opening, list_id=list_id, member_id=member_id)
    return found or Opening(list_id, member_id)


def put_opening(club: Club, change: Change, opening: Opening) -> None:
    old = opening_of(club, opening.list_id, opening.member_id)
    if opening.checked().is_blank:
        change.remove([old] if old.id else [])
    elif old.id:
        change.save(opening, id=old.id)
    else:
        change.add(opening)


def guess_rd(rating_list: RatingList) -> float:
    """The RD of an opening rating that is only a guess: that of someone with no rating at all."""
    return configured(Glicko, rating_list.settings).start_rd


def adjust(club: Club, adjustment: Adjustment) -> None:
    """Add an adjustment or, if it has an id, correct it."""
    adjustment = replace(adjustment.checked(), reason=tidy(adjustment.reason))
    with club.file.changing("Adjust a rating") as change:
        change.label = f"Adjust the rating of {club.file.get(Member, adjustment.member_id).name}"
        if adjustment.id:
            change.save(adjustment)
        else:
            change.add(adjustment)


def remove_adjustment(club: Club, adjustment_id: int) -> None:
    with club.file.changing("Remove an adjustment") as change:
        change.remove([club.file.get(Adjustment, adjustment_id)])
