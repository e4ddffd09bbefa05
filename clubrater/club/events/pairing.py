"""Pairing a round: a proposal first, which the director may change, and then its acceptance."""

import datetime as dt
from collections.abc import Callable
from dataclasses import replace

from clubrater.club.club import Club
from clubrater.club.events.entries import entries_of, fix_numbers
from clubrater.club.events.standings import competition_of
from clubrater.model.errors import ClubError
from clubrater.model.event import Event, EventKind, Game, Round, Section
from clubrater.model.settings import configured
from clubrater.store import queries
from clubrater.tournament.competition import Competition
from clubrater.tournament.systems.club_night import ClubNight
from clubrater.tournament.systems.pairing import Board, Proposal
from clubrater.tournament.systems.propose import propose, warnings

Method = Callable[[Competition], Proposal]


def to_pair(club: Club, section: Section) -> Competition:
    """The section with all that a pairing looks at."""
    competition = competition_of(club, section)
    if competition.kind is not EventKind.CLUB_NIGHT:
        return competition
    nights = configured(ClubNight, competition.settings).recent_rounds
    until = max(dt.date.today(), competition.start)
    dates = queries.latest_dates(club.file, section.event_id, until, nights)
    games = (game for date in reversed(dates) for game in club.file.all(Game, date=date))
    return replace(
        competition, earlier_games=tuple(g for g in games if g.event_id != section.event_id)
    )


def propose_round(club: Club, section: Section, method: Method = propose) -> Proposal:
    """Nothing is stored. The methods are those of `tournament.propose`."""
    return method(to_pair(club, section))


def accept(club: Club, section: Section, proposal: Proposal, date: dt.date | None = None) -> None:
    """Seated boards stay; a player with a bye gives it up for a board. `date` dates a new round."""
    with club.file.changing(f"Pair round {proposal.round}") as change:
        players = {player for board in proposal.boards for player in board.players}
        seated = club.file.all(Game, section_id=section.id, round=proposal.round)
        taken = [game for game in seated if players.intersection(game.players)]
        if any(game.black_id for game in taken) or not players <= entries_of(club, section).keys():
            raise ClubError("The event has changed since this pairing was made. Pair it again.")
        if seated:
            change.label = f"Pair latecomers in round {proposal.round}"
        fix_numbers(club, change, section, proposal.round)
        change.remove(taken)

        round_ = club.file.find(Round, event_id=section.event_id, number=proposal.round)
        if round_ is None:
            round_ = change.add(Round(section.event_id, proposal.round, date or dt.date.today()))
        elif date and not club.file.find(Game, event_id=section.event_id, round=proposal.round):
            round_ = replace(round_, date=date)
        change.save(round_, finished=False)
        first = queries.last_board(club.file, section.id, proposal.round) + 1
        boards = sorted(proposal.boards, key=lambda board: board.black is None)
        change.add_all(
            [
                Game(
                    event_id=section.event_id,
                    section_id=section.id,
                    round=proposal.round,
                    board=number,
                    white_id=board.white,
                    black_id=board.black,
                    result=board.result,
                    date=date or round_.date,
                    reason=board.reason,
                )
                for number, board in enumerate(boards, first)
            ]
        )


def unpair(club: Club, section: Section, number: int) -> None:
    """Take back the section's boards of that round. Requested byes stay requested."""
    with club.file.changing(f"Unpair round {number}") as change:
        change.remove(club.file.all(Game, section_id=section.id, round=number))
        kind = club.file.get(Event, section.event_id).kind
        if kind is not EventKind.SWISS and not club.file.find(Game, section_id=section.id):
            # Back before the start, seeding goes by rating again. A report's numbers are its own.
            for entry in entries_of(club, section).values():
                change.save(
                    entry, number=entry.number if entry.rating is not None else None, joined=1
                )


def round_warnings(competition: Competition, number: int) -> list[str]:
    """What is irregular about a round's boards, however they were made."""
    games = (game for game in competition.games if game.round == number)
    return warnings(competition, number, [Board(g.white_id, g.black_id, g.result) for g in games])
