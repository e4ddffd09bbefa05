"""Importing files into the club, and exporting from it."""
