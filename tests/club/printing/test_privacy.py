"""No private field of a member reaches a sheet. The fields come from their declaration."""

import gc
import sys
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from types import FunctionType, ModuleType

import pytest

from clubrater import sheets
from clubrater.club.events.events import all_events, edit_event
from clubrater.club.lookup import list_named
from clubrater.club.printing.evening import projected
from clubrater.club.printing.facts import Facts
from clubrater.club.printing.layout import set_layout
from clubrater.club.printing.printing import SHEETS, printed, whole_sheets
from clubrater.club.printing.request import Request
from clubrater.club.printing.website import export_site
from clubrater.club.ratings.postings import publish
from clubrater.club.ratings.ratings import rating_table
from clubrater.model.member import DETAILS, Member
from clubrater.sheets.directory import members_sheet
from tests.support import TODAY, pdf_text

PRIVATE = [field for field in DETAILS.values() if field.private]
FOLDER = str(Path(sheets.__file__).parent)


def sentinel(field):
    """Return a value that the field accepts, and that no sheet has a reason to hold."""
    values = (f"secret-{field.key}@example.org", f"{TODAY.year - 9}-02-17", 987)
    return next(value for value in values if field.refusal(value) is None)


SENTINELS = {field.key: sentinel(field) for field in PRIVATE}


@pytest.fixture
def secretive(sample):
    """The sample club with every private field filled, and with all that goes by age turned on."""
    with sample.file.changing("Fill the private fields") as change:
        for member in sample.file.all(Member):
            change.save(member, **SENTINELS)
    for event in all_events(sample):
        edit_event(sample, replace(event, settings={**event.settings, "categories": "U12"}), [1])
    set_layout(sample, {"short_juniors": True})
    return sample


def printed_sheets(club, folder):
    base = Request("ratings", list_named(club), member_id=next(iter(club.members)))
    posting = publish(club, base.rating_list.id)
    requests = [
        *(replace(base, sheet=s, event=event) for s in SHEETS for event in all_events(club)),
        replace(base, everyone=True),
        replace(base, by_category=True),
        replace(base, posting=posting),
        replace(base, posting=posting, by_category=True),
        replace(base, sheet="standings", federation="fide"),
    ]
    return repr([whole_sheets(club, request) for request in requests])


def projector(club, folder):
    return repr([projected(club, list_named(club), event.id) for event in all_events(club)])


def website(club, folder):
    export_site(club, list_named(club), folder)
    return " ".join(path.read_text("utf-8") for path in folder.rglob("*.html"))


def pdf(club, folder):
    return pdf_text(
        printed(club, whole_sheets(club, Request("noticeboard", list_named(club)))).data
    )


def members_within(values, seen):
    """Yield each member that can be reached from the values, and is not yet in `seen`."""
    while values:
        value = values.pop()
        if id(value) not in seen and not isinstance(value, type | ModuleType | FunctionType):
            seen[id(value)] = value  # kept, so that its id is not used again
            if isinstance(value, Member):
                yield value
            values += gc.get_referents(value)


@contextmanager
def watching_sheets():
    """Collect each function of sheets/ that is handed a private field from outside, and which."""
    leaks, seen = set(), {}

    def watch(frame, event, _):
        code = frame.f_code
        is_call = event == "call" and code.co_filename.startswith(FOLDER)
        if is_call and not frame.f_back.f_code.co_filename.startswith(FOLDER):
            for member in members_within(list(frame.f_locals.values()), seen):
                leaks.update((code.co_name, f.key) for f in PRIVATE if f.of(member) is not None)

    before = sys.getprofile()
    sys.setprofile(watch)
    try:
        yield leaks
    finally:
        sys.setprofile(before)


@pytest.mark.parametrize("show", [printed_sheets, projector, website, pdf])
def test_no_private_field_is_shown(secretive, tmp_path, show):
    text = show(secretive, tmp_path / "site")
    assert "Walter F" in text
    assert [key for key, value in SENTINELS.items() if str(value) in text] == []


@pytest.mark.parametrize("show", [printed_sheets, projector, website])
def test_no_sheet_is_handed_a_private_field(secretive, tmp_path, show):
    with watching_sheets() as leaks:
        show(secretive, tmp_path / "site")
    assert leaks == set()


def test_a_sheet_that_is_handed_one_is_caught(secretive):
    rating_list = list_named(secretive)
    with watching_sheets() as leaks:
        members_sheet(
            Facts(secretive, rating_list).masthead(), rating_table(secretive, rating_list)
        )
    assert leaks == {("members_sheet", field.key) for field in PRIVATE}
