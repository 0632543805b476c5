"""The preview of a replacement or a rename, from which the author makes the changes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import chain, groupby
from math import inf

from zztpp.editor.dialogs.search.places import Entry, EntryList, Place, leave_dialogs
from zztpp.editor.dialogs.stats import edit_program
from zztpp.editor.program.state import ProgramEditor
from zztpp.editor.search.clashes import clashes
from zztpp.editor.search.edits import Edit, Plan, make_edits
from zztpp.editor.state import Editor
from zztpp.oop.encoding import to_text
from zztpp.ui.toolkit.app import Refusal
from zztpp.ui.toolkit.dialogs import Question
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.list_view import FullList, Piece
from zztpp.ui.toolkit.styles import BAD, DIM, TEXT

REMOVED, ADDED = 0x4F, 0x2F
MOST_WARNINGS = 20
CONTEXT = 100
"""This many characters of a line are shown on each side of a change."""


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


class Preview(EntryList[Edit]):
    """`make_plan` is given the numbers of the boards to change. With no `board`, it is always all of them."""

    board: int | None
    everywhere: bool
    types_ahead = False
    keymap: Keymap[Preview] = Keymap(FullList.keymap)
    keymap.add("enter", "Change them", lambda view: view.confirm())
    keymap.add("space", "Skip one", lambda view: view.toggle_skip())
    keymap.add(
        "b",
        lambda view: "This board" if view.everywhere else "All boards",
        lambda view: view.toggle_boards(),
        when=lambda view: view.board is not None,
    )

    def __init__(
        self,
        editor: Editor,
        title: str,
        make_plan: Callable[[Sequence[int]], Plan],
        board: int | None = None,
        everywhere: bool = True,
        program: ProgramEditor | None = None,
    ) -> None:
        super().__init__(editor, program)
        self.title, self._make_plan, self.board, self.everywhere = title, make_plan, board, everywhere
        self.skipped: set[Edit] = set()
        self.warnings: list[str] = []
        self._clashes: dict[tuple[Edit, ...], list[str]] = {}
        """The warnings about each board's edits. They are slow to find, so that is done between keys."""
        self._unexamined: list[tuple[Edit, ...]] = []
        self._entries: dict[tuple[Edit, bool], Entry[Edit]] = {}
        self.plan = self._planned()

    def _planned(self) -> Plan:
        every_board = range(len(self.editor.draft.boards))
        return self._make_plan(every_board if self.everywhere or self.board is None else [self.board])

    def plan_again(self) -> None:
        self.plan = self._planned()
        self.refresh()

    @property
    def edits(self) -> list[Edit]:
        return [edit for edit in self.plan.edits if edit not in self.skipped]

    def make_entries(self) -> list[Entry[Edit]]:
        edits = self.edits
        by_board = [tuple(group) for _, group in groupby(sorted(edits), lambda edit: edit.board)]
        self._unexamined = [group for group in by_board if group not in self._clashes]
        known = (self._clashes.get(group, []) for group in by_board)
        self.warnings = list(dict.fromkeys(chain(self.plan.warnings, *known)))
        programs, boards = {edit[:2] for edit in edits}, {edit.board for edit in edits}
        where = counted(len(boards), "board") if self.everywhere else f"board {self.board} only"
        self.heading = f"{counted(len(edits), 'change')} in {counted(len(programs), 'program')} on {where}"
        entries = [self.remark(warning, BAD) for warning in self.warnings[:MOST_WARNINGS]]
        if (more := len(self.warnings) - MOST_WARNINGS) > 0:
            entries.append(self.remark(f"And {counted(more, 'more warning')}.", BAD))
        if self.plan.starting_flags is not None:
            entries.append(
                self.remark("It is also changed among the flags that the world starts with.", TEXT)
            )
        for edit in sorted(self.plan.edits):
            if (key := (edit, edit in self.skipped)) not in self._entries:
                self._entries[key] = self._entry(edit)
            entries.append(self._entries[key])
        return entries

    def resized(self) -> None:
        super().resized()
        self._entries.clear()

    def advance(self, now: float) -> float:
        if self._unexamined:
            self._examine_a_board()
        return now if self._unexamined else inf

    def _examine_a_board(self) -> None:
        """After the last board, show the warnings. The cursor stays on its change."""
        edits = self._unexamined.pop()
        self._clashes[edits] = list(clashes(self.editor.draft, edits))
        if not self._unexamined and any(self._clashes.values()):
            edit, first = self.value, self.first
            self.refresh()
            if edit:
                self.first = first
                self.go_to_entry(self._number_of(edit))

    def _number_of(self, edit: Edit) -> int:
        return [entry.value for entry in self.entries].index(edit)

    def _entry(self, edit: Edit) -> Entry[Edit]:
        text = self.editor.draft.board_at(edit.board).stats[edit.holder].program
        before = to_text(text[max(edit.start - CONTEXT, 0) : edit.start].rpartition(b"\r")[2])
        after = to_text(text[edit.end : edit.end + CONTEXT].partition(b"\r")[0])
        old = to_text(text[edit.start : edit.end])
        place = Place(edit.board, edit.holder, text.count(b"\r", 0, edit.start) + 1)
        if edit in self.skipped:
            rows = [[Piece(f"  = {before}{old}{after}", DIM)], [Piece("    is skipped", DIM)]]
        else:
            rows = [
                [Piece(f"  - {before}"), Piece(old, REMOVED), Piece(after)],
                [Piece(f"  + {before}"), Piece(to_text(edit.new), ADDED), Piece(after)],
            ]
        return Entry(edit, [line for row in (self.heading_of(place), *rows) for line in self.wrapped(*row)])

    def toggle_skip(self) -> None:
        if edit := self.value:
            self.skipped ^= {edit}
            self.refresh()
            self.go_to_entry(self._number_of(edit) + 1)

    def clicked(self, on_link: bool) -> None:
        self.toggle_skip()

    def toggle_boards(self) -> None:
        self.everywhere = not self.everywhere
        self.plan_again()

    def confirm(self) -> None:
        if not self.edits and self.plan.starting_flags is None:
            raise Refusal("There is nothing to change.")
        while self._unexamined:
            self._examine_a_board()
        if self.warnings:
            question = (
                f"{self.warnings[0]}\n\nChange them in spite of {counted(len(self.warnings), 'warning')}?"
            )
            self.app.push(Question(question, {"No": None, "Yes": self._change}))
        else:
            self._change()

    def _change(self) -> None:
        editor, edits = self.editor, self.edits
        make_edits(editor.draft, edits)
        if self.plan.starting_flags is not None:
            editor.draft.header.flags = self.plan.starting_flags
        editor.undo_group = None
        editor.draft.commit()
        self.close()
        if self.program:
            # The open editor holds the old text, and its own undo would take back only its part.
            while isinstance(editor.app.top, EntryList):
                editor.app.top.close()
            leave_dialogs(editor)
            view = edit_program(editor, self.program.stat_index, self.program.script.row + 1)
            view.editor.fills_window = self.program.fills_window
            editor.app.push(view)
        editor.app.say(f"Made {counted(len(edits), 'change')}. Ctrl+Z on the board takes them all back.")
