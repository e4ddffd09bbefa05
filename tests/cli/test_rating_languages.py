import pytest

from clubrater.model.language import speaking
from tests.cli.test_estimate import GAMES, run
from tests.rating.test_labels import MARKED


@pytest.mark.parametrize("command", [["ratings"], ["explain", "Al"]])
def test_only_the_table_for_people_follows_the_language(club, take_in, command):
    take_in(GAMES)

    def printed(style):
        rules = ("--system", "elo-s", "--set", "floor=1200")  # so that a loss brings a note
        return run(command[0], club.path, *command[1:], *rules, "--format", style).stdout

    english = [printed("csv"), printed("json")]
    with speaking(MARKED):
        assert [printed("csv"), printed("json")] == english
        assert "«" in printed("table")
