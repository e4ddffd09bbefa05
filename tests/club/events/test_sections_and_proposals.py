"""Sections that move at their own pace, and proposals that have gone stale."""

from dataclasses import replace

import pytest

from clubrater.club.events import entries, events, games, pairing, rounds
from clubrater.club.events.rounds import Step
from clubrater.club.events.standings import competition_of
from clubrater.model.errors import ClubError
from clubrater.model.event import Game
from clubrater.model.result import Result
from clubrater.tournament.systems.propose import propose_latecomers
from tests.support import contents, id_of, join, new_event


@pytest.fixture
def sections(club):
    first = new_event(club, "swiss", sections=["A", "B"])
    found = events.sections_of(club, first.event_id)
    for section in found:
        names = (f"{section.name}{n}" for n in range(4))
        entries.enter(club, section, *(join(club, name) for name in names))
    return found


def pair(club, section):
    pairing.accept(club, section, pairing.propose_round(club, section))


def play(club, section):
    pair(club, section)
    for game in club.file.all(Game, section_id=section.id, result=Result.OPEN):
        games.enter_result(club, game.id, Result.WHITE_WINS)


def step(club, section):
    return rounds.next_step(club, section, competition_of(club, section))


def test_pairing_one_section_does_not_reopen_anothers_round(club, sections):
    a, b = sections
    play(club, a)
    rounds.finish_round(club, a, 1)
    pair(club, b)
    assert (step(club, a), step(club, b)) == ((Step.PAIR, 2), (Step.FINISH, 1))


def test_finishing_one_section_does_not_finish_another(club, sections):
    a, b = sections
    play(club, a), play(club, b)
    rounds.finish_round(club, a, 1)
    events.save_section(club, replace(a, name="Masters"))  # from a record read before
    assert (step(club, a), step(club, b)) == ((Step.PAIR, 2), (Step.FINISH, 1))


def test_a_round_that_is_paired_again_has_to_be_finished_again(club, sections):
    play(club, sections[0])
    rounds.finish_round(club, sections[0], 1)
    pairing.unpair(club, sections[0], 1)
    play(club, sections[0])
    assert step(club, sections[0]) == (Step.FINISH, 1)


def entry(club, section):
    return entries.entries_of(club, section)[id_of(club, "A0")]


CHANGES = {
    "a withdrawal": lambda club, a: entries.withdraw(club, entry(club, a).id),
    "an absence": lambda club, a: entries.set_attendance(club, a, [2, 3, 4]),
    "a bye": lambda club, a: entries.edit_entry(club, entry(club, a), {2: Result.HALF_BYE}),
    "kept apart": lambda club, a: entries.edit_entry(club, replace(entry(club, a), apart="X"), {}),
    "a late entry": lambda club, a: entries.enter(club, a, join(club, "Late")),
    "a corrected result": lambda club, a: games.enter_result(club, 1, Result.BLACK_WINS),
    "another pairing": pair,
    "an unpaired round": lambda club, a: pairing.unpair(club, a, 1),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_proposal_is_refused_after(club, sections, change):
    play(club, sections[0])
    proposal = pairing.propose_round(club, sections[0])
    CHANGES[change](club, sections[0])
    before = contents(club)
    with pytest.raises(ClubError, match="has changed since this pairing"):
        pairing.accept(club, sections[0], proposal)
    assert contents(club) == before


def test_a_proposal_holds_through_what_it_does_not_rest_on(club, sections):
    a, b = sections
    pair(club, a)
    entries.enter(club, a, join(club, "Late"), join(club, "Later"))
    proposal = pairing.propose_round(club, a, propose_latecomers)
    games.enter_result(club, 1, Result.DRAW)
    play(club, b)
    pairing.accept(club, a, proposal)
    assert len(club.file.all(Game, section_id=a.id)) == 3
