"""Events: entries, rounds, pairings, results and standings."""
