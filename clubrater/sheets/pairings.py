"""A round's sheets: who plays whom, and what came of it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from clubrater.model.event import Game
from clubrater.model.figures import points_text, signed, whole
from clubrater.model.ids import GameId, MemberId, member_of
from clubrater.model.names import alphabetical
from clubrater.model.result import Result
from clubrater.model.text import plain
from clubrater.model.words import Message, msg, msg_as, tr
from clubrater.rating.stakes import Stake
from clubrater.sheets.event import RATED_OTHERWISE, EventFacts, SectionFacts, still_to_play
from clubrater.sheets.sheet import (
    Block,
    Column,
    Legend,
    Sheet,
    Slip,
    Slips,
    Table,
    explained,
    headed,
)
from clubrater.tournament.competition import Entrant
from clubrater.tournament.standings.standings import standings

_POSTPONED = msg_as("short for postponed", "P")


@dataclass(frozen=True, slots=True)
class Seating:
    game: Game
    white: Entrant
    black: Entrant | None

    @property
    def board(self) -> str:
        return str(self.game.board) if self.black else ""


def seatings(section: SectionFacts) -> Iterator[Seating]:
    """Yield every board of the round, finished or not, and then the byes."""
    entrants = {entrant.id: entrant for entrant in section.competition.entrants}
    for game in section.games:
        black = entrants[game.black_id] if game.black_id else None
        yield Seating(game, entrants[game.white_id], black)


def pairings_sheet(event: EventFacts) -> Sheet:
    def side(colour: Message) -> list[Column]:
        name = headed(colour, "left", wraps=True)
        return [
            name,
            headed(msg("Rating"), optional=True),
            headed(msg("Points"), optional=True, glance=True),
        ]

    columns = [
        headed(msg("Board"), strong=True),
        *side(msg("White")),
        headed(msg("Result"), "centre"),
        *side(msg("Black")),
    ]
    blocks: list[Block] = []
    for section in event.sections:
        places = standings(section.competition, max(0, section.round - 1), ()).places
        cells = {
            p.entrant.id: [p.entrant.name, str(p.entrant.rating or ""), points_text(p.points)]
            for p in places
        }
        rows = [
            [
                seat.board,
                *cells[seat.white.id],
                seat.game.result.text,
                *cells[seat.black.id],
            ]
            if seat.black
            else ["", *cells[seat.white.id], "", seat.game.result.text, "", ""]
            for seat in seatings(section)
        ]
        if rows:
            blocks.append(Table(columns, rows, event.heading(section)))
    return event.sheet_of_round(tr("Pairings"), blocks)


def pairings_by_name_sheet(event: EventFacts) -> Sheet:
    """List all sections as one, since a player looks for their name and not for their section."""
    sections = len(event.sections) > 1
    columns = [
        headed("", "left", strong=True),
        headed(msg("Name"), "left", wraps=True),
        *([headed(msg("Section"), "left", wraps=True)] if sections else []),
        headed(msg("Board"), strong=True),
        headed(msg("Colour"), "left"),
        headed(msg("Opponent"), "left", wraps=True),
    ]
    white, black = "○ " + tr("White"), "● " + tr("Black")
    found = []
    for section in event.sections:
        where = [event.heading(section)] if sections else []
        for seat in seatings(section):
            if seat.black:
                found.append((seat.white, [*where, seat.board, white, seat.black.name]))
                found.append((seat.black, [*where, seat.board, black, seat.white.name]))
            else:
                found.append((seat.white, [*where, "", "", seat.game.result.text]))
    found.sort(key=lambda each: alphabetical(event.members[member_of(each[0].id)]))
    rows, above = [], ""
    for player, cells in found:
        initial = plain(event.members[member_of(player.id)].family_name)[:1].upper()
        rows.append([initial if initial != above else "", player.name, *cells])
        above = initial
    blocks = [Table(columns, rows)] if rows else []
    return event.sheet_of_round(tr("Pairings by name"), blocks)


def slips_sheet(event: EventFacts) -> Sheet:
    def caption(section: SectionFacts) -> str:
        round = tr("round {round}", round=section.round) if section.round else ""
        return ", ".join(filter(None, (event.name, section.heading, round)))

    slips = [
        Slip(caption(section), seat.board, seat.white.name, seat.black.name)
        for section in event.sections
        for seat in seatings(section)
        if seat.black
    ]
    return event.sheet_of_round(tr("Result slips"), [Slips(slips)] if slips else [])


def results_sheet(event: EventFacts, stakes: Mapping[tuple[GameId, MemberId], Stake]) -> Sheet:
    """List the round's results, with what each did to both ratings."""

    def side(colour: Message) -> list[Column]:
        change = headed(msg_as("rating", "Change"), optional=True, glance=True)
        return [headed(colour, "left", wraps=True), headed(msg("Rating"), optional=True), change]

    def cells(game: Game, player: Entrant) -> list[str]:
        rating, change = stakes[game.id, member_of(player.id)]
        return [
            player.name,
            "" if rating is None else str(whole(rating)),
            "" if change is None else signed(change),
        ]

    def row(seat: Seating) -> list[str]:
        game, white = seat.game, cells(seat.game, seat.white)
        if seat.black is None:
            return ["", *white, "", game.result.text, "", ""]
        result = str(_POSTPONED) if game.result is Result.POSTPONED else game.result.text
        return [seat.board, *white, result + "†" * bool(game.rated_as), *cells(game, seat.black)]

    result = headed(msg("Result"), "centre", strong=True)
    columns = [headed(msg("Board")), *side(msg("White")), result, *side(msg("Black"))]
    blocks: list[Block] = []
    games: list[Game] = []
    for section in event.sections:
        if seats := list(seatings(section)):
            blocks.append(Table(columns, [row(seat) for seat in seats], event.heading(section)))
            games += (seat.game for seat in seats)
    if waiting := sum(game.result.is_open for game in games):
        blocks.append(still_to_play(waiting))
    blocks += [_results_legend(games)] if games else []
    return event.sheet_of_round(tr("Results"), blocks)


def _results_legend(games: list[Game]) -> Legend:
    change = msg("Rating points won or lost. Blank where the game is not rated.")
    entries = [
        explained(msg("Rating"), msg("Going into the game.")),
        explained(msg_as("rating", "Change"), change),
    ]
    if any(game.result.is_forfeit for game in games):
        entries.append(explained("+/−", msg("Won and lost by forfeit.")))
    if any(game.result is Result.POSTPONED for game in games):
        entries.append(explained(_POSTPONED, msg("Postponed.")))
    if any(game.rated_as for game in games):
        entries.append(explained("†", RATED_OTHERWISE))
    return Legend(entries)
