"""Finding members, events, sections and lists by the names that people type."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import TypeVar

from clubrater.club.club import Club
from clubrater.model.errors import ClubError
from clubrater.model.event import Event, Section
from clubrater.model.ids import MemberId
from clubrater.model.member import FormerName, Member
from clubrater.model.names import name_key, numbered, title_key
from clubrater.model.rating_list import RatingList
from clubrater.model.text import matches, plain
from clubrater.model.words import Message, msg, msg_n, quoted, sentences

_MOST_SUGGESTIONS = 10
_Titled = TypeVar("_Titled", Event, Section, RatingList)


class Roster:
    """Members by name, former name or "Name (#12)", whatever the case, spacing or order."""

    def __init__(self, club: Club) -> None:
        members = club.members
        self._current: dict[str, list[Member]] = defaultdict(list)
        self._former: dict[str, list[Member]] = defaultdict(list)
        for member in members.values():
            self._current[name_key(member.name)].append(member)
            self._current[name_key(numbered(member))].append(member)
        for former in club.file.all(FormerName):
            self._former[name_key(former.name)].append(members[former.member_id])

    def called(self, name: str) -> list[Member]:
        key = name_key(name)
        return self._current.get(key) or self._former.get(key) or []

    def only(self, name: str) -> Member | None:
        """Return the one member of that name, if any. Refuse a name that several share."""
        found = self.called(name)
        if len(found) > 1:
            raise ClubError(which_namesake(name, found))
        return found[0] if found else None


def which_namesake(name: str, namesakes: Sequence[Member]) -> Message:
    choices = [quoted(numbered(member)) for member in namesakes]
    return msg(
        "{count} members are called {name}. Write {choices:or}.",
        count=len(choices),
        name=name,
        choices=choices,
    )


def member_named(club: Club, name: str) -> Member:
    member = Roster(club).only(name)
    if member is None:
        raise ClubError(no_member(club, name))
    return member


def no_member(club: Club, name: str) -> Message:
    missing = msg("{file} has no member “{name}”.", file=club.path.name, name=name)
    return _with_hints(missing, name, club.names.values())


def event_named(club: Club, name: str | None) -> Event:
    """Return the event of that name. A club's only event needs none."""
    events = club.file.all(Event)
    if name is not None:
        return _titled(
            name, events, msg("{file} has no event “{name}”.", file=club.path.name, name=name)
        )
    if len(events) != 1:
        raise ClubError(
            msg_n(
                "{file} has {count} event. Name one.",
                "{file} has {count} events. Name one.",
                len(events),
                file=club.path.name,
            ).asking_for("event")
        )
    return events[0]


def sections_named(club: Club, event: Event, name: str | None) -> list[Section]:
    """Return that section or, with no name, all of the event's."""
    sections = club.file.all(Section, event_id=event.id)
    if name is None:
        return sections
    return [
        _titled(
            name, sections, msg("{event} has no section “{name}”.", event=event.name, name=name)
        )
    ]


def only_section(club: Club, event: Event, name: str | None) -> Section:
    sections = sections_named(club, event, name)
    if len(sections) > 1:
        raise ClubError(which_section(event, sections))
    return sections[0]


def which_section(event: Event, sections: Sequence[Section]) -> Message:
    names = [quoted(section.name) for section in sections]
    question = msg(
        "{event} has the sections {names:commas}. Name one.", event=event.name, names=names
    )
    return question.asking_for("section")


def list_named(club: Club, name: str | None = None) -> RatingList:
    """Return that rating list or, with no name, the first."""
    lists = club.file.all(RatingList)
    if name is None:
        return lists[0]
    return _titled(
        name, lists, msg("{file} has no rating list “{name}”.", file=club.path.name, name=name)
    )


def titled(name: str, records: Iterable[_Titled]) -> _Titled | None:
    """Return the event, section or list with that name, if there is one."""
    return next((each for each in records if title_key(each.name) == title_key(name)), None)


def _titled(name: str, records: Sequence[_Titled], missing: Message) -> _Titled:
    found = titled(name, records)
    if found is None:
        raise ClubError(_with_hints(missing, name, [record.name for record in records]))
    return found


def _with_hints(missing: Message, name: str, known: Iterable[str]) -> Message:
    from rapidfuzz import fuzz, process

    names = list(known)
    near = [each for each in names if matches(name, each) or len(names) <= 5][:5]
    alike = process.extract(name, names, scorer=fuzz.ratio, processor=title_key, score_cutoff=75)
    hints = [quoted(each) for each in near or [found[0] for found in alike]]
    offer = msg("Did you mean {names:commas}?", names=hints) if hints else None
    return sentences(missing, offer)


def suggestions(
    names: Mapping[MemberId, str], typed: str, likely: Collection[MemberId]
) -> tuple[list[MemberId], list[MemberId]]:
    """Return the members whose name has what is typed, best first; failing any, near misses."""
    words = plain(typed).replace(",", " ").split()
    if not words:
        return [], []
    ranked = []
    for id, name in names.items():
        parts = re.split(r"[\s,'’(-]+", plain(name))
        begins = all(any(part.startswith(word) for part in parts) for word in words)
        # "Ann Lee" is a newcomer, not Joanna Leeds.
        if begins or plain(typed) in plain(name):
            exact = name_key(name) == name_key(typed)
            ranked.append((not exact, not begins, id not in likely, plain(name), id))
    if ranked:
        return [entry[-1] for entry in sorted(ranked)[:_MOST_SUGGESTIONS]], []
    from rapidfuzz import fuzz, process

    alike = process.extract(typed, names, scorer=fuzz.ratio, processor=plain, score_cutoff=80)
    return [], [id for _, _, id in alike]
