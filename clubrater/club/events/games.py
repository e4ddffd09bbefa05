"""Pairings typed by hand, results, and their corrections."""

import datetime as dt
from dataclasses import replace

from clubrater.club.club import Club
from clubrater.club.events.entries import ensure_entered, fix_numbers, has_games, new_entry
from clubrater.model.errors import ClubError
from clubrater.model.event import ByeRequest, Entry, Event, EventKind, Game, Round, Section
from clubrater.model.member import Member
from clubrater.model.result import Result
from clubrater.store import queries
from clubrater.store.change import Change


def add_game(
    club: Club,
    section_id: int,
    round_number: int | None,
    white_id: int,
    black_id: int | None,
    result: Result | None = None,
    date: dt.date | None = None,
) -> Game:
    """The round's next board, or a bye if there is no Black. Its players are entered if need be."""
    with club.file.changing("Add a game") as change:
        section = club.file.get(Section, section_id)
        event_id = section.event_id
        round_ = club.file.find(Round, event_id=event_id, number=round_number)
        if round_number and not round_:
            raise ClubError(f"This event has no round {round_number}.")
        board = queries.last_board(club.file, section_id, round_number) + 1
        result = result or (Result.OPEN if black_id else Result.BYE)
        date = date or (round_ and round_.date) or dt.date.today()
        game = Game(event_id, section_id, round_number, board, white_id, black_id, result, date)
        _check(club, game)
        change.label = (
            f"Pair {_players(club, game)}" if black_id else f"Give {_players(club, game)} a bye"
        )
        fix_numbers(club, change, section, round_number or 0)
        ensure_entered(club, change, section_id, game.players)
        if round_ and result.is_open:
            change.save(round_, finished=False)
        return change.add(game)


def date_for(game: Game, result: Result) -> dt.date | None:
    """A postponed game, or one dated ahead, that gets its result was played today."""
    today = dt.date.today()
    off_schedule = game.result is Result.POSTPONED or game.date is None or game.date > today
    just_played = result.is_played and not game.result.is_played
    return today if just_played and off_schedule else game.date


def enter_result(club: Club, game_id: int, result: Result) -> Game:
    with club.file.changing("Enter a result") as change:
        old = club.file.get(Game, game_id)
        game = replace(
            old,
            result=result,
            date=date_for(old, result),
            rated_as=old.rated_as if result is old.result or old.rated_as is Result.OPEN else None,
        )
        if game.fault:
            raise ClubError(game.fault)
        where = f"on board {game.board}" if game.round else f"for {_players(club, game)}"
        # One key replaces a result, so a slip must show in the status line and the history.
        if result is Result.OPEN:
            change.label = f"Clear {old.result.text} {where}"
        elif old.result.is_open:
            change.label = f"Enter result {where}"
        else:
            change.label = f"Change {old.result.text} to {result.text} {where}"
        return change.save(game)


def correct_game(club: Club, game: Game) -> None:
    """Store other players, another result or another date. Later pairings stay as played."""
    with club.file.changing("Correct a game") as change:
        old = club.file.get(Game, game.id)
        _check(club, game)
        change.label = f"Correct {_players(club, game)}"
        ensure_entered(club, change, game.section_id, game.players)
        change.save(game, reason=game.reason if game.players == old.players else "")
        _drop_mistaken_entries(club, change, old)


def swap_colours(club: Club, game_id: int) -> None:
    """Whoever had won has still won."""
    game = club.file.get(Game, game_id)
    if game.black_id is None:
        raise ClubError("A bye has no colours to swap.")
    correct_game(club, game.with_colours_swapped())


def remove_game(club: Club, game_id: int) -> None:
    with club.file.changing("Remove a game") as change:
        game = club.file.get(Game, game_id)
        change.label = f"Remove {_players(club, game)}"
        change.remove([game])
        _drop_mistaken_entries(club, change, game)


def _players(club: Club, game: Game) -> str:
    return " – ".join(club.file.get(Member, player).name for player in game.players)


def _check(club: Club, game: Game) -> None:
    if game.fault:
        raise ClubError(game.fault)
    if game.round is None or club.file.get(Event, game.event_id).kind is not EventKind.SWISS:
        return
    for other in club.file.all(Game, section_id=game.section_id, round=game.round):
        twice = set(other.players) & set(game.players)
        if twice and other.id != game.id:
            raise ClubError(
                f"{club.names[twice.pop()]} is on board {other.board} already. "
                "In a Swiss, each player has one board a round."
            )


def _drop_mistaken_entries(club: Club, change: Change, old: Game) -> None:
    """Where typing a name is what enters a player, a wrong name must not stay in the standings."""
    if club.file.get(Event, old.event_id).kind not in (EventKind.BY_HAND, EventKind.LOOSE):
        return
    for player in old.players:
        for entry in club.file.all(Entry, section_id=old.section_id, member_id=player):
            untouched = replace(entry, id=0) == new_entry(old.section_id, club.members[player])
            byes = club.file.all(ByeRequest, entry_id=entry.id)
            if untouched and not byes and not has_games(club, entry):
                change.remove([entry])
