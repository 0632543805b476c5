"""The board editor's sidebar: where the cursor is, the counts, the keys and the brush."""

from __future__ import annotations

from zztpp.editor.canvas import look_of
from zztpp.editor.model.board_edits import index_at, name_of
from zztpp.editor.model.brush import BLINK, PATTERNS, SHADES
from zztpp.editor.panel import LEFT, ROOM, clear_sidebar
from zztpp.editor.state import Editor
from zztpp.formats.board import LARGEST_SAFE_BOARD, SIZE_BYTES
from zztpp.formats.records import HEIGHT
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.app import Mouse
from zztpp.ui.toolkit.sidebar import Buttons
from zztpp.ui.toolkit.styles import FIGURE, LABEL, SIDEBAR
from zztpp.zzt.classic.elements import ELEMENTS
from zztpp.zzt.classic.ruleset import MOST_OTHER_STATS
from zztpp.zzt.state.kinds import FOREGROUND

MIDDLE = LEFT + 10
OVER_LIMIT = 0x4F
KEYS_ROW, FOREGROUND_ROW, BACKGROUND_ROW, SLOT_ROW = 6, 20, 21, 22
STRIP = LEFT + 2
"""The column where the colours and the slots begin."""
SLOTS_SHOWN = 10
KEYS = {
    "h": "Help",
    "m": "Menu",
    "l": "Load",
    "s": "Save",
    "b": "Boards",
    "i": "Info",
    "w": "World",
    "q": "Quit",
    "f1": "Item",
    "f2": "Beast",
    "f3": "Ground",
    "f4": "Text",
    " ": "Plot",
    "tab": "Draw",
    "f": "Fill",
    "g": "Shade",
    "ctrl+l": "Line",
    "ctrl+b": "Box",
    "enter": "Edit",
    "e": "Code",
    "ctrl+z": "Undo",
    "ctrl+y": "Redo",
    "f5": "Test",
    "f6": "Atlas",
    "f7": "Check",
    "ctrl+f": "Find",
}


class Sidebar:
    def __init__(self, editor: Editor) -> None:
        self.editor, self.buttons = editor, Buttons()

    def draw(self, screen: CellScreen) -> None:
        editor = self.editor
        self.buttons.places.clear()
        clear_sidebar(screen, editor.document.file.name[: ROOM - 2] + ("*" if editor.draft.unsaved else ""))
        self._draw_facts(screen)
        if editor.mode:
            screen.write(LEFT, KEYS_ROW, editor.mode.name, LABEL)
            for row, (key, label) in enumerate(editor.mode.hints().items(), start=KEYS_ROW + 2):
                self.buttons.draw(screen, LEFT, row, key, label, width=3)
        else:
            for index, (key, label) in enumerate(KEYS.items()):
                column, row = (LEFT, MIDDLE)[index % 2], KEYS_ROW + index // 2
                self.buttons.draw(
                    screen, column, row, key, label, key == "tab" and editor.drawing, 3 - (column == LEFT)
                )
        self._draw_brush(screen)

    def _draw_facts(self, screen: CellScreen) -> None:
        draft, board, (x, y) = self.editor.draft, self.editor.board, self.editor.cursor
        index = index_at(board, (x, y))
        name = ELEMENTS[board[x, y].element].name if index is None else name_of(board, index)
        screen.write(LEFT, 1, f"{draft.number} {board.title}", LABEL)
        screen.write(LEFT, 2, f"{x},{y}".ljust(6) + name, SIDEBAR)
        counts = (
            ("Stats", len(board.stats) - 1, MOST_OTHER_STATS),
            ("Bytes", max(len(draft.boards[draft.number]) - SIZE_BYTES, 0), LARGEST_SAFE_BOARD),
        )
        for row, (label, count, limit) in enumerate(counts, start=3):
            screen.write(LEFT, row, f"{label} {count}/{limit}", OVER_LIMIT if count > limit else FIGURE)

    def _slots(self) -> list[int]:
        """The patterns, and the part of the backbuffer that holds the chosen slot."""
        brush, first = self.editor.brush, len(PATTERNS)
        start = max(first, brush.slot - SLOTS_SHOWN + 1)
        return [*range(first), *range(start, min(start + SLOTS_SHOWN, first + len(brush.backbuffer)))]

    def _draw_brush(self, screen: CellScreen) -> None:
        brush, buttons = self.editor.brush, self.buttons
        buttons.draw(screen, LEFT, FOREGROUND_ROW, "c", "")
        buttons.draw(screen, LEFT, BACKGROUND_ROW, "k", "")
        for row, count, chosen in (
            (FOREGROUND_ROW, FOREGROUND + 1, brush.colour & FOREGROUND),
            (BACKGROUND_ROW, SHADES + 1, brush.colour >> 4 & SHADES),
        ):
            for colour in range(count):
                screen.write(STRIP + colour, row, "◘" if colour == chosen else "█", colour or 0x70)
        buttons.draw(screen, STRIP + 9, BACKGROUND_ROW, "v", "Blink", on=brush.colour >= BLINK)
        buttons.draw(screen, LEFT, SLOT_ROW, "p", "")
        for column, slot in enumerate(self._slots(), start=STRIP):
            screen.put(column, SLOT_ROW, *look_of(brush.thing(slot)))
            mark = "▲" if slot == brush.slot else "" if slot < len(PATTERNS) else "=" if brush.locked else "·"
            screen.write(column, SLOT_ROW + 1, mark, SIDEBAR)
        buttons.draw(screen, LEFT, HEIGHT - 1, "d", "Default", on=brush.default_colours)
        buttons.draw(screen, MIDDLE, HEIGHT - 1, "a", "Acquire", on=brush.acquiring)

    def click(self, mouse: Mouse) -> str | None:
        """Return the key of the button that was clicked. A click on a colour or a slot sets the brush."""
        brush, along = self.editor.brush, mouse.column - STRIP
        if key := self.buttons.pressed(mouse):
            return key
        if mouse.row == FOREGROUND_ROW and 0 <= along <= FOREGROUND:
            brush.colour = brush.colour & ~FOREGROUND | along
        elif mouse.row == BACKGROUND_ROW and 0 <= along <= SHADES:
            brush.colour = brush.colour & (BLINK | FOREGROUND) | along << 4
        elif mouse.row in (SLOT_ROW, SLOT_ROW + 1) and 0 <= along < len(self._slots()):
            brush.slot = self._slots()[along]
        return None
