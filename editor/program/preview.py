"""A program's text as the player will see it, and its music as the player will hear it."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.formats.records import ENCODING, HEIGHT, WIDTH
from zztpp.oop.program import Program
from zztpp.oop.reader import Role
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.app import Refusal
from zztpp.ui.toolkit.dialogs import Menu
from zztpp.zzt.classic.language import outline
from zztpp.zzt.display.text_window import LINE_ROOM, TextWindow
from zztpp.zzt.programs.running import OBJECT_TITLE, SCROLL_TITLE
from zztpp.zzt.sound.music import REST, tune
from zztpp.zzt.state.window_text import link_of


def speech_at(program: bytes, row: int) -> list[str]:
    """The lines said from the label above `row` until the program leaves, with no #if taken."""
    lines = outline(program)
    starts = (n for n in range(row, 0, -1) if lines[n].words(Role.LABEL) or lines[n - 1].leaves)
    said: list[str] = []
    for line in lines[next(starts, 0) : -1 if program.endswith(b"\r") else None]:
        said += line.words(Role.TEXT) if line.tokens else [""] * bool(said)
        if line.leaves or (said and line.words(Role.DIRECTION)):
            break
    return said


class Preview(Menu):
    def __init__(self, program: bytes, row: int, is_scroll: bool) -> None:
        if not (said := speech_at(program, row)):
            raise Refusal("This part of the program says nothing.")
        super().__init__("", [line[:LINE_ROOM] for line in said])
        name = program.partition(b"\r")[0][1:].decode(ENCODING) if program.startswith(b"@") else ""
        self.title = name[:LINE_ROOM] or (SCROLL_TITLE if is_scroll else OBJECT_TITLE)
        self.program, self.is_scroll = program, is_scroll

    def choose(self) -> None:
        self.close()
        label = link_of(self.labels[self.index]).encode(ENCODING).upper().decode(ENCODING)
        place = Program(self.program).find_label(label) if self.labels[self.index].startswith("!") else None
        if place is not None:
            self.app.push(Preview(self.program, self.program.count(b"\r", 0, place + 1), self.is_scroll))

    def draw(self, screen: CellScreen) -> None:
        screen.fill(range(screen.width), range(screen.height), 0)
        screen.write(1, 0, "Preview. Enter follows a link, and Esc goes back.", 0x07)
        if len(self.labels) > 1:
            TextWindow(self.title, self.labels, self.index + 1).draw_whole(screen)
        else:
            # One line alone flashes at the foot of the board, marks and all.
            line = self.labels[self.index]
            screen.write((WIDTH - len(line)) // 2, HEIGHT - 1, f" {line} ", 9 + int(self.app.now * 9) % 7)


def tunes_in(program: bytes, with_gaps: bool = False) -> Iterator[tuple[int, bytes]]:
    """The row and the notes of each #play."""
    for row, line in enumerate(outline(program)):
        for music in line.words(Role.MUSIC):
            notes = tune(music.encode(ENCODING))
            pairs = list(zip(notes[::2], notes[1::2], strict=False))
            # One note at a time, so that the gaps cannot overflow the speaker's queue.
            for code, length in pairs:
                yield row, bytes([code, length - 1, REST, 1] if with_gaps and length > 1 else [code, length])
