"""A late Swiss round through `propose`, against gacrux alone; and the other systems' times.

Run from the project's folder: python tests/benchmarks/pairing.py [PLAYERS]
Exits 1 if `propose` takes more than 1.5 times as long as gacrux.
"""

import sys
import time
from pathlib import Path

from gacrux.pairingdutch import pairing_dutch
from gacrux.tiebreak import tiebreak
from gacrux.trf2json import trf2json

sys.path.insert(0, str(Path(__file__).parents[2]))

from clubrater import trf
from clubrater.tournament.report.report import to_report
from clubrater.tournament.standings.standings import standings
from clubrater.tournament.systems.propose import propose
from tests.tournament.building import played, section

ROUNDS, TARGET = 9, 1.5


def fastest(*jobs, runs=7):
    """Each job's best time in ms. They take turns, so that a busy moment favours none."""
    times = [[] for _ in jobs]
    for _ in range(runs):
        for job, own in zip(jobs, times, strict=True):
            start = time.process_time()
            job()
            own.append(1000 * (time.process_time() - start))
    return [min(own) for own in times]


def parsed(text):
    reader = trf2json()
    reader.parse_file(text, 0)
    return reader.get_tournament(1)


def gacrux_pairs(text):
    engine = pairing_dutch(parsed(text), ROUNDS, {"experimental": [], "verbose": 0})
    return {(p["w"], p["b"]) for bracket in engine.compute_pairing(False) for p in bracket["pairs"]}


def gacrux_ranks(text):
    tournament = parsed(text)
    request = {"tiebreak": ["PTS", "BH/C1", "BH", "SB", "DE"], "check": False, "swiss": True}
    tiebreak(tournament, ROUNDS - 1, request).compute_tiebreaks(tournament, request)


def main(players):
    swiss = played(section("swiss", players, rounds=ROUNDS), ROUNDS - 1)
    text = trf.write(to_report(swiss))
    number = {entrant.id: entrant.number for entrant in swiss.entrants} | {None: 0}
    assert gacrux_pairs(text) == {(number[b.white], number[b.black]) for b in propose(swiss).boards}

    ours, alone = fastest(lambda: propose(swiss), lambda: gacrux_pairs(text))
    print(f"Swiss, round {ROUNDS} of {players} players")
    print(f"  propose {ours:.0f} ms, gacrux alone {alone:.0f} ms: {ours / alone:.2f}×")
    table, theirs = fastest(lambda: standings(swiss), lambda: gacrux_ranks(text))
    print(f"  standings {table:.0f} ms, gacrux's {theirs:.0f} ms")

    keizer = played(section("keizer", players), 29)
    pairing, table = fastest(lambda: propose(keizer), lambda: standings(keizer))
    print(
        f"Keizer, round 30 of {players} players: propose {pairing:.0f} ms, standings {table:.0f} ms"
    )
    for present in (30, players):
        night = played(section("club-night", present), 2)
        (pairing,) = fastest(lambda night=night: propose(night), runs=2)
        print(f"Club night of {present} players: propose {pairing:.0f} ms")
    return ours > TARGET * alone


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 150))
