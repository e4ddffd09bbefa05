"""The director's changes to a proposal."""

from dataclasses import replace

from clubrater.model.ids import CompetitorId
from clubrater.model.words import msg
from clubrater.tournament.competition import Competition
from clubrater.tournament.systems.checks import warnings
from clubrater.tournament.systems.pairing import Board, Proposal

BY_HAND = msg("Changed by the director.")


def with_players_swapped(
    competition: Competition, proposal: Proposal, one: CompetitorId, other: CompetitorId
) -> Proposal:
    """Give each the other's seat. Swapping a board's two players swaps its colours."""
    seat = {one: other, other: one}

    def changed(board: Board) -> Board:
        if one == other or not seat.keys() & board.players:
            return board
        black = board.black and seat.get(board.black, board.black)
        return Board(seat.get(board.white, board.white), black, board.result, BY_HAND)

    boards = tuple(map(changed, proposal.boards))
    # Warnings about the round as a whole still hold; those about boards are worked out afresh.
    outdated = warnings(competition, proposal.round, proposal.boards)
    general = [warning for warning in proposal.warnings if warning not in outdated]
    found = (*warnings(competition, proposal.round, boards), *general)
    return replace(proposal, boards=boards, warnings=found)
