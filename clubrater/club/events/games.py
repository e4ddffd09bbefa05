"""Pairings typed by hand, results, and their corrections."""

import datetime as dt
from dataclasses import replace

from clubrater.club.club import Club
from clubrater.club.events.entries import ensure_entered, fix_numbers, has_games, new_entry
from clubrater.club.events.rounds import reopen_round
from clubrater.model.errors import ClubError
from clubrater.model.event import ByeRequest, Entry, Event, Game, Round, Section
from clubrater.model.ids import EntryId, GameId, MemberId, SectionId
from clubrater.model.member import Member
from clubrater.model.result import Result
from clubrater.model.words import NOTHING, Message, msg
from clubrater.store import queries
from clubrater.store.change import Change
from clubrater.tournament.systems.kinds import kind_of


def add_game(
    club: Club,
    section_id: SectionId,
    round_number: int | None,
    white_id: MemberId,
    black_id: MemberId | None,
    result: Result | None = None,
    date: dt.date | None = None,
) -> Game:
    """Add the round's next board, or a bye if there is no Black. It enters its players."""
    with club.file.changing(msg("Add a game")) as change:
        section = club.file.get(Section, section_id)
        event_id = section.event_id
        round_ = club.file.find(Round, event_id=event_id, number=round_number)
        if round_number and not round_:
            raise ClubError(msg("This event has no round {round}.", round=round_number))
        board = queries.last_board(club.file, section_id, round_number) + 1
        result = result or (Result.OPEN if black_id else Result.BYE)
        date = date or (round_ and round_.date) or dt.date.today()
        game = Game(event_id, section_id, round_number, board, white_id, black_id, result, date)
        _check(club, game)
        change.label = (
            msg("Pair {players}", players=_players(club, game))
            if black_id
            else msg("Give {players} a bye", players=_players(club, game))
        )
        fix_numbers(club, change, section, round_number or 0)
        ensure_entered(club, change, section_id, game.players)
        if round_ and result.is_open:
            reopen_round(club, change, section_id, round_.number)
        return change.add(game)


def date_for(game: Game, result: Result) -> dt.date | None:
    """Return the game's date with that result: today, if it was postponed or dated ahead."""
    today = dt.date.today()
    off_schedule = game.result is Result.POSTPONED or game.date is None or game.date > today
    just_played = result.is_played and not game.result.is_played
    return today if just_played and off_schedule else game.date


def enter_result(club: Club, game_id: GameId, result: Result) -> Game:
    with club.file.changing(msg("Enter a result")) as change:
        old = club.file.get(Game, game_id)
        game = replace(
            old,
            result=result,
            date=date_for(old, result),
            rated_as=old.rated_as if result is old.result or old.rated_as is Result.OPEN else None,
        )
        if game.fault:
            raise ClubError(game.fault)
        change.label = _result_label(club, old, result)
        return change.save(game)


def _result_label(club: Club, game: Game, result: Result) -> Message:
    """One key replaces a result, so a slip must show in the status line and the history."""
    old, new, board = game.result.label, result.label, game.board
    if game.round is None:
        players = _players(club, game)
        if result is Result.OPEN:
            return msg("Clear {old} for {players}", old=old, players=players)
        return (
            msg("Enter result for {players}", players=players)
            if game.result.is_open
            else msg("Change {old} to {new} for {players}", old=old, new=new, players=players)
        )
    if result is Result.OPEN:
        return msg("Clear {old} on board {board}", old=old, board=board)
    return (
        msg("Enter result on board {board}", board=board)
        if game.result.is_open
        else msg("Change {old} to {new} on board {board}", old=old, new=new, board=board)
    )


def correct_game(club: Club, game: Game) -> None:
    """Store other players, another result or another date. Later pairings stay as played."""
    with club.file.changing(msg("Correct a game")) as change:
        old = club.file.get(Game, game.id)
        _check(club, game)
        change.label = msg("Correct {players}", players=_players(club, game))
        ensure_entered(club, change, game.section_id, game.players)
        change.save(game, reason=game.reason if game.players == old.players else NOTHING)
        _drop_mistaken_entries(club, change, old)


def swap_colours(club: Club, game_id: GameId) -> None:
    """Swap a game's colours. Whoever had won has still won."""
    game = club.file.get(Game, game_id)
    if game.black_id is None:
        raise ClubError(msg("A bye has no colours to swap."))
    correct_game(club, game.with_colours_swapped())


def remove_game(club: Club, game_id: GameId) -> None:
    with club.file.changing(msg("Remove a game")) as change:
        game = club.file.get(Game, game_id)
        change.label = msg("Remove {players}", players=_players(club, game))
        change.remove([game])
        _drop_mistaken_entries(club, change, game)


def _players(club: Club, game: Game) -> str:
    return " – ".join(club.file.get(Member, player).name for player in game.players)


def _check(club: Club, game: Game) -> None:
    if game.fault:
        raise ClubError(game.fault)
    if game.round is None or not kind_of(club.file.get(Event, game.event_id)).one_board_a_round:
        return
    for other in club.file.all(Game, section_id=game.section_id, round=game.round):
        twice = set(other.players) & set(game.players)
        if twice and other.id != game.id:
            raise ClubError(
                msg(
                    "{name} is on board {board} already. In a Swiss, each player has one board a "
                    "round.",
                    name=club.names[twice.pop()],
                    board=other.board,
                )
            )


def _drop_mistaken_entries(club: Club, change: Change, old: Game) -> None:
    """Where typing a name is what enters a player, a wrong name must not stay in the standings."""
    if kind_of(club.file.get(Event, old.event_id)).pairs_itself:
        return
    for player in old.players:
        for entry in club.file.all(Entry, section_id=old.section_id, member_id=player):
            untouched = replace(entry, id=EntryId(0)) == new_entry(
                old.section_id, club.members[player]
            )
            byes = club.file.all(ByeRequest, entry_id=entry.id)
            if untouched and not byes and not has_games(club, entry):
                change.remove([entry])
