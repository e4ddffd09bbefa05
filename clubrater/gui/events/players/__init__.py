"""The Players tab: who is entered, who has come, and who is late."""
