"""Which reading of a grid explains the most: its separator, headings and columns."""
