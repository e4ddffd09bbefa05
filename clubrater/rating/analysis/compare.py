"""Every rating system tried on one club's games."""

import datetime as dt
from dataclasses import dataclass, replace
from typing import Any

from clubrater.model.errors import ClubError
from clubrater.model.rating_list import RatingList
from clubrater.model.settings import configured
from clubrater.model.words import Message, msg, msg_n
from clubrater.rating.analysis.answers import (
    Answer,
    about_streaks,
    about_the_fit,
    about_time,
    against_a_coin,
)
from clubrater.rating.analysis.candidate import Candidate, coin, tried
from clubrater.rating.analysis.fit import fit
from clubrater.rating.analysis.forecasts import Record
from clubrater.rating.analysis.interval import Gain, gain
from clubrater.rating.analysis.work import Work, part
from clubrater.rating.elo_s import EloS
from clubrater.rating.glicko import Glicko
from clubrater.rating.system import RatingSystem
from clubrater.rating.systems import SYSTEMS, system_named

_FIT_PARTS = 20  # a fit takes about as long as this many candidates


@dataclass(frozen=True)
class Comparison:
    record: Record
    rating_list: RatingList
    test_from: dt.date
    candidates: tuple[Candidate, ...]
    answers: tuple[Answer, ...]

    def named(self, name: str) -> Candidate | None:
        return next((each for each in self.candidates if each.name == name), None)

    @property
    def in_use(self) -> Candidate:
        name = system_named(self.rating_list.system).name
        return next(each for each in self.candidates if each.name == name)

    @property
    def earlier_games(self) -> int:
        return self.record.games - self.in_use.games

    @property
    def can_tell(self) -> bool:
        """Whether enough games were scored to tell any two systems apart."""
        return self.answers[0].gain is not None

    @property
    def scope(self) -> Message:
        if not self.record.games:
            return msg("No game has been rated yet.")
        return msg_n(
            "Tested on {count} game in {periods} from {day}, after {earlier_games}.",
            "Tested on {count} games in {periods} from {day}, after {earlier_games}.",
            self.in_use.games,
            periods=msg_n("{count} round", "{count} rounds", len(self.in_use.periods)),
            day=self.test_from,
            earlier_games=msg_n(
                "{count} earlier game", "{count} earlier games", self.earlier_games
            ),
        )


def compare(
    record: Record, rating_list: RatingList, test_from: dt.date | None = None
) -> Work[Comparison]:
    """Try each system with the list's settings, by default on the last third of the periods."""
    periods = record.periods
    if test_from is None:
        test_from = periods[len(periods) * 2 // 3].date if periods else dt.date.today()
    elif periods and test_from > periods[-1].date:
        raise ClubError(
            msg(
                "There is no rated game from {day} on. Choose a date no later than {last_day}.",
                day=test_from,
                last_day=periods[-1].date,
            )
        )
    systems = {name: configured(kind, rating_list.settings) for name, kind in SYSTEMS.items()}
    # A club that has switched time or streaks off may still ask about them.
    timed, streaky = (
        configured(Glicko, rating_list.settings),
        configured(EloS, rating_list.settings),
    )
    timed = timed if timed.c else replace(timed, c=Glicko().c)
    streaky = replace(streaky, streaks="on") if streaky.streaks == "off" else streaky
    timeless, plain = replace(timed, c=0.0), replace(streaky, streaks="off")

    wanted = dict.fromkeys([*systems.values(), timed, timeless, streaky, plain])
    found: dict[RatingSystem[Any], Candidate] = {}
    for index, system in enumerate(wanted):
        found[system] = yield from part(tried(system, record, test_from), index, len(wanted))
    chance, in_use = coin(record, test_from), found[systems[system_named(rating_list.system).name]]
    answers = (
        against_a_coin(in_use.title, gain_over(in_use, chance)),
        about_time(timed.c, gain_over(found[timed], found[timeless])),
        about_streaks(gain_over(found[streaky], found[plain])),
    )
    candidates = (chance, *(found[system] for system in systems.values()))
    return Comparison(record, rating_list, test_from, candidates, answers)


def with_fit(comparison: Comparison) -> Work[Comparison]:
    """Add one more candidate: Glicko, fitted to the games before those that are scored."""
    record, test_from = comparison.record, comparison.test_from
    if not comparison.earlier_games:
        raise ClubError(
            msg(
                "Too few games to fit: none was rated before {day}, the date from which the fit is "
                "tested.",
                day=test_from,
            )
        )
    base = configured(Glicko, comparison.rating_list.settings)
    system = yield from part(fit(record.before(test_from), base), 0, 1 + 1 / _FIT_PARTS)
    fitted = yield from part(tried(system, record, test_from), _FIT_PARTS, _FIT_PARTS + 1)
    fitted.name, fitted.title = "fitted", msg("Glicko, tuned to your club")
    answer = about_the_fit(comparison.in_use.title, gain_over(fitted, comparison.in_use))
    return replace(
        comparison,
        candidates=(*comparison.candidates, fitted),
        answers=(*comparison.answers, answer),
    )


def gain_over(one: Candidate, other: Candidate) -> Gain | None:
    saved = [theirs - own for own, theirs in zip(one.losses, other.losses, strict=True)]
    return gain(saved, [len(period.games) for period in one.periods])
