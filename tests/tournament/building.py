"""Small sections written as a director would note them down."""

import datetime as dt
import random
from dataclasses import replace

from clubrater.model.event import Game
from clubrater.model.result import Result
from clubrater.tournament.competition import Competition, Entrant
from clubrater.tournament.systems.kinds import kind_of
from clubrater.tournament.systems.propose import propose

DAY = dt.date(2026, 9, 1)
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
# Ids differ from starting numbers and run the other way, so that mixing the two up shows.
IDS = {letter: 900 - index for index, letter in enumerate(LETTERS)}
NAMES = {member_id: letter for letter, member_id in IDS.items()}
WORDS = {result.value: result for result in Result} | {
    "=": Result.DRAW,
    "full": Result.FULL_BYE,
    "half": Result.HALF_BYE,
    "zero": Result.ZERO_BYE,
    "duty": Result.CLUB_DUTY,
}
DECIDED = (Result.WHITE_WINS, Result.DRAW, Result.BLACK_WINS)


def games_of(round, text, date=None):
    """From "AB 1-0, CD =, E bye"."""
    games = []
    for board, item in enumerate(filter(None, text.split(",")), 1):
        players, word = item.split()
        white, black = IDS[players[0]], IDS.get(players[1:])
        day = date or DAY + dt.timedelta(weeks=(round or 1) - 1)
        games.append(Game(1, 1, round, board, white, black, WORDS[word], day))
    return tuple(games)


def section(kind, players, *rounds, start=DAY, **settings):
    """Players A, B, C… rated 2000, 1990, 1980…"""
    entrants = tuple(
        Entrant(900 - i, i + 1, f"Player {LETTERS[i] if i < 26 else i + 1}", 2000 - 10 * i)
        for i in range(players)
    )
    loose = kind == "loose"
    games = (g for n, text in enumerate(rounds, 1) for g in games_of(None if loose else n, text))
    return Competition(kind, settings, start, entrants, tuple(games))


def planned_rounds(competition):
    return kind_of(competition).planned_rounds(competition)


def changed(competition, letters, **fields):
    ids = {IDS[letter] for letter in letters}
    entrants = (replace(e, **fields) if e.id in ids else e for e in competition.entrants)
    return replace(competition, entrants=tuple(entrants))


def spelled(proposal):
    """As in "AB CD E", White first."""
    return " ".join("".join(NAMES[p] for p in board.players) for board in proposal.boards)


def opponents(proposal):
    """As in {"AB", "CD", "E"}, whatever the colours."""
    return {"".join(sorted(board)) for board in spelled(proposal).split()}


def accepted(competition, proposal, result_of):
    day = DAY + dt.timedelta(weeks=proposal.round - 1)
    games = (
        Game(1, 1, proposal.round, n, b.white, b.black, result_of(b) if b.black else b.result, day)
        for n, b in enumerate(proposal.boards, 1)
    )
    return replace(competition, games=(*competition.games, *games))


def played(competition, rounds, seed=0, results=DECIDED):
    chance = random.Random(seed)
    for _ in range(rounds):
        competition = accepted(competition, propose(competition), lambda _: chance.choice(results))
    return competition


def before_round(competition, round):
    """A finished event as it stood then: of that round, only the requested byes were known."""
    asked = {
        game.white_id: {round: game.result}
        for game in competition.games
        if game.round == round and game.result in (Result.HALF_BYE, Result.ZERO_BYE)
    }
    entrants = (replace(e, requested_byes=asked.get(e.id, {})) for e in competition.entrants)
    return replace(competition.until(round - 1), entrants=tuple(entrants))
