"""Short ways to set a club up and to look at it."""

import datetime as dt
import io

from pypdf import PdfReader

from clubrater.club.events import events
from clubrater.club.events.standings import standings_of
from clubrater.club.lookup import event_named, list_named, member_named
from clubrater.club.members import members
from clubrater.club.ratings import ratings
from clubrater.model.event import Event, Game
from clubrater.model.member import Member
from clubrater.model.rating_list import Opening
from clubrater.store.records import TABLES

TODAY = dt.date.today()
HEADER = "date,event,round,white,black,result\n"


def texts(messages):
    return [str(message) for message in messages]


def days_ago(days):
    return TODAY - dt.timedelta(days)


def join(club, /, name, rating=None, **details):
    return members.add_member(club, Member(name, **details), [Opening(1, rating=rating)]).id


def new_event(club, kind="by-hand", name="Cup", day=TODAY, sections=(), **settings):
    """Returns its first section."""
    event = events.add_event(club, Event(name, kind, settings), [1], day, sections)
    return events.sections_of(club, event.id)[0]


def section_of(club, event):
    return events.sections_of(club, event_named(club, event).id)[0]


def id_of(club, name):
    return member_named(club, name).id


def lines(club, system=None, on=None, **settings):
    """The rating list's lines by name."""
    rating_list = ratings.with_rules(list_named(club), system, settings)
    return {line.name: line for line in ratings.rating_table(club, rating_list, on).lines}


def figures(club, system=None):
    return {n: (x.rating, x.games, x.rd, x.streak, x.form) for n, x in lines(club, system).items()}


def points(club, section):
    return {place.entrant.name: place.points for place in standings_of(club, section).places}


def games(club, **equal_to):
    """White, Black and the stored result of each game."""
    names = club.names
    return [
        (names[game.white_id], names.get(game.black_id), game.result.value)
        for game in club.file.all(Game, **equal_to)
    ]


def contents(club):
    return {kind: club.file.all(kind) for kind in TABLES}


def pdf_pages(data):
    """Each page's text, with single spaces."""
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(data)).pages]


def pdf_text(data):
    return " ".join(pdf_pages(data))
