"""An element's facts and rules, and the table of all the elements that a game has."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from zztpp import tiles
from zztpp.tiles.arithmetic import BYTE

from .keyboard import Motion
from .kinds import COLOUR_NAMES, WHITE, Kind
from .moments import Waiting
from .stat import Stat

if TYPE_CHECKING:
    from .game_state import GameState


@dataclass(frozen=True, eq=False, repr=False)
class Element(tiles.Element):
    """An element states only the facts and rules in which it differs from a wall."""

    destructible: bool = False
    pushable: bool = False
    seen_in_dark: bool = False
    lends_background: bool = False
    """A stat that is added on it takes its background colour."""
    shots_cross: bool = False
    """Bullets and stars fly over it, though nothing walks on it."""
    stops_pushes: bool = False
    """Though it is walkable, nothing but the player can be pushed onto it."""
    colours_background: bool = False
    """A chosen colour becomes its background, as with a door."""
    score: int = 0
    nameable: bool = True
    """Programs have a word for it."""

    tick: Callable[[GameState, Stat], Waiting | None] | None = None
    """This runs when a stat on it has its turn. If it pauses the game or asks to exit, and does not
    wait, it must also call `stats.end_tick`."""
    touch: Callable[[GameState, int, int, Motion], Waiting | None] | None = None
    """This runs when the player tries to enter its tile. Cancelling the motion stops the player."""
    draw: Callable[[GameState, int, int], int] | None = None
    """This gives its glyph, if that varies."""

    @property
    def word(self) -> str | None:
        """This is what programs call it."""
        return "".join(filter(str.isalpha, self.name)).upper() if self.nameable else None


SLIDERS = Kind.SLIDER_NS, Kind.SLIDER_EW
# The original reads the facts of other ids from unrelated memory. Here they are walls.
UNKNOWN = Element(-1, "Unknown", 32, nameable=False)


def _rest(_game: GameState, _stat: Stat) -> None:
    """This is the turn of a stat whose element has no rule for it."""


class Elements(tiles.ElementTable[Element]):
    """`elements[id]` is a record. What rules ask often is also kept by id, as in `elements.walkable[id]`."""

    def __init__(self, elements: Iterable[Element]) -> None:
        super().__init__(sorted(elements, key=lambda element: element.id), UNKNOWN)
        # Games number these differently, so rules find them here and not in Kind.
        ids = {element.name: element.id for element in self}
        self.bullet, self.star, self.first_text = ids["Bullet"], ids["Star"], ids["Blue text"]
        self.ray_east_west, self.ray_north_south = ids["Ray (EW)"], ids["Ray (NS)"]

        self.records = self.column(lambda element: element)
        self.glyph = self.column(lambda element: element.glyph)
        self.walkable = self.column(lambda element: element.walkable)
        self.open_to_shots = self.column(lambda element: element.walkable or element.shots_cross)
        self.open_to_pushes = self.column(lambda element: element.walkable and not element.stops_pushes)
        self.pushable = self.column(lambda element: element.pushable)
        self.may_give_way = self.column(lambda element: element.pushable or element.id in SLIDERS)
        """A push in some direction might move it."""
        self.destructible = self.column(lambda element: element.destructible)
        self.seen_in_dark = self.column(lambda element: element.seen_in_dark)
        self.lends_background = self.column(lambda element: element.lends_background)
        self.needs_stat = self.column(lambda element: element.cycle is not None)
        self.score = self.column(lambda element: element.score)
        self.tick = self.column(lambda element: element.tick or _rest)
        self.touch = self.column(lambda element: element.touch)
        self.draw = self.column(lambda element: element.draw)
        self.plain_glyph = self.column(lambda element: element.glyph if self._is_plain(element) else 0)
        """A plain element shows this glyph in its tile's colour, and darkness hides it. Others have 0."""

    def _is_plain(self, element: Element) -> bool:
        return Kind.EMPTY < element.id < self.first_text and not element.draw and not element.seen_in_dark

    def text_colour(self, element: int) -> int:
        """Return the colour in which a text element is shown. Its tile's colour byte is its character."""
        background = element - self.first_text + 1
        return WHITE if background == len(COLOUR_NAMES) else (background * 16 + WHITE) & BYTE
