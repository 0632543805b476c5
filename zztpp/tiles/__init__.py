"""The tile engine. It knows no creature: games bring their own elements, stats and sizes."""

from .cells import CellScreen
from .elements import Behaviours, Element, ElementTable
from .generator import BatchedGenerator, Generator
from .grid import Grid
from .packed import PackedBoards
from .stats import Roster, Slot, StatList
from .viewport import Area, Viewport

__all__ = [
    "Area",
    "BatchedGenerator",
    "Behaviours",
    "CellScreen",
    "Element",
    "ElementTable",
    "Generator",
    "Grid",
    "PackedBoards",
    "Roster",
    "Slot",
    "StatList",
    "Viewport",
]
