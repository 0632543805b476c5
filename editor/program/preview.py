"""A program's text as the player will see it, and its music as the player will hear it."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.editor.model.games import USUAL_GAME, GameFacts
from zztpp.formats.records import ENCODING
from zztpp.oop.outline import outline
from zztpp.oop.program import Program
from zztpp.oop.reader import Role
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.app import Mouse, Refusal
from zztpp.ui.toolkit.dialogs import Menu
from zztpp.ui.toolkit.layout import Rect
from zztpp.ui.toolkit.styles import PageStyle
from zztpp.zzt.display.text_window import TextWindow
from zztpp.zzt.programs.running import OBJECT_TITLE, SCROLL_TITLE
from zztpp.zzt.sound.music import REST, tune
from zztpp.zzt.state.screen_layout import WindowLayout
from zztpp.zzt.state.window_text import link_of

FLASH_COLOURS, FLASHES_PER_SECOND = range(9, 16), 9


def speech_at(game: GameFacts, program: bytes, row: int) -> list[str]:
    """Return the text that a program shows from the label above `row` until it stops, if no #if is true."""
    lines = outline(program, game.language.dialect)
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

    def __init__(self, window: WindowLayout) -> None:
        self._window = window

    def outline(self, area: Rect, length: int) -> Rect:
        window = self._window
        return Rect(window.left, window.top, len(window.covered_columns) - 1, len(window.covered_rows))


class Preview(Menu):
    """A program's text in the game's own window. Choosing a link shows the text at its label."""

    types_ahead = see_through = False

    def __init__(self, game: GameFacts, program: bytes, row: int, is_scroll: bool) -> None:
        if not (said := speech_at(game, program, row)):
            raise Refusal("This part of the program says nothing.")
        super().__init__("", [line[: game.window.longest_line] for line in said])
        name = program.partition(b"\r")[0][1:].decode(ENCODING) if program.startswith(b"@") else ""
        self.title = name[: game.window.longest_line] or (SCROLL_TITLE if is_scroll else OBJECT_TITLE)
        self.game, self.program, self.is_scroll = game, program, is_scroll
        self.style = _GameWindowStyle(game.window)

    def choose(self) -> None:
        self.close()
        line = self.labels[self.index]
        label = link_of(line).encode(ENCODING).upper().decode(ENCODING)
        place = Program(self.program).find_label(label) if line.startswith("!") else None
        if place is not None:
            row = self.program.count(b"\r", 0, place + 1)
            linked = Preview(self.game, self.program, row, self.is_scroll)
            linked.looks = self.looks
            self.app.push(linked)

    def draw(self, screen: CellScreen) -> None:
        own = CellScreen(self.game.ruleset.screen.width, self.game.ruleset.screen.height)
        if not self._is_message:
            TextWindow(self.title, self.labels, self.index + 1, layout=self.game.window).draw_whole(own)
        else:
            self._draw_message(own)
        self.app.show_game(screen, own, wide=self.game.tile_width > 1)
        screen.write(1, 0, "Preview. Enter follows a link, and Esc goes back.", 0x07)

    def row_to_show(self) -> int:
        return self.area.height - 1 if self._is_message else 0

    @property
    def _is_message(self) -> bool:
        return len(self.labels) <= self.game.ruleset.message_lines

    def mouse(self, mouse: Mouse) -> None:
        super().mouse(mouse._replace(column=mouse.column // self.game.tile_width))

    def _draw_message(self, screen: CellScreen) -> None:
        """As in the game, a short text flashes at the foot of the view, and its markup shows."""
        colour = FLASH_COLOURS[int(self.app.now * FLASHES_PER_SECOND) % len(FLASH_COLOURS)]
        for row, line in enumerate(self.labels, start=screen.height - len(self.labels)):
            screen.write(self.game.message_column(len(line)), row, f" {line} ", colour)


def tunes_in(program: bytes, with_gaps: bool = False) -> Iterator[tuple[int, bytes]]:
    """Yield each note of each #play line, with the row that it is on."""
    for row, line in enumerate(outline(program, USUAL_GAME.language.dialect)):
        for music in line.words(Role.MUSIC):
            notes = tune(music.encode(ENCODING))
            pairs = list(zip(notes[::2], notes[1::2], strict=False))
            # One note at a time, so that the gaps cannot overflow the speaker's queue.
            for code, length in pairs:
                yield row, bytes([code, length - 1, REST, 1] if with_gaps and length > 1 else [code, length])
