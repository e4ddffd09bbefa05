"""The sheets of an xlsx, xls or ods workbook.

The library lays a sheet out in full, from its first cell to its last, and ends the whole process
if memory for that is refused. A 5 kB file can ask for gigabytes. So it runs in a process of its
own, with a cap on memory, and the window outlives it.
"""

import io
import os
import pickle
import subprocess
import sys
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from clubrater.exchange import limits
from clubrater.exchange.grid import SAMPLE, Grid
from clubrater.model.errors import ClubError
from clubrater.model.words import Message, msg, quoted, sentences

_ZIP, _COMPOUND_FILE = b"PK\3\4", b"\xd0\xcf\x11\xe0"
_MOST_PARTS = 10_000
_STRAY_CELLS = msg("Open it in a spreadsheet, delete any stray cells, and save it again or as CSV.")


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _COMPOUND_FILE))


class Workbook:
    def __init__(self, data: bytes, sheet: str | None) -> None:
        """Read only that sheet or, with no name, all that are not hidden."""
        if data.startswith(_ZIP):
            _check_packing(data)
        self._sheet, self._answers = sheet, _answers(sheet, data)
        self.sheet_names: list[str]
        self.sheet_names, self._read = self._next(
            msg(
                "The file is no workbook, or is damaged, or it spans far more than the {most:,} "
                "cells that are read.",
                most=limits.MOST_WORKBOOK_CELLS,
            )
        )

    def _next(self, failure: Message) -> Any:
        answer = next(self._answers, ClubError(sentences(failure, _STRAY_CELLS)))
        if isinstance(answer, ClubError):
            raise answer
        return answer

    def grids(self) -> dict[str, Grid]:
        """Return one grid at least, by the sheet's name."""
        if not self._read:
            raise ClubError(self._no_such_sheet())
        grids = {}
        for name in self._read:
            rows, merged = self._next(
                msg(
                    "The sheet “{name}” is damaged, or it spans far more than the {most:,} cells "
                    "that are read.",
                    name=name,
                    most=limits.MOST_WORKBOOK_CELLS,
                )
            )
            grids[name] = Grid(rows[:SAMPLE], rows, merged=merged)
        return grids

    def _no_such_sheet(self) -> Message:
        names = [quoted(name) for name in self.sheet_names]
        return sentences(
            msg("The workbook has no sheet “{name}”.", name=self._sheet)
            if self._sheet
            else msg("The workbook has no sheet that is not hidden.").asking_for("sheet"),
            msg("Its sheets: {names:commas}.", names=names) if names else msg("Its sheets: none."),
        )


def _check_packing(data: bytes) -> None:
    if data.count(b"PK\1\2") > _MOST_PARTS:
        raise ClubError(
            msg(
                "It has more than {most:,} parts, the most that are read.",
                most=_MOST_PARTS,
            )
        )
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = archive.infolist()
            if sum(part.file_size for part in parts) > limits.LARGEST_UNPACKED_MB * 2**20:
                raise ClubError(
                    msg(
                        "It unpacks to more than {most} MB, the most that is read. Save "
                        "the sheet as CSV.",
                        most=limits.LARGEST_UNPACKED_MB,
                    )
                )
            usual = all(
                p.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for p in parts
            )
            # A part that is larger than it claims fails its checksum.
            sound = usual and archive.testzip() is None
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError, RuntimeError):
        sound = False
    if not sound:
        raise ClubError(msg("The workbook is damaged or cut short. Save or copy it again."))


def _answers(sheet: str | None, data: bytes) -> Iterator[Any]:
    """Yield the answers of the reading process. There are fewer if it dies."""
    try:
        reader = subprocess.run(
            [sys.executable, "-m", f"{__package__}.workbook_cells"],
            input=pickle.dumps((sheet, data)),
            capture_output=True,
            cwd=Path(__file__).parents[2],  # `-m` imports from there, so not from a user's folder
            env=os.environ | {"RUST_BACKTRACE": "0"},
            timeout=limits.WORKBOOK_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise ClubError(
            msg(
                "The workbook was not read within {most} seconds. Save it as CSV.",
                most=limits.WORKBOOK_SECONDS,
            )
        ) from None
    output = io.BytesIO(reader.stdout)
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            yield pickle.load(output)
