"""The brush, which is what drawing puts down: a colour, and a pattern or a thing that was picked up."""

from __future__ import annotations

from zztpp.editor.model.board_edits import Thing, is_text
from zztpp.editor.model.colours import (
    BACKGROUND_COUNT,
    background_of,
    foreground_of,
    with_background,
    with_foreground,
)
from zztpp.formats import Tile
from zztpp.zzt.state.kinds import Kind

PATTERNS = Kind.SOLID, Kind.NORMAL, Kind.BREAKABLE, Kind.WATER, Kind.EMPTY, Kind.LINE
EMPTY_SLOT = PATTERNS.index(Kind.EMPTY)
USUAL_SLOTS, MOST_SLOTS = 10, 1024
YELLOW = 0x0E
WHITE_SHADE = 7
NOTHING = Thing(Tile())


def text_element(colour: int) -> int:
    """Return the text element for a colour.

    Text is white on one of seven dark shades. The shade is the background's, or the foreground's if the
    background is black.
    """
    dark_foreground = foreground_of(colour) % BACKGROUND_COUNT
    shade = background_of(colour) or dark_foreground or WHITE_SHADE
    return Kind.BLUE_TEXT + shade - 1


def recoloured(tile: Tile, colour: int) -> Tile:
    """Return a tile in another colour. A text tile keeps its character, which is stored as its colour."""
    return Tile(text_element(colour), tile.colour) if is_text(tile.element) else Tile(tile.element, colour)


class Brush:
    """A colour and a row of slots: first the patterns, then the backbuffer of things that were picked up."""

    def __init__(self) -> None:
        self.colour = YELLOW
        self.default_colours = True
        self.slot = 0
        """The chosen slot. Slots are counted through the patterns and on into the backbuffer."""
        self.backbuffer = [NOTHING] * USUAL_SLOTS
        self.locked = False
        self.acquiring = self.growing = False

    @property
    def in_backbuffer(self) -> bool:
        return self.slot >= len(PATTERNS)

    def step(self, by: int) -> None:
        """Choose a later or an earlier slot."""
        self.slot = (self.slot + by) % (len(PATTERNS) + len(self.backbuffer))

    def step_within(self, by: int) -> None:
        """Choose a later or an earlier slot, but stay among the patterns or in the backbuffer."""
        first, count = (len(PATTERNS), len(self.backbuffer)) if self.in_backbuffer else (0, len(PATTERNS))
        self.slot = first + (self.slot - first + by) % count

    def choose(self, slot: int) -> None:
        if slot < len(PATTERNS) + len(self.backbuffer):
            self.slot = slot

    def thing(self, slot: int | None = None) -> Thing:
        """Return what a slot draws. By default it is the chosen slot."""
        slot = self.slot if slot is None else slot
        if slot < len(PATTERNS):
            return NOTHING if slot == EMPTY_SLOT else Thing(Tile(PATTERNS[slot], self.colour))
        thing = self.backbuffer[slot - len(PATTERNS)]
        return thing if self.default_colours else thing._replace(tile=recoloured(thing.tile, self.colour))

    def ramp(self) -> list[Thing]:
        """List the things that gradients and random fills are made of."""
        if self.in_backbuffer:
            return [self.thing(len(PATTERNS) + index) for index in range(len(self.backbuffer))]
        shades = [self.thing(slot) for slot in range(EMPTY_SLOT)]
        return [*shades, Thing(Tile(Kind.SOLID, background_of(self.colour)))]

    def push(self, thing: Thing, grow: bool = False) -> None:
        """Put a thing first in the backbuffer, unless that is locked. The last drops out, unless it grows."""
        if not self.locked:
            room = min(len(self.backbuffer) + 1, MOST_SLOTS) if grow else len(self.backbuffer)
            self.backbuffer = [thing, *self.backbuffer][:room]

    def pick_up(self, thing: Thing) -> None:
        """Push a thing and choose it. In a locked backbuffer it replaces the chosen slot instead."""
        if not self.locked:
            self.push(thing)
            self.slot = len(PATTERNS)
        elif self.in_backbuffer:
            self.backbuffer[self.slot - len(PATTERNS)] = thing

    def resize(self, by: int) -> None:
        size = max(1, min(len(self.backbuffer) + by, MOST_SLOTS))
        self.backbuffer = [*self.backbuffer, NOTHING][:size]
        self.slot = min(self.slot, len(PATTERNS) + len(self.backbuffer) - 1)

    def next_foreground(self) -> None:
        self.colour = with_foreground(self.colour, foreground_of(self.colour) + 1)

    def next_background(self) -> None:
        self.colour = with_background(self.colour, background_of(self.colour) + 1)

    def swap_colours(self) -> None:
        """Swap foreground and background. A bright foreground blinks, so that a second swap restores it."""
        self.colour = (self.colour >> 4) | (foreground_of(self.colour) << 4)
