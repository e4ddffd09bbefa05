"""Sheets as one PDF."""

import io
from collections.abc import Sequence
from dataclasses import dataclass

from reportlab import rl_config
from reportlab.platypus import BaseDocTemplate, Flowable, NextPageTemplate, PageBreak

from clubrater.model.words import tr
from clubrater.sheets.layout import Layout
from clubrater.sheets.pdf.composer import Composer
from clubrater.sheets.pdf.fonts import REGULAR, Typesetter
from clubrater.sheets.pdf.page import CountingCanvas, Emblems, SheetPage
from clubrater.sheets.sheet import Sheet

rl_config.useA85 = 0  # spelling the pages in ASCII takes a tenth of the time, for nothing


@dataclass(frozen=True)
class Pdf:
    data: bytes
    warnings: list[str]


def render(sheets: Sequence[Sheet], layout: Layout, logo: bytes = b"") -> Pdf:
    """Make one PDF of the sheets, each starting on a new page."""
    setter, emblems = Typesetter(layout.font), Emblems(logo, layout.site_link)
    pages, story = [], list[Flowable]()
    for number, sheet in enumerate(sheets):
        composer = Composer(sheet, layout, setter)
        pages.append(SheetPage(str(number), sheet, composer.paper, setter, emblems))
        if number:
            story += [NextPageTemplate(str(number)), PageBreak()]
        story += composer.story(pages[-1].depth)
    out, first = io.BytesIO(), sheets[0]
    title = first.title if len(sheets) == 1 else tr("Noticeboard")
    document = BaseDocTemplate(
        out,
        pagesize=pages[0].pagesize,
        pageTemplates=[*pages],
        title=tr("{sheet}: {club}", sheet=title, club=first.masthead.club),
        author=first.masthead.club,
        creator="clubrater",
        subject=first.subtitle,
        initialFontName=REGULAR,
    )
    document.build(story, canvasmaker=CountingCanvas)
    return Pdf(out.getvalue(), setter.warnings)
