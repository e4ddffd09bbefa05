"""Builds dist/clubrater, a bundle that needs no Python. docs/install.md has the steps."""

import shutil
import sys
from importlib.metadata import Distribution, distribution
from pathlib import Path

import PyInstaller.__main__
from packaging.requirements import Requirement
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from clubrater.paths import resource

HERE = Path(__file__).resolve().parent
BUILD, DIST = HERE.parent / "build", HERE.parent / "dist"
ICON = resource("icons/clubrater.svg")
NOTICES = BUILD / "THIRD-PARTY-NOTICES.txt"
_LICENCE_FILES = ("LICEN", "COPYING", "NOTICE")


def requirements(name: str, found: dict[str, Distribution]) -> dict[str, Distribution]:
    """All that the package needs on this platform, however indirectly."""
    for needed in map(Requirement, distribution(name).requires or []):
        if not needed.marker or needed.marker.evaluate({"extra": ""}):
            package = distribution(needed.name)
            if package.name not in found:
                found[package.name] = package
                requirements(package.name, found)
    return found


def notice(package: Distribution) -> str:
    about = package.metadata
    kinds = [
        c.split(" :: ")[-1] for c in about.get_all("Classifier", []) if c.startswith("License")
    ]
    licence = about.get("License-Expression") or about.get("License") or ", ".join(kinds)
    files = [file for file in package.files or [] if file.name.upper().startswith(_LICENCE_FILES)]
    texts = [file.locate().read_text("utf-8", "replace") for file in files]
    return "\n\n".join([f"{package.name} {package.version}\nLicence: {licence}", *texts])


def write_notices() -> None:
    packages = sorted(requirements("clubrater", {}).values(), key=lambda each: each.name.lower())
    parts = [
        (HERE / "notices-preface.txt").read_text("utf-8"),
        "Lucide icons\n\n" + resource("icons/lucide/LICENSE").read_text("utf-8"),
        "DejaVu Sans\n\n" + resource("fonts/LICENSE").read_text("utf-8"),
        *map(notice, packages),
    ]
    NOTICES.write_text(f"\n\n{'=' * 79}\n\n".join(parts), "utf-8")


def main() -> None:
    BUILD.mkdir(exist_ok=True)
    reader = QImageReader(str(ICON))
    reader.setScaledSize(QSize(512, 512))
    reader.read().save(str(BUILD / "clubrater.png"))
    write_notices()
    places = [f"--distpath={DIST}", f"--workpath={BUILD}"]
    PyInstaller.__main__.run(
        ["--noconfirm", "--log-level=WARN", *places, str(HERE / "clubrater.spec")]
    )
    desktop = [
        ICON,
        *(HERE / name for name in ("clubrater.desktop", "clubrater-mime.xml", "install.sh")),
    ]
    for file in [NOTICES, *(desktop if sys.platform == "linux" else [])]:
        shutil.copy(file, DIST / "clubrater")
    print(f"Built {DIST / 'clubrater'}")


if __name__ == "__main__":
    main()
