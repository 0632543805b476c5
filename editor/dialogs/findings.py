"""Lists of places in the world, each a jump away: search hits, and what the check finds."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from zztpp.editor.check import ERROR, WARNING, Finding, check_world
from zztpp.editor.dialogs.stats import edit_program
from zztpp.editor.model.board_edits import name_of
from zztpp.editor.model.draft import Draft
from zztpp.editor.model.shapes import clamped
from zztpp.editor.panel import LEFT, ROOM, clear_sidebar
from zztpp.editor.program.encoding import to_text
from zztpp.editor.state import Editor
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.app import Refusal
from zztpp.ui.toolkit.dialogs import Menu, wrapped
from zztpp.ui.toolkit.forms import Prompt
from zztpp.ui.toolkit.styles import BAD, LABEL, SIDEBAR
from zztpp.zzt.display.text_window import TEXT

MOST_HITS = 5000


class Places(Menu):
    """It stays open under a program that it leads to, so that the next place is one key away."""

    def __init__(self, editor: Editor, title: str, places: Sequence[Finding]) -> None:
        super().__init__(
            title, [f"{'' if p.board is None else p.board:>3} {p.message.strip()}" for p in places]
        )
        self.editor, self.places = editor, places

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
        return BAD if self.places[index].severity == ERROR else TEXT

    def draw(self, screen: CellScreen) -> None:
        super().draw(screen)
        clear_sidebar(screen, f"{self.index + 1} of {len(self.places)}")
        place, where = self.places[self.index], []
        if place.board is not None:
            board = self.editor.draft.look_at(place.board)
            where = [board.title, *([] if place.stat is None else [name_of(board, place.stat)])]
        lines = [(line, LABEL) for line in wrapped("\n".join([*where, place.place, ""]), ROOM - 1)]
        lines += [(line, SIDEBAR) for line in wrapped(f"{place.message}\n\nEnter goes there.", ROOM - 1)]
        for row, (line, colour) in enumerate(lines, start=2):
            screen.write(LEFT, row, line, colour)


def check(editor: Editor) -> None:
    findings = sorted(check_world(editor.draft.world()), key=lambda finding: finding.severity != ERROR)
    errors = sum(finding.severity == ERROR for finding in findings)
    if findings:
        editor.app.push(Places(editor, f"Errors: {errors}, warnings: {len(findings) - errors}", findings))
    else:
        editor.app.say("The check found nothing wrong.")


def _hits(draft: Draft, sought: str) -> Iterator[Finding]:
    pattern = re.compile(re.escape(sought), re.IGNORECASE)
    for number in range(len(draft.boards)):
        for index, stat in enumerate(draft.look_at(number).stats):
            if stat.program and pattern.search(text := to_text(stat.program)):
                for row, line in enumerate(text.split("\n"), start=1):
                    if pattern.search(line):
                        yield Finding(WARNING, line, number, stat.x, stat.y, index, row)


def search(editor: Editor) -> None:
    def show(sought: str) -> None:
        editor.search_text = sought
        hits = list(islice(_hits(editor.draft, sought), MOST_HITS)) if sought else []
        if not hits:
            raise Refusal("No program has that.")
        count = f"The first {MOST_HITS:,}" if len(hits) == MOST_HITS else len(hits)
        editor.app.push(Places(editor, f"{count} found: {sought}", hits))

    editor.app.push(Prompt("Search all programs for", editor.search_text, show))
