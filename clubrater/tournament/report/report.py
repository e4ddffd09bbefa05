"""A section as FIDE's tournament report, and a report as a section."""

import datetime as dt
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, replace

from clubrater.model.errors import ClubError
from clubrater.model.event import Event, Game
from clubrater.model.ids import (
    CompetitorId,
    EventId,
    MemberId,
    SectionId,
    member_numbered,
    member_of,
)
from clubrater.model.member import Member
from clubrater.model.result import RATED_SCORES, Result
from clubrater.model.settings import Value, configured
from clubrater.model.words import Message, msg, msg_n
from clubrater.tournament.cells import (
    BYES,
    bye_cell,
    cells_of,
    columns,
    is_rated_otherwise,
    result_of,
)
from clubrater.tournament.competition import Competition, Encounter, Entrant, IndividualCompetition
from clubrater.tournament.points import Points
from clubrater.tournament.report import notes as report_notes
from clubrater.tournament.report.cycles import reported_cycles, type_code
from clubrater.tournament.report.details import with_event_details, with_member_details
from clubrater.tournament.standings.standings import checked_codes, standings
from clubrater.tournament.systems.kind import Kind
from clubrater.tournament.systems.kinds import KINDS, kind_of
from clubrater.tournament.systems.pairing import board_order
from clubrater.tournament.systems.swiss import Swiss, SwissSettings
from clubrater.trf import Cell, Colour, Mark, Player, Report


def to_report(
    competition: IndividualCompetition,
    name: str = "",
    round_dates: Mapping[int, dt.date | None] | None = None,
    members: Mapping[MemberId, Member] | None = None,
    event: Event | None = None,
) -> Report:
    """Return the section's report, with the details of `members` and `event`.

    Its warnings say what the format cannot hold.
    """
    rounds, kind = columns(competition), kind_of(competition)
    dates = {
        column: day
        for column, games in enumerate(rounds, 1)
        if (day := _date_of(games, round_dates or {}))
    }
    added = len(rounds) - competition.last_round
    planned = kind.planned_rounds(competition)
    for round, day in (round_dates or {}).items():
        if day and round > competition.last_round:
            dates[round + added] = day
    is_over = planned is not None and competition.last_round >= planned
    cells = cells_of(competition, rounds)
    rows = {p.entrant.id: row for row, p in enumerate(standings(competition).places, 1)}
    groups: dict[str, list[int]] = {}
    players = []
    for number, entrant in enumerate(competition.entrants, 1):
        own = cells[entrant.id]
        if not is_over and not entrant.is_due(competition.last_round + 1):
            own[len(rounds) + 1] = Cell(Mark.ZERO_BYE)
        for round, bye in entrant.requested_byes.items():
            if round > competition.last_round and not entrant.withdrawn:
                own[round + added] = bye_cell(bye)
        for group in sorted(entrant.groups):
            groups.setdefault(group, []).append(number)
        member = (members or {}).get(member_of(entrant.id), Member(entrant.name))
        player = Player(number, entrant.name, entrant.rating, cells=own, rank=rows[entrant.id])
        players.append(with_member_details(player, member))
    first_colour = Colour[configured(SwissSettings, competition.settings).first_colour.upper()]
    played = [game.date for game in competition.games if game.date]
    report = Report(
        name=name,
        tournament_type=f"Individual: {kind.type_in_report(competition)}",  # not for translation
        type_code=type_code(competition.settings) if "double" in kind.settings else "",
        start=competition.start,
        end=max([competition.start, *dates.values(), *played]),
        round_dates=dates,
        planned_rounds=planned and max(planned, competition.last_round) + added,
        first_colour=first_colour if "first_colour" in kind.settings else None,
        points=asdict(configured(Points, competition.settings)),
        tiebreaks=kind.tiebreaks(competition) or (() if kind.default_tiebreaks else None),
        forbidden=tuple(tuple(group) for group in groups.values() if len(group) > 1),
        players=tuple(players),
        notes=report_notes.notes_of(competition, rounds),
        warnings=_export_warnings(competition, added),
    )
    return with_event_details(report, event) if event else report


def _date_of(
    games: Sequence[Encounter], round_dates: Mapping[int, dt.date | None]
) -> dt.date | None:
    if not games:
        return None
    earliest = min((game.date for game in games if game.date), default=None)
    return round_dates.get(games[0].round or 0) or earliest


def _export_warnings(competition: Competition, added_rounds: int) -> tuple[Message, ...]:
    found = []
    if added_rounds:
        found.append(
            msg_n(
                "TRF holds one game a round for each player, so the games are spread over "
                "{count} round.",
                "TRF holds one game a round for each player, so the games are spread over "
                "{count} rounds.",
                competition.last_round + added_rounds,
            )
        )
    if still_open := sum(game.result.is_open for game in competition.games):
        found.append(
            msg_n(
                "Written with a blank result: {count} open game.",
                "Written with a blank result: {count} open games.",
                still_open,
            )
        )
    otherwise = (
        g for g in competition.games if is_rated_otherwise(g) and g.rated_as in RATED_SCORES
    )
    if corrected := len(list(otherwise)):
        found.append(
            msg_n(
                "TRF holds one result a game. Written as unrated, with the result of the "
                "standings: {count} game that the club rates otherwise.",
                "TRF holds one result a game. Written as unrated, with the result of the "
                "standings: {count} games that the club rates otherwise.",
                corrected,
            )
        )
    return tuple(found)


