"""A candidate's forecasts and ratings in pictures."""

from clubrater.model.words import Message, msg, msg_n, sentences, tr, tr_as
from clubrater.rating.analysis.candidate import SMALLEST_GROUP, Candidate, Group
from clubrater.sheets.chart import date_axis, number_axis
from clubrater.sheets.sheet import Chart


def calibration_chart(candidate: Candidate) -> Chart:
    groups = candidate.calibration()
    note = msg("Each dot is a group of games. The nearer the dashed line, the truer the ratings.")
    if not groups:
        note = msg("Too few games to tell: a dot takes {games}.", games=SMALLEST_GROUP)
    elif len(groups) > 1:
        note = sentences(note, msg("The shade is what luck explains."))
    band = [
        (100 * x.forecast, 100 * max(0, x.forecast - x.luck), 100 * min(1, x.forecast + x.luck))
        for x in groups
    ]
    return Chart(
        number_axis([0, 100], tr("Forecast for White, %")),
        number_axis([0, 100], tr("White scored, %")),
        str(sentences(*map(_group_words, groups))),
        tr("Forecasts and results: {system}", system=candidate.title),
        str(note),
        band=band,
        dots=[(100 * x.forecast, 100 * x.score) for x in groups],
        guide=[(0, 0), (100, 100)],
    )


def _group_words(group: Group) -> Message:
    return msg_n(
        "Forecast {forecast:whole}%, scored {score:whole}% in {count} game.",
        "Forecast {forecast:whole}%, scored {score:whole}% in {count} games.",
        group.games,
        forecast=100 * group.forecast,
        score=100 * group.score,
    )


def drift_chart(candidate: Candidate) -> Chart | None:
    if candidate.drift is None:
        return None
    days = list(candidate.drifts)
    x = date_axis(days[0], days[-1])
    return Chart(
        x,
        number_axis(
            [0, *candidate.drifts.values()], tr_as("rating points", "Points"), least_step=5
        ),
        tr("Games have moved the average rating by {drift:signed} points.", drift=candidate.drift),
        tr("Drift of the average: {system}", system=candidate.title),
        tr("How far games have raised or lowered the average rating of all who have played."),
        line=[(day.toordinal(), drift) for day, drift in candidate.drifts.items()],
        guide=[(x.low, 0), (x.high, 0)],
    )
