import pytest

from clubrater.club.members.duplicates import likely_duplicates, most_alike_first
from tests.support import HEADER, join


def reasons(club):
    return [str(likeness.why) for likeness in likely_duplicates(club)]


@pytest.mark.parametrize(
    ("one", "other", "why"),
    [
        ("John Smith", "SMITH, John", "Same name"),
        ("Łucja Żak", "Lucja Zak", "Accents or punctuation"),
        ("Declan O'Rourke", "Declan O Rourke", "Accents or punctuation"),
        ("Anne-Marie Roy", "Anne Marie Roy", "Accents or punctuation"),
        ("Wang Yue", "Yue Wang", "Order of the names"),
        ("John Smith", "Jon Smyth", "Spelt alike"),
        ("John Smith", "John Simth", "Spelt alike"),
        ("Katherine Holt", "Catherine Holt", "Spelt alike"),
        ("Stephen Ward", "Steven Ward", "Spelt alike"),
        ("Пётр Ильин", "Пётр Илин", "Spelt alike"),
        ("John Smith", "J. Smith", "Initial, short or middle name"),
        ("Christopher Hale", "Chris Hale", "Initial, short or middle name"),
        ("John Smith", "John Arthur Smith", "Initial, short or middle name"),
        ("John A. Smith", "John Bertram Smith", None),
        ("John Smith", "Jane Smith", None),
        ("Leo Abbott", "Mei Abbott", None),
        ("Former member 12", "Former member 13", None),
        ("???", "!!!", None),
    ],
)
def test_which_names_look_like_one_person(club, one, other, why):
    join(club, one)
    join(club, other)
    assert reasons(club) == [why] * bool(why)


def test_a_federations_id_finds_a_changed_name(club):
    join(club, "Ann Lee", fide_id="123")
    join(club, "Ann Okafor", fide_id="123")
    assert reasons(club) == ["Same FIDE ID"]


@pytest.mark.parametrize(
    ("field", "values"), [("born", ("1960", "1991-02-03")), ("fide_id", ("1", "2"))]
)
def test_a_father_and_son_are_two(club, field, values):
    for value in values:
        join(club, "John Smith", **{field: value})
    assert reasons(club) == []


@pytest.mark.parametrize(
    ("row", "found"),
    [("2,Jon Smith,John Smith", 0), ("1,Jon Smith,Bo", 0), ("2,Jon Smith,Bo", 1)],
)
def test_two_who_have_met_or_played_side_by_side_are_two(club, take_in, row, found):
    take_in(HEADER + f"2024-03-05,Cup,1,John Smith,Ann,1-0\n2024-03-05,Cup,{row},1-0\n")
    assert len(reasons(club)) == found


def test_a_namesake_is_offered_first(club):
    ids = [join(club, name) for name in ("Zoe Young", "Bo Adams", "Zoey Young", "Zoe Young")]
    assert most_alike_first(club, ids[0]) == [ids[3], ids[2], ids[1]]
