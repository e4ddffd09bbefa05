"""Two sheets that explain: a member's statement, and how the club's ratings work."""

from collections.abc import Mapping, Sequence
from typing import Any

from clubrater.model.figures import (
    number_text,
    points_text,
    short_date,
    signed,
    whole,
)
from clubrater.model.ids import EventId, MemberId
from clubrater.model.words import Message, msg, msg_as, sentences, tr, tr_n
from clubrater.rating.explain import Movement
from clubrater.rating.system import GameWorking, RatingSystem
from clubrater.rating.table import RatingLine
from clubrater.sheets.rating_chart import rating_chart
from clubrater.sheets.ratings import rating_columns, rating_rows, system_legend
from clubrater.sheets.sheet import Block, Legend, Masthead, Sheet, Table, Text, explained, headed


def statement_sheet(
    masthead: Masthead,
    system: RatingSystem[Any],
    line: RatingLine,
    moves: Sequence[Movement],
    names: Mapping[MemberId, str],
    events: Mapping[EventId, str],
) -> Sheet:
    """Make a member's statement from their movements, oldest first."""
    columns = rating_columns(system)
    figures = Table(columns, rating_rows([line])).only([0, *range(2, len(columns))])
    blocks: list[Block] = [figures]
    games = [(move, move.working) for move in moves if move.working]
    if chart := rating_chart(moves):
        blocks.append(chart)
    if games:
        move, game = games[-1]
        blocks.append(
            _arithmetic(move, tr("The latest game: {game}", game=_game(move, game, names)))
        )
    if moves:
        blocks += [_account(system, moves, names, events), _legend(system)]
    else:
        blocks.append(Text(tr("No rated games yet.")))
    return Sheet(masthead, line.name, tr("Rating statement"), blocks)


def _arithmetic(move: Movement, heading: str) -> Legend:
    return Legend([explained(step, sums) for step, sums in move.words()], heading)


def _game(move: Movement, game: GameWorking, names: Mapping[MemberId, str]) -> Message:
    name, opponent, day = names[game.member_id], names[game.opponent_id], move.date
    if game.score == 1:
        return msg("{name} beat {opponent} on {day}", name=name, opponent=opponent, day=day)
    if game.score == 0:
        return msg("{name} lost to {opponent} on {day}", name=name, opponent=opponent, day=day)
    return msg("{name} drew with {opponent} on {day}", name=name, opponent=opponent, day=day)


def _account(
    system: RatingSystem[Any],
    moves: Sequence[Movement],
    names: Mapping[MemberId, str],
    events: Mapping[EventId, str],
) -> Table:
    shifts = "shift" in system.working_keys
    columns = [
        headed(msg("Date"), optional=True, glance=True),
        headed(msg("Event"), "left", wraps=True, optional=True),
        headed(msg("Opponent"), "left", wraps=True),
        headed(msg("Their rating"), optional=True),
        *([headed(msg_as("expected score", "Shift"), optional=True)] if shifts else []),
        headed(msg("K"), optional=True),
        headed(msg("Score"), "centre"),
        headed(msg("Expected"), optional=True),
        headed(msg_as("rating", "Change"), strong=True),
        headed(msg("Rating")),
        *([headed(msg("RD"), optional=True)] if system.has_rd else []),
    ]
    # Where fractions of a point are kept, whole changes would not add up to the rating.
    decimals = int(system.has_rd)

    def row(move: Movement, above: Movement | None) -> list[str]:
        same_event = above is not None and above.event_id == move.event_id
        game = move.working
        played = [""] * (4 + shifts)
        if game:
            played = [
                str(whole(game.opponent_rating)),
                *([signed(game.figures()["shift"])] if shifts else []),
                number_text(game.k, f".{decimals}f"),
                points_text(game.score),
                number_text(game.expected, f".{2 + decimals}f"),
            ]
        return [
            short_date(move.date),
            events[move.event_id] if move.event_id and not same_event else "",
            names[game.opponent_id] if game else str(move.note or ""),
            *played,
            signed(move.change, decimals),
            str(whole(move.rating)),
            *([str(whole(move.rd or 0))] if system.has_rd else []),
        ]

    scores = [move.working.score for move in moves if move.working]
    note = tr_n(
        "{count} rated game: {won} won, {drawn} drawn, {lost} lost. The latest is first.",
        "{count} rated games: {won} won, {drawn} drawn, {lost} lost. The latest is first.",
        len(scores),
        won=scores.count(1),
        drawn=scores.count(0.5),
        lost=scores.count(0),
    )
    latest_first = moves[::-1]
    rows = list(map(row, latest_first, [None, *latest_first]))
    return Table(columns, rows, tr("Every game"), note)


def _legend(system: RatingSystem[Any]) -> Legend:
    change = msg("K × (score − expected).")
    if "provisional" in system.tiers:
        provisional = msg("While a rating is provisional, it is the performance so far instead.")
        change = sentences(change, provisional)
    entries = [
        explained(msg_as("rating", "Change"), change),
        explained(msg("Expected"), msg("The score that the two ratings foretold, from 0 to 1.")),
        explained(msg("Rating"), msg("After all of that round's games.")),
    ]
    if "shift" in system.working_keys:
        shift = msg("Hundredths that form added to the expected score.")
        entries.append(explained(msg_as("expected score", "Shift"), shift))
    return Legend([*entries, *system_legend(system)])


def how_ratings_work_sheet(
    masthead: Masthead,
    system: RatingSystem[Any],
    example: Movement | None,
    names: Mapping[MemberId, str],
) -> Sheet:
    blocks: list[Block] = [Text(str(text), str(heading)) for heading, text in system.how_it_works()]
    if example and example.working:
        heading = tr("A game from our club: {game}", game=_game(example, example.working, names))
        blocks.append(_arithmetic(example, heading))
    else:
        blocks.append(
            Text(tr("One is worked through here once a game is rated."), tr("A worked game"))
        )
    return Sheet(masthead, tr("How ratings work"), "", blocks, one_page=True)
