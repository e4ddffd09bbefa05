"""What stands behind a member's rating, and what any game would do to it."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass

from clubrater.club.club import Club
from clubrater.club.ratings.earlier_games import EarlierGame, earlier_games
from clubrater.club.ratings.ratings import AccountLine, account, replay_of
from clubrater.model.ids import MemberId
from clubrater.model.rating_list import RatingList
from clubrater.model.words import NOTHING, Message
from clubrater.rating.calculator import Calculator
from clubrater.rating.explain import form_record
from clubrater.rating.head_to_head import HeadToHead, head_to_head


@dataclass(frozen=True, slots=True)
class Story:
    lines: Sequence[AccountLine] = ()  # oldest first
    opponents: Sequence[HeadToHead] = ()
    record: Message = NOTHING  # the results behind the form
    earlier: Sequence[EarlierGame] = ()  # that the opening rating already includes


def story_of(club: Club, rating_list: RatingList, member_id: MemberId) -> Story:
    lines = account(club, rating_list, member_id)
    record = form_record(replay_of(club, rating_list), member_id)
    earlier = earlier_games(club, rating_list.id, member_id)
    return Story(lines, head_to_head(line.movement for line in lines), record, earlier)


def calculator_for(club: Club, rating_list: RatingList) -> Calculator:
    """Return a calculator for a game played today."""
    return Calculator(replay_of(club, rating_list), rating_list.settings, dt.date.today())
