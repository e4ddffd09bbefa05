"""Forgetting a member who asks for it: the one operation that cannot be taken back."""

import re
from collections.abc import Callable, Collection, Iterable
from typing import Any

from clubrater.club.club import Club
from clubrater.club.lookup import Roster
from clubrater.club.members.members import former_names, remove_records
from clubrater.model.club import ClubDetails
from clubrater.model.errors import ClubError
from clubrater.model.event import Entry, Event, Game, Section
from clubrater.model.member import FormerName, Member, Status
from clubrater.model.names import family_name_of, name_key, plain
from clubrater.model.rating_list import Adjustment, RatingList, Trial
from clubrater.sheets.layout import LONGEST_NOTE
from clubrater.store import queries
from clubrater.store.change import Change

STAND_IN = "Former member"
_GAP = "[name removed]"
_BETWEEN = r"[\W_]*"  # as in a file's name, too
_SHORTEST_FAMILY_NAME = 3


def stand_in_name(club: Club, member_id: int) -> str | None:
    """What their games will stand under; None if they have none, and so go altogether."""
    return f"{STAND_IN} {member_id}" if queries.games_of(club.file, member_id) else None


def forget(club: Club, member_id: int) -> list[str]:
    """Games and the figures that others' ratings rest on stay, under a stand-in name.

    Returns the places where the name may be left, and why.
    """
    file = club.file
    with file.changing("Forget a member") as change:
        if file.structural_faults():
            raise ClubError(
                "The club file is damaged, and forgetting deletes its backups. Restore one first."
            )
        folders = {details.backup_folder for details in file.journal.past(ClubDetails)}
        folders -= {"", club.details.backup_folder}
        member = file.get(Member, member_id)
        others = [other for other in club.members.values() if other.id != member_id]
        names = _spellings(club, member)
        in_titles = _remover(names, others)
        in_notes = _remover(names | _own_family_names(member, names, others), others)
        _anonymise(club, change, member)
        _reword(club, change, in_titles, in_notes)
        file.journal.forget(change, in_notes)
    return file.wipe_traces(folders)


def _spellings(club: Club, member: Member) -> set[str]:
    """Also those that were typed and taken back, which only the journal has."""
    journal, roster = club.file.journal, Roster(club)
    earlier = {each.name for each in journal.past(Member) if each.id == member.id}
    earlier |= {each.name for each in journal.past(FormerName) if each.member_id == member.id}
    # The id may have been another's before, whose joining was undone.
    unclaimed = {name for name in earlier if not roster.called(name)}
    return {member.name, *former_names(club, member.id), *unclaimed}


def _own_family_names(member: Member, names: set[str], others: Iterable[Member]) -> set[str]:
    """One that nobody else has names the member as well as the whole name does."""
    taken = " ".join(f" {plain(other.name).replace(',', ' ')} " for other in others)
    found = {member.family_name, *map(family_name_of, names)}
    return {x for x in found if len(x) >= _SHORTEST_FAMILY_NAME and f" {plain(x)} " not in taken}


def _remover(names: Collection[str], others: Iterable[Member]) -> Callable[[str], str]:
    """Takes the names out of a text, in any case and order, with or without their accents."""
    orders = set()
    for name in names:
        for spelling in (name, name_key(name), name.lower(), plain(name), plain(name_key(name))):
            words = re.findall(r"[^\W_]+", spelling)
            orders |= {(*words[n:], *words[:n]) for n in range(len(words))} or {(spelling,)}
    patterns = sorted((_BETWEEN.join(map(re.escape, x)) for x in orders), key=len, reverse=True)
    wanted = re.compile(rf"(?<![^\W\d_])(?:{'|'.join(patterns)})(?![^\W\d_])", re.IGNORECASE)
    # Mary Ann Lee keeps her name when Ann Lee goes.
    longer = {m.name for m in others if wanted.search(m.name) and not wanted.fullmatch(m.name)}
    spared = "|".join(map(re.escape, sorted({_GAP, *longer}, key=len, reverse=True)))
    either = re.compile(f"({spared})|{wanted.pattern}", re.IGNORECASE)
    return lambda text: either.sub(lambda match: match[1] or _GAP, text)


def _anonymise(club: Club, change: Change, member: Member) -> None:
    file, name = club.file, stand_in_name(club, member.id)
    if name is None:
        remove_records(club, change, member)
        return
    status = Status.GUEST if member.status is Status.GUEST else Status.INACTIVE
    change.save(Member(name, STAND_IN, status, id=member.id))
    for kind in (FormerName, Trial):
        change.remove(file.all(kind, member_id=member.id))
    for adjustment in file.all(Adjustment, member_id=member.id):
        change.save(adjustment, reason="Reason removed")
    for entry in file.all(Entry, member_id=member.id):
        change.save(entry, apart="", present=False)


def _reword(
    club: Club, change: Change, in_titles: Callable[[str], str], in_notes: Callable[[str], str]
) -> None:
    """Wherever else a director can type a name."""
    texts: list[tuple[type[Any], str, Callable[[str], str]]] = [
        (Adjustment, "reason", in_notes),
        (Game, "reason", in_titles),  # they speak of White and Black, which are family names too
        (Entry, "apart", in_titles),
        *((kind, "name", in_titles) for kind in (Event, Section, RatingList, ClubDetails)),
    ]
    for kind, field, without in texts:
        for record in club.file.all(kind):
            if (text := getattr(record, field)) and without(text) != text:
                change.save(record, **{field: without(text)})
    printing = dict(club.details.printing)
    if "note" in printing:
        printing["note"] = in_notes(str(printing["note"]))[:LONGEST_NOTE]
    # Anything else is an address or a path, which would be no use with a gap in it.
    kept = {key: x for key, x in printing.items() if key == "note" or in_titles(str(x)) == str(x)}
    change.save(club.details, printing=kept)
