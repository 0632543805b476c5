"""The grid of all 256 colours."""

from __future__ import annotations

from zztpp.editor.character_grid import CharacterGrid
from zztpp.editor.model.brush import BLINK, SHADES
from zztpp.ui.toolkit.font_palette import COLOUR_NAMES
from zztpp.zzt.state.kinds import FOREGROUND


def colour_name(colour: int) -> str:
    background = colour >> 4 & SHADES
    name = COLOUR_NAMES[colour & FOREGROUND] + (f" on {COLOUR_NAMES[background]}" if background else "")
    return name + (", blinks" if colour >= BLINK else "")


class ColourGrid(CharacterGrid):
    """Foregrounds run across and backgrounds down. The right half blinks."""

    def code_at(self, place: int) -> int:
        return place & FOREGROUND | (place & 0x10) << 3 | place >> 5 << 4

    def look(self, code: int) -> tuple[int, int]:
        return (15 if code == self.current else 254), code

    def title(self) -> str:
        return f"{self.current:02X} {colour_name(self.current)}"
