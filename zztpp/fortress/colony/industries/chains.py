"""Working out the chain of recipes that an order needs next, from what lies free in the fortress.

A chain is for one batch of the order, so nothing is made before it is needed, and none of it is started
while any part of it cannot be done. Nothing is stored: a planner lasts for one round of the orders.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.jobs.crafting import Craft
from zztpp.fortress.colony.records import Order
from zztpp.fortress.colony.work.supplies import materials_in, why_short_handed
from zztpp.fortress.content.raws import Recipe
from zztpp.fortress.prose import a
from zztpp.fortress.site.buildings.behaviours import idle, rule_of
from zztpp.fortress.site.entities import Building, settler
from zztpp.fortress.site.map.survey import missing_minerals

from .recipes import ingredients, is_alloy, resolve, shops_by_workshop, ways_to_make

LONGEST_CHAIN = 8
MOST_STEPS_TRIED = 200
"""For one order. A mod's recipes might otherwise branch without end."""
Shelf = tuple[str, str]
"""A kind of item and a material."""


@dataclass
class Ingredient:
    wanted: str
    """As in Job.takes."""
    count: int
    have: int
    step: Step | None = None
    """How the rest is to be made, if a recipe gives it."""

    @property
    def is_blocked(self) -> bool:
        return self.have < self.count and (not self.step or self.step.is_blocked)


@dataclass
class Step:
    recipe: str
    shop: Building | None = None
    obstacle: str = ""
    """What keeps it from being done, apart from its ingredients."""
    is_under_way: bool = False
    is_shared: bool = False
    """An earlier step of the chain makes enough for this one too."""
    needs: list[Ingredient] = field(default_factory=list)
    takes: list[str] = field(default_factory=list)
    """What its job is to fetch. This leaves out the materials that other orders have spoken for."""
    is_blocked: bool = False

    @property
    def is_ready(self) -> bool:
        return not (self.is_under_way or self.is_shared or self.obstacle) and all(
            one.have == one.count for one in self.needs
        )

    def steps(self) -> Iterator[Step]:
        """Yield the steps that this one depends on, the earliest first, and then itself."""
        for need in self.needs:
            if need.step:
                yield from need.step.steps()
        yield self


