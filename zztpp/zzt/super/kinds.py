"""The ids of Super ZZT's elements."""

from typing import Final


class SuperKind:
    """Only the ids that are new or renumbered are here. The others are as in `Kind`."""

    LAVA: Final = 19
    FLOOR: Final = 47
    WATER_NORTH: Final = 48
    WATER_SOUTH: Final = 49
    WATER_WEST: Final = 50
    WATER_EAST: Final = 51
    ROTON: Final = 59
    DRAGON_PUP: Final = 60
    PAIRER: Final = 61
    SPIDER: Final = 62
    WEB: Final = 63
    STONE: Final = 64
    BULLET: Final = 69
    RAY_EW: Final = 70
    RAY_NS: Final = 71
    STAR: Final = 72
    BLUE_TEXT: Final = 73
    WHITE_TEXT: Final = 79