def from_report(report: Report, date: dt.date | None = None) -> IndividualCompetition:
    """Return the report as a section whose member ids are the starting numbers.

    A report without a date takes `date`, or else today's.
    """
    start = report.start or date or dt.date.today()
    last_round = _rounds_paired(report)
    kind = _reported_kind(report)
    settings = _settings(report, kind)
    entrants = []
    for number, player in enumerate(report.players, 1):
        groups = (
            str(msg("group {number}", number=n))
            for n, group in enumerate(report.forbidden, 1)
            if player.number in group
        )
        byes = {
            round: Result.FULL_BYE if cell.mark is Mark.ALLOCATED_BYE else BYES[cell.mark]
            for round, cell in sorted(player.cells.items())
            if round > last_round
        }
        entrant = Entrant(member_numbered(player.number), number, player.name, player.rating)
        entrant = replace(entrant, apart=", ".join(groups), requested_byes=byes)
        entrants.append(report_notes.noted_entrant(report.notes, entrant, last_round + 1))
    games = _games(report, last_round, start, configured(Points, settings))
    return IndividualCompetition(kind.name, settings, start, tuple(entrants), tuple(games))


def import_warnings(report: Report) -> list[Message]:
    """Return the reader's warnings, and what else an event here does otherwise than the file."""
    found = list(report.warnings)
    if unknown := [code for code in report.tiebreaks or () if not _known_codes([code])]:
        found.append(
            msg("Tie-breaks that are not known here are left out: {codes:commas}.", codes=unknown)
        )
    if re.search(r"dubov|burstein|lim\b|baku|accel|double.?swiss", report.tournament_type.lower()):
        found.append(
            msg(
                "The event's type is “{tournament_type}”. Further rounds will be paired by the "
                "plain Dutch system.",
                tournament_type=report.tournament_type,
            )
        )
    last_round = _rounds_paired(report)
    found += [
        msg(
            "{name} has the allocated bye in round {round}, which is not paired yet. It is "
            "kept as a full-point bye.",
            name=player.name,
            round=round,
        )
        for player in report.players
        for round, cell in player.cells.items()
        if round > last_round and cell.mark is Mark.ALLOCATED_BYE
    ]
    return found


def _rounds_paired(report: Report) -> int:
    return max(report.last_round, report_notes.noted_rounds_paired(report.notes) or 0)


def _reported_kind(report: Report) -> Kind:
    """Return the kind that the report's type names, or else a Swiss."""
    said = report.tournament_type.lower()
    named = (x for x in KINDS.values() if x.report_pattern and re.search(x.report_pattern, said))
    return min(named, key=lambda kind: kind.report_rank, default=KINDS[Swiss.name])


def _known_codes(codes: Sequence[str]) -> list[str]:
    known: list[str] = []
    for code in codes:
        with suppress(ClubError):
            known += checked_codes(code)
    return known


def _settings(report: Report, kind: Kind) -> dict[str, Value]:
    said: dict[str, Value] = {**report.points, **report_notes.noted_settings(report.notes, kind)}
    if report.planned_rounds:
        said["rounds"] = report.planned_rounds
    if report.first_colour:
        said["first_colour"] = report.first_colour.name.lower()
    elif _top_seed_had_black(report):
        said["first_colour"] = "black"
    if report.tiebreaks == ():
        said["tiebreaks"] = "none"
    elif codes := _known_codes(report.tiebreaks or ()):
        said["tiebreaks"] = ", ".join(codes)
    if "double" in kind.settings:
        said |= reported_cycles(report)
    return {key: value for key, value in said.items() if key in kind.settings}


def _top_seed_had_black(report: Report) -> bool:
    colours = (player.cells[1].colour for player in report.players if 1 in player.cells)
    return next(filter(None, colours), None) is Colour.BLACK


def _games(report: Report, last_round: int, start: dt.date, worth: Points) -> list[Game]:
    """Return the games. A report has no board numbers, so they go in the order of a Swiss."""
    players = {member_numbered(player.number): player for player in report.players}
    numbers: dict[CompetitorId, int] = {number: number for number in players}
    scores: dict[CompetitorId, float] = dict.fromkeys(players, 0.0)
    games: list[Game] = []
    for round in range(1, last_round + 1):
        day = report.date_of(round) or start
        found = []
        for number, player in players.items():
            cell = player.cells.get(round)
            if cell is None or cell.colour is Colour.BLACK:
                continue
            if cell.opponent is None:
                result, rated_as = BYES[cell.mark], None
            else:
                result, rated_as = result_of(
                    cell.mark, players[member_numbered(cell.opponent)].cells[round].mark
                )
            black = member_numbered(cell.opponent) if cell.opponent else None
            game = Game(EventId(0), SectionId(0), round, 0, number, black, result, day, rated_as)
            found.append(report_notes.noted_game(report.notes, game))
        found.sort(
            key=lambda game: (
                game.black_id is None,
                game.black_id is None and game.result is not Result.BYE,
                board_order(game.players, scores, numbers),
            )
        )
        games += [replace(game, board=board) for board, game in enumerate(found, 1)]
        for game in found:
            for number, result in zip(
                game.players, (game.result, game.result.reversed), strict=False
            ):
                scores[number] += worth.for_pairing(result)
    return games
