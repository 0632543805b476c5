"""How the game opens a text window, and waits while the player reads it."""

from __future__ import annotations

from collections.abc import Generator

from zztpp.formats.records import ENCODING
from zztpp.oop.decoding import MOST_LINES
from zztpp.tiles import CellScreen
from zztpp.zzt.state.events import WindowClosed, WindowOpened
from zztpp.zzt.state.game_state import GameState
from zztpp.zzt.state.keyboard import NO_KEY
from zztpp.zzt.state.moments import Moment, Waiting
from zztpp.zzt.state.window_text import link_of

from .text_window import TextWindow

END_OF_FILE = b"\x1a"


def open_window(game: GameState, window: TextWindow) -> CellScreen:
    """Draw a window. Return the screen as it was, for `close_window`."""
    behind = game.screen.copy()
    game.events.append(WindowOpened(behind))
    window.draw_whole(game.screen)
    return behind


def close_window(game: GameState, behind: CellScreen) -> None:
    shown, layout = game.screen.copy(), game.ruleset.screen.window
    game.screen.paste(behind, layout.covered_columns, layout.covered_rows)
    game.events.append(WindowClosed(shown, game.screen.copy()))


def show_window(
    game: GameState,
    title: str,
    lines: list[str],
    shows_file: bool = False,
    for_program: bool = False,
    line: int = 1,
) -> Generator[Moment, None, str]:
    """Show text until its window is closed. A program's window returns the link that was chosen, if any."""
    window = TextWindow(title, lines, line, shows_file=shows_file, layout=game.ruleset.screen.window)
    behind = open_window(game, window)
    game.window = window
    link = yield from _browse(game, window, for_program)
    game.window = None
    close_window(game, behind)
    return link


def show_document(game: GameState, name: str, title: str) -> Waiting:
    """Show a help file, if there is one of that name."""
    if lines := _read_document(game, name):
        yield from show_window(game, title, lines, shows_file=True)


def _read_document(game: GameState, name: str) -> list[str]:
    data = game.read_document(name if "." in name else f"{name}.HLP")
    lines = data.partition(END_OF_FILE)[0].splitlines()[:MOST_LINES]
    return [line[: game.ruleset.screen.window.longest_line].decode(ENCODING) for line in lines]


def _browse(game: GameState, window: TextWindow, for_program: bool) -> Generator[Moment, None, str]:
    keys, page = game.input, window.layout.page
    link_title = "«Press ENTER to select this»" if for_program else "«Press ENTER for more info»"
    while True:
        # QUIRK(windows_replace_the_input): the key that closes a window is what the rest of the tick sees.
        yield Moment.WINDOW
        changed = False
        if keys.dy:
            changed = window.move(keys.dy)
        elif keys.key in ("pageup", "pagedown"):
            changed = window.move(page if keys.key == "pagedown" else -page)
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
            keys.read(NO_KEY)
        if changed:
            window.draw(game.screen, link_title if window.current.startswith("!") else None)
        if keys.shift:
            return ""
