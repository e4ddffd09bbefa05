"""The Boards tab: a round's games, and entering their results."""
