"""A program's text as the player will see it, and its music as the player will hear it."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.formats.records import ENCODING, HEIGHT, WIDTH
from zztpp.oop.program import Program
from zztpp.oop.reader import Role
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.app import Refusal
from zztpp.ui.toolkit.dialogs import Menu
from zztpp.ui.toolkit.layout import ZZT_SCREEN, Rect
from zztpp.ui.toolkit.styles import Frame, PageStyle
from zztpp.zzt.classic.language import outline
from zztpp.zzt.display.text_window import LINE_ROOM, TextWindow
from zztpp.zzt.programs.running import OBJECT_TITLE, SCROLL_TITLE
from zztpp.zzt.sound.music import REST, tune
from zztpp.zzt.state.window_text import link_of

FLASH_COLOURS, FLASHES_PER_SECOND = range(9, 16), 9


def speech_at(program: bytes, row: int) -> list[str]:
    """Return the text that a program shows from the label above `row` until it stops, if no #if is true."""
    lines = outline(program)
    starts = (n for n in range(row, 0, -1) if lines[n].words(Role.LABEL) or lines[n - 1].leaves)
    start = next(starts, 0)
    end = -1 if program.endswith(b"\r") else None
    said: list[str] = []
    for line in lines[start:end]:
        if line.tokens:
            said += line.words(Role.TEXT)
        elif said:
            said.append("")  # A blank line counts only after some text.
        if line.leaves or (said and line.words(Role.DIRECTION)):
            break
    return said


class _GameWindowStyle(PageStyle):
    """The game draws its window in one place on a screen of any size, so clicks must find it there."""

    def outline(self, area: Rect, length: int) -> Rect:
        return Frame.within(ZZT_SCREEN).outside


class Preview(Menu):
    """A program's text in the game's own window. Choosing a link shows the text at its label."""

    style = _GameWindowStyle()
    types_ahead = False

    def __init__(self, program: bytes, row: int, is_scroll: bool) -> None:
        if not (said := speech_at(program, row)):
            raise Refusal("This part of the program says nothing.")
        super().__init__("", [line[:LINE_ROOM] for line in said])
        name = program.partition(b"\r")[0][1:].decode(ENCODING) if program.startswith(b"@") else ""
        self.title = name[:LINE_ROOM] or (SCROLL_TITLE if is_scroll else OBJECT_TITLE)
        self.program, self.is_scroll = program, is_scroll

    def choose(self) -> None:
        self.close()
        line = self.labels[self.index]
        label = link_of(line).encode(ENCODING).upper().decode(ENCODING)
        place = Program(self.program).find_label(label) if line.startswith("!") else None
        if place is not None:
            self.app.push(Preview(self.program, self.program.count(b"\r", 0, place + 1), self.is_scroll))

    def draw(self, screen: CellScreen) -> None:
        screen.fill(range(screen.width), range(screen.height), 0)
        screen.write(1, 0, "Preview. Enter follows a link, and Esc goes back.", 0x07)
        if len(self.labels) > 1:
            TextWindow(self.title, self.labels, self.index + 1).draw_whole(screen)
        else:
            # As in the game, a single line flashes at the foot of the board, and its markup shows.
            line = self.labels[self.index]
            colour = FLASH_COLOURS[int(self.app.now * FLASHES_PER_SECOND) % len(FLASH_COLOURS)]
            screen.write((WIDTH - len(line)) // 2, HEIGHT - 1, f" {line} ", colour)


def tunes_in(program: bytes, with_gaps: bool = False) -> Iterator[tuple[int, bytes]]:
    """Yield each note of each #play line, with the row that it is on."""
    for row, line in enumerate(outline(program)):
        for music in line.words(Role.MUSIC):
            notes = tune(music.encode(ENCODING))
            pairs = list(zip(notes[::2], notes[1::2], strict=False))
            # One note at a time, so that the gaps cannot overflow the speaker's queue.
            for code, length in pairs:
                yield row, bytes([code, length - 1, REST, 1] if with_gaps and length > 1 else [code, length])
