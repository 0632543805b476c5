"""The grid of all 256 colours."""

from __future__ import annotations

from zztpp.editor.character_grid import ACROSS, CharacterGrid
from zztpp.editor.model.colours import (
    BLINK,
    FOREGROUND_COUNT,
    background_of,
    blinks,
    foreground_of,
    with_background,
)
from zztpp.editor.state import Editor
from zztpp.ui.toolkit.font_palette import COLOUR_NAMES

CURSOR_GLYPH, SWATCH_GLYPH = 15, 254


def colour_name(colour: int) -> str:
    name = COLOUR_NAMES[foreground_of(colour)]
    if background := background_of(colour):
        name += f" on {COLOUR_NAMES[background]}"
    return f"{name}, blinks" if blinks(colour) else name


class ColourGrid(CharacterGrid):
    """A dialog for picking a colour. Foregrounds run across and backgrounds down. The right half blinks."""

    def code_at(self, index: int) -> int:
        background, column = divmod(index, ACROSS)
        in_right_half, foreground = divmod(column, FOREGROUND_COUNT)
        colour = with_background(foreground, background)
        return colour | BLINK if in_right_half else colour

    def cell_for(self, code: int) -> tuple[int, int]:
        return CURSOR_GLYPH if code == self.current else SWATCH_GLYPH, code

    def title(self) -> str:
        return f"{self.current:02X} {colour_name(self.current)}"


def pick_brush_colour(editor: Editor) -> None:
    def set_colour(colour: int) -> None:
        editor.brush.colour = colour

    editor.app.push(ColourGrid(editor.brush.colour, set_colour))
