"""Finding members who are likely to be one person."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import combinations

from clubrater.club.club import Club
from clubrater.model.fields import Detail, Field
from clubrater.model.ids import MemberId
from clubrater.model.member import DETAILS, Member
from clubrater.model.names import alphabetical, name_key
from clubrater.model.text import plain
from clubrater.model.words import Message, msg
from clubrater.store import queries

Pair = tuple[MemberId, MemberId]  # ids, the lower first
_ALIKE = 70  # per cent
_LONG_WORD = 7  # from so many letters on, two slips still leave a word recognisable


@dataclass(frozen=True, slots=True)
class Likeness:
    first: Member
    second: Member
    why: Message


def likely_duplicates(club: Club) -> list[Likeness]:
    """Return pairs who may be one person, the surest first.

    Two who have met or played in the same round, or whose IDs or years of birth differ, are two.
    """
    with club.file.reading():
        members, opponents = club.members, queries.opponents(club.file)
        sittings = queries.sittings(club.file)
    words = {id: _words(member.name) for id, member in members.items()}
    words = {id: found for id, found in words.items() if found}
    by_id = {
        msg("Same {id}", id=field.label): _sharing(members, partial(_detail, members, field))
        for field in DETAILS.values()
        if field.identifies
    }
    signs = by_id | {
        msg("Same name"): _sharing(members, lambda id: name_key(members[id].name)),
        msg("Accents or punctuation"): _sharing(words, lambda id: "".join(words[id])),
        msg("Order of the names"): _sharing(words, lambda id: tuple(sorted(words[id]))),
        msg("Spelt alike"): _misspelt(words),
        msg("Initial, short or middle name"): _shortened(words),
    }
    found: dict[Pair, Likeness] = {}
    for why, pairs in signs.items():
        for pair in sorted(set(pairs) - opponents, key=lambda x: (alphabetical(members[x[0]]), x)):
            first, second = members[pair[0]], members[pair[1]]
            side_by_side = not sittings[first.id].isdisjoint(sittings[second.id])
            if why in by_id or not (side_by_side or _told_apart(first, second)):
                found.setdefault(pair, Likeness(first, second, why))
    return list(found.values())


def most_alike_first(club: Club, member_id: MemberId) -> list[MemberId]:
    """Return all other members: first those whom this one may be mistaken for, then A to Z."""
    from rapidfuzz import fuzz

    members = dict(club.members)
    name = plain(name_key(members.pop(member_id).name))

    def order(member: Member) -> tuple[float, tuple[str, str, int]]:
        likeness = fuzz.ratio(name, plain(name_key(member.name)), score_cutoff=_ALIKE)
        return -likeness, alphabetical(member)

    return [member.id for member in sorted(members.values(), key=order)]


def _detail(members: Mapping[MemberId, Member], field: Field, id: MemberId) -> Detail:
    return field.of(members[id])


def _words(name: str) -> list[str]:
    return re.findall(r"\w+", re.sub("['’]", "", plain(name_key(name))))


def _groups(
    ids: Iterable[MemberId], keys: Callable[[MemberId], Iterable[Hashable]]
) -> list[list[MemberId]]:
    groups: dict[Hashable, list[MemberId]] = defaultdict(list)
    for id in sorted(ids):
        for key in set(keys(id)):
            groups[key].append(id)
    return [group for key, group in groups.items() if key and len(group) > 1]


def _sharing(ids: Iterable[MemberId], key: Callable[[MemberId], Hashable]) -> Iterator[Pair]:
    for group in _groups(ids, lambda id: [key(id)]):
        yield from combinations(group, 2)


def _digits(words: list[str]) -> str:
    """Return a name's digits, since Guest 1 is no slip for Guest 2."""
    return re.sub(r"\D", "", "".join(words))


def _misspelt(words: dict[MemberId, list[str]]) -> Iterator[Pair]:
    """Yield names that are a slip or two apart. For speed, they must share a word or initials."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    def keys(id: MemberId) -> list[Hashable]:
        initials = words[id][0][0] + "." + words[id][-1][0]
        return [(part, _digits(words[id])) for part in (*words[id], initials)]

    for group in _groups(words, keys):
        names = [" ".join(words[id]) for id in group]
        for place, name in enumerate(names):
            near = process.extract(
                name, names[:place], scorer=OSA.distance, score_cutoff=2, limit=None
            )
            for match, slips, other in near:
                if slips < 2 or _are_two_slips(name.split(), match.split()):
                    yield group[other], group[place]


def _are_two_slips(first: list[str], second: list[str]) -> bool:
    """Return whether two slips explain them: Jon Smyth for John Smith, but not Leo for Mei."""
    from rapidfuzz.distance import OSA

    return len(first) == len(second) and all(
        OSA.distance(one, other) < 2 or max(len(one), len(other)) >= _LONG_WORD
        for one, other in zip(first, second, strict=True)
    )


def _shortened(words: dict[MemberId, list[str]]) -> Iterator[Pair]:
    """Yield pairs such as J. Smith and John Smith, or John Smith and John A. Smith."""
    full = [id for id, name in words.items() if len(name) > 1]
    for pair in _sharing(full, lambda id: (words[id][0][0], words[id][-1], _digits(words[id]))):
        given = zip(words[pair[0]][:-1], words[pair[1]][:-1], strict=False)
        if all(one.startswith(other) or other.startswith(one) for one, other in given):
            yield pair


def _told_apart(first: Member, second: Member) -> bool:
    marks = [
        (*(field.of(m) for field in DETAILS.values() if field.identifies), m.born and m.born[:4])
        for m in (first, second)
    ]
    return any(one and other and one != other for one, other in zip(*marks, strict=True))
