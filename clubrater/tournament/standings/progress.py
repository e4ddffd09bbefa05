"""How far play has come, for the heading over a table of standings."""

from collections.abc import Sequence
from dataclasses import dataclass

from clubrater.model.result import Result
from clubrater.model.words import NOTHING, Message, msg, msg_n
from clubrater.tournament.competition import Competition


@dataclass(frozen=True, slots=True)
class Progress:
    round: int  # 0 before the first, and where there are no rounds
    boards: int  # of that round
    results: int
    in_play: bool  # a board has no result, and is not postponed either
    open_games: int  # of all rounds so far

    @property
    def phrase(self) -> Message:
        """The words to follow a name, as in "Winter Cup, after round 7". Blank with no round."""
        if not self.round:
            return NOTHING
        if self.in_play:
            return msg_n(
                "round {round} in play, {results} of {count} result",
                "round {round} in play, {results} of {count} results",
                self.boards,
                round=self.round,
                results=self.results,
            )
        if self.open_games:
            return msg_n(
                "after round {round}, {count} game still to play",
                "after round {round}, {count} games still to play",
                self.open_games,
                round=self.round,
            )
        return msg("after round {round}", round=self.round)

    @property
    def heading(self) -> Message:
        if not self.round:
            return msg("Standings")
        if self.in_play:
            return msg("Standings: {round_in_play}", round_in_play=self.phrase)
        return msg("Standings {after_round}", after_round=self.phrase)


def progress(competition: Competition, after_round: int | None = None) -> Progress:
    """Return the section's progress up to that round, by default the latest that is paired."""
    return joint_progress([competition], after_round)


def joint_progress(sections: Sequence[Competition], after_round: int | None = None) -> Progress:
    last = max((section.last_round for section in sections), default=0)
    number = last if after_round is None else min(after_round, last)
    games = [g for each in sections for g in each.games if g.black_id and (g.round or 0) <= number]
    results = [game.result for game in games if game.round == number]
    return Progress(
        number,
        len(results),
        sum(not result.is_open for result in results),
        Result.OPEN in results,
        sum(game.result.is_open for game in games),
    )
