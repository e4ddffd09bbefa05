"""The questions that a comparison answers, each with its finding in words."""

from collections.abc import Mapping
from dataclasses import dataclass

from clubrater.model.words import Message, msg, sentences
from clubrater.rating.analysis.interval import FEWEST_GAMES, FEWEST_PERIODS, Gain, Verdict


@dataclass(frozen=True, slots=True)
class Answer:
    """Whether the first of two rivals forecast better than the second."""

    question: Message
    findings: Mapping[Verdict, Message]  # what each verdict says of the two
    gain: Gain | None

    @property
    def verdict(self) -> Verdict:
        return self.gain.verdict if self.gain else Verdict.UNCLEAR

    @property
    def headline(self) -> Message:
        """The question and its verdict."""
        return sentences(self.question, msg("{verdict}.", verdict=self.verdict.label))

    @property
    def reason(self) -> Message:
        if self.gain is None:
            return msg(
                "At least {games} games in {periods} periods must be scored.",
                games=FEWEST_GAMES,
                periods=FEWEST_PERIODS,
            )
        return msg(
            "{finding}: log-loss saved {mean:signed4} a game (95% interval {low:signed4} to "
            "{high:signed4}).",
            finding=self.findings[self.verdict],
            mean=self.gain.mean,
            low=self.gain.low,
            high=self.gain.high,
        )


def against_a_coin(system: Message, gain: Gain | None) -> Answer:
    findings = {
        Verdict.BETTER: msg("{system} forecast better than a coin", system=system),
        Verdict.WORSE: msg("{system} forecast worse than a coin", system=system),
        Verdict.SAME: msg("{system} forecast as well as a coin", system=system),
        Verdict.UNCLEAR: msg("{system} may be better or worse than a coin", system=system),
    }
    return Answer(msg("Do the club's ratings beat a coin?"), findings, gain)


def about_time(c: float, gain: Gain | None) -> Answer:
    findings = {
        Verdict.BETTER: msg("Glicko with c = {c:g} forecast better than with c = 0", c=c),
        Verdict.WORSE: msg("Glicko with c = {c:g} forecast worse than with c = 0", c=c),
        Verdict.SAME: msg("Glicko with c = {c:g} forecast as well as with c = 0", c=c),
        Verdict.UNCLEAR: msg("Glicko with c = {c:g} may be better or worse than with c = 0", c=c),
    }
    return Answer(msg("Does time help here?"), findings, gain)


def about_streaks(gain: Gain | None) -> Answer:
    findings = {
        Verdict.BETTER: msg("Elo_s with streaks forecast better than without them"),
        Verdict.WORSE: msg("Elo_s with streaks forecast worse than without them"),
        Verdict.SAME: msg("Elo_s with streaks forecast as well as without them"),
        Verdict.UNCLEAR: msg("Elo_s with streaks may be better or worse than without them"),
    }
    return Answer(msg("Do streaks help?"), findings, gain)


def about_the_fit(system: Message, gain: Gain | None) -> Answer:
    findings = {
        Verdict.BETTER: msg(
            "On the later games, fitted Glicko forecast better than the club's {system}",
            system=system,
        ),
        Verdict.WORSE: msg(
            "On the later games, fitted Glicko forecast worse than the club's {system}",
            system=system,
        ),
        Verdict.SAME: msg(
            "On the later games, fitted Glicko forecast as well as the club's {system}",
            system=system,
        ),
        Verdict.UNCLEAR: msg(
            "On the later games, fitted Glicko may be better or worse than the club's {system}",
            system=system,
        ),
    }
    return Answer(msg("Are the fitted settings better?"), findings, gain)
