"""Asking for a file."""

import re
from collections.abc import Sequence
from pathlib import Path

from platformdirs import user_documents_path
from PySide6.QtWidgets import QFileDialog, QWidget

from clubrater.model.words import Text, msg

Kinds = Sequence[tuple[Text, str]]  # each kind of file with its patterns

ALL_FILES = (msg("All files"), "*")
CLUBS: Kinds = ((msg("Clubs"), "*.club"), ALL_FILES)
IMPORTS: Kinds = (
    (
        msg("Spreadsheets, games and reports"),
        "*.csv *.tsv *.txt *.xlsx *.xlsm *.xls *.ods *.pgn *.trf *.trfx",
    ),
    ALL_FILES,
)
TABLES: Kinds = ((msg("Workbook"), "*.xlsx"), (msg("CSV"), "*.csv"))


def documents() -> Path:
    folder = user_documents_path()
    return folder if folder.is_dir() else Path.home()


def file_name(title: Text, suffix: str) -> str:
    """Make a file name of a title, without the signs that some systems forbid."""
    return (re.sub(r'[<>:"/\\|?*]+', "-", str(title)).strip(" .")[:80] or "club") + suffix


def _filter(kinds: Kinds) -> str:
    return ";;".join(f"{name} ({patterns})" for name, patterns in kinds)


def to_open(parent: QWidget, title: Text, kinds: Kinds) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, str(title), "", _filter(kinds))
    return Path(name) if name else None


def to_save(parent: QWidget, title: Text, suggested: Path, kinds: Kinds = ()) -> Path | None:
    """Ask where to save. A name typed without a suffix gets that of the chosen kind."""
    dialog = QFileDialog(
        parent, str(title), str(suggested), _filter(kinds) or f"*{suggested.suffix}"
    )
    dialog.filterSelected.connect(
        lambda kind: dialog.setDefaultSuffix(kind.split("*")[-1].strip(")"))
    )
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suggested.suffix)
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen
