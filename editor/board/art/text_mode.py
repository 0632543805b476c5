"""Typing text on the board."""

from __future__ import annotations

from dataclasses import dataclass, field

from zztpp.editor.artwork.lettering import ALIGNMENTS, lay_out
from zztpp.editor.board.modes import BoardMode
from zztpp.editor.character_grid import CharacterGrid
from zztpp.editor.dialogs.colours import pick_brush_colour
from zztpp.editor.model.board_edits import Spot, Thing, erase
from zztpp.editor.model.brush import NOTHING
from zztpp.editor.state import Editor
from zztpp.formats import Board, Tile
from zztpp.oop.encoding import to_program_text
from zztpp.tiles.cp437 import GLYPHS
from zztpp.ui.toolkit.app import Mouse, Refusal
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.layout import Rect


@dataclass(eq=False)
class Block:
    """What has been typed since the cursor was last moved. It is laid out afresh after each key."""

    beneath: Board
    """The board as it was before."""
    box: Rect
    cursor: Spot
    """Where typing left the cursor."""
    text: str = ""
    elements: list[int] = field(default_factory=list)
    """The element of each character, which gives its colour."""


class TextMode(BoardMode):
    """Typing puts text tiles on the board at once, so this mode has nothing to apply.

    Lines start in the column where typing began, and wrap at the board's edge. If it began in a selection,
    they fill the rectangle around that.
    """

    name = "Type text"
    takes_text = True

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self._last_picked = GLYPHS.index("▀")
        self._alignment = next(iter(ALIGNMENTS))
        box = None
        if editor.cursor in editor.selection:
            columns, rows = zip(*editor.selection, strict=True)
            editor.draft.cursor = left, top = min(columns), min(rows)
            box = Rect(left, top, max(columns) + 1 - left, max(rows) + 1 - top)
            editor.select(set())
        self._begin(box)

    def _begin(self, box: Rect | None = None) -> None:
        board, (x, y) = self.editor.board, self.editor.cursor
        self._block = Block(
            board.copy(), box or Rect(x, y, board.width + 1 - x, board.height + 1 - y), (x, y)
        )

    @property
    def block(self) -> Block:
        if self._block.cursor != self.editor.cursor:
            self._begin()
        return self._block

    def key(self, key: str) -> bool:
        if len(key) != 1:
            return super().key(key)
        self._type(key if key in GLYPHS else to_program_text(key))
        return True

    def mouse(self, mouse: Mouse, spot: Spot) -> None:
        if mouse.action == "press":
            self.editor.draft.cursor = spot

    def _type(self, text: str) -> None:
        block, element = self.block, self.editor.game.text_element(self.editor.brush.colour)
        text = text[: (block.box.width + 1) * (block.box.height + 1)]  # More could never fit.
        self._show(block.text + text, block.elements + [element] * len(text))

    def _show(self, text: str, elements: list[int]) -> None:
        """Put the block's text on the board, as far as it fits."""
        editor, block, box = self.editor, self.block, self.block.box
        laid = lay_out(text, (box.left, box.top), box.width, self._alignment)
        if overflows := laid.end[1] >= box.bottom:
            fitting = max((index + 1 for index, (_, y) in laid.spots.items() if y < box.bottom), default=0)
            text = text[: max(fitting, len(block.text))]
            laid = lay_out(text, (box.left, box.top), box.width, self._alignment)
        block.text, block.elements = text, elements[: len(text)]
        editor.draft.board, editor.undo_group = block.beneath.copy(), block
        tiles = {spot: Tile(elements[index], GLYPHS.index(text[index])) for index, spot in laid.spots.items()}
        editor.put({spot: Thing(tile) for spot, tile in tiles.items()})
        editor.draft.cursor = block.cursor = editor.clamped(*laid.end)
        if overflows:
            raise Refusal("There is no room for more text here.")

    def _backspace(self) -> None:
        """Take back the last character, and uncover what it hid. With none left, erase the tile before."""
        if self.block.text:
            self._show(self.block.text[:-1], self.block.elements)
        elif (x := self.editor.cursor[0]) > 1:
            self.editor.draft.cursor = x - 1, self.editor.cursor[1]
            erase(self.editor.board, [self.editor.cursor])
            self._begin()

    def _delete(self) -> None:
        self.editor.put({self.editor.cursor: NOTHING})
        self._begin()

    def _align(self) -> None:
        names = list(ALIGNMENTS)
        self._alignment = names[(names.index(self._alignment) + 1) % len(names)]
        self._type("")

    def _pick_character(self) -> None:
        def picked(code: int) -> None:
            self._last_picked = code
            self._type(GLYPHS[code])

        self.editor.app.push(CharacterGrid(self._last_picked, picked))

    keymap: Keymap[TextMode] = Keymap()
    keymap.add("enter shift+enter", "New line", lambda mode: mode._type("\n"))
    keymap.add("tab", lambda mode: f"Align: {mode._alignment}", _align)
    keymap.add("ctrl+a", "Character", _pick_character)
    keymap.add("ctrl+k", "Colour", lambda mode: pick_brush_colour(mode.editor))
    keymap.add(
        "ctrl+v", "Paste text", lambda mode: mode._type(to_program_text(mode.editor.app.clipboard.get()))
    )
    keymap.add("escape f4", "Done", BoardMode.leave)
    keymap.add("backspace", "", _backspace)
    keymap.add("delete", "", _delete)
