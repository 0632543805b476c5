"""Help: the keys of a screen, made from its key map, and the pages of the manual."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

from zztpp import docs

from .app import View
from .dialogs import Page
from .keymap import ARROWS, spelled
from .list_view import Line, Piece, text_of
from .styles import DIALOG_HEADING, DIALOG_TEXT, DIALOG_TEXT_WIDTH

WIDTH = DIALOG_TEXT_WIDTH
KEYS_WIDTH = 15
LINES_ABOVE_CURSOR = 3
"""A topic is shown this far above the cursor, so that more of what follows it is in view."""
_LINK = re.compile(r"!\[.*?\]\(.*?\)|\[(.*?)\]\(.*?\)")
_WRAPPER = textwrap.TextWrapper(WIDTH, initial_indent=" ", subsequent_indent=" ")
_PAGE_LINK = re.compile(r"\[[^]]*\]\((?P<page>[\w-]+)\.md[^)]*\)")


class ManualPage(Page):
    """A page of the manual, after any lines about keys. A link that heads a table's row can be followed."""

    def __init__(self, name: str, keys: Sequence[Line] = ()) -> None:
        markdown = (Path(docs.__file__).parent / f"{name}.md").read_text("utf-8")
        heading, _gap, *lines = _lines(markdown, lambda other: self.app.push(ManualPage(other)))
        title = text_of(heading).strip()
        self.text = [_heading("Keys on this screen"), [], *keys, [], heading, [], *lines] if keys else lines
        super().__init__(title, self.text)

    def choose(self) -> None:
        """Follow the link under the cursor, or else close the page."""
        next((piece.action for piece in self.lines[self.index] if piece.action), self.close)()


def manual_page(name: str, topic: str = "") -> Page:
    """Open a page of the manual, at the first heading or table row that the pattern `topic` is found in."""
    page = ManualPage(name)
    if not topic:
        return page
    headings = ((number, line[0]) for number, line in enumerate(page.text) if line)
    found = (
        number
        for number, piece in headings
        if piece.colour == DIALOG_HEADING and re.search(topic, piece.text.strip(), re.IGNORECASE)
    )
    page.index = next(found, 0) + LINES_ABOVE_CURSOR
    return page


def help_page(view: View, name: str) -> Page:
    """Open the help for a view: the keys that it takes now, and then its page of the manual."""
    page = ManualPage(name, list(key_lines(view)))
    body = Page.style.body(Page.style.outline(view.area, len(page.text)))
    # The cursor is always in the middle row, so this puts the first line in the top row.
    page.index = body.height // 2
    return page


def key_lines(view: View) -> Iterator[Line]:
    """Give a line or two for each labelled command that the view's key map offers."""
    for command in view.keymap.offered(view):
        if label := command.label_for(view):
            keys = f" {_keys_in_words(command.keys)} ".ljust(KEYS_WIDTH)
            first, *rest = textwrap.wrap(label, WIDTH - len(keys))
            yield [Piece(keys, DIALOG_HEADING), Piece(first, DIALOG_TEXT)]
            yield from _text(" " * len(keys) + line for line in rest)


def _keys_in_words(keys: tuple[str, ...]) -> str:
    for held in ("", "shift+"):
        if set(keys) == {held + arrow for arrow in ARROWS}:
            return f"{held.title()}Arrows"
    return " ".join(key.upper() if key.isalpha() and len(key) == 1 else spelled(key) for key in keys)


def _heading(text: str) -> Line:
    return [Piece(text.center(WIDTH - 1), DIALOG_HEADING)]


def _text(lines: Iterable[str]) -> Iterator[Line]:
    return ([Piece(line, DIALOG_TEXT)] for line in lines)


def _plain(markdown: str) -> str:
    """Take the marks of links, code, emphasis and quotation out of some Markdown."""
    text = _LINK.sub(lambda link: link[1] or "", markdown)
    return text.replace("`", "").replace("**", "").replace("\n> ", " ").removeprefix("> ").strip()


def _table_lines(table: str, open_page: Callable[[str], object]) -> Iterator[Line]:
    """Give each row of a table as a term, with the other cells indented below it."""
    for row in table.splitlines()[2:]:
        cells = row.strip("|").split(" | ")
        term, *meanings = map(_plain, cells)
        if link := _PAGE_LINK.fullmatch(cells[0].strip()):
            yield [Piece(f"► {term}", DIALOG_HEADING, partial(open_page, link["page"]))]
        else:
            yield from ([Piece(part, DIALOG_HEADING)] for part in textwrap.wrap(term, WIDTH))
        meaning = " - ".join(filter(None, meanings))
        yield from _text(textwrap.wrap(meaning, WIDTH, initial_indent="  ", subsequent_indent="  "))


def _lines(markdown: str, open_page: Callable[[str], object]) -> Iterator[Line]:
    for block in markdown.split("\n\n"):
        if block.startswith("#"):
            yield _heading(_plain(block.lstrip("#")))
        elif block.startswith("```"):
            yield from _text(f"  {line}" for line in block.splitlines()[1:-1])
        elif block.startswith("|"):
            yield from _table_lines(block, open_page)
        elif text := _plain(block):
            for item in re.split(r"\n(?=- |\d+\. )", text):
                yield from _text(_WRAPPER.wrap(" ".join(item.split())))
        else:
            continue
        yield []
