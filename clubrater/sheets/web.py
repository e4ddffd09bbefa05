"""Sheets as static web pages, which need no script and nothing from another host."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from clubrater.model.figures import long_date
from clubrater.model.language import Language, speaking, spoken
from clubrater.model.words import tr, tr_as
from clubrater.paths import resource
from clubrater.sheets.chart import shapes
from clubrater.sheets.sheet import Sheet, trend

# Every page holds it, so that a later export knows which files are its own to replace.
MARK = '<meta name="generator" content="clubrater">'  # not for translation


@dataclass(frozen=True)
class Site:
    """What every page shares."""

    menu: Sequence[tuple[str, str]]  # the path and title of each main page
    note: str
    has_logo: bool


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(resource("site")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {"shapes": shapes, "trend": trend, "mark": MARK}
    environment.filters |= {"long_date": long_date, "kind": lambda value: type(value).__name__}
    return environment


def page(site: Site, path: str, title: str, sheets: Sequence[Sheet]) -> bytes:
    """Return a page of sheets. `path` is its own, from the site's folder."""
    template = _environment().get_template("page.html")
    root = "../" * path.count("/")
    return template.render(
        site=site, path=path, root=root, title=title, sheets=sheets, **_wording(spoken())
    ).encode()


@lru_cache(maxsize=1)
def _wording(language: Language) -> dict[str, object]:
    """Return all the text that the templates add to a sheet's own."""
    with speaking(language):
        words = {
            "pages": tr("Pages"),
            "contents": tr("On this page"),
            "every_column": tr("Show every column"),
            "arithmetic": tr("Show the arithmetic"),
            "made_with": tr("Made with clubrater"),
        }
        # For a phone, by the column's key.
        short_headings = {
            "Board": tr_as("short for board", "Bd"),  # not for translation
            "Change": "±",  # not for translation
            "Points": tr_as("short for points", "Pts"),  # not for translation
        }
    tag = language.locale.replace("_", "-")
    return {"language": tag, "words": words, "short_headings": short_headings}


def style_sheet() -> bytes:
    return resource("site/style.css").read_bytes()
