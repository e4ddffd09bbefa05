"""The most that an import reads."""

LARGEST_FILE_MB = 50
LARGEST_UNPACKED_MB = 100
MOST_ROWS = 500_000
MOST_TEXT_CELLS = 10_000_000
# Of a workbook's sheets together, each from A1 to its last filled row and column.
MOST_WORKBOOK_CELLS = 4_000_000
WORKBOOK_MEMORY_MB = 400
WORKBOOK_SECONDS = 60
