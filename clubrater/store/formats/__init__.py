"""The steps that build each format of the club file. Those of a released one are never edited."""
