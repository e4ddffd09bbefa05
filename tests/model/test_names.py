import pytest

from clubrater.model.errors import ClubError
from clubrater.model.member import Member
from clubrater.model.names import checked_name, display_names, family_name_of, name_key
from clubrater.model.text import matches


@pytest.mark.parametrize(
    "spelling",
    ["zoë  MARCHETTI", "Marchetti, Zoë", "Marchetti,Zoe\u0308", "\u200bZoë\xa0Marchetti "],
)
def test_case_spacing_and_order_make_no_other_name(spelling):
    assert name_key(spelling) == name_key("Zoë Marchetti")


@pytest.mark.parametrize("other", ["Zoe Marchetti", "Marchetti Zoë", "Zoë Marchetti Jr"])
def test_a_name_that_is_only_alike_is_another_name(other):
    assert name_key(other) != name_key("Zoë Marchetti")


def test_a_suffix_is_not_taken_for_a_first_name():
    assert name_key("Sam Hale, Jr.") == name_key("Hale, Sam Jr.") == "sam hale jr."
    assert family_name_of("Sam Hale, Jr.") == "Hale"


def test_the_family_name_is_before_a_comma_or_else_last():
    assert family_name_of("van der Berg, Anna") == "van der Berg"
    assert family_name_of("Anna Maria Berg") == "Berg"


def test_searching_ignores_accents():
    assert matches("zak luc", "Łucja Żak")
    assert not matches("zakk", "Łucja Żak")


def test_only_namesakes_get_a_number():
    members = [Member("Al Roy", id=1), Member("roy, al", id=2), Member("Bo Li", id=3)]
    assert display_names(members) == {1: "Al Roy (#1)", 2: "roy, al (#2)", 3: "Bo Li"}


@pytest.mark.parametrize("name", ["", " \t", "x" * 201])
def test_an_empty_or_endless_name_is_refused(name):
    with pytest.raises(ClubError):
        checked_name(name, "A member")
