"""What clubs call their columns."""

from collections.abc import Collection, Sequence
from enum import Enum

from clubrater.model.errors import ClubError
from clubrater.model.text import plain


class Kind(Enum):
    GAMES = "games"
    MEMBERS = "members"


_WIDEST = 1000
# Letters and digits only. Where two columns fit, the earlier heading here wins.
_HEADINGS = {
    Kind.GAMES: {
        "white": "white whiteplayer whitename playerwhite whiteplayername weiss wit blancs",
        "black": "black blackplayer blackname playerblack blackplayername schwarz zwart noirs",
        "result": "result results res outcome gameresult ergebnis uitslag resultat score",
        "date": "date dateplayed gamedate playedon played datetime datum",
        "event": "event eventname tournament tournamentname competition turnier",
        "round": "round roundno roundnumber rnd rd runde ronde",
        "board": "board boardno boardnumber bd bo table brett bord",
        "section": "section",
        "rated_as": "ratedas",
        "event_rated": "eventrated",
        "event_order": "eventorder",
        "white_clubrater_id": "whiteclubraterid",
        "black_clubrater_id": "blackclubraterid",
    },
    Kind.MEMBERS: {
        "name": "name fullname playername membername names player member players members",
        "first_name": "firstname givenname forename first firstnames givennames",
        "last_name": "lastname surname familyname last",
        "rating": "rating clubrating openingrating startrating elo rtg grade",
        "games": "games gamesplayed ratedgames earliergames",
        "peak": "peak peakrating highestrating highest",
        "rd": "rd deviation ratingdeviation",
        "born": "born dateofbirth birthdate dob birthday birthyear yearofbirth",
        "fide_id": "fideid fideno fidenumber",
        "fide_rating": "fiderating fideelo",
        "fide_k": "fidek",
        "uschess_id": "uschessid uscfid",
        "uschess_rating": "uschessrating uscfrating",
        "uschess_games": "uschessgames uscfgames",
        "status": "status",
        "adjustments": "adjustments",
        "clubrater_id": "clubraterid",
    },
}
FIELDS = {kind: tuple(fields) for kind, fields in _HEADINGS.items()}
_BY_HEADING = {
    kind: {
        heading: (field, preference)
        for field, headings in fields.items()
        for preference, heading in enumerate(headings.split())
    }
    for kind, fields in _HEADINGS.items()
}


def _fits(kind: Kind, cells: Sequence[str]) -> list[tuple[str, int, int]]:
    """Field, preference and column, for each cell that is a heading of that kind."""
    keys = ("".join(filter(str.isalnum, plain(cell[:40]))) for cell in cells[:_WIDEST])
    known = _BY_HEADING[kind]
    return sorted((*known[key], column) for column, key in enumerate(keys) if key in known)


def recognised(cells: Sequence[str]) -> tuple[int, Kind]:
    """How many fields the row names if it is the header, and of which kind of table."""
    games = {field for field, _, _ in _fits(Kind.GAMES, cells)}
    if games & {"white", "black"}:
        return len(games), Kind.GAMES
    members = {field for field, _, _ in _fits(Kind.MEMBERS, cells)}
    return (len(members) if members & {"name", "last_name"} else 0), Kind.MEMBERS


def fields_of(header: Sequence[str]) -> dict[int, str]:
    """By column. Two columns whose headings fit a field equally well both get it."""
    count, kind = recognised(header)
    best: dict[str, int] = {}
    fits = _fits(kind, header) if count else []
    return {
        column: f for f, preference, column in fits if best.setdefault(f, preference) == preference
    }


def kind_of(fields: Collection[str]) -> Kind:
    for kind, known in FIELDS.items():
        if set(fields) <= set(known):
            return kind
    raise ClubError("Some columns are read as games and some as members. A table is of one kind.")
