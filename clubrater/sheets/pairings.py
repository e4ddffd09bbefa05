"""A round's sheets: who plays whom, and what came of it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from clubrater.model.event import Game
from clubrater.model.figures import counted, points_text, signed, whole
from clubrater.model.ids import member_of
from clubrater.model.names import alphabetical
from clubrater.model.result import Result
from clubrater.model.text import plain
from clubrater.rating.stakes import Stake
from clubrater.sheets.event import RATED_OTHERWISE, EventFacts, SectionFacts
from clubrater.sheets.sheet import Block, Column, Legend, Sheet, Slip, Slips, Table, Text
from clubrater.tournament.competition import Entrant
from clubrater.tournament.standings.standings import standings

NOT_PAIRED = "No round of this event has been paired yet."


@dataclass(frozen=True, slots=True)
class Seating:
    game: Game
    white: Entrant
    black: Entrant | None

    @property
    def board(self) -> str:
        return str(self.game.board) if self.black else ""


def seatings(section: SectionFacts) -> Iterator[Seating]:
    """Every board of the round, finished or not, and then the byes."""
    entrants = {member_of(entrant.id): entrant for entrant in section.competition.entrants}
    for game in section.games:
        yield Seating(game, entrants[game.white_id], entrants.get(game.black_id or 0))


def pairings_sheet(event: EventFacts) -> Sheet:
    def side(colour: str) -> list[Column]:
        name = Column(colour, "left", wraps=True)
        return [name, Column("Rating", optional=True), Column("Points", optional=True, glance=True)]

    columns = [
        Column("Board", strong=True),
        *side("White"),
        Column("Result", "centre"),
        *side("Black"),
    ]
    blocks: list[Block] = []
    for section in event.sections:
        places = standings(section.competition, max(0, section.round - 1), ()).places
        cells = {
            member_of(p.entrant.id): [
                p.entrant.name,
                str(p.entrant.rating or ""),
                points_text(p.points),
            ]
            for p in places
        }
        rows = [
            [
                seat.board,
                *cells[member_of(seat.white.id)],
                seat.game.result.text,
                *cells[member_of(seat.black.id)],
            ]
            if seat.black
            else ["", *cells[member_of(seat.white.id)], "", seat.game.result.text, "", ""]
            for seat in seatings(section)
        ]
        if rows:
            blocks.append(Table(columns, rows, event.heading(section)))
    return event.sheet("Pairings", "round", blocks, NOT_PAIRED)


def pairings_by_name_sheet(event: EventFacts) -> Sheet:
    """One list for all sections: a player looks for their name, not for their section."""
    sections = len(event.sections) > 1
    columns = [
        Column("", "left", strong=True),
        Column("Name", "left", wraps=True),
        *([Column("Section", "left", wraps=True)] if sections else []),
        Column("Board", strong=True),
        Column("Colour", "left"),
        Column("Opponent", "left", wraps=True),
    ]
    found = []
    for section in event.sections:
        where = [event.heading(section)] if sections else []
        for seat in seatings(section):
            if seat.black:
                found.append((seat.white, [*where, seat.board, "○ White", seat.black.name]))
                found.append((seat.black, [*where, seat.board, "● Black", seat.white.name]))
            else:
                found.append((seat.white, [*where, "", "", seat.game.result.text]))
    found.sort(key=lambda each: alphabetical(event.members[member_of(each[0].id)]))
    rows, above = [], ""
    for player, cells in found:
        initial = plain(event.members[member_of(player.id)].family_name)[:1].upper()
        rows.append([initial if initial != above else "", player.name, *cells])
        above = initial
    blocks = [Table(columns, rows)] if rows else []
    return event.sheet("Pairings by name", "round", blocks, NOT_PAIRED)


def slips_sheet(event: EventFacts) -> Sheet:
    def caption(section: SectionFacts) -> str:
        parts = event.name, section.heading, f"round {section.round}" if section.round else ""
        return ", ".join(filter(None, parts))

    slips = [
        Slip(caption(section), seat.board, seat.white.name, seat.black.name)
        for section in event.sections
        for seat in seatings(section)
        if seat.black
    ]
    return event.sheet("Result slips", "round", [Slips(slips)] if slips else [], NOT_PAIRED)


def results_sheet(event: EventFacts, stakes: Mapping[tuple[int, int], Stake]) -> Sheet:
    """`stakes` are by game and member."""

    def side(colour: str) -> list[Column]:
        change = Column("Change", optional=True, glance=True)
        return [Column(colour, "left", wraps=True), Column("Rating", optional=True), change]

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
        result = "P" if game.result is Result.POSTPONED else game.result.text
        return [seat.board, *white, result + "†" * bool(game.rated_as), *cells(game, seat.black)]

    result = Column("Result", "centre", strong=True)
    columns = [Column("Board"), *side("White"), result, *side("Black")]
    blocks: list[Block] = []
    games: list[Game] = []
    for section in event.sections:
        if seats := list(seatings(section)):
            blocks.append(Table(columns, [row(seat) for seat in seats], event.heading(section)))
            games += (seat.game for seat in seats)
    if waiting := sum(game.result.is_open for game in games):
        blocks.append(Text(f"Still to be played: {counted(waiting, 'game')}."))
    blocks += [_results_legend(games)] if games else []
    return event.sheet("Results", "round", blocks, NOT_PAIRED)


def _results_legend(games: list[Game]) -> Legend:
    entries = {
        ("Rating", "Going into the game."): True,
        ("Change", "Rating points won or lost. Blank where the game is not rated."): True,
        ("+/−", "Won and lost by forfeit."): any(game.result.is_forfeit for game in games),
        ("P", "Postponed."): any(game.result is Result.POSTPONED for game in games),
        ("†", RATED_OTHERWISE): any(game.rated_as for game in games),
    }
    return Legend([entry for entry, needed in entries.items() if needed])
