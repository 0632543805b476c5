"""The panel that lists what the world check finds. It is brought up to date between key presses."""

from __future__ import annotations

import gc
from collections.abc import Iterator
from functools import lru_cache, partial

from zztpp.editor.board.panels.panel import Panel
from zztpp.editor.check import ERROR, WARNING, Finding
from zztpp.editor.check.live import check_in_steps
from zztpp.editor.dialogs.findings import show_findings
from zztpp.editor.dialogs.search.places import go_to_finding
from zztpp.editor.model.draft import Version
from zztpp.editor.state import Editor
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.dialogs import wrapped
from zztpp.ui.toolkit.styles import BAD, DIALOG_TEXT, DIM, GOOD

MOST_LISTED = 60
"""The check's own list has the rest."""


@lru_cache(maxsize=8 * MOST_LISTED)
def _lines_of(text: str, width: int) -> list[str]:
    first, *rest = wrapped(text, width - 1)
    return [first, *(f" {line}" for line in rest)]


class FindingsPanel(Panel):
    """The findings of the current board come first, and then the errors of the others."""

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.findings: list[Finding] = []
        self.checked: Version | None = None
        """The findings are those of this version."""
        self._listed_for: object = None
        self._lines: list[tuple[str, Finding]] = []

    def check(self) -> Iterator[None]:
        """Check the world, a little at each step."""
        # The check builds large caches. Unless they are frozen, keys wait while the collector searches them.
        for _ in self._check():
            if not self.checked:
                gc.freeze()
            yield
        yield
        gc.collect()
        gc.freeze()

    def _check(self) -> Iterator[None]:
        editor, version = self.editor, self.editor.draft.version
        if editor.draws_blueprint:
            from zztpp.editor.dialogs.blueprints import mistakes_of  # Slow to import.

            self.findings = [Finding(WARNING, mistake) for mistake in mistakes_of(editor)]
        else:
            source = editor.document.source
            self.findings = yield from check_in_steps(editor.draft, source.folder, is_save=source.is_save)
        self.checked, self._listed_for = version, None

    def _relist(self) -> None:
        here = self.editor.draft.number
        ordered = sorted(self.findings, key=lambda found: (found.board != here, found.severity != ERROR))
        self._lines = []
        for found in ordered[:MOST_LISTED]:
            place = found.place.removeprefix(f"board {here} ") if found.board == here else found.place
            text = found.message if found.board is None else f"{place}: {found.message}"
            self._lines += [(line, found) for line in _lines_of(text, self.text_width)]

    def draw_lines(self, screen: CellScreen) -> None:
        editor, here = self.editor, self.editor.draft.number
        if self._listed_for != (listed_for := (here, self.text_width)):
            self._listed_for = listed_for
            self._relist()
        count = sum(found.board == here for found in self.findings)
        title = f"Findings: {len(self.findings)}" if self.checked else "Checking"
        title += f" ({count} here)" if count else ""
        advice = "" if editor.draws_blueprint else "F7 lists"
        for row, number in self.begin(screen, title, advice, len(self._lines)):
            line, found = self._lines[number]
            colour = BAD if found.severity == ERROR else DIALOG_TEXT if found.board in (here, None) else DIM
            screen.write(1, row, line, colour)
            self.on_click(row, partial(self._go_to, found))
        if self.checked and not self.findings:
            screen.write(1, 1, "The check finds nothing wrong.", GOOD)
        if advice:
            self.on_click(0, partial(show_findings, editor))

    def _go_to(self, found: Finding) -> None:
        # An old finding may name a board or a stat that is gone.
        if self.checked is self.editor.draft.version:
            go_to_finding(self.editor, found)
