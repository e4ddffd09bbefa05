"""What a comparison means for the club, in a director's words."""

from collections.abc import Iterator
from dataclasses import dataclass

from clubrater.model.figures import number_text, whole
from clubrater.model.settings import Value, declared
from clubrater.model.words import Message, Text, lines, msg, msg_n, sentences
from clubrater.rating.analysis.candidate import Candidate
from clubrater.rating.analysis.compare import Comparison, gain_over
from clubrater.rating.analysis.fit import FITTED
from clubrater.rating.analysis.interval import FEWEST_GAMES, FEWEST_PERIODS, Verdict
from clubrater.rating.elo_s import EloS
from clubrater.rating.glicko import Glicko
from clubrater.rating.rerating import rerating_words

# Log-loss saved in a game. A smaller gain may be certain, but is not worth moving every rating for.
WORTHWHILE = 0.003


@dataclass(frozen=True, slots=True)
class Advice:
    headline: Message
    reason: Message
    offer: Candidate | None = None  # rules that forecast clearly better than those in use


def advice_from(comparison: Comparison) -> Advice:
    now = comparison.in_use
    if not comparison.record.games:
        wait = msg("Once the club has played a while, this says whether its ratings work well.")
        return Advice(msg("No game has been rated yet."), wait)
    if not comparison.can_tell:
        reason = msg_n(
            "It takes about {games} games in {rounds} rounds to judge a rating system, and the "
            "club has {count} game in {so_far}.",
            "It takes about {games} games in {rounds} rounds to judge a rating system, and the "
            "club has {count} games in {so_far}.",
            comparison.record.games,
            games=3 * FEWEST_GAMES,  # only the last third is scored
            rounds=3 * FEWEST_PERIODS,
            so_far=msg_n("{count} round", "{count} rounds", len(comparison.record.periods)),
        )
        return Advice(msg("Keep {system} for now.", system=now.title), reason)
    better = [each for each in comparison.candidates if _is_clearly_better(each, now)]
    if not better:
        reason = msg_n(
            "No other system or setting forecast your latest {count} game clearly better.",
            "No other system or setting forecast your latest {count} games clearly better.",
            now.games,
        )
        return Advice(msg("Keep {system} as it is.", system=now.title), reason)
    best = min(better, key=lambda each: sum(each.losses))
    if best.name != "fitted":
        reason = msg_n(
            "It forecast your latest {count} game clearly better than {system} did.",
            "It forecast your latest {count} games clearly better than {system} did.",
            now.games,
            system=now.title,
        )
        return Advice(msg("{system} would suit your club better.", system=best.title), reason, best)
    reason = msg_n(
        "Glicko, tuned to your earlier games, forecast the latest {count} game clearly better than "
        "your ratings did.",
        "Glicko, tuned to your earlier games, forecast the latest {count} games clearly better "
        "than your ratings did.",
        now.games,
    )
    found = msg("Better settings have been found for your club.")
    return Advice(found, sentences(reason, _more_winners(best, now)), best)


def _more_winners(better: Candidate, now: Candidate) -> Message | None:
    """Put the gain in a player's terms. Truer chances need not pick more winners."""
    new, old = (whole(100 * (each.favourites_share or 0)) for each in (better, now))
    words = msg(
        "It picked the winner in {new}% of the decisive games, against {old}%.", new=new, old=old
    )
    return words if new > old else None


def _is_clearly_better(one: Candidate, other: Candidate) -> bool:
    gain = gain_over(one, other) if one.system else None
    return gain is not None and gain.verdict is Verdict.BETTER and gain.mean >= WORTHWHILE


def effect_of(offer: Candidate, comparison: Comparison) -> Message:
    """Say what taking the offer would do to the list."""
    assert offer.system
    now, switch = comparison.in_use, None
    if offer.system.name != now.name:
        switch = msg("The list changes from {old} to {new}.", old=now.title, new=offer.system.title)
    moves = [offer.ratings[member] - rating for member, rating in now.ratings.items()]
    return sentences(switch, rerating_words(moves))


def settings_changed(offer: Candidate, comparison: Comparison) -> Message:
    """List the settings that taking the offer would change, a line for each."""
    old = comparison.named(Glicko.name)
    assert old
    return lines(*_changes(old, offer)) if offer.name == "fitted" else lines()


def _changes(old: Candidate, new: Candidate) -> Iterator[Message]:
    for key in FITTED:
        if old.settings[key] != new.settings[key]:
            yield msg(
                "{setting}: {old} → {new}",
                setting=declared(Glicko)[key].label,
                old=_shown(key, old.settings[key]),
                new=_shown(key, new.settings[key]),
            )


def _shown(key: str, value: Value) -> Text:
    if isinstance(value, str):
        return declared(Glicko)[key].choices[value]
    return number_text(value, "g").replace("-", "−")


def findings(comparison: Comparison) -> list[tuple[Message, Message]]:
    """Return the comparison's questions, each with a plain answer. With too few games, none."""
    if not comparison.can_tell:
        return []
    coin, time, streaks = (answer.verdict for answer in comparison.answers[:3])
    share = comparison.in_use.favourites_share
    favourites = None
    if share is not None:
        favourites = msg("Draws aside, the favourite won {share:.0%} of the games.", share=share)
    elsewhere = None
    if comparison.in_use.name != EloS.name:
        elsewhere = msg("Your own system shows streaks, but does not rate them.")
    return [
        (msg("Do your ratings tell who will win?"), sentences(_COIN[coin], favourites)),
        (msg("Does time away matter?"), _TIME[time]),
        (msg("Do streaks matter?"), sentences(_STREAKS[streaks], elsewhere)),
    ]


_SLIGHT = msg("It makes no difference in your club.")
_UNCLEAR = msg("Any difference is too small to tell from luck so far.")
_COIN = {
    Verdict.BETTER: msg("Yes, clearly better than tossing a coin."),
    Verdict.WORSE: msg("No: tossing a coin did better. Check the ratings that members brought."),
    Verdict.SAME: msg("No better than tossing a coin."),
    Verdict.UNCLEAR: msg("So far they are not clearly better than tossing a coin."),
}
_TIME = {
    Verdict.BETTER: msg("Yes: Glicko forecast better when games after a break counted for more."),
    Verdict.WORSE: msg("No: Glicko forecast better when it ignored time."),
    Verdict.SAME: _SLIGHT,
    Verdict.UNCLEAR: _UNCLEAR,
}
_STREAKS = {
    Verdict.BETTER: msg(
        "Yes: Elo with streaks forecast better than it did with them switched off."
    ),
    Verdict.WORSE: msg("No: Elo with streaks forecast better with them switched off."),
    Verdict.SAME: _SLIGHT,
    Verdict.UNCLEAR: _UNCLEAR,
}
