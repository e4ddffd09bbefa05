"""An event's rounds. They may overlap, and stay open for as long as a game does."""

import datetime as dt
from enum import Enum

from clubrater.club.club import Club
from clubrater.club.safety.backups import back_up
from clubrater.model.event import EventKind, Game, Round, Section
from clubrater.model.result import Result
from clubrater.tournament.competition import Competition
from clubrater.tournament.systems.kinds import planned_rounds

_BY_ATTENDANCE = (EventKind.CLUB_NIGHT, EventKind.KEIZER)


class Step(Enum):
    START = "Start round {}"
    TYPE_PAIRINGS = "Type round {}'s pairings"
    TICK_AND_PAIR = "Tick players and pair round {}"
    PAIR = "Pair round {}"
    FINISH = "Finish round {}"
    PRINT = "Print standings"


def rounds_of(club: Club, event_id: int) -> list[Round]:
    return club.file.all(Round, event_id=event_id)


def paired_rounds(club: Club, event_id: int) -> list[int]:
    numbers = (each.number for each in rounds_of(club, event_id))
    return [n for n in numbers if club.file.find(Game, event_id=event_id, round=n)]


def date_to_pair(club: Club, section: Section, number: int) -> dt.date:
    """The round's own date if it has one, else today."""
    found = club.file.find(Round, event_id=section.event_id, number=number)
    return (found and found.date) or dt.date.today()


def add_round(club: Club, event_id: int, date: dt.date) -> Round:
    """An empty round after the last."""
    with club.file.changing("Add a round") as change:
        number = max((each.number for each in rounds_of(club, event_id)), default=0) + 1
        change.label = f"Add round {number}"
        return change.add(Round(event_id, number, date))


def date_round(club: Club, round_id: int, date: dt.date) -> None:
    """The games that have the round's date move with it; those played on other days stay."""
    with club.file.changing("Date a round") as change:
        old = club.file.get(Round, round_id)
        change.label = f"Change the date of round {old.number}"
        for game in club.file.all(Game, event_id=old.event_id, round=old.number, date=old.date):
            change.save(game, date=date)
        change.save(old, date=date)


def finish_round(club: Club, section: Section, number: int) -> int:
    """Move on to the next round. Returns how many games without a result became postponed."""
    with club.file.changing(f"Finish round {number}") as change:
        unplayed = club.file.all(Game, section_id=section.id, round=number, result=Result.OPEN)
        for game in unplayed:
            change.save(game, result=Result.POSTPONED)
        for finished in club.file.all(Round, event_id=section.event_id, number=number):
            change.save(finished, finished=True)
    back_up(club, f"after round {number}")
    return len(unplayed)


def delete_round(club: Club, round_id: int) -> None:
    """Later rounds keep their numbers, as they were played."""
    with club.file.changing("Delete a round") as change:
        doomed = club.file.get(Round, round_id)
        change.label = f"Delete round {doomed.number}"
        change.remove([*club.file.all(Game, event_id=doomed.event_id, round=doomed.number), doomed])


def next_step(club: Club, section: Section, competition: Competition) -> tuple[Step, int]:
    """What the director most likely does next, and to which round."""
    last, planned = competition.last_round, planned_rounds(competition)
    if competition.kind is EventKind.LOOSE:
        return Step.PRINT, 0
    rounds = {each.number: each for each in rounds_of(club, section.event_id)}
    waiting = any(game.result is Result.OPEN for game in competition.games if game.round == last)
    if last and (waiting or not rounds[last].finished):
        return Step.FINISH, last
    if planned and last >= planned:
        return Step.PRINT, last
    if competition.kind is EventKind.BY_HAND:
        return (Step.TYPE_PAIRINGS if last + 1 in rounds else Step.START), last + 1
    # Who has come decides a club night's or a Keizer's round, so it starts with the ticking.
    if len(competition.entrants) < 2 or competition.kind in _BY_ATTENDANCE:
        return Step.TICK_AND_PAIR, last + 1
    return Step.PAIR, last + 1
