"""What a finding or a trial says. It tells of results and chances, and never of a person."""

from clubrater.model.figures import whole
from clubrater.model.words import Message, msg, msg_as, msg_n, sentences
from clubrater.rating.analysis.fair_play import Finding, Review
from clubrater.rating.analysis.odds import Stretch
from clubrater.rating.analysis.trial import TRIAL_GAMES, TrialScore

_SMALLEST = 1e-6


def one_in(probability: float, *, is_bound: bool = False) -> Message:
    """Return a chance to two figures, which is as far as the arithmetic can be trusted.

    A bound follows the words "at most", and so does without "under".
    """
    if probability < _SMALLEST:
        return msg("1 in a million") if is_bound else msg("under 1 in a million")
    if probability > 0.2:
        return msg("{percent:whole}%", percent=100 * probability)
    return msg_as("chance", "1 in {count}", count=whole(float(f"{1 / probability:.2g}")))


def score_text(stretch: Stretch) -> Message:
    return msg("{score:points} of {games}", score=stretch.score, games=len(stretch.outings))


def review_words(review: Review) -> Message:
    if not review.members:
        return msg("Too few games to tell: nobody has a run of games on a settled rating yet.")
    members = msg_n("{count} member", "{count} members", review.members)
    if not review.limited_events:
        return msg_n(
            "Looked at {count} stretch of games by {members} in the year up to the last game.",
            "Looked at {count} stretches of games by {members} in the year up to the last game.",
            review.stretches,
            members=members,
        )
    return msg_n(
        "Looked at {count} stretch of games by {members} in the year up to the last game, and at "
        "the games before {events} with a rating limit.",
        "Looked at {count} stretches of games by {members} in the year up to the last game, and at "
        "the games before {events} with a rating limit.",
        review.stretches,
        members=members,
        events=msg_n("{count} event", "{count} events", review.limited_events),
    )


def finding_title(finding: Finding) -> Message:
    if finding.before:
        return msg("Fell below {limit}", limit=finding.before.limit)
    return msg("High score") if finding.high else msg("Low score")


def finding_words(finding: Finding) -> list[Message]:
    """Return three paragraphs: what happened, how unlikely it is, and what else explains it."""
    result, bound = _result(finding), one_in(finding.in_the_club, is_bound=True)
    if event := finding.before:
        fall = msg(
            "That took the rating below the limit of {limit} in {event}, whose first day is {day}.",
            limit=event.limit,
            event=event.name,
            day=event.start,
        )
        result = sentences(result, fall)
        for_anyone = msg(
            "Allowing for everyone who was looked at just above a limit, the chance that someone "
            "in an honest club shows anything as unlikely is at most {chance}.",
            chance=bound,
        )
    else:
        for_anyone = msg(
            "Allowing for everyone who was looked at, the chance that someone in an honest club "
            "shows anything as unlikely is at most {chance}.",
            chance=bound,
        )
    innocent = (
        msg(
            "Study, coaching or a rating that was too low all give such results, and so does a "
            "result entered the wrong way round."
        )
        if finding.high
        else msg(
            "Illness, worry or underrated opponents all give such results, and so does a result "
            "entered the wrong way round."
        )
    )
    return [
        result,
        sentences(_chance(finding.probability, finding.high), for_anyone),
        sentences(
            msg("This is not the chance that anyone did wrong."),
            innocent,
            msg("Check the games first."),
        ),
    ]


def _result(finding: Finding) -> Message:
    first, last = (finding.games[n].period.date for n in (0, -1))
    stretch = finding.stretch
    if first == last:
        return msg(
            "On {day}: {score}, where a Glicko rating of {rating:whole} expects {expected:.1f}.",
            day=first,
            score=score_text(stretch),
            rating=stretch.rating,
            expected=stretch.expected,
        )
    return msg(
        "From {first_day} to {last_day}: {score}, where a Glicko rating of {rating:whole} expects "
        "{expected:.1f}.",
        first_day=first,
        last_day=last,
        score=score_text(stretch),
        rating=stretch.rating,
        expected=stretch.expected,
    )


def trial_title(score: TrialScore) -> Message:
    if score.is_unusual:
        return msg("Above the rating") if score.high else msg("Below the rating")
    if score.is_complete:
        return msg("In line with the rating")
    return msg("Stopped early") if score.trial.closed else msg_as("rating check", "Under way")


def trial_words(score: TrialScore) -> list[Message]:
    """Return the paragraphs on a trial: its rule, its score, and what that means."""
    stretch = score.stretch
    rule = msg(
        "From {day}, the first {games} rated games against players rated {rating:whole} or more "
        "count. See that they are supervised.",
        day=score.trial.opened,
        games=TRIAL_GAMES,
        rating=stretch.rating,
    )
    if score.passed_over:
        left_out = msg_n(
            "Left out, as the opponent was rated lower: {count} game.",
            "Left out, as the opponent was rated lower: {count} games.",
            score.passed_over,
        )
        rule = sentences(rule, left_out)
    if not score.games:
        return [rule, msg("No game counts yet.")]
    result = msg(
        "The score is {score}, where a rating of {rating:whole} expects {expected:.1f}.",
        score=score_text(stretch),
        rating=stretch.rating,
        expected=stretch.expected,
    )
    if not score.is_complete:
        return [
            rule,
            result,
            msg("Too few games to tell: it takes all {games}.", games=TRIAL_GAMES),
        ]
    if not score.is_unusual:
        meaning = msg("The games bear the rating out, as far as so few can.")
    elif score.high:
        meaning = msg("The games suggest that the rating was too low. They do not say why.")
    else:
        meaning = msg("The games suggest that the rating was too high. They do not say why.")
    return [rule, sentences(result, _chance(score.probability, score.high)), meaning]


def _chance(probability: float, high: bool) -> Message:
    if high:
        return msg("The chance of a score so high is {chance}.", chance=one_in(probability))
    return msg("The chance of a score so low is {chance}.", chance=one_in(probability))
