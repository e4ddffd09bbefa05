"""Two sheets that explain: a member's statement, and how the club's ratings work."""

from collections.abc import Mapping, Sequence
from typing import Any

from clubrater.model.figures import counted, long_date, points_text, short_date, signed, whole
from clubrater.model.ids import MemberId
from clubrater.rating.explain import Movement
from clubrater.rating.system import GameWorking, RatingSystem
from clubrater.rating.table import RatingLine, RatingTable
from clubrater.sheets.rating_chart import rating_chart
from clubrater.sheets.ratings import rating_columns, rating_row
from clubrater.sheets.sheet import Block, Column, Legend, Masthead, Sheet, Table, Text

_OUTCOMES = {1.0: "beat", 0.5: "drew with", 0.0: "lost to"}


def statement_sheet(
    masthead: Masthead,
    table: RatingTable,
    line: RatingLine,
    moves: Sequence[Movement],
    names: Mapping[MemberId, str],
    events: Mapping[int, str],
) -> Sheet:
    """`moves` are the member's, oldest first."""
    columns = rating_columns(table)
    figures = Table(columns, [rating_row(line)]).only([0, *range(2, len(columns))])
    blocks: list[Block] = [figures]
    games = [(move, move.working) for move in moves if move.working]
    if chart := rating_chart(moves):
        blocks.append(chart)
    if games:
        move, game = games[-1]
        blocks.append(Legend(move.words(), f"The latest game: {_told(move, game, names)}"))
    if moves:
        system = table.rules.system
        blocks += [_account(system, moves, names, events), _legend(system)]
    else:
        blocks.append(Text("No rated games yet."))
    return Sheet(masthead, line.name, "Rating statement", blocks)


def _told(move: Movement, game: GameWorking, names: Mapping[MemberId, str]) -> str:
    player, opponent = names[game.member_id], names[game.opponent_id]
    return f"{player} {_OUTCOMES[game.score]} {opponent} on {long_date(move.date)}"


def _account(
    system: RatingSystem[Any],
    moves: Sequence[Movement],
    names: Mapping[MemberId, str],
    events: Mapping[int, str],
) -> Table:
    shifts = "shift" in system.working_keys
    columns = [
        Column("Date", optional=True, glance=True),
        Column("Event", "left", wraps=True, optional=True),
        Column("Opponent", "left", wraps=True),
        Column("Their rating", optional=True),
        *([Column("Shift", optional=True)] if shifts else []),
        Column("K", optional=True),
        Column("Score", "centre"),
        Column("Expected", optional=True),
        Column("Change", strong=True),
        Column("Rating"),
        *([Column("RD", optional=True)] if system.has_rd else []),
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
                f"{game.k:.{decimals}f}",
                points_text(game.score),
                f"{game.expected:.{2 + decimals}f}",
            ]
        return [
            short_date(move.date),
            events[move.event_id] if move.event_id and not same_event else "",
            names[game.opponent_id] if game else move.note or "",
            *played,
            signed(move.change, decimals),
            str(whole(move.rating)),
            *([str(whole(move.rd or 0))] if system.has_rd else []),
        ]

    scores = [move.working.score for move in moves if move.working]
    note = (
        f"{counted(len(scores), 'rated game')}: {scores.count(1)} won, {scores.count(0.5)} drawn, "
        f"{scores.count(0)} lost. The latest is first."
    )
    latest_first = moves[::-1]
    rows = list(map(row, latest_first, [None, *latest_first]))
    return Table(columns, rows, "Every game", note)


def _legend(system: RatingSystem[Any]) -> Legend:
    provisional = " While a rating is provisional, it is the performance so far instead."
    entries = [
        ("Change", "K × (score − expected)." + provisional * ("provisional" in system.tiers)),
        ("Expected", "The score that the two ratings foretold, from 0 to 1."),
        ("Rating", "After all of that round's games."),
    ]
    if "shift" in system.working_keys:
        entries.append(("Shift", "Hundredths that form added to the expected score."))
    return Legend([*entries, *system.legend()])


def how_ratings_work_sheet(
    masthead: Masthead,
    system: RatingSystem[Any],
    example: Movement | None,
    names: Mapping[MemberId, str],
) -> Sheet:
    blocks: list[Block] = [Text(text, heading) for heading, text in system.how_it_works()]
    if example and example.working:
        heading = f"A game from our club: {_told(example, example.working, names)}"
        blocks.append(Legend(example.words(), heading))
    else:
        blocks.append(Text("One is worked through here once a game is rated.", "A worked game"))
    return Sheet(masthead, "How ratings work", "", blocks, one_page=True)
