"""A world: everything that is in a world file."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from msgspec import Struct

from .calendar import year_of
from .content.raws import Raws
from .dice import Dice, seed_of
from .history.records import History
from .language import Lexicon, Name, Namer
from .worldgen.records import Land


class World(Struct, dict=True):
    seed: int
    raws: Raws
    lexicons: dict[str, Lexicon]
    land: Land
    name: Name
    history: History
    now: int = 0

    @property
    def year(self) -> int:
        return year_of(self.now)

    def say(self, name: Name, native: bool = False) -> str:
        return name.say(self.lexicons, native)

    def names(self) -> Iterator[Name]:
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
        return Namer(self.raws, self.lexicons, dice, self._names_taken)

    def dice(self, purpose: str) -> Dice:
        return Dice(seed_of(self.seed, purpose, self.now, len(self.history.events)))

    def themes_at(self, square: int, *usual: str) -> tuple[str, ...]:
        return {"evil": ("grim",), "good": ("fair", *usual)}.get(self.land.alignment(square), usual)
