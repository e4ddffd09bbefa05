from dataclasses import replace

from clubrater.club.events.events import latest_event, sections_of
from clubrater.club.lookup import list_named
from clubrater.club.printing.preview import print_preview
from clubrater.club.printing.request import Request


def test_a_request_that_still_holds_is_granted(sample):
    event = latest_event(sample)
    wanted = Request("results", list_named(sample), event, sections_of(sample, event.id)[0], 2)
    shown = print_preview(sample, wanted)
    assert shown.request == wanted
    assert shown.sheets[0][1].subtitle == f"{event.name}, round 2"


def test_the_default_stands_in_for_what_is_gone(sample):
    event = latest_event(sample)
    plain = Request("results", list_named(sample))
    section = replace(sections_of(sample, event.id)[0], id=99)
    stale = replace(plain, event=replace(event, id=99), section=section, round=99)
    assert print_preview(sample, stale).request == plain
