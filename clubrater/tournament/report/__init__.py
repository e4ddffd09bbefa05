"""A section as FIDE's tournament report, and a report as a section."""
