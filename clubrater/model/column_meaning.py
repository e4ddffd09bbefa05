"""What the director has said that a spreadsheet's heading means."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class ColumnMeaning:
    heading: str  # as the file had it
    field: str  # an export's heading, such as "rating"; blank to leave the column out
    id: int = 0
