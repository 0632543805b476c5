"""Help: the keys of a screen, made from its key map, and the pages of the manual."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterable, Iterator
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


def manual_page(name: str, topic: str = "") -> Page:
    """Open a page of the manual, at the first heading or table row that the pattern `topic` is found in."""
    title, lines = _read(name)
    if not topic:
        return Page(title, lines)
    headings = ((number, line[0]) for number, line in enumerate(lines) if line)
    found = (
        number
        for number, piece in headings
        if piece.colour == DIALOG_HEADING and re.search(topic, piece.text.strip(), re.IGNORECASE)
    )
    return Page(title, lines, next(found, 0) + LINES_ABOVE_CURSOR)


def help_page(view: View, name: str) -> Page:
    """Open the help for a view: the keys that it takes now, and then its page of the manual."""
    title, lines = _read(name)
    lines = [_heading("Keys on this screen"), [], *key_lines(view), [], _heading(title), [], *lines]
    body = Page.style.body(Page.style.outline(view.area, len(lines)))
    # The cursor is always in the middle row, so this puts the first line in the top row.
    return Page(title, lines, start=body.height // 2)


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


def _read(name: str) -> tuple[str, list[Line]]:
    """Return the title and the lines of a page of the manual."""
    title, _gap, *lines = _lines((Path(docs.__file__).parent / f"{name}.md").read_text("utf-8"))
    return text_of(title).strip(), lines


def _heading(text: str) -> Line:
    return [Piece(text.center(WIDTH - 1), DIALOG_HEADING)]


def _text(lines: Iterable[str]) -> Iterator[Line]:
    return ([Piece(line, DIALOG_TEXT)] for line in lines)


def _plain(markdown: str) -> str:
    """Take the marks of links, code, emphasis and quotation out of some Markdown."""
    text = _LINK.sub(lambda link: link[1] or "", markdown)
    return text.replace("`", "").replace("**", "").replace("\n> ", " ").removeprefix("> ").strip()


def _table_lines(table: str) -> Iterator[Line]:
    """Give each row of a table as a term, with the other cells indented below it."""
    for row in table.splitlines()[2:]:
        term, *meanings = map(_plain, row.strip("|").split(" | "))
        yield from ([Piece(part, DIALOG_HEADING)] for part in textwrap.wrap(term, WIDTH))
        meaning = " - ".join(filter(None, meanings))
        yield from _text(textwrap.wrap(meaning, WIDTH, initial_indent="  ", subsequent_indent="  "))


def _lines(markdown: str) -> Iterator[Line]:
    for block in markdown.split("\n\n"):
        if block.startswith("#"):
            yield _heading(_plain(block.lstrip("#")))
        elif block.startswith("```"):
            yield from _text(f"  {line}" for line in block.splitlines()[1:-1])
        elif block.startswith("|"):
            yield from _table_lines(block)
        elif text := _plain(block):
            for item in re.split(r"\n(?=- |\d+\. )", text):
                yield from _text(_WRAPPER.wrap(" ".join(item.split())))
        else:
            continue
        yield []
