"""Where in the club something happened, as the history and messages name it."""

from clubrater.club.club import Club
from clubrater.model.event import Event, Game, Section
from clubrater.model.ids import SectionId
from clubrater.model.member import Member
from clubrater.model.result import Result
from clubrater.model.words import Message, msg, verbatim


def section_place(club: Club, section_id: SectionId) -> Message:
    """Return the event's name, with the section's if there are several."""
    section = club.file.get(Section, section_id)
    event = club.file.get(Event, section.event_id).name
    if len(club.file.all(Section, event_id=section.event_id)) == 1:
        return verbatim(event)
    return msg("{event} ({section})", event=event, section=section.name)


def round_place(club: Club, section_id: SectionId, number: int | None) -> Message:
    event = section_place(club, section_id)
    return msg("{event}, round {round}", event=event, round=number) if number else event


def game_line(club: Club, game: Game) -> Message:
    """Return the players with the result between them, as in "Ann Lee 1–0 Bo Roe"."""
    white, *black = (club.file.get(Member, player).name for player in game.players)
    if not black:
        return msg("{name} ({bye})", name=white, bye=game.result.label)
    if game.result is Result.POSTPONED:
        return msg("{white} – {black} (postponed)", white=white, black=black[0])
    return msg(
        "{white} {result} {black}", white=white, result=game.result.label or "–", black=black[0]
    )
