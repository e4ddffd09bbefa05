"""The plain sentences that lead an explanation, under any system."""

from clubrater.model.figures import whole
from clubrater.model.words import Message, msg, msg_n, sentences
from clubrater.rating.system import GameWorking


def whole_story(game: GameWorking, opponent: str, before: float, after: float) -> Message:
    """Tell of a game that alone took the rating from `before` to `after`."""
    change = whole(after) - whole(before)
    if game.is_provisional or not change:
        return sentences(result_words(game, opponent), moved(before, after))
    percent, rating = whole(game.expected * 100), game.opponent_rating
    if game.score == 1:
        return msg(
            "You were expected to score {percent}% against {opponent} ({rating:whole}) and won, "
            "so you gained {points}: {before:whole} → {after:whole}.",
            percent=percent,
            opponent=opponent,
            rating=rating,
            points=change,
            before=before,
            after=after,
        )
    if game.score == 0:
        return msg(
            "You were expected to score {percent}% against {opponent} ({rating:whole}) and lost, "
            "so you dropped {points}: {before:whole} → {after:whole}.",
            percent=percent,
            opponent=opponent,
            rating=rating,
            points=-change,
            before=before,
            after=after,
        )
    if change > 0:
        return msg(
            "You were expected to score {percent}% against {opponent} ({rating:whole}) and drew, "
            "so you gained {points}: {before:whole} → {after:whole}.",
            percent=percent,
            opponent=opponent,
            rating=rating,
            points=change,
            before=before,
            after=after,
        )
    return msg(
        "You were expected to score {percent}% against {opponent} ({rating:whole}) and drew, "
        "so you dropped {points}: {before:whole} → {after:whole}.",
        percent=percent,
        opponent=opponent,
        rating=rating,
        points=-change,
        before=before,
        after=after,
    )


def result_words(game: GameWorking, opponent: str) -> Message:
    """Tell how a game went, and what its result was measured against."""
    percent, rating = whole(game.expected * 100), game.opponent_rating
    if game.is_provisional:
        played = {
            1.0: msg("You beat {opponent} ({rating:whole}).", opponent=opponent, rating=rating),
            0.5: msg(
                "You drew with {opponent} ({rating:whole}).", opponent=opponent, rating=rating
            ),
            0.0: msg("You lost to {opponent} ({rating:whole}).", opponent=opponent, rating=rating),
        }
        rule = msg("While you are new, your rating is the average level of your results so far.")
        return sentences(played[game.score], rule)
    return {
        1.0: msg(
            "You were expected to score {percent}% against {opponent} ({rating:whole}) and won.",
            percent=percent,
            opponent=opponent,
            rating=rating,
        ),
        0.5: msg(
            "You were expected to score {percent}% against {opponent} ({rating:whole}) and drew.",
            percent=percent,
            opponent=opponent,
            rating=rating,
        ),
        0.0: msg(
            "You were expected to score {percent}% against {opponent} ({rating:whole}) and lost.",
            percent=percent,
            opponent=opponent,
            rating=rating,
        ),
    }[game.score]


def moved(before: float, after: float) -> Message:
    change = whole(after) - whole(before)
    if not change:
        return msg("Your rating stays at {rating:whole}.", rating=after)
    if change > 0:
        return msg(
            "You gained {points}: {before:whole} → {after:whole}.",
            points=change,
            before=before,
            after=after,
        )
    return msg(
        "You dropped {points}: {before:whole} → {after:whole}.",
        points=-change,
        before=before,
        after=after,
    )


def in_all(games: int, before: float, after: float) -> Message:
    """Tell what all of a period's games came to."""
    if games == 1:
        return moved(before, after)
    return msg_n(
        "Your {count} game came to {change:signed}: {before:whole} → {after:whole}.",
        "Your {count} games, rated together, came to {change:signed}: {before:whole} → "
        "{after:whole}.",
        games,
        change=whole(after) - whole(before),
        before=before,
        after=after,
    )
