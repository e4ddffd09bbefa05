"""The next round of a section, as a proposal that the director may change or refuse."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from clubrater.model.errors import ClubError
from clubrater.model.event import EventKind
from clubrater.model.figures import counted
from clubrater.model.result import Result
from clubrater.model.settings import configured
from clubrater.tournament.competition import Competition, Entrant
from clubrater.tournament.outings import allocated_byes
from clubrater.tournament.points import Points
from clubrater.tournament.systems import round_robin
from clubrater.tournament.systems.checks import histories_of, rematches_of, warnings
from clubrater.tournament.systems.keizer_ranking import ladder
from clubrater.tournament.systems.kinds import SYSTEMS, planned_rounds
from clubrater.tournament.systems.matcher import match
from clubrater.tournament.systems.pairing import Board, NoLegalPairing, Proposal
from clubrater.tournament.systems.swiss import free_points, pairing_scores

__all__ = ["propose", "propose_fewest_rematches", "propose_latecomers", "warnings"]


def propose(competition: Competition) -> Proposal:
    """The round after the last, by the event's own system.

    Raises NoLegalPairing where its rules allow none, and ClubError where there is nothing to pair.
    """
    round, players = _next_round(competition)
    if competition.kind not in SYSTEMS:
        raise ClubError("This event is paired by hand. Add its boards, or change its kind.")
    boards = SYSTEMS[competition.kind].pair(competition, round, players)
    return _whole_round(competition, round, players, boards)


def propose_fewest_rematches(competition: Competition) -> Proposal:
    """The way on after NoLegalPairing. Its warnings name each rule that it breaks."""
    round, players = _next_round(competition)
    boards = _matched(competition, round, players, may_rest=players)
    return _whole_round(competition, round, players, boards)


def propose_latecomers(competition: Competition) -> Proposal:
    """Further boards for the last round, for those present who have none.

    A player who is in the proposal and has a bye in that round gives the bye up.
    """
    round = competition.last_round
    if not round:
        raise ClubError("No round is paired yet, so nobody is late. Pair the first round.")
    games = [game for game in competition.games if game.round == round]
    seated = {player for game in games for player in game.players}
    playing = {player for game in games if game.black_id is not None for player in game.players}
    is_round_robin = competition.kind is EventKind.ROUND_ROBIN
    spare = (Result.BYE, Result.ZERO_BYE) if is_round_robin else (Result.BYE,)
    waiting = {game.white_id for game in games if game.result in spare} - playing
    due = [entrant for entrant in competition.entrants if entrant.is_due(round)]
    late = [entrant for entrant in due if entrant.member_id not in seated]
    if not late:
        raise ClubError(
            f"Everyone present has a board in round {round}. Tick the latecomers first."
        )
    players = [entrant for entrant in due if entrant in late or entrant.member_id in waiting]
    before = competition.until(round - 1)
    if is_round_robin:
        boards = round_robin.scheduled(before, round, {p.member_id for p in players})
        if not boards:
            raise ClubError("No latecomer's opponent in the table is free. Add a board by hand.")
    else:
        # Whoever came on time and is waiting plays; only a latecomer can be left over.
        boards = _matched(before, round, players, may_rest=late)
        _check_seats(round, players, boards)
    boards = [replace(b, reason=f"Paired after the round began. {b.reason}") for b in boards]
    return Proposal(round, tuple(boards), tuple(warnings(competition, round, boards)))


def _next_round(competition: Competition) -> tuple[int, list[Entrant]]:
    if competition.kind is EventKind.LOOSE:
        raise ClubError("Loose games have no rounds to pair. Enter each game as it is played.")
    round, planned = competition.last_round + 1, planned_rounds(competition)
    # A round robin goes on for as long as games are owed.
    if planned and round > planned and competition.kind is not EventKind.ROUND_ROBIN:
        raise ClubError(
            f"The event is planned for {counted(planned, 'round')}, and round {round - 1} is "
            "paired. To play on, raise the number of rounds in its settings."
        )
    players = [entrant for entrant in competition.entrants if entrant.is_due(round)]
    if len(players) < 2:
        raise ClubError(
            f"Round {round} needs two players who are present, not withdrawn and without a bye; "
            f"it has {len(players) or 'none'}."
        )
    return round, players


def _matched(
    competition: Competition, round: int, players: Sequence[Entrant], may_rest: Collection[Entrant]
) -> list[Board]:
    histories = histories_of(competition)
    sat_out = {p.member_id: allocated_byes(histories[p.member_id]) for p in may_rest}
    standing = None
    if competition.kind is EventKind.KEIZER:
        order = ladder(competition, open_as_draw=True).order
        standing = {player: -float(place) for place, player in enumerate(order)}
    elif competition.kind is EventKind.SWISS:
        standing = pairing_scores(competition)
        worth = configured(Points, competition.settings)
        sat_out = {player: len(free_points(histories[player], worth)) for player in sat_out}
    return match(players, histories, rematches_of(competition, round), sat_out, standing)


def _check_seats(round: int, players: Sequence[Entrant], boards: Sequence[Board]) -> None:
    seats = sorted(player for board in boards for player in board.players)
    if seats != sorted(player.member_id for player in players):
        raise NoLegalPairing(f"No pairing of round {round} was found that seats everyone once.")


def _whole_round(
    competition: Competition, round: int, players: Sequence[Entrant], boards: Sequence[Board]
) -> Proposal:
    _check_seats(round, players, boards)
    requested = [
        Board(entrant.member_id, None, entrant.requested_byes[round], "Asked for ahead.")
        for entrant in competition.entrants
        if round in entrant.requested_byes and not entrant.withdrawn
    ]
    found = warnings(competition, round, boards)
    if competition.kind is EventKind.ROUND_ROBIN:
        found += round_robin.departures(competition, round, players)
    still_open = sum(game.result.is_open for game in competition.games)
    if still_open and competition.kind in (EventKind.SWISS, EventKind.KEIZER):
        found.append(
            f"Counted as drawn, for this pairing only: {counted(still_open, 'open game')}."
        )
    return Proposal(round, (*boards, *requested), tuple(found))
