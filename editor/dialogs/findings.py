"""Lists of places in the world to jump to: the hits of a search, and the findings of the check."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from zztpp.editor.check import ERROR, WARNING, Finding, check_world
from zztpp.editor.dialogs.stats import edit_program
from zztpp.editor.model.board_edits import name_of
from zztpp.editor.model.draft import Draft
from zztpp.editor.model.shapes import clamped
from zztpp.editor.state import Editor
from zztpp.oop.encoding import to_text
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.app import Refusal
from zztpp.ui.toolkit.dialogs import Menu, wrapped
from zztpp.ui.toolkit.forms import Prompt
from zztpp.ui.toolkit.sidebar import Sidebar
from zztpp.ui.toolkit.styles import BAD, DIALOG_TEXT, LABEL, SIDEBAR

MOST_HITS = 5000


def _label(place: Finding) -> str:
    board = "" if place.board is None else place.board
    return f"{board:>3} {place.message.strip()}"


class PlaceList(Menu):
    """A list of places. It stays open under a program that it leads to, so the next is one key away."""

    def __init__(self, editor: Editor, title: str, places: Sequence[Finding]) -> None:
        super().__init__(title, [_label(place) for place in places])
        self.editor, self.places, self.sidebar = editor, places, Sidebar()

    def choose(self) -> None:
        place, draft = self.places[self.index], self.editor.draft
        if place.board is not None:
            draft.go_to(place.board)
        if place.x is not None and place.y is not None:
            draft.cursor = clamped(place.x, place.y)
        if place.stat is not None and place.line is not None:
            self.app.push(edit_program(self.editor, place.stat, place.line))
        else:
            self.close()

    def colour_of(self, index: int) -> int:
        return BAD if self.places[index].severity == ERROR else DIALOG_TEXT

    def draw(self, screen: CellScreen) -> None:
        super().draw(screen)
        place = self.places[self.index]
        self.sidebar.begin(screen, f"{self.index + 1} of {len(self.places)}")
        self.sidebar.line()
        if place.board is not None:
            board = self.editor.draft.board_at(place.board)
            self._write_in_sidebar(board.title, LABEL)
            if place.stat is not None:
                self._write_in_sidebar(name_of(board, place.stat), LABEL)
        self._write_in_sidebar(place.place, LABEL)
        self._write_in_sidebar(f"\n{place.message}\n\nEnter goes there.", SIDEBAR)

    def _write_in_sidebar(self, text: str, colour: int) -> None:
        for line in wrapped(text, self.sidebar.text_width - 1):
            self.sidebar.line(line, colour)


def show_findings(editor: Editor) -> None:
    findings = sorted(check_world(editor.draft.world()), key=lambda finding: finding.severity != ERROR)
    errors = sum(finding.severity == ERROR for finding in findings)
    if findings:
        editor.app.push(PlaceList(editor, f"Errors: {errors}, warnings: {len(findings) - errors}", findings))
    else:
        editor.app.say("The check found nothing wrong.")


def _hits(draft: Draft, wanted: str) -> Iterator[Finding]:
    """Yield each line of a program that contains the text, in any letter case."""
    pattern = re.compile(re.escape(wanted), re.IGNORECASE)
    for number in range(len(draft.boards)):
        for index, stat in enumerate(draft.board_at(number).stats):
            if stat.program and pattern.search(text := to_text(stat.program)):
                for row, line in enumerate(text.split("\n"), start=1):
                    if pattern.search(line):
                        yield Finding(WARNING, line, number, stat.x, stat.y, index, row)


def search_programs(editor: Editor) -> None:
    def show(wanted: str) -> None:
        editor.search_text = wanted
        hits = list(islice(_hits(editor.draft, wanted), MOST_HITS)) if wanted else []
        if not hits:
            raise Refusal("No program contains that text.")
        count = f"The first {MOST_HITS:,}" if len(hits) == MOST_HITS else len(hits)
        editor.app.push(PlaceList(editor, f"{count} found: {wanted}", hits))

    editor.app.push(Prompt("Search all programs for", editor.search_text, show))
