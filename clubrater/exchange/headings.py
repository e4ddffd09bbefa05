"""What clubs call their columns. Those of a member's details come from their declaration."""

from collections.abc import Collection, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from clubrater.model.errors import ClubError
from clubrater.model.member import DETAILS
from clubrater.model.text import plain
from clubrater.model.words import Message, msg, msg_as


class Kind(Enum):
    GAMES = auto()
    MEMBERS = auto()


class Meaning(NamedTuple):
    """What a column can be read as."""

    label: Message
    headings: str  # letters and digits only; where two columns fit, the earlier heading wins


# An export starts with these, as it has since the first release. The list never grows.
FIRST_COLUMNS = (
    *("name", "rating", "games", "peak", "rd", "born", "fide_id", "fide_rating", "fide_k"),
    *("uschess_id", "uschess_rating", "uschess_games"),
    *("family_name", "status", "adjustments", "clubrater_id"),
)
# Every other detail. Files with such columns were imported before these were read, so an extra
# never refuses a file, and never decides who is in it.
EXTRAS = tuple(key for key in DETAILS if key not in FIRST_COLUMNS)

_WIDEST = 1000
_OF_GAMES = {
    "white": Meaning(
        msg("White"),
        headings="white whiteplayer whitename playerwhite whiteplayername weiss wit blancs",
    ),
    "black": Meaning(
        msg("Black"),
        headings="black blackplayer blackname playerblack blackplayername schwarz zwart noirs",
    ),
    "result": Meaning(
        msg("Result"),
        headings="result results res outcome gameresult ergebnis uitslag resultat score",
    ),
    "date": Meaning(
        msg("Date"), headings="date dateplayed gamedate playedon played datetime datum"
    ),
    "event": Meaning(
        msg("Event"), headings="event eventname tournament tournamentname competition turnier"
    ),
    "round": Meaning(msg("Round"), headings="round roundno roundnumber rnd rd runde ronde"),
    "board": Meaning(msg("Board"), headings="board boardno boardnumber bd bo table brett bord"),
    "section": Meaning(msg("Section"), headings="section"),
    "rated_as": Meaning(msg("Rated as"), headings="ratedas"),
    "event_rated": Meaning(msg("Event rated"), headings="eventrated"),
    "event_order": Meaning(msg("Event order"), headings="eventorder"),
    "white_clubrater_id": Meaning(msg("White clubrater id"), headings="whiteclubraterid"),
    "black_clubrater_id": Meaning(msg("Black clubrater id"), headings="blackclubraterid"),
}
_OF_MEMBERS = {
    "name": Meaning(
        msg("Name"),
        headings="name fullname playername membername names player member players members",
    ),
    "first_name": Meaning(
        msg("First name"), headings="firstname givenname forename first firstnames givennames"
    ),
    "last_name": Meaning(msg("Last name"), headings="lastname surname familyname last"),
    "rating": Meaning(
        msg("Rating"), headings="rating clubrating openingrating startrating elo rtg grade"
    ),
    "games": Meaning(msg("Games"), headings="games gamesplayed ratedgames earliergames"),
    "peak": Meaning(msg_as("rating", "Peak"), headings="peak peakrating highestrating highest"),
    "rd": Meaning(msg("RD"), headings="rd deviation ratingdeviation"),
    # An export heads a detail's column with its key.
    **{
        key: Meaning(field.label, headings=f"{field.headings} {key.replace('_', '')}")
        for key, field in DETAILS.items()
    },
    "status": Meaning(msg("Status"), headings="status"),
    "adjustments": Meaning(msg("Adjustments"), headings="adjustments"),
    "clubrater_id": Meaning(msg("Clubrater id"), headings="clubraterid"),
}
FIELDS: Mapping[Kind, Mapping[str, Meaning]] = {Kind.GAMES: _OF_GAMES, Kind.MEMBERS: _OF_MEMBERS}
_BY_HEADING = {
    kind: {
        heading: (field, preference)
        for field, meaning in fields.items()
        for preference, heading in enumerate(dict.fromkeys(meaning.headings.split()))
    }
    for kind, fields in FIELDS.items()
}


def _fits(kind: Kind, cells: Sequence[str]) -> list[tuple[str, int, int]]:
    """Return the field, preference and column of each cell that is a heading of that kind."""
    keys = ("".join(filter(str.isalnum, plain(cell[:40]))) for cell in cells[:_WIDEST])
    known = _BY_HEADING[kind]
    return sorted((*known[key], column) for column, key in enumerate(keys) if key in known)


def recognised(cells: Sequence[str]) -> tuple[float, Kind]:
    """Return how many fields the row names if it is the header, and of which kind of table.

    Extras count only beside a lone name, and then for half a field together. So "Name, E-mail"
    beats a title such as "Players", and loses to "Name, Rating".
    """
    games = {field for field, _, _ in _fits(Kind.GAMES, cells)}
    if games & {"white", "black"}:
        return len(games), Kind.GAMES
    members = {field for field, _, _ in _fits(Kind.MEMBERS, cells)}
    if not members & {"name", "last_name"}:
        return 0, Kind.MEMBERS
    return max(len(members.difference(EXTRAS)), 1.5 if len(members) > 1 else 1), Kind.MEMBERS


def fields_by_column(header: Sequence[str]) -> dict[int, str]:
    """Return the field that each heading names.

    Two columns that fit a field equally well both get it, but only the first gets an extra.
    """
    count, kind = recognised(header)
    best: dict[str, int] = {}
    fields = {}
    for field, preference, column in _fits(kind, header) if count else ():
        if field not in best or (best[field] == preference and field not in EXTRAS):
            best[field], fields[column] = preference, field
    return fields


def kind_of(fields: Collection[str]) -> Kind:
    for kind, known in FIELDS.items():
        if set(fields) <= set(known):
            return kind
    raise ClubError(
        msg("Some columns are read as games and some as members. A table is of one kind.")
    )
