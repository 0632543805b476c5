"""Lists of places in the world to jump to. An entry takes as many lines as it needs, so none is cut off."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, chain
from typing import Generic, NamedTuple, TypeVar

from zztpp.editor.check import Finding
from zztpp.editor.dialogs.stats import edit_program
from zztpp.editor.model.board_edits import name_of, program_holder
from zztpp.editor.program.state import ProgramEditor
from zztpp.editor.state import Editor
from zztpp.oop.encoding import to_text
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.list_view import FullList, Line, Piece, flowed, text_of
from zztpp.ui.toolkit.styles import DIM, LINK, TEXT

T = TypeVar("T")
INDENT = 4


class Place(NamedTuple):
    """A line of a stat's program, counting from 1."""

    board: int
    stat: int
    line: int


def go_to_place(editor: Editor, place: Place, program: ProgramEditor | None = None) -> None:
    """Open a program at a line. If another `program` is open in the program editor, it is left."""
    draft = editor.draft
    if program:
        if (draft.number, program_holder(draft.board, program.stat_index)) == place[:2]:
            program.script.go_to(place.line - 1)
            return
        leave_dialogs(editor)
    draft.go_to(place.board)
    stat = draft.board.stats[place.stat]
    draft.cursor = editor.clamped(stat.x, stat.y)
    editor.app.push(edit_program(editor, place.stat, place.line))


def go_to_finding(editor: Editor, finding: Finding) -> bool:
    """Put the cursor where a finding is, and return whether that opened a program."""
    if finding.board is not None and finding.stat is not None and finding.line is not None:
        go_to_place(editor, Place(finding.board, finding.stat, finding.line))
        return True
    if finding.board is not None:
        editor.draft.go_to(finding.board)
    if finding.x is not None and finding.y is not None:
        editor.draft.cursor = editor.clamped(finding.x, finding.y)
    return False


def leave_dialogs(editor: Editor) -> None:
    """Close the program editor, and any dialogs under it, which may be about the stat that is being left."""
    app = editor.app
    app.close_above(next(view for view in reversed(app.views) if not view.see_through))


class Entry(NamedTuple, Generic[T]):
    """Some lines of a list, and what they stand for. One that stands for nothing is only read."""

    value: T | None
    lines: Sequence[Line]


class EntryList(FullList, Generic[T]):
    """A list whose cursor moves from entry to entry. It is made again whenever the world has changed."""

    def __init__(self, editor: Editor, program: ProgramEditor | None = None) -> None:
        super().__init__()
        self.editor, self.program = editor, program
        """If the list was opened from the program editor, `program` is that."""
        self.entries: Sequence[Entry[T]] = []
        self._tops = [0]
        self._world_listed: object = None
        self._width = 0

    def make_entries(self) -> Sequence[Entry[T]]:
        raise NotImplementedError

    def _world(self) -> object:
        return tuple(self.editor.draft.boards), tuple(self.editor.draft.header.flags)

    def make_lines(self) -> list[Line]:
        self.editor.draft.store()
        self._world_listed, self._width = self._world(), self.body.width - 1
        self.entries = self.make_entries() or [self.remark("Nothing.")]
        self._tops = [0, *accumulate(len(entry.lines) for entry in self.entries)]
        return list(chain.from_iterable(entry.lines for entry in self.entries))

    def refresh(self) -> None:
        chosen = self.chosen
        super().refresh()
        self.go_to_entry(chosen)

    def settle(self) -> None:
        if self.app.top is self and self._world() != self._world_listed:
            self.refresh()

    @property
    def chosen(self) -> int:
        """The number of the entry under the cursor."""
        return bisect_right(self._tops, self.index) - 1

    @property
    def value(self) -> T | None:
        return self.entries[self.chosen].value if self.entries else None

    def go_to_entry(self, number: int) -> None:
        number = max(min(number, len(self.entries) - 1), 0)
        super().go_to(self._tops[number + 1] - 1)
        super().go_to(self._tops[number])

    def go_to(self, index: int, link: int = 0) -> None:
        self.go_to_entry(bisect_right(self._tops, index) - 1)

    def move(self, lines: int) -> None:
        before = self.chosen
        self.go_to(self.index + lines)
        if self.chosen == before and lines > 0:
            self.go_to_entry(before + 1)

    def clicked(self, on_link: bool) -> None:
        self.key("enter")

    def wrapped(self, *pieces: Piece, first_indent: int = 0) -> list[Line]:
        start = [Piece(" " * first_indent)] if first_indent else []
        line = [*start, *pieces]
        return [line] if len(text_of(line)) <= self._width else flowed(line, self._width, INDENT)

    def remark(self, text: str, colour: int = DIM) -> Entry[T]:
        return Entry(None, self.wrapped(Piece(text, colour)))

    def heading_of(self, place: Place) -> list[Piece]:
        board = self.editor.draft.board_at(place.board)
        stat = board.stats[place.stat]
        where = f"{name_of(board, place.stat)[:24].rstrip()} at {stat.x},{stat.y}, line {place.line}"
        return [Piece(f"{place.board} {board.title[:30].strip()}: {where}", LINK)]

    def row_at(self, place: Place) -> str:
        program = self.editor.draft.board_at(place.board).stats[place.stat].program
        return to_text(program.split(b"\r", place.line)[place.line - 1])

    def go_there(self, place: Place) -> None:
        """The list stays open under a program that it leads to, so that the next place is one key away."""
        if self.program:
            # This closes the list, and any list that led to it.
            while isinstance(self.app.top, EntryList):
                self.app.top.close()
        go_to_place(self.editor, place, self.program)


class PlaceList(EntryList[Place]):
    """Lines of programs, each under the name of its object."""

    keymap: Keymap[PlaceList] = Keymap(FullList.keymap)
    keymap.add("enter", "Go there", lambda view: view.choose())

    def choose(self) -> None:
        if self.value:
            self.go_there(self.value)

    def pieces_of(self, row: str) -> list[Piece]:
        """Colour a program's line."""
        return [Piece(row, TEXT)]

    def entry(self, place: Place, *remarks: Piece) -> Entry[Place]:
        row = self.wrapped(*self.pieces_of(self.row_at(place)), first_indent=INDENT)
        return Entry(place, [*self.wrapped(*self.heading_of(place), *remarks), *row])