class Planner:
    """It plans orders one after another. What it sets aside for one is not there for the next."""

    def __init__(self, fort: Fort) -> None:
        self.fort, self.raws = fort, fort.raws
        self.shops = shops_by_workshop(fort)
        self._in_reach: dict[tuple[str, int], dict[str, int]] = {}
        self._idle: dict[int, str] = {}
        self._resolved: dict[tuple[str, str], tuple[str, str, list[str]]] = {}
        self._claimed = Counter[Shelf]()
        self._claims: list[tuple[Shelf, int]] = []
        self._steps_left = 0
        self._batches = Counter[int]()
        self._parts: set[tuple[int, str]] = set()
        for job in fort.jobs.of_kind(Craft):
            if job.is_part:
                self._parts.add((job.order, job.recipe))
            else:
                self._batches[job.order] += 1
            for wanted in () if job.worker else job.takes:
                self._claim(wanted, 1, job.cell)

    def _resolve(self, order: Order) -> tuple[str, str, list[str]]:
        if (key := (order.recipe, order.material)) not in self._resolved:
            self._resolved[key] = resolve(self.raws, order)
        return self._resolved[key]

    def progress(self, order: Order) -> int:
        """Count what has been made for an order, or what is in stock for one that keeps a stock."""
        if not order.keep:
            return order.made
        kind = self.raws.recipes[order.recipe].makes
        if counted := self._resolve(order)[2]:
            return sum(self.fort.stock.counts[kind][material] for material in counted)
        return len(self.fort.stock[kind])

    def is_still_wanted(self, order: Order) -> bool:
        batch = self.raws.recipes[self._resolve(order)[0]].count
        return self.progress(order) + self._batches[order.id] * batch < order.count

    def plan(self, order: Order, in_full: bool = False) -> Step:
        """Plan an order's next batch. Unless it is wanted `in_full`, a plan stops at its first obstacle."""
        name, material, _ = self._resolve(order)
        self._steps_left, before = MOST_STEPS_TRIED, len(self._claims)
        step = self._step(order, name, material, (), in_full)
        if step.is_blocked:
            self._give_back(before)
        return step

    def _step(self, order: Order, name: str, material: str, trail: tuple[str, ...], in_full: bool) -> Step:
        if trail and (order.id, name) in self._parts:
            return Step(name, is_under_way=True)
        self._steps_left -= 1
        recipe = self.raws.recipes[name]
        shops = self.shops[recipe.workshop]
        working = [shop for shop in shops if not self._why_idle(shop)] or shops
        shop = next((shop for shop in working if not shop.job), working[0] if working else None)
        step = Step(name, shop, self._obstacle(recipe, shop))
        step.is_blocked = bool(step.obstacle)
        takes = ingredients(self.raws, recipe, material, shop)
        for wanted, count in Counter(takes).items():
            if step.is_blocked and not in_full:
                break
            have, words = self._claim(wanted, count, shop.cell if shop else self.fort.home)
            need = Ingredient(wanted, count, have)
            if have < count:
                need.step = self._make_up(order, need, (*trail, name), in_full)
            step.needs.append(need)
            step.takes += [words] * count
            step.is_blocked |= need.is_blocked
        return step

    def _make_up(self, order: Order, need: Ingredient, trail: tuple[str, ...], in_full: bool) -> Step | None:
        """Plan the making of what is short. What a batch has to spare is noted as a negative claim."""
        short = need.count - need.have
        for name, _ in ways_to_make(self.raws, need.wanted):
            spare = f"{order.id} {name}", need.wanted
            if -self._claimed[spare] >= short:
                self._set_aside(spare, short)
                return Step(name, is_shared=True)
        step = self._best_step(order, need.wanted, trail, in_full)
        if step and (over := self.raws.recipes[step.recipe].count - short) > 0:
            self._set_aside((f"{order.id} {step.recipe}", need.wanted), -over)
        return step

    def _set_aside(self, shelf: Shelf, count: int) -> None:
        self._claimed[shelf] += count
        self._claims.append((shelf, count))

    def _best_step(self, order: Order, wanted: str, trail: tuple[str, ...], in_full: bool) -> Step | None:
        """Choose the first recipe that can be done. If none can, return the first, to show what it lacks."""
        ways = [way for way in ways_to_make(self.raws, wanted) if way[0] not in trail]
        if not ways or len(trail) >= LONGEST_CHAIN or self._steps_left <= 0:
            return None
        before = len(self._claims)
        ways.sort(key=lambda way: (order.id, way[0]) not in self._parts)
        for name, material in ways:
            step = self._step(order, name, material, trail, in_full=False)
            if not step.is_blocked:
                return step
            self._give_back(before)
        return self._step(order, *ways[0], trail, in_full) if in_full else step

    def _obstacle(self, recipe: Recipe, shop: Building | None) -> str:
        fort = self.fort
        if recipe.digs and recipe.material in missing_minerals(fort.world, fort.plot.square):
            return f"no {recipe.material} here: request it by caravan"
        if not shop:
            return f"needs {a(recipe.workshop)}"
        if why := self._why_idle(shop):
            return f"the {shop.kind} is idle: {why}"
        return "" if recipe.labour in self._labours else why_short_handed(fort, recipe.labour)

    def _why_idle(self, shop: Building) -> str:
        if shop.id not in self._idle:
            rule = rule_of(idle, self.raws, shop.kind)
            self._idle[shop.id] = rule(self.fort, shop) if rule else ""
        return self._idle[shop.id]

    @cached_property
    def _labours(self) -> set[str]:
        civilians = (own for own in map(settler, self.fort.dwarves.values()) if not own.drafted)
        return set().union(*(own.labours for own in civilians))

    @cached_property
    def _withheld(self) -> set[str]:
        """The metals of the depths, and the alloys that some order names. Other orders leave them alone."""
        alloys = {recipe.material for recipe in self.raws.recipes.values() if is_alloy(recipe)}
        named = alloys.intersection(order.material for order in self.fort.colony.orders)
        return named.union(self.raws.of_family("metal", deep=True))

    def _claim(self, wanted: str, count: int, cell: int) -> tuple[int, str]:
        """Set aside up to so many items. Returns how many there were, and the words for a job to ask by."""
        named, _, kinds = wanted.rpartition(" ")
        allowed = materials_in(self.raws, named)
        have, usable, is_narrowed = 0, [], False
        for kind in kinds.split("|"):
            for material, there in self._count(kind, cell).items():
                if named and material not in allowed:
                    continue
                left = there - self._claimed[kind, material]
                if left <= 0 or (len(allowed) != 1 and material in self._withheld):
                    is_narrowed = True
                    continue
                usable.append(material)
                if taken := min(left, count - have):
                    have += taken
                    self._set_aside((kind, material), taken)
        return have, f"{'|'.join(dict.fromkeys(usable))} {kinds}" if is_narrowed and usable else wanted

    def _give_back(self, keep: int) -> None:
        while len(self._claims) > keep:
            shelf, count = self._claims.pop()
            self._claimed[shelf] -= count

    def _count(self, kind: str, cell: int) -> dict[str, int]:
        """Count, by material, the free items of a kind that can be carried to a cell."""
        components = self.fort.ground.planes.components
        key = kind, self.fort.ground.components[cell]
        if key not in self._in_reach:
            counts = (
                (material, np.count_nonzero(components[np.frombuffer(shelf.cells, np.int32)] == key[1]))
                for material, shelf in sorted(self.fort.stock.free[kind].items())
                if shelf
            )
            self._in_reach[key] = {material: int(count) for material, count in counts if count}
        return self._in_reach[key]
