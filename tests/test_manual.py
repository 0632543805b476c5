"""The manual agrees with itself and with the program."""

import re
from pathlib import Path

import pytest

from tests.desk import Desk
from tests.fortress.kit import settled
from zztpp.fortress.content.raws import TABLES
from zztpp.fortress.tools.script import Script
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


@pytest.mark.parametrize("page", ["automatons", "machines", "military", "petitions"])
def test_an_example_script_is_carried_out_with_no_complaint(page):
    blocks = re.findall(r"```(\w*)\n(.*?)```", text_of(DOCS / f"{page}.md"), re.DOTALL)
    (script,) = [text for _, text in blocks if text.split()[0] in VERBS]
    fort, complaints = settled()[1], []
    Script(script, fort.world).apply(fort, complaints.append)
    assert not complaints


def test_the_help_of_a_fortress_leads_to_the_other_pages():
    desk = Desk(FortView(settled()[1], None))
    desk.press("h", "tab", "enter")
    assert desk.app.top.title.startswith("The dwarves")
    desk.press("enter")
    assert desk.app.top.title == "The fortress"


@pytest.mark.parametrize(
    ("keys", "title"),
    [("m", "Soldiers"), ("w", "Threats"), *((keys, "Industries") for keys in ("o", "k", "ka", "kr"))],
)
def test_a_list_has_its_own_page_for_help(keys, title):
    desk = Desk(FortView(settled()[1], None))
    desk.press(*keys, "h")
    assert desk.app.top.title.startswith(title)
