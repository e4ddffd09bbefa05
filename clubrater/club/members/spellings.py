"""Every way in which a member's name has been written, and taking it out of a text."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator

from clubrater.club.club import Club
from clubrater.club.lookup import Roster
from clubrater.club.members.members import former_names
from clubrater.model.member import FormerName, Member
from clubrater.model.names import family_name_of, name_key
from clubrater.model.text import plain
from clubrater.model.words import Message

_BETWEEN = r"[\W_]*"  # as in a file's name, too
_SHORTEST_FAMILY_NAME = 3
# Format 1 stored these two labels as finished sentences.
_OLD_LABELS = (("Rename ", " to "), ("Merge ", " into "))  # not for translation


def spellings_of(club: Club, member: Member) -> set[str]:
    """Return their names, also those that were typed and undone, which only the history has."""
    journal, roster = club.file.journal, Roster(club)

    def is_theirs(name: str) -> bool:
        return all(other.id == member.id for other in roster.called(name))

    earlier = {each.name for each in journal.past(Member) if each.id == member.id}
    earlier |= {each.name for each in journal.past(FormerName) if each.member_id == member.id}
    # In format 1 the id may have been another's before, whose joining was undone.
    names = {member.name, *former_names(club, member.id), *filter(is_theirs, earlier)}

    # An earlier forgetting has emptied the journal of all but its labels.
    linked: dict[str, set[str]] = defaultdict(set)
    for line in journal.lines():
        for one, other in _linked_names(line.label):
            linked[name_key(one)].add(other)
            linked[name_key(other)].add(one)
    waiting = list(names)
    while waiting:
        found = set(filter(is_theirs, linked.pop(name_key(waiting.pop()), ()))) - names
        names |= found
        waiting += found
    return names


def _linked_names(label: Message) -> Iterator[tuple[str, str]]:
    """Yield the two names in the label of a renaming or a merge, without members' numbers."""
    given = dict(label.arguments)
    pairs = [(given.get("old"), given.get("new"))]
    for start, joint in _OLD_LABELS:
        text = str(given.get("text"))
        for at in re.finditer(joint, text) if text.startswith(start) else ():
            pairs.append((text[len(start) : at.start()], text[at.end() :]))
    for one, other in pairs:
        # A name that an earlier forgetting took out is nobody's.
        if isinstance(one, str) and isinstance(other, str) and "[" not in one + other:
            yield re.sub(r" \(#\d+\)$", "", one), re.sub(r" \(#\d+\)$", "", other)


def own_family_names(member: Member, names: set[str], others: Iterable[Member]) -> set[str]:
    """Return the family names that nobody else has, which name the member as well as any."""
    taken = " ".join(f" {plain(other.name).replace(',', ' ')} " for other in others)
    found = {member.family_name, *map(family_name_of, names)}
    return {x for x in found if len(x) >= _SHORTEST_FAMILY_NAME and f" {plain(x)} " not in taken}


def remover(names: Collection[str], others: Iterable[Member], gap: str) -> Callable[[str], str]:
    """Return a function that takes the names out of a text, whatever their case or order."""
    orders = set()
    for name in names:
        for spelling in (name, name_key(name), name.lower(), plain(name), plain(name_key(name))):
            words = re.findall(r"[^\W_]+", spelling)
            orders |= {(*words[n:], *words[:n]) for n in range(len(words))} or {(spelling,)}
    patterns = sorted((_BETWEEN.join(map(re.escape, x)) for x in orders), key=len, reverse=True)
    wanted = re.compile(rf"(?<![^\W\d_])(?:{'|'.join(patterns)})(?![^\W\d_])", re.IGNORECASE)
    # Mary Ann Lee keeps her name when Ann Lee goes.
    longer = {m.name for m in others if wanted.search(m.name) and not wanted.fullmatch(m.name)}
    spared = "|".join(map(re.escape, sorted({gap, *longer}, key=len, reverse=True)))
    either = re.compile(f"({spared})|{wanted.pattern}", re.IGNORECASE)
    return lambda text: either.sub(lambda match: match[1] or gap, text)
