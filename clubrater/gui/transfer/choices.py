"""What the director has settled in the preview, sheet by sheet."""

from dataclasses import replace
from typing import Any

from clubrater.club.transfer.import_report import SheetChoices


class Chosen(dict[str, SheetChoices]):
    def __missing__(self, sheet: str) -> SheetChoices:
        return SheetChoices()

    def change(self, sheet: str, **changes: Any) -> None:
        self[sheet] = replace(self[sheet], **changes)
