"""A world: its content, languages, land, history and clock. What games leave in it is in `legacy`."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from msgspec import Struct

from .calendar import year_of
from .content.raws import Raws
from .dice import Dice, seed_of
from .history.records import History
from .language import Lexicon, Name, Namer
from .worldgen.records import EVIL, GOOD, Land


class World(Struct, dict=True):
    seed: int
    raws: Raws
    lexicons: dict[str, Lexicon]
    land: Land
    name: Name
    history: History
    now: int = 0
    """The present moment, in ticks."""

    @property
    def year(self) -> int:
        return year_of(self.now)

    def say(self, name: Name, native: bool = False) -> str:
        """Spell out a name, in English or in its native language."""
        return name.say(self.lexicons, native)

    def names(self) -> Iterator[Name]:
        """Yield the name of everything in the land and in history."""
        history = self.history
        yield self.name
        for things in (
            self.land.regions,
            self.land.rivers,
            history.groups,
            history.sites,
            history.figures,
            history.treasures,
        ):
            yield from (thing.name for thing in things)

    @cached_property
    def _names_taken(self) -> set[str]:
        return {self.say(name, native) for name in self.names() for native in (False, True)}

    def namer(self, dice: Dice) -> Namer:
        """Return a maker of names that this world does not have yet."""
        return Namer(self.raws, self.lexicons, dice, self._names_taken)

    def dice(self, purpose: str) -> Dice:
        """Return new dice. They are seeded from the world's state, so they need not be stored."""
        return Dice(seed_of(self.seed, purpose, self.now, len(self.history.events)))

    def themes_at(self, square: int, *usual: str) -> tuple[str, ...]:
        """Return the themes for naming something in a square: the usual ones, unless it is good or evil."""
        alignment = self.land.at("alignment", square)
        if alignment <= EVIL:
            return ("grim",)
        return ("fair", *usual) if alignment >= GOOD else usual
