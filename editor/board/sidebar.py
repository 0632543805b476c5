"""The board editor's sidebar: where the cursor is, the counts, the keys and the brush."""

from __future__ import annotations

from zztpp.editor.board.commands import KEYS
from zztpp.editor.board.panels.board_pane import ARROWS, BoardPane
from zztpp.editor.canvas import glyph_and_colour
from zztpp.editor.model import colours
from zztpp.editor.model.board_edits import name_of, stat_index_at
from zztpp.editor.state import Editor
from zztpp.formats.board import SIZE_BYTES
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.app import Mouse
from zztpp.ui.toolkit.layout import ROWS
from zztpp.ui.toolkit.sidebar import Sidebar
from zztpp.ui.toolkit.styles import CHOSEN, DIM, FIGURE, LABEL, RULE, SIDEBAR, centred

SHOWN_KEYS = "h m l s b i w q f1 f2 f3 f4 space tab f g ctrl+l ctrl+b enter e ctrl+z ctrl+y f5 f6 f7 ctrl+f"
"""The commands that have a button, row by row. The key map has their words."""
BLUEPRINT_KEYS = "f9 f8 " + SHOWN_KEYS.replace(" f6 f7", "")
OVER_LIMIT, BLACK_SWATCH = 0x4F, 0x70
SCROLL_ROW, KEYS_ROW, BRUSH_ROWS = 5, 6, 5
FOREGROUND_ROW, BACKGROUND_ROW, SLOT_ROW, SWITCHES_ROW = 0, 1, 2, 4
"""These count from the first of the brush's rows."""
BACKBUFFER_SHOWN = 10


class EditorSidebar(Sidebar):
    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self.editor = editor
        self._boards_listed: dict[int, int] = {}
        """The board that each row under the brush names."""
        self._dragged_bar: int | None = None

    @property
    def _brush_top(self) -> int:
        return min(self.screen.height, ROWS) - BRUSH_ROWS

    @property
    def _swatches_left(self) -> int:
        """Return the column where the rows of colours and of slots begin."""
        return self.left + 2

    def draw(self, screen: CellScreen, pane: BoardPane) -> None:
        editor = self.editor
        name = editor.document.name[: self.text_width - 2]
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
        self.row = self._brush_top + SWITCHES_ROW
        self.keys(KEYS.buttons(editor, "d a"), columns=2)
        self._draw_boards()
        self._draw_scroll_bars(pane)

    def _draw_boards(self) -> None:
        """List the boards in the rows that a tall window has left. Arrows mark where the exits lead."""
        draft, self._boards_listed = self.editor.draft, {}
        rows = range(ROWS + 1, self.screen.height)
        if not rows:
            return
        self.rule()
        first = centred(draft.number, len(draft.boards), len(rows))
        marks = {
            other: arrow for other, arrow in zip(draft.board.settings.exits, ARROWS, strict=True) if other
        }
        self._boards_listed = dict(zip(rows, range(first, len(draft.boards)), strict=False))
        for number in self._boards_listed.values():
            text = f"{number:>2}{marks.get(number, ' ')}{draft.title(number)}".ljust(self.text_width)
            self.line(text, CHOSEN if number == draft.number else SIDEBAR if number in marks else DIM)

    def _scroll_bars(self, pane: BoardPane) -> dict[int, list[tuple[int, int]]]:
        """Return the cells of a scroll bar for each axis along which the board scrolls."""
        game, bars = self.editor.game, {}
        if game.width > pane.size[0]:
            bars[0] = [(column, SCROLL_ROW) for column in range(self.left, self.left + self.text_width - 1)]
        if pane.scrolls_far:
            bars[1] = [(self.left - 1, row) for row in pane.place.rows]
        return bars

    def _draw_scroll_bars(self, pane: BoardPane) -> None:
        for axis, cells in self._scroll_bars(pane).items():
            size, first = (self.editor.game.width, self.editor.game.height)[axis], pane.first[axis]
            for index, cell in enumerate(cells):
                is_in_view = first <= (index + 0.5) * size / len(cells) < first + pane.size[axis]
                self.screen.write(*cell, ("─│", "■▌")[is_in_view][axis], FIGURE if is_in_view else RULE)

    def drag_scroll_bar(self, mouse: Mouse, pane: BoardPane) -> None:
        """Scroll to where the mouse is along the scroll bar that it holds, if it holds one."""
        axis, bars = self._dragged_bar, self._scroll_bars(pane)
        if axis is not None and axis in bars:
            share = ((mouse.column, mouse.row)[axis] - bars[axis][0][axis]) / (len(bars[axis]) - 1)
            size, first = (self.editor.game.width, self.editor.game.height)[axis], list(pane.first)
            first[axis] = round(share * size) - pane.size[axis] // 2
            pane.scroll_to(*first)

    def end_drag(self) -> None:
        self._dragged_bar = None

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
        colour, top = self.editor.brush.colour, self._brush_top
        self._draw_swatches(
            top + FOREGROUND_ROW, "c", colours.FOREGROUND_COUNT, colours.foreground_of(colour)
        )
        self._draw_swatches(
            top + BACKGROUND_ROW, "k", colours.BACKGROUND_COUNT, colours.background_of(colour)
        )
        (blink,) = KEYS.buttons(self.editor, "v")
        self.buttons.draw(
            self.screen, self._swatches_left + colours.BACKGROUND_COUNT + 1, top + BACKGROUND_ROW, *blink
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
        brush, row = self.editor.brush, self._brush_top + SLOT_ROW
        self.buttons.draw(self.screen, self.left, row, "p", "")
        for column, slot in enumerate(self._shown_slots(), start=self._swatches_left):
            self.screen.put(column, row, *glyph_and_colour(brush.game, brush.thing(slot)))
            if slot == brush.slot:
                self.screen.write(column, row + 1, "▲", SIDEBAR)
            elif slot >= brush.pattern_count:
                self.screen.write(column, row + 1, "=" if brush.locked else "·", SIDEBAR)

    def click(self, mouse: Mouse, pane: BoardPane) -> None:
        """Act on a click that was on no button."""
        bars = self._scroll_bars(pane).items()
        self._dragged_bar = next((axis for axis, cells in bars if (mouse.column, mouse.row) in cells), None)
        if self._dragged_bar is not None:
            self.drag_scroll_bar(mouse, pane)
        elif mouse.row in self._boards_listed:
            self.editor.draft.go_to(self._boards_listed[mouse.row])
        else:
            self._click_brush(mouse._replace(row=mouse.row - self._brush_top))

    def _click_brush(self, mouse: Mouse) -> None:
        """Give the brush the colour or the slot that was clicked, if one was."""
        brush, slots = self.editor.brush, self._shown_slots()
        index = mouse.column - self._swatches_left
        if mouse.row == FOREGROUND_ROW and 0 <= index < colours.FOREGROUND_COUNT:
            brush.colour = colours.with_foreground(brush.colour, index)
        elif mouse.row == BACKGROUND_ROW and 0 <= index < colours.BACKGROUND_COUNT:
            brush.colour = colours.with_background(brush.colour, index)
        elif mouse.row in (SLOT_ROW, SLOT_ROW + 1) and 0 <= index < len(slots):
            brush.slot = slots[index]
