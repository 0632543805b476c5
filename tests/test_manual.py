"""The manual agrees with itself and with the program."""

import re
from pathlib import Path

import pytest

from tests.desk import Desk
from tests.fortress.kit import settled
from zztpp.fortress.content.raws import TABLES
from zztpp.fortress.tools.script.table import VERBS
from zztpp.ui.fortress.colony.fort_view import FortView

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]


def text_of(page):
    return page.read_text("utf-8")


def links_in(page):
    """Yield the file and the anchor of each link that stays in the project."""
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text_of(page)):
        yield (page.parent / file).resolve() if file else page, anchor


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for file, anchor in links_in(page):
        assert file.exists() and (not anchor or anchor in anchors_of(file)), (file.name, anchor)


def test_the_readme_lists_every_page_and_every_image_is_shown():
    assert set(PAGES[1:]) - {file for file, _ in links_in(PAGES[0])} == set()
    assert set((DOCS / "images").iterdir()) - {file for page in PAGES for file, _ in links_in(page)} == set()


def test_every_order_and_every_data_file_is_listed():
    assert set(VERBS) - set(re.findall(r"`(\w+)[ `]", text_of(DOCS / "scripting.md"))) == set()
    assert set(TABLES) - set(re.findall(r"`(\w+)\.toml`", text_of(DOCS / "modding.md"))) == set()


def test_the_help_of_a_fortress_leads_to_the_other_pages():
    desk = Desk(FortView(settled()[1], None))
    desk.press("h", "tab", "enter")
    assert desk.app.top.title.startswith("The dwarves")
    desk.press("enter")
    assert desk.app.top.title == "The fortress"


@pytest.mark.parametrize(("key", "title"), [("m", "Soldiers"), ("w", "Threats"), ("o", "Industries")])
def test_a_list_has_its_own_page_for_help(key, title):
    desk = Desk(FortView(settled()[1], None))
    desk.press(key, "h")
    assert desk.app.top.title.startswith(title)
