"""The text window: how it looks, and how the game waits on one."""

from __future__ import annotations

from collections.abc import Generator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from zztpp.formats.records import ENCODING
from zztpp.tiles import CellScreen
from zztpp.zzt.state.events import WindowClosed, WindowOpened
from zztpp.zzt.state.moments import Moment, Waiting

if TYPE_CHECKING:
    from zztpp.zzt.game import Game

LEFT, TOP, BOTTOM = 5, 3, 21
INNER_LEFT, INNER_WIDTH = 7, 45
COVERED_COLUMNS, COVERED_ROWS = range(LEFT, 55), range(TOP, BOTTOM + 1)
CURRENT_ROW, LINES_EACH_WAY = 13, 7
PAGE = 14
LINE_ROOM, LINK_ROOM, MOST_LINES = 50, 20, 1024
VISIBLE_WIDTH = 42
"""Longer lines run over the frame."""
FRAME, TEXT, HEADING, MARKER, ARROW, ADVICE = 0x0F, 0x1E, 0x1F, 0x1C, 0x1D, 0x1A

TOP_EDGE = "╞╤" + "═" * INNER_WIDTH + "╤╡"
DIVIDER = " ╞" + "═" * INNER_WIDTH + "╡ "
SIDES = " │" + " " * INNER_WIDTH + "│ "
BOTTOM_EDGE = "╞╧" + "═" * INNER_WIDTH + "╧╡"


def draw_frame(screen: CellScreen, top: int = TOP, bottom: int = BOTTOM) -> None:
    for row in range(top + 1, bottom):
        screen.write(LEFT, row, SIDES, FRAME)
    screen.write(LEFT, top, TOP_EDGE, FRAME)
    screen.write(LEFT, bottom, BOTTOM_EDGE, FRAME)


def link_of(line: str) -> str:
    """The message or file that a `!` line leads to."""
    return line[1 : 1 + LINK_ROOM].partition(";")[0]


def document_lines(data: bytes) -> list[str]:
    """The lines of a help file. Ctrl-Z ends it."""
    lines = data.partition(b"\x1a")[0].splitlines()[:MOST_LINES]
    return [line[:LINE_ROOM].decode(ENCODING) for line in lines]


@dataclass
class TextWindow:
    title: str
    lines: list[str]
    line: int = 1
    """The current line, counting from 1."""
    shows_file: bool = False

    @property
    def current(self) -> str:
        return self.lines[self.line - 1]

    def move(self, lines: int) -> bool:
        """Whether the current line changed."""
        before, self.line = self.line, max(1, min(self.line + lines, len(self.lines)))
        return self.line != before

    def jump_to(self, link: str) -> bool:
        """Make the `:` line that a link names current, if there is one."""
        wanted = f":{link}"[:LINK_ROOM].upper()
        for number, line in enumerate(self.lines, start=1):
            if line.upper().startswith(wanted):
                self.line = number
                return True
        return False

    def draw_whole(self, screen: CellScreen) -> None:
        draw_frame(screen)
        screen.write(LEFT, TOP + 2, DIVIDER, FRAME)
        self.draw(screen)

    def draw(self, screen: CellScreen, title: str | None = None) -> None:
        title = self.title if title is None else title
        for row in range(CURRENT_ROW - LINES_EACH_WAY, CURRENT_ROW + LINES_EACH_WAY + 1):
            self._draw_row(screen, row)
        screen.write(INNER_LEFT, TOP + 1, " " * INNER_WIDTH, TEXT)
        screen.write(LEFT + (LINE_ROOM - len(title)) // 2, TOP + 1, title, TEXT)

    def _draw_row(self, screen: CellScreen, row: int) -> None:
        number = self.line + row - CURRENT_ROW
        screen.write(INNER_LEFT, row, " " * INNER_WIDTH, TEXT)
        if row == CURRENT_ROW:
            screen.write(INNER_LEFT, row, "»" + " " * (INNER_WIDTH - 2) + "«", MARKER)
        if 1 <= number <= len(self.lines):
            _draw_line(screen, row, self.lines[number - 1])
        elif number in (0, len(self.lines) + 1):
            screen.write(INNER_LEFT, row, "    •" * (INNER_WIDTH // 5), TEXT)
        elif self.shows_file and number == -4:
            screen.write(10, row, "Use            to view text.", ADVICE)
            screen.write(14, row, "↑ ↓, Enter", HEADING)


def _draw_line(screen: CellScreen, row: int, line: str) -> None:
    # QUIRK(long_lines_stain_the_board): nothing is clipped, and closing puts back only the frame's area.
    caption = line[line.find(";") + 1 :]
    if line.startswith("$"):
        screen.write(LEFT + (LINE_ROOM - len(line)) // 2, row, line[1:], HEADING)
    elif line.startswith("!"):
        screen.write(11, row, "►", ARROW)
        screen.write(14, row, caption, HEADING)
    elif line.startswith(":"):
        screen.write(9, row, caption, HEADING)
    else:
        screen.write(9, row, line, TEXT)


def open_window(game: Game, window: TextWindow) -> CellScreen:
    """Returns the screen as it was, for `close_window`."""
    behind = game.screen.copy()
    game.events.append(WindowOpened(behind))
    window.draw_whole(game.screen)
    return behind


def close_window(game: Game, behind: CellScreen) -> None:
    shown = game.screen.copy()
    game.screen.paste(behind, COVERED_COLUMNS, COVERED_ROWS)
    game.events.append(WindowClosed(shown, game.screen.copy()))


def show_window(game: Game, window: TextWindow, for_program: bool = False) -> Generator[Moment, None, str]:
    """Wait until the window is closed. A program's window returns the link that was chosen, if any."""
    behind = open_window(game, window)
    game.window = window
    link = yield from _browse(game, window, for_program)
    game.window = None
    close_window(game, behind)
    return link


def show_document(game: Game, name: str, title: str) -> Waiting:
    if lines := _read_document(game, name):
        yield from show_window(game, TextWindow(title, lines, shows_file=True))


def _read_document(game: Game, name: str) -> list[str]:
    return document_lines(game.read_document(name if "." in name else f"{name}.HLP"))


def _browse(game: Game, window: TextWindow, for_program: bool) -> Generator[Moment, None, str]:
    keys = game.input
    link_title = "«Press ENTER to select this»" if for_program else "«Press ENTER for more info»"
    while True:
        # QUIRK(windows_replace_the_input): the key that closes a window is what the rest of the tick sees.
        yield Moment.WINDOW
        changed = False
        if keys.dy:
            changed = window.move(keys.dy)
        elif keys.key in ("pageup", "pagedown"):
            changed = window.move(PAGE if keys.key == "pagedown" else -PAGE)
        elif keys.key == "escape":
            keys.key = ""
            return ""
        elif keys.key == "enter" or keys.shift:
            if not window.current.startswith("!"):
                return ""
            link = link_of(window.current)
            if link.startswith("-"):
                lines = _read_document(game, link[1:])
                if not lines:
                    return ""
                window.lines, window.line, window.shows_file = lines, 1, True
                window.draw(game.screen)
            elif for_program:
                return link
            elif not window.jump_to(link):
                return ""
            else:
                changed = True
            keys.read(".")
        if changed:
            window.draw(game.screen, link_title if window.current.startswith("!") else None)
        if keys.shift:
            return ""
