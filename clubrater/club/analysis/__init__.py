"""What the club's games say about its ratings: comparisons, fair play and statistics."""
