"""Keeping results safe: backups, the history and checking the file."""
