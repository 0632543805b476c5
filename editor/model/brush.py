"""What drawing puts down: a colour, and a pattern or a copied thing."""

from __future__ import annotations

from zztpp.editor.model.board_edits import Thing, is_text
from zztpp.formats import Tile
from zztpp.zzt.state.kinds import FOREGROUND, Kind

PATTERNS = Kind.SOLID, Kind.NORMAL, Kind.BREAKABLE, Kind.WATER, Kind.EMPTY, Kind.LINE
EMPTY_SLOT = PATTERNS.index(Kind.EMPTY)
USUAL_SLOTS, MOST_SLOTS = 10, 1024
YELLOW, BLINK, SHADES = 0x0E, 0x80, 7
NOTHING = Thing(Tile())


def text_element(colour: int) -> int:
    """Text is white on one of seven shades: the background's if there is one, or else the foreground's."""
    return Kind.UNUSED + (colour >> 4 & SHADES or colour & SHADES or SHADES)


def recoloured(tile: Tile, colour: int) -> Tile:
    """A text tile keeps its character, which is stored where others have their colour."""
    return Tile(text_element(colour), tile.colour) if is_text(tile.element) else Tile(tile.element, colour)


class Brush:
    def __init__(self) -> None:
        self.colour = YELLOW
        self.default_colours = True
        self.slot = 0
        """Counts through the patterns and on into the backbuffer."""
        self.backbuffer = [NOTHING] * USUAL_SLOTS
        self.locked = False
        self.acquiring = self.growing = False

    @property
    def in_backbuffer(self) -> bool:
        return self.slot >= len(PATTERNS)

    def step(self, by: int) -> None:
        self.slot = (self.slot + by) % (len(PATTERNS) + len(self.backbuffer))

    def step_within(self, by: int) -> None:
        """Round the backbuffer, or round the patterns."""
        first, count = (len(PATTERNS), len(self.backbuffer)) if self.in_backbuffer else (0, len(PATTERNS))
        self.slot = first + (self.slot - first + by) % count

    def choose(self, slot: int) -> None:
        if slot < len(PATTERNS) + len(self.backbuffer):
            self.slot = slot

    def thing(self, slot: int | None = None) -> Thing:
        slot = self.slot if slot is None else slot
        if slot < len(PATTERNS):
            return NOTHING if slot == EMPTY_SLOT else Thing(Tile(PATTERNS[slot], self.colour))
        thing = self.backbuffer[slot - len(PATTERNS)]
        return thing if self.default_colours else thing._replace(tile=recoloured(thing.tile, self.colour))

    def ramp(self) -> list[Thing]:
        """What gradients and random fills are made of."""
        if self.in_backbuffer:
            return [self.thing(len(PATTERNS) + index) for index in range(len(self.backbuffer))]
        shades = [self.thing(slot) for slot in range(EMPTY_SLOT)]
        return [*shades, Thing(Tile(Kind.SOLID, self.colour >> 4 & SHADES))]

    def push(self, thing: Thing, grow: bool = False) -> None:
        if not self.locked:
            room = min(len(self.backbuffer) + grow, MOST_SLOTS)
            self.backbuffer = [thing, *self.backbuffer][:room]

    def pick_up(self, thing: Thing) -> None:
        """Push it and draw with it. In a locked backbuffer it takes the chosen slot instead."""
        if not self.locked:
            self.push(thing)
            self.slot = len(PATTERNS)
        elif self.in_backbuffer:
            self.backbuffer[self.slot - len(PATTERNS)] = thing

    def resize(self, by: int) -> None:
        self.backbuffer = [*self.backbuffer, NOTHING][: max(1, min(len(self.backbuffer) + by, MOST_SLOTS))]
        self.slot = min(self.slot, len(PATTERNS) + len(self.backbuffer) - 1)

    def next_foreground(self) -> None:
        self.colour = self.colour & ~FOREGROUND | self.colour + 1 & FOREGROUND

    def next_background(self) -> None:
        self.colour = self.colour & (BLINK | FOREGROUND) | self.colour + 0x10 & SHADES << 4

    def swap_colours(self) -> None:
        """A bright foreground becomes a blinking background, so that a second swap brings it back."""
        self.colour = self.colour >> 4 | (self.colour & FOREGROUND) << 4
