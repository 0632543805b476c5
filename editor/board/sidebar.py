"""The board editor's sidebar: where the cursor is, the counts, the keys and the brush."""

from __future__ import annotations

from zztpp.editor.board.commands import KEYS
from zztpp.editor.canvas import glyph_and_colour
from zztpp.editor.model import colours
from zztpp.editor.model.board_edits import name_of, stat_index_at
from zztpp.editor.state import Editor
from zztpp.formats.board import SIZE_BYTES
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.app import Mouse
from zztpp.ui.toolkit.sidebar import Sidebar
from zztpp.ui.toolkit.styles import FIGURE, LABEL, SIDEBAR

SHOWN_KEYS = "h m l s b i w q f1 f2 f3 f4 space tab f g ctrl+l ctrl+b enter e ctrl+z ctrl+y f5 f6 f7 ctrl+f"
"""The commands that have a button, row by row. The key map has their words."""
BLUEPRINT_KEYS = "f9 f8 " + SHOWN_KEYS.replace(" f6 f7", "")
OVER_LIMIT, BLACK_SWATCH = 0x4F, 0x70
KEYS_ROW, FOREGROUND_ROW, BACKGROUND_ROW, SLOT_ROW, SWITCHES_ROW = 6, 20, 21, 22, 24
BACKBUFFER_SHOWN = 10


class EditorSidebar(Sidebar):
    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self.editor = editor

    @property
    def _swatches_left(self) -> int:
        """Return the column where the rows of colours and of slots begin."""
        return self.left + 2

    def draw(self, screen: CellScreen) -> None:
        editor = self.editor
        name = editor.document.file.name[: self.text_width - 2]
        self.begin(screen, f"{name}*" if editor.draft.unsaved else name)
        self._draw_position()
        self._draw_counts()
        self.row = KEYS_ROW
        if mode := editor.mode:
            self.line(mode.name, LABEL)
            self.line()
            self.keys(mode.keymap.buttons(mode), aligned=True)
        else:
            shown = BLUEPRINT_KEYS if editor.draws_blueprint else SHOWN_KEYS
            self.keys(KEYS.buttons(editor, shown), columns=2, aligned=True)
        self._draw_colours()
        self._draw_slots()
        self.row = SWITCHES_ROW
        self.keys(KEYS.buttons(editor, "d a"), columns=2)

    def _draw_position(self) -> None:
        board, (x, y) = self.editor.board, self.editor.cursor
        index = stat_index_at(board, (x, y))
        name = self.editor.game.elements[board[x, y].element].name if index is None else name_of(board, index)
        if self.editor.draws_blueprint:
            from zztpp.editor.dialogs.blueprints import meaning_at_cursor  # Slow to import.

            name = meaning_at_cursor(self.editor)
        self.line(f"{self.editor.draft.number} {board.title}", LABEL)
        self.line(f"{x},{y}".ljust(6) + name)

    def _draw_counts(self) -> None:
        draft = self.editor.draft
        other_stats = len(draft.board.stats) - 1
        size = max(len(draft.boards[draft.number]) - SIZE_BYTES, 0)
        for label, count, limit in (
            ("Stats", other_stats, draft.game.most_other_stats),
            ("Bytes", size, draft.game.layout.largest_safe_board),
        ):
            self.line(f"{label} {count}/{limit}", OVER_LIMIT if count > limit else FIGURE)

    def _draw_colours(self) -> None:
        colour = self.editor.brush.colour
        self._draw_swatches(FOREGROUND_ROW, "c", colours.FOREGROUND_COUNT, colours.foreground_of(colour))
        self._draw_swatches(BACKGROUND_ROW, "k", colours.BACKGROUND_COUNT, colours.background_of(colour))
        (blink,) = KEYS.buttons(self.editor, "v")
        self.buttons.draw(
            self.screen, self._swatches_left + colours.BACKGROUND_COUNT + 1, BACKGROUND_ROW, *blink
        )

    def _draw_swatches(self, row: int, key: str, count: int, chosen: int) -> None:
        self.buttons.draw(self.screen, self.left, row, key, "")
        for colour in range(count):
            glyph = "◘" if colour == chosen else "█"
            self.screen.write(self._swatches_left + colour, row, glyph, colour or BLACK_SWATCH)

    def _shown_slots(self) -> list[int]:
        """List the patterns, and the part of the backbuffer that holds the chosen slot."""
        brush, patterns = self.editor.brush, self.editor.brush.pattern_count
        start = max(patterns, brush.slot - BACKBUFFER_SHOWN + 1)
        end = min(start + BACKBUFFER_SHOWN, patterns + len(brush.backbuffer))
        return [*range(patterns), *range(start, end)]

    def _draw_slots(self) -> None:
        brush = self.editor.brush
        self.buttons.draw(self.screen, self.left, SLOT_ROW, "p", "")
        for column, slot in enumerate(self._shown_slots(), start=self._swatches_left):
            self.screen.put(column, SLOT_ROW, *glyph_and_colour(brush.game, brush.thing(slot)))
            if slot == brush.slot:
                self.screen.write(column, SLOT_ROW + 1, "▲", SIDEBAR)
            elif slot >= brush.pattern_count:
                self.screen.write(column, SLOT_ROW + 1, "=" if brush.locked else "·", SIDEBAR)

    def click_brush(self, mouse: Mouse) -> None:
        """Give the brush the colour or the slot that was clicked, if one was."""
        brush, slots = self.editor.brush, self._shown_slots()
        index = mouse.column - self._swatches_left
        if mouse.row == FOREGROUND_ROW and 0 <= index < colours.FOREGROUND_COUNT:
            brush.colour = colours.with_foreground(brush.colour, index)
        elif mouse.row == BACKGROUND_ROW and 0 <= index < colours.BACKGROUND_COUNT:
            brush.colour = colours.with_background(brush.colour, index)
        elif mouse.row in (SLOT_ROW, SLOT_ROW + 1) and 0 <= index < len(slots):
            brush.slot = slots[index]
