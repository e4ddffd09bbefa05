"""A rating list without a club file. Players are named by numbers, and days count from DAY."""

import datetime as dt
from itertools import count

from clubrater.model.member import Member
from clubrater.model.rating_list import Adjustment, Opening
from clubrater.rating.explain import movements
from clubrater.rating.history import Period
from clubrater.rating.replay import Replay
from clubrater.rating.systems import rules_of
from clubrater.rating.table import rating_table

DAY = dt.date(2024, 1, 1)
WIN, DRAW, LOSS = 1.0, 0.5, 0.0


def day(number):
    return DAY + dt.timedelta(number)


def by_heading(paragraphs):
    return {str(heading): str(text) for heading, text in paragraphs}


class Ledger:
    def __init__(self, system, **settings):
        self.rules = rules_of(system, settings)
        self.openings, self.steps, self._ids = {}, [], count(1)

    def player(self, rating=None, **opening):
        number = len(self.openings) + 1
        self.openings[number] = Opening(1, number, rating, **opening)
        return number

    def period(self, *games, on=0):
        """Each game is White, Black and White's score."""
        rated = [(next(self._ids), *game) for game in games]
        self.steps.append(Period(day(on), 1, len(self.steps) + 1, rated))

    def adjust(self, player, rating, rd=None, on=0):
        self.steps.append(Adjustment(1, player, day(on), rating, rd, "Coaching"))

    def with_record(self, rating, record, against=1500, **opening):
        """A player on that rating whose latest games went as in "WWDL"."""
        player = self.player(rating, **opening)
        for letter in record:
            self.period((player, self.player(against), {"W": WIN, "D": DRAW, "L": LOSS}[letter]))
            self.adjust(player, rating)
        return player

    @property
    def replay(self):
        replay = Replay(self.rules.system)
        replay.update(self.openings, dt.date.min, self.steps)
        return replay

    def line(self, player, on=None):
        members = [Member(f"Player {number}", id=number) for number in self.openings]
        table = rating_table(self.replay, members, self.rules.ranking, on and day(on))
        return next(line for line in table.lines if line.member.id == player)

    def moves(self, player):
        return movements(self.replay, player)

    def last_game(self, player):
        return [move.working for move in self.moves(player) if move.working][-1]

    def forecast(self, white, black, on=0):
        replay = self.replay
        before = {player: replay.state_at(len(self.steps), player) for player in (white, black)}
        period = Period(day(on), 1, None, [(0, white, black, WIN)])
        return self.rules.system.forecast(period, before)[0]
