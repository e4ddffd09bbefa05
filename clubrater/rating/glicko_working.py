"""One game's arithmetic under Glicko or Glicko-2, in words."""

from dataclasses import dataclass
from math import log, sqrt

from clubrater.model.figures import whole
from clubrater.model.words import Message, msg, msg_as, sentences
from clubrater.rating.system import CHANGE, GameWorking, Limit, Paragraph

Q = log(10) / 400
_MILLION = 1e6  # precisions are shown in millionths


class Cap(Limit):
    @property
    def note(self) -> Message:
        return msg("One round's change is held to {most:g} points", most=self.bound)

    def outcome(self, change: float) -> Message:
        return msg(
            "One round's change is held to {most:g} points, so the change is {change:signed}.",
            most=self.bound,
            change=change,
        )


@dataclass(frozen=True)
class GlickoWorking(GameWorking):
    rd_last: float
    rd_before: float
    rd_prior: float  # what the update starts from: under Glicko-2, widened by the volatility
    rd_after: float
    opponent_rd: float
    g: float
    information: float
    precision: float
    colour_bonus: float
    from_field: bool  # a newcomer placed by the others in the period
    volatility: tuple[float, float] | None  # before and after

    def figures(self) -> dict[str, float]:
        figures = {
            "prior_precision": 1 / self.rd_prior**2,
            "information": self.information,
            "rd": self.rd_after,
        }
        return figures | {"volatility": self.volatility[1]} if self.volatility else figures

    def _arithmetic(self) -> list[Paragraph]:
        return [
            (msg("In short"), self._in_short()),
            *self._known_before(),
            (msg_as("score", "Expected"), self._expected_words()),
            (msg_as("information that a game added", "Game added"), self._information_words()),
            (msg("Effective K"), self._k_words()),
            (CHANGE, self._change_words()),
        ]

    def _in_short(self) -> Message:
        surprise = self.score - self.expected
        if abs(surprise) < 0.005:
            return {
                1.0: msg("A win was just what the ratings expected, so little changes."),
                0.5: msg("A draw was just what the ratings expected, so little changes."),
                0.0: msg("A loss was just what the ratings expected, so little changes."),
            }[self.score]
        if self.score == 1:
            return msg(
                "A win is {surprise:.2f} of a point better than expected, and here a whole point "
                "is worth {k:whole} rating points.",
                surprise=surprise,
                k=self.k,
            )
        if self.score == 0:
            return msg(
                "A loss is {surprise:.2f} of a point worse than expected, and here a whole point "
                "is worth {k:whole} rating points.",
                surprise=-surprise,
                k=self.k,
            )
        if surprise > 0:
            return msg(
                "A draw is {surprise:.2f} of a point better than expected, and here a whole point "
                "is worth {k:whole} rating points.",
                surprise=surprise,
                k=self.k,
            )
        return msg(
            "A draw is {surprise:.2f} of a point worse than expected, and here a whole point is "
            "worth {k:whole} rating points.",
            surprise=-surprise,
            k=self.k,
        )

    def _known_before(self) -> list[Paragraph]:
        precision = msg(
            "Its precision, 1 ÷ RD², is {precision:.2f} millionths.",
            precision=self.figures()["prior_precision"] * _MILLION,
        )
        if not self.volatility:
            return [(msg("Known before"), sentences(self._rating_words(), precision))]
        volatility = msg(
            "It was {before:.5f}, and this round's results make it {after:.5f}. With that the RD "
            "is {rd:.1f}.",
            before=self.volatility[0],
            after=self.volatility[1],
            rd=self.rd_prior,
        )
        return [
            (msg("Known before"), self._rating_words()),
            (msg("Volatility"), sentences(volatility, precision)),
        ]

    def _rating_words(self) -> Message:
        rating, rd = self.rating, self.rd_before
        if self.from_field:  # before a first game, so the RD has not grown
            return msg(
                "Rating {rating:.1f}, a newcomer's start among this round's players, with "
                "uncertainty (RD) {rd:.1f}.",
                rating=rating,
                rd=rd,
            )
        if whole(self.rd_last) < whole(rd):
            return msg(
                "Rating {rating:.1f} with uncertainty (RD) {rd:.1f}, grown from {last:whole} since "
                "the last game.",
                rating=rating,
                rd=rd,
                last=self.rd_last,
            )
        return msg("Rating {rating:.1f} with uncertainty (RD) {rd:.1f}.", rating=rating, rd=rd)

    def _expected_words(self) -> Message:
        weight = msg("That RD gives the game a weight of {weight:.3f}.", weight=self.g)
        if self.colour_bonus:
            expected = msg(
                "Against {rating:.1f} with RD {rd:.1f}, and {bonus:signed} for the colour, the "
                "expected score is {expected:.3f}.",
                rating=self.opponent_rating,
                rd=self.opponent_rd,
                bonus=self.colour_bonus,
                expected=self.expected,
            )
        else:
            expected = msg(
                "Against {rating:.1f} with RD {rd:.1f} the expected score is {expected:.3f}.",
                rating=self.opponent_rating,
                rd=self.opponent_rd,
                expected=self.expected,
            )
        return sentences(expected, weight)

    def _information_words(self) -> Message:
        others = self.precision - self.figures()["prior_precision"] - self.information
        if others > 5e-9:
            return msg(
                "Information of {information:.2f}, and the round's other games {others:.2f}, "
                "which brings the precision to {precision:.2f} millionths.",
                information=self.information * _MILLION,
                others=others * _MILLION,
                precision=self.precision * _MILLION,
            )
        return msg(
            "Information of {information:.2f}, which brings the precision to {precision:.2f} "
            "millionths.",
            information=self.information * _MILLION,
            precision=self.precision * _MILLION,
        )

    def _k_words(self) -> Message:
        return msg(
            "{constant:whole} (a constant) × {weight:.3f} ÷ {precision:.2f} = {k:.1f}. The less "
            "is known, the more a game counts.",
            constant=Q * _MILLION,
            weight=self.g,
            precision=self.precision * _MILLION,
            k=self.k,
        )

    def _change_words(self) -> Message:
        return sentences(
            msg(
                "{k:.1f} × ({score:points} − {expected:.3f}) = {change:signed1}.",
                k=self.k,
                score=self.score,
                expected=self.expected,
                change=self.earned,
            ),
            msg("RD is then {rd:.1f}, the lowest allowed.", rd=self.rd_after)
            if self.rd_after > sqrt(1 / self.precision)
            else msg("RD is then {rd:.1f}.", rd=self.rd_after),
        )
