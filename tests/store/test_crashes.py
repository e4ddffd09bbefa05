"""A process is killed at random moments. CLUBRATER_KILLS says how often; -s shows the tally."""

import os
import random
import subprocess
import sys
import time
from collections import Counter

from clubrater.club.club import Club
from clubrater.club.safety.backups import backups_of, verify
from clubrater.club.safety.check import check
from clubrater.model.event import Event, Game
from tests.store import busy_evening
from tests.store.busy_evening import GAMES_A_FILE


def kill_at_random(path, seed):
    """Returns the steps that were confirmed, and the one under way, if any."""
    dice, command = random.Random(seed), [sys.executable, busy_evening.__file__, path, str(seed)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        said = [process.stdout.readline() for _ in range(3)]  # past the first import's start-up
        time.sleep(dice.uniform(0, 0.4))
        assert process.poll() is None
        process.kill()
        said += process.stdout.readlines()
    steps = [line.split() for line in said if line != "saved\n"]
    saved = said.count("saved\n")
    return steps[:saved], steps[saved:]


def outcome(results, steps):
    """The first event's results, and the number of games in each later one."""
    return (
        results | {int(step[1]): step[2] for step in steps if step[0] == "result"},
        {step[1]: GAMES_A_FILE for step in steps if step[0] == "import"},
    )


def test_a_kill_leaves_every_confirmed_result_and_all_of_an_import_or_none(club, take_in, tmp_path):
    take_in(busy_evening.table("First"))
    start, tally = {game.id: game.result.value for game in club.file.all(Game)}, Counter()
    for seed in range(int(os.environ.get("CLUBRATER_KILLS", 3))):
        path = tmp_path / str(seed) / "killed.club"
        path.parent.mkdir()
        path.write_bytes(club.path.read_bytes())
        confirmed, under_way = kill_at_random(path, seed)
        tally[f"during {under_way[0][0]}" if under_way else "between steps"] += 1
        tally["inside a transaction"] += path.with_name("killed.club-journal").exists()
        with Club.open(path) as after:
            assert check(after).faults == []
            first, *later = after.file.all(Event)
            found = (
                {game.id: game.result.value for game in after.file.all(Game, event_id=first.id)},
                {event.name: len(after.file.all(Game, event_id=event.id)) for event in later},
            )
            assert found in (outcome(start, confirmed), outcome(start, confirmed + under_way))
            assert len(after.members) == 2 * GAMES_A_FILE * (1 + len(later))
        for backup in backups_of(path):
            verify(backup.path)
        tally["confirmed steps"] += len(confirmed)
    print(dict(tally))
