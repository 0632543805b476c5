"""The original's arithmetic, and directions."""

Direction = tuple[int, int]

NORTH, SOUTH, WEST, EAST, IDLE = (0, -1), (0, 1), (-1, 0), (1, 0), (0, 0)
SIDES: tuple[Direction, ...] = (NORTH, SOUTH, WEST, EAST)
"""In the order of a board's exits, which is also the order in which rules look around."""
SIDE_NAMES = "North", "South", "West", "East"

BYTE = 0xFF


def wrap16(value: int) -> int:
    return ((value + 0x8000) & 0xFFFF) - 0x8000


def sign(value: int) -> int:
    return 1 if value > 0 else -1 if value < 0 else 0


def divide(dividend: int, divisor: int) -> int:
    """Division that truncates toward zero."""
    return int(dividend / divisor)
