import re

from clubrater.paths import manual

PAGES = sorted(manual().rglob("*.md"))


def open_manual(director):
    from PySide6.QtWidgets import QTextBrowser

    director.press("F1")
    return director.window.findChild(QTextBrowser)


def test_f1_opens_the_guide(director):
    assert open_manual(director).toPlainText().startswith("Director's guide")


def test_a_search_goes_on_through_the_other_pages(director):
    text = open_manual(director)
    director.field("Find in the manual").setText("volatility")
    director.field("Find in the manual").returnPressed.emit()
    assert not text.toPlainText().startswith("Director's guide")
    assert text.textCursor().selectedText().lower() == "volatility"


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_link_in_the_manual_leads_somewhere():
    for page in [*PAGES, manual().with_name("README.md")]:
        text = page.read_text(encoding="utf-8")
        for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", text):
            linked = page.parent / target if target else page
            assert linked.is_file(), (page.name, target)
            assert not anchor or anchor in anchors(linked), (page.name, anchor)
