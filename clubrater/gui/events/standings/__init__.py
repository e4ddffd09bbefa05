"""The Standings and Crosstable tabs."""
