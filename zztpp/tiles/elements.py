"""The element table: what each byte of the element plane is, and what it does."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

ELEMENT_IDS = 256


@dataclass(frozen=True)
class Element:
    """These are the facts that every game needs. A game's subclass adds its own facts, and its rules."""

    id: int
    name: str
    glyph: int
    colour: int | None = None
    """This is its fixed colour, if it has one."""
    cycle: int | None = None
    """A new stat on it acts once in so many ticks. This is None if it needs no stat."""
    walkable: bool = False


E = TypeVar("E", bound=Element)
Fact = TypeVar("Fact")
Rule = TypeVar("Rule")


class ElementTable(Generic[E]):
    """Any byte can be looked up: those that no element claims give `unknown`."""

    def __init__(self, elements: Iterable[E], unknown: E) -> None:
        self._known = {element.id: element for element in elements}
        self._unknown = unknown

    def __getitem__(self, element: int) -> E:
        return self._known.get(element, self._unknown)

    def __iter__(self) -> Iterator[E]:
        return iter(self._known.values())

    def column(self, fact: Callable[[E], Fact]) -> tuple[Fact, ...]:
        """Return one fact or rule of every id, for code that asks too often to go through the records."""
        facts = [fact(self._unknown)] * ELEMENT_IDS
        for element in self:
            facts[element.id] = fact(element)
        return tuple(facts)


class Behaviours(Generic[Rule]):
    """This holds one sort of rule, such as the tick, for a game that keeps its rules beside its table."""

    def __init__(self) -> None:
        self.by_id: list[Rule | None] = [None] * ELEMENT_IDS

    def __call__(self, *elements: int) -> Callable[[Rule], Rule]:
        """Decorate the rule of these elements."""

        def register(rule: Rule) -> Rule:
            for element in elements:
                self.by_id[element] = rule
            return rule

        return register
