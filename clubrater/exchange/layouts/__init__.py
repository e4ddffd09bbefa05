"""A module for each layout, which turns its rows into plain records."""
