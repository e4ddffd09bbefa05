"""The details of members and of an event in TRF, in and out."""

import pytest

from clubrater.club.lookup import event_named, member_named
from clubrater.club.members import members
from clubrater.club.transfer import exports
from clubrater.model.fields import with_details
from tests.support import join, section_of, texts
from tests.trf.typing_out import line, text

HEADINGS = [
    "022 Hove",
    "032 ENG",
    "102 Ada Lock",
    "112 Bell, Andy",
    "112 Cy Marr",
    "122 5400+30",
]


def report(*headings, sex="w", title="WFM", federation="GER"):
    zoe = line(1, "Roy, Zoe", 1, "2 w 1", rating=2100, federation=federation)
    return text(*headings, f"{zoe[:9]}{sex}{title:>3}{zoe[13:]}", line(2, "Lee, Al", 0, "1 b 0"))


def of_zoe(club):
    zoe = member_named(club, "Zoe Roy")
    return zoe.sex, zoe.title, zoe.federation


@pytest.fixture
def written(club, tmp_path):
    def written():
        exports.export_trf(club, section_of(club, "Autumn Open"), tmp_path / "out.trf")
        return (tmp_path / "out.trf").read_text().splitlines()

    return written


def test_details_come_in_and_go_out_again(club, take_in, written):
    assert take_in(report(*HEADINGS)).notes == []
    event = event_named(club, "Autumn Open")
    assert (event.city, event.federation, event.arbiter) == ("Hove", "ENG", "Ada Lock")
    assert (event.deputy_arbiters, event.time_control) == ("Bell, Andy; Cy Marr", "5400+30")
    assert of_zoe(club) == ("f", "WFM", "GER")
    assert [each for each in written() if each in HEADINGS] == HEADINGS
    [zoe] = [each for each in written() if "Zoe" in each]
    assert (zoe[9], zoe[10:13], zoe[53:56]) == ("w", "WFM", "GER")


def test_an_event_without_details_has_no_records_for_them(take_in, written):
    take_in(report())
    assert not {each[:3] for each in written()} & {each[:3] for each in HEADINGS}


def test_a_value_that_cannot_be_read_is_skipped_with_a_note(club, take_in):
    outcome = take_in(report("022 Hove", "032 Lichess", sex="x", title="LM", federation="D"))
    assert [note.partition(" must")[0] for note in texts(outcome.notes)] == [
        "Left blank for the event: Federation",
        "Left blank for player 1: Sex",
        "Left blank for player 1: Title",
        "Left blank for player 1: Federation",
    ]
    assert (of_zoe(club), outcome.new_games) == ((None, None, None), 1)
    assert event_named(club, "Autumn Open").city == "Hove"


def test_blanks_are_filled_and_only_an_update_replaces(club, take_in):
    join(club, "Zoe Roy", title="WIM")
    assert "title WIM, the file WFM" in str(take_in(report("022 Hove")).notes[0])
    assert of_zoe(club) == ("f", "WIM", "GER")
    again = report("022 Lewes", "032 ENG")
    take_in(again)
    event = event_named(club, "Autumn Open")
    assert (event.city, event.federation) == ("Hove", "ENG")
    take_in(again, update=True)
    assert (event_named(club, "Autumn Open").city, of_zoe(club)[1]) == ("Lewes", "WFM")


def test_no_contact_details_or_notes_go_into_trf_or_pgn(club, take_in, written, tmp_path):
    take_in(report(*HEADINGS))
    private = {"email": "secret@example.org", "phone": "secret 1", "notes": "secret 2"}
    members.edit_member(club, with_details(member_named(club, "Zoe Roy"), private))
    exports.export_pgn(club, [section_of(club, "Autumn Open")], tmp_path / "out.pgn")
    assert "secret" not in "".join(written()) + (tmp_path / "out.pgn").read_text()
