import pytest

from clubrater.club.club import Club
from clubrater.club.safety.check import check
from tests.store.mishaps import run_sql
from tests.store.test_formats import FIXTURES
from tests.support import texts


@pytest.fixture
def findings_after(tmp_path):
    def findings_after(sql):
        path = tmp_path / "copy.club"
        path.write_bytes((FIXTURES / "format-1.club").read_bytes())
        run_sql(path, sql)
        with Club.open(path) as club:
            return check(club)

    return findings_after


def doubled(table, change=""):
    return (
        f"CREATE TEMP TABLE one AS SELECT * FROM {table} LIMIT 1; "
        f"UPDATE one SET id = 99{change}; INSERT INTO {table} SELECT * FROM one"
    )


@pytest.mark.parametrize(
    ("sql", "fault"),
    [
        ("DELETE FROM members WHERE id = 1", "row of members that is missing"),
        ("DELETE FROM postings", "row of postings that is missing"),
        ("DELETE FROM club", "no longer in the club"),
        ('UPDATE club SET printing = \'{"paper": "a9"}\'', "paper must be one of"),
        ("UPDATE club SET printing = '[]'", "The fault is in its club"),
        ("UPDATE logo SET png = substr(png, 1, 60)", "logo is no picture"),
        ("UPDATE logo SET png = '?'", "logo is no picture"),
        ("UPDATE members SET status = 'asleep'", "The fault is in its members"),
        ("UPDATE members SET name = ' ' WHERE id = 1", "Member 1 has no name"),
        ("UPDATE members SET born = '2001-02-30' WHERE id = 1", "is no date"),
        ("UPDATE rating_lists SET system = 'dice'", "dice"),
        ("UPDATE openings SET rating = -5", "opening rating must be"),
        ("UPDATE adjustments SET reason = ''", "needs a reason"),
        ("UPDATE postings SET date = 'May'", "The fault is in its postings"),
        ("UPDATE postings SET system = 'dice'", "pinned-up list of"),
        ("UPDATE postings SET last_event_id = NULL", "which games it ends with"),
        ("UPDATE posted_ratings SET block = 'top'", "impossible line"),
        (doubled("posted_ratings"), "twice"),
        ("UPDATE trials SET closed = '2001-01-01'", "stops before it starts"),
        ("UPDATE trials SET closed = NULL; " + doubled("trials"), "two rating checks running"),
        (doubled("events"), "Two events are called"),
        (doubled("events", ", name = 'Bare'"), "Bare has no section"),
        (doubled("sections"), "two sections called"),
        ("UPDATE events SET settings = '{\"rounds\": -1}'", "rounds must be"),
        (doubled("rounds", ", number = 0"), "has a round 0"),
        ("UPDATE bye_requests SET result = '1-0'", "no such bye"),
        ("UPDATE games SET date = NULL", "needs a date"),
        ("UPDATE games SET result = 'bye'", "A bye is for one player"),
        ("UPDATE games SET section_id = 2 WHERE id = 1", "belongs to another event"),
        ("DELETE FROM bye_requests; DELETE FROM entries", "not entered"),
        ("DELETE FROM journal WHERE id = 3", "Line 3 of the history is missing"),
        ("UPDATE journal SET undo_next = 2 WHERE id = 4", "Line 4 of the history does not follow"),
        ("UPDATE journal SET at = 'noon' WHERE id = 4", "Line 4 of the history does not follow"),
        ("UPDATE journal SET patches = '[' WHERE id = 4", "Line 4 of the history is damaged"),
        ("UPDATE journal SET patches = '[[\"x\",1,1,[]]]' WHERE id = 4", "history is damaged"),
        ("UPDATE journal SET patches = '[]' WHERE id = 4", "has lost what it changed"),
    ],
)
def test_a_broken_rule_is_found(findings_after, sql, fault):
    assert fault in "\n".join(texts(findings_after(sql).faults))


@pytest.mark.parametrize(
    ("sql", "warning"),
    [
        ("UPDATE games SET date = '2999-01-01' WHERE id = 1", "after today: 1 played game"),
        (doubled("games"), "is on more than one board"),
    ],
)
def test_what_a_director_may_have_meant_is_only_a_warning(findings_after, sql, warning):
    findings = findings_after(sql)
    assert findings.faults == []
    assert warning in str(findings.warnings[0])
