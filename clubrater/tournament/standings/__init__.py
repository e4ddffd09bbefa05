"""Standings, crosstables and their categories."""
