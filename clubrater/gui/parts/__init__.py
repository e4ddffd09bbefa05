"""Widgets that know the club, and that several pages use."""
