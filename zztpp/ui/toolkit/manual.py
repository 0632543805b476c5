"""A page of the manual in a text window."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator
from pathlib import Path

from zztpp import docs
from zztpp.zzt.display.text_window import LINES_EACH_WAY, VISIBLE_WIDTH

from .dialogs import Page

_LINK = re.compile(r"!\[.*?\]\(.*?\)|\[(.*?)\]\(.*?\)")
# The leading space keeps the window from taking a line for a link or a heading.
_WRAPPER = textwrap.TextWrapper(VISIBLE_WIDTH, initial_indent=" ", subsequent_indent=" ")


def manual_page(name: str, topic: str = "") -> Page:
    """It opens at the first heading or table row that `topic`, a regular expression, is found in."""
    lines = list(_lines((Path(docs.__file__).parent / f"{name}.md").read_text("utf-8")))
    page = Page(lines[0].removeprefix("$"), lines[2:])
    if topic:
        found = (
            n for n, line in enumerate(lines[2:]) if line[:1] in ("$", ":") and re.search(topic, line, re.I)
        )
        page.window.move(next(found, 0) + LINES_EACH_WAY // 2)
    return page


def _plain(text: str) -> str:
    return (
        _LINK.sub(lambda link: link[1] or "", text)
        .replace("`", "")
        .replace("**", "")
        .replace("\n> ", " ")
        .removeprefix("> ")
        .strip()
    )


def _lines(markdown: str) -> Iterator[str]:
    for block in markdown.split("\n\n"):
        if block.startswith("#"):
            yield "$" + _plain(block.lstrip("#"))
        elif block.startswith("```"):
            yield from (f"  {line}"[:VISIBLE_WIDTH] for line in block.splitlines()[1:-1])
        elif block.startswith("|"):
            for row in block.splitlines()[2:]:
                term, *meanings = map(_plain, row.strip("|").split(" | "))
                yield from (f":;{part}" for part in textwrap.wrap(term, VISIBLE_WIDTH))
                yield from (f" {line}" for line in _WRAPPER.wrap(" - ".join(filter(None, meanings))))
        elif text := _plain(block):
            for item in re.split(r"\n(?=- |\d+\. )", text):
                yield from _WRAPPER.wrap(" ".join(item.split()))
        else:
            continue
        yield ""
