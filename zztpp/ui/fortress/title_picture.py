"""The mountain on the fortress mode's title screen."""

from __future__ import annotations

from zztpp.fortress.dice import Dice
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.layout import Rect

LETTERS = (
    "█▀▀ █▀█ █▀█ ▀█▀ █▀█ █▀▀ █▀▀ █▀▀",
    "█▀  █ █ █▀▄  █  █▀▄ █▀  ▀▀█ ▀▀█",
    "▀   ▀▀▀ ▀ ▀  ▀  ▀ ▀ ▀▀▀ ▀▀▀ ▀▀▀",
)
GATE = ("╔═══╗", "║ ☼ ║", "║   ║")
CELLS_A_STAR, MEADOW_ROWS, SNOW_HEIGHT = 40, 3, 9
GREEN, GREY, DARK_GREY, BLUE, RED, YELLOW, WHITE, DWARF = 0x02, 0x07, 0x08, 0x09, 0x0C, 0x0E, 0x0F, 0x1E


def draw_title(screen: CellScreen, area: Rect) -> None:
    dice = Dice(7)  # The picture is the same every time.
    middle, base = area.width // 2, area.height - MEADOW_ROWS
    for _ in range(area.width * area.height // CELLS_A_STAR):
        x, y = dice.between(0, area.width - 1), dice.between(0, area.height // 2)
        screen.write(x, y, "·", dice.pick((GREY, DARK_GREY, DARK_GREY, BLUE)))
    for x in area.columns:
        for y in range(base - _skyline(x - middle), base):
            is_lit = x < middle + y % 3
            rock = GREY if is_lit else DARK_GREY
            screen.write(x, y, "▓" if is_lit else "▒", WHITE if y < base - SNOW_HEIGHT else rock)
        for y in range(base, area.height):
            screen.write(x, y, "♠" if dice.chance(0.3) else ",", GREEN)
    for y, line in enumerate(GATE, start=base - len(GATE)):
        screen.write(middle - 2, y, line, YELLOW)
    screen.write(middle - 1, base, "d d", DWARF)
    for y, line in enumerate(LETTERS, start=2):
        screen.write(middle - len(line) // 2, y, line, YELLOW)
    screen.write(middle - 7, 6, " Losing is fun ", RED)


def _skyline(x: int) -> int:
    """Return the height of the mountains, `x` columns from the middle."""
    main_peak = 12 - abs(x) * 2 // 3
    west_peak = 7 - abs(x + 17) // 2
    east_peak = 6 - abs(x - 19) // 2
    return max(main_peak, west_peak, east_peak, 0)
