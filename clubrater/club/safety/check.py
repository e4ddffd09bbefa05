"""Verifying a club file: its pages, its journal, and the rules that every operation keeps."""

import base64
import datetime as dt
import io
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from clubrater.club.club import Club
from clubrater.club.events.events import setting_groups
from clubrater.club.ratings.ratings import rating_table
from clubrater.model.club import Logo
from clubrater.model.errors import ClubError
from clubrater.model.event import ByeRequest, Entry, Event, EventKind, Game, Round, Section
from clubrater.model.figures import counted, long_date
from clubrater.model.names import title_key
from clubrater.model.posting import PostedRating, Posting
from clubrater.model.rating_list import Adjustment, Opening, RatingList, Trial
from clubrater.model.result import Result
from clubrater.model.settings import configured
from clubrater.rating.systems import rules_of
from clubrater.rating.table import Block
from clubrater.sheets.layout import Layout
from clubrater.store import queries
from clubrater.store.records import TABLES

T = TypeVar("T")


@dataclass(frozen=True)
class Findings:
    faults: list[str]
    warnings: list[str]  # odd, but a director may have meant it


def check(club: Club) -> Findings:
    file = club.file
    with file.reading():
        if faults := queries.damage(file):
            return Findings(faults, [])
        try:
            # Reading a record proves that its values are ones the program knows.
            games: list[Game] = {kind: file.all(kind) for kind in TABLES}[Game]
        except ClubError as error:
            return Findings([str(error)], [])
        for rule in (
            _club(club),
            _members(club),
            _lists(club),
            _postings(club),
            _trials(club),
            _events(club),
            _games(club, games),
            file.journal.faults(),
        ):
            try:
                faults += rule
            except ClubError as error:
                faults.append(str(error))
        if faults:
            return Findings(faults, [])
        fresh = Club(file)
        for rating_list in file.all(RatingList):
            rating_table(fresh, rating_list)
        return Findings([], list(_oddities(club, games)))


def _repeated(values: Iterable[T]) -> list[T]:
    return [value for value, count in Counter(values).items() if count > 1]


def _club(club: Club) -> Iterator[str]:
    for logo in club.file.all(Logo):
        from PIL import Image

        try:
            png = base64.b64decode(logo.png, validate=True)
            Image.open(io.BytesIO(png), formats=["PNG"]).verify()
        except (ValueError, OSError, SyntaxError):
            yield "The logo is no picture. Choose it again, or remove it."
    configured(Layout, club.details.printing)


def _members(club: Club) -> Iterator[str]:
    for member in club.members.values():
        if not member.name.strip():
            yield f"Member {member.id} has no name."
        if born := member.born:
            try:
                dt.datetime.strptime(born, "%Y-%m-%d" if "-" in born else "%Y")
            except ValueError:
                yield f"The date of birth of {member.name} is no date: “{born}”."


def _lists(club: Club) -> Iterator[str]:
    lists = club.file.all(RatingList)
    if not lists:
        yield "The club has no rating list."
    for name in _repeated(title_key(each.name) for each in lists):
        yield f"Two rating lists are called “{name}”."
    values: list[Opening | Adjustment] = [*club.file.all(Opening), *club.file.all(Adjustment)]
    for each in values:
        try:
            each.checked()
        except ClubError as error:
            yield f"{club.names[each.member_id]}: {error}"
    for rating_list in lists:
        rules_of(rating_list.system, rating_list.settings)


def _postings(club: Club) -> Iterator[str]:
    blocks = {block.value for block in Block}
    for posting in club.file.all(Posting):
        which = f"The published list of {long_date(posting.date)}"
        lines = club.file.all(PostedRating, posting_id=posting.id)
        for member_id in _repeated(line.member_id for line in lines):
            yield f"{which} has {club.names[member_id]} twice."
        for line in lines:
            if line.block not in blocks or line.games < 0 or (line.rank or 0) < 0:
                yield f"{which} has an impossible line for {club.names[line.member_id]}."
        if (posting.last_date is None) != (posting.last_event_id is None):
            yield f"{which} does not say which games it ends with."
        try:
            rules_of(posting.system, posting.settings)
        except ClubError as error:
            yield f"{which}: {error}"


def _trials(club: Club) -> Iterator[str]:
    trials = club.file.all(Trial)
    for trial in trials:
        if trial.closed and trial.closed < trial.opened:
            yield f"A trial of {club.names[trial.member_id]} closes before it opens."
    for member_id, _ in _repeated((t.member_id, t.list_id) for t in trials if not t.closed):
        yield f"{club.names[member_id]} has two trials open."


def _events(club: Club) -> Iterator[str]:
    file = club.file
    events = {event.id: event for event in file.all(Event)}
    sections = defaultdict(list)
    for section in file.all(Section):
        sections[section.event_id].append(title_key(section.name))
    for name in _repeated(title_key(event.name) for event in events.values()):
        yield f"Two events are called “{name}”."
    for event in events.values():
        if not sections[event.id]:
            yield f"{event.name} has no section."
        for name in _repeated(sections[event.id]):
            yield f"{event.name} has two sections called “{name}”."
        try:
            for _, owner in setting_groups(event.kind):
                configured(owner, event.settings)
        except ClubError as error:
            yield f"{event.name}: {error}"
    for each in file.all(Round):
        if each.number < 1:
            yield f"{events[each.event_id].name} has a round {each.number}."
    for request in file.all(ByeRequest):
        if request.round < 1 or not request.result.is_bye or request.result is Result.BYE:
            name = club.names[file.get(Entry, request.entry_id).member_id]
            yield f"{name} asks for “{request.result.value}” in round {request.round}: no such bye."


def _games(club: Club, games: list[Game]) -> Iterator[str]:
    events = {event.id: event.name for event in club.file.all(Event)}
    sections = {section.id: section.event_id for section in club.file.all(Section)}
    entered = {(entry.section_id, entry.member_id) for entry in club.file.all(Entry)}
    for game in games:
        fault = game.fault
        if sections[game.section_id] != game.event_id:
            fault = "Its section belongs to another event."
        elif any((game.section_id, player) not in entered for player in game.players):
            fault = "One of its players is not entered."
        if fault:
            yield f"{events[game.event_id]}, round {game.round or '-'}, board {game.board}: {fault}"


def _oddities(club: Club, games: list[Game]) -> Iterator[str]:
    today = dt.date.today()
    if ahead := sum(game.result.is_played and (game.date or today) > today for game in games):
        yield f"Dated after today: {counted(ahead, 'played game')}."
    swiss = {
        event.id: event.name for event in club.file.all(Event) if event.kind is EventKind.SWISS
    }
    seats = (
        (game.event_id, game.section_id, game.round, player)
        for game in games
        if game.event_id in swiss and game.round
        for player in game.players
    )
    for event_id, _, number, player in _repeated(seats):
        yield f"{swiss[event_id]}, round {number}: {club.names[player]} is on more than one board."
