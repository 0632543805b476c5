"""The brush, which is what drawing puts down: a colour, and a pattern or a thing that was picked up."""

from __future__ import annotations

from zztpp.editor.model.board_edits import Thing
from zztpp.editor.model.colours import background_of, foreground_of, with_background, with_foreground
from zztpp.editor.model.games import GameFacts
from zztpp.formats import Tile
from zztpp.zzt.state.kinds import Kind

USUAL_SLOTS, MOST_SLOTS = 10, 1024
YELLOW = 0x0E
NOTHING = Thing(Tile())


class Brush:
    """A colour and a row of slots: first the patterns, then the backbuffer of things that were picked up."""

    def __init__(self, game: GameFacts) -> None:
        self.game = game
        self.colour = YELLOW
        self.default_colours = True
        self.slot = 0
        """The chosen slot. Slots are counted through the patterns and on into the backbuffer."""
        self.backbuffer = [NOTHING] * USUAL_SLOTS
        self.locked = False
        self.acquiring = self.growing = False

    @property
    def pattern_count(self) -> int:
        return len(self.game.patterns)

    @property
    def empty_slot(self) -> int:
        return self.game.patterns.index(Kind.EMPTY)

    @property
    def in_backbuffer(self) -> bool:
        return self.slot >= self.pattern_count

    def step(self, by: int) -> None:
        """Choose a later or an earlier slot."""
        self.slot = (self.slot + by) % (self.pattern_count + len(self.backbuffer))

    def step_within(self, by: int) -> None:
        """Choose a later or an earlier slot, but stay among the patterns or in the backbuffer."""
        first, count = (
            (self.pattern_count, len(self.backbuffer)) if self.in_backbuffer else (0, self.pattern_count)
        )
        self.slot = first + (self.slot - first + by) % count

    def choose(self, slot: int) -> None:
        if slot < self.pattern_count + len(self.backbuffer):
            self.slot = slot

    def thing(self, slot: int | None = None) -> Thing:
        """Return what a slot draws. By default it is the chosen slot."""
        slot = self.slot if slot is None else slot
        if slot < self.pattern_count:
            return NOTHING if slot == self.empty_slot else Thing(Tile(self.game.patterns[slot], self.colour))
        thing = self.backbuffer[slot - self.pattern_count]
        return (
            thing
            if self.default_colours
            else thing._replace(tile=self.game.recoloured(thing.tile, self.colour))
        )

    def mix(self) -> list[Thing]:
        """List the things that a random fill is made of."""
        if self.in_backbuffer:
            return [self.thing(self.pattern_count + index) for index in range(len(self.backbuffer))]
        return self._shades()

    def ramp(self) -> list[Thing]:
        """List the things that a gradient is made of. Placing an object chooses it, but it is no shade."""
        return self._shades() if self.thing().stat else [thing for thing in self.mix() if not thing.stat]

    def _shades(self) -> list[Thing]:
        shades = [self.thing(slot) for slot in range(self.empty_slot)]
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
            self.slot = self.pattern_count
        elif self.in_backbuffer:
            self.backbuffer[self.slot - self.pattern_count] = thing

    def resize(self, by: int) -> None:
        size = max(1, min(len(self.backbuffer) + by, MOST_SLOTS))
        self.backbuffer = [*self.backbuffer, NOTHING][:size]
        self.slot = min(self.slot, self.pattern_count + len(self.backbuffer) - 1)

    def next_foreground(self) -> None:
        self.colour = with_foreground(self.colour, foreground_of(self.colour) + 1)

    def next_background(self) -> None:
        self.colour = with_background(self.colour, background_of(self.colour) + 1)

    def swap_colours(self) -> None:
        """Swap foreground and background. A bright foreground blinks, so that a second swap restores it."""
        self.colour = (self.colour >> 4) | (foreground_of(self.colour) << 4)
