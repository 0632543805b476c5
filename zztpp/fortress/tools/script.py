"""Scripts of ordinary orders, for running a fortress with no display."""

from __future__ import annotations

import hashlib
import shlex
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from importlib.resources import files
from typing import Any, get_args

import numpy as np
from msgspec.structs import replace

from zztpp.fortress.calendar import DAY
from zztpp.fortress.campaign import Campaign
from zztpp.fortress.colony import orders, trade
from zztpp.fortress.colony.buildings.stockpiles import STOCKPILE, USUAL_GOODS
from zztpp.fortress.colony.embarking import good_square
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.work.table import MARKINGS
from zztpp.fortress.content.raws import Goods
from zztpp.fortress.problems import Refused
from zztpp.fortress.saves.sharing import choose_ruin
from zztpp.fortress.site.buildings.kinds import building_kind
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.map.landscape import BLOCKS, LEAST_DEPTH, USUAL_BLOCKS, USUAL_DEPTH, Plot
from zztpp.fortress.site.map.pathfinding import BESIDE
from zztpp.fortress.site.map.terrain import HIDDEN, VEIN
from zztpp.fortress.world import World

Action = Callable[[Fort], object]
MOST_LINES = 10_000


def starter() -> str:
    return (files("zztpp.fortress") / "data" / "starter.orders").read_text("utf-8")


@dataclass
class Line:
    number: int
    at: int
    every: int
    action: Action

    def next_due(self, since: int) -> int | None:
        """Return the first tick, from `since` on, at which this line is due."""
        if since <= self.at:
            return self.at
        return since + (self.at - since) % self.every if self.every else None


class Words:
    """The words of one line. Each method reads something from the front, or refuses and says why."""

    def __init__(self, text: str) -> None:
        self.left = shlex.split(" ".join(text.lower().replace(",", " ").split()), comments=True)

    def skip(self, *words: str) -> bool:
        found = bool(self.left) and self.left[0] in words
        if found:
            del self.left[0]
        return found

    def one_of(self, known: Collection[str], what: str) -> Any:
        word = self.left.pop(0) if self.left else ""
        if found := [name for name in known if name.lower() == word]:
            return found[0]
        fault = f"{word!r} is not" if word else "it lacks"
        raise Refused(f"{fault} {what} ({', '.join(known)})")

    def has_number(self) -> bool:
        return bool(self.left) and self.left[0].lstrip("+-").isdecimal()

    def number(self, least: int = -9999, most: int = 9999) -> int:
        if not self.has_number() or not least <= int(self.left[0]) <= most:
            raise Refused(
                f"a number from {least:,} to {most:,} is needed"
                + (f", not {self.left[0]!r}" if self.left else "")
            )
        return int(self.left.pop(0))

    def ticks(self, least: int = 0) -> int:
        return self.number(least, 10**9) * (DAY if self.skip("day", "days") else 1)

    def cells(self) -> Callable[[Fort], list[int]]:
        """Read X Y Z, counted from the wagon, and perhaps `to` and the opposite corner."""
        corner = self.number(), self.number(), self.number()
        other = (self.number(), self.number(), self.number()) if self.skip("to") else corner

        def locate(fort: Fort) -> list[int]:
            x, y, z = fort.ground.place_of(fort.entrance)
            if cells := orders.box(fort, *((x + dx, y + dy, z + dz) for dx, dy, dz in (corner, other))):
                return cells
            raise Refused("That is off the map.")

        return locate

    def dwarves(self) -> Callable[[Fort], list[Creature]]:
        """Read `all`, or a place in the list of the living, counted from 1."""
        index = None if self.skip("all") else self.number(1) - 1

        def chosen(fort: Fort) -> list[Creature]:
            living = list(fort.dwarves.values())
            if index is not None and index >= len(living):
                raise Refused(f"Only {len(living)} are alive.")
            return living if index is None else [living[index]]

        return chosen

    def switch(self) -> bool:
        return bool(self.one_of(("on", "off"), "a switch") == "on")


class Script:
    def __init__(self, text: str, world: World) -> None:
        self.world, self.lines, self._reclaims = world, list[Line](), False
        self._square: int | None = None
        self._corner: tuple[int, int] | None = None
        self._size = USUAL_BLOCKS, USUAL_DEPTH
        meant = []  # Without comments or spacing, so that changing those does not restart the script.
        if text.count("\n") > MOST_LINES:
            raise Refused(f"it has more than {MOST_LINES:,} lines")
        for number, line in enumerate(text.splitlines(), start=1):
            try:
                words = Words(line)
                meant += [*words.left, "\n"] if words.left else []
                self._read(number, words)
            except ValueError as error:
                raise Refused(f"line {number}: {error}") from error
        self.digest = hashlib.sha256(" ".join(meant).encode()).hexdigest()

    def settle(self, campaign: Campaign) -> Fort:
        """Found or reclaim the fortress that the script asks for."""
        if self._reclaims:
            return campaign.reclaim(choose_ruin(campaign))
        plot = Plot.central(good_square(self.world) if self._square is None else self._square, *self._size)
        return campaign.embark(replace(plot, x=self._corner[0], y=self._corner[1]) if self._corner else plot)

    def _read(self, number: int, words: Words) -> None:
        if words.skip("embark"):
            self._read_embark(words)
        elif words.skip("reclaim"):
            self._reclaims = True
        elif words.left:
            at = words.ticks() if words.skip("at") else 0
            every = words.ticks(1) if words.skip("every") else 0
            verb = words.one_of([*_VERBS, "embark", "reclaim"], "an order")
            if verb not in _VERBS:
                raise Refused(f"{verb} takes no time: it comes before all else")
            self.lines.append(Line(number, at, every, _VERBS[verb](verb, words, self.world)))
        if words.left:
            raise Refused(f"{words.left[0]!r} is more than the order takes")

    def _read_embark(self, words: Words) -> None:
        size = self.world.land.size
        if words.has_number():
            self._square = words.number(0, size - 1) + words.number(0, size - 1) * size
        blocks = words.number(1, BLOCKS) if words.skip("blocks") else USUAL_BLOCKS
        self._size = blocks, words.number(LEAST_DEPTH, 64) if words.skip("depth") else USUAL_DEPTH
        room = BLOCKS - blocks
        self._corner = (words.number(0, room), words.number(0, room)) if words.skip("from") else None

    def start(self, fort: Fort) -> int:
        """Return the moment that the script's times count from. The same script goes on from where it was."""
        if fort.colony.script[0] != self.digest:
            fort.colony.script = self.digest, fort.world.now, -1
        return fort.colony.script[1]

    def apply(self, fort: Fort, complain: Callable[[str], object]) -> int | None:
        """Give the orders that are due now. Returns the moment at which the next is."""
        start = self.start(fort)
        elapsed = fort.world.now - start
        for line in self.lines if fort.colony.script[2] != elapsed else ():
            if line.next_due(elapsed) == elapsed:
                fort.colony.script = self.digest, start, elapsed
                try:
                    line.action(fort)
                except Refused as refusal:
                    if not line.every:  # One that repeats is waiting for its chance.
                        complain(f"line {line.number}: {refusal}")
        later = [due for line in self.lines if (due := line.next_due(elapsed + 1)) is not None]
        return start + min(later) if later else None


def _read_mark(verb: str, words: Words, world: World) -> Action:
    cells = words.cells()
    return lambda fort: (
        orders.cancel(fort, cells(fort)) if verb == "cancel" else orders.mark(fort, verb, cells(fort))
    )


def _read_vein(verb: str, words: Words, world: World) -> Action:
    if words.has_number():
        cells = words.cells()
        return lambda fort: orders.mark_vein(fort, cells(fort)[0])
    material = words.one_of(
        [name for name, stuff in world.raws.materials.items() if stuff.veins], "found in veins"
    )

    def nearest_vein(fort: Fort) -> None:
        ground, planes = fort.ground, fort.ground.planes
        veins = np.flatnonzero(planes.elements == VEIN)
        exposed = [
            c for c in veins[planes.marks[veins] & HIDDEN == 0].tolist() if ground.material(c) == material
        ]
        if not any(cell in fort.jobs.marked for cell in exposed):
            orders.mark_vein(
                fort, ground.nearest(fort.colony.meeting, {cell: cell for cell in exposed}, BESIDE)
            )

    return nearest_vein


def _read_build(verb: str, words: Words, world: World) -> Action:
    kind, accepts = words.one_of(world.raws.buildings, "a building"), []
    while building_kind(world.raws, kind) is STOCKPILE and words.left and not words.has_number():
        accepts.append(words.one_of(get_args(Goods), "a sort of goods"))
    cells = words.cells()
    return lambda fort: orders.build(fort, kind, cells(fort), accepts or USUAL_GOODS)


def _read_link(verb: str, words: Words, world: World) -> Action:
    lever, target = words.cells(), words.cells()
    return lambda fort: orders.link(
        fort, orders.building_at(fort, lever(fort)[0], "lever"), orders.building_at(fort, target(fort)[0])
    )


_AT_ONE_CELL: dict[str, Callable[[Fort, int], object]] = {
    "remove": lambda fort, cell: orders.take_down(fort, orders.building_at(fort, cell)),
    "pull": lambda fort, cell: orders.pull(fort, orders.building_at(fort, cell, "lever")),
    "lock": lambda fort, cell: orders.lock(fort, orders.building_at(fort, cell, "door"), True),
    "unlock": lambda fort, cell: orders.lock(fort, orders.building_at(fort, cell, "door"), False),
    "meet": orders.set_meeting,
    "post": orders.set_post,
}


def _read_order_at_a_cell(verb: str, words: Words, world: World) -> Action:
    cells = words.cells()
    return lambda fort: _AT_ONE_CELL[verb](fort, cells(fort)[0])


def _read_order(verb: str, words: Words, world: World) -> Action:
    count = words.number(0, orders.LARGEST_ORDER)
    material = words.one_of(world.raws.all_materials, "a material") if len(words.left) > 1 else ""
    recipe = words.one_of(world.raws.recipes, "a recipe")
    return lambda fort: orders.order(fort, recipe, count, verb == "keep", material)


def _read_duty(verb: str, words: Words, world: World) -> Action:
    who = words.dwarves()
    labour = words.one_of(world.raws.labours, "a labour") if verb == "labour" else None
    on = words.switch()

    def change(fort: Fort) -> None:
        for creature in who(fort):
            if labour:
                orders.set_labour(fort, creature, labour, on)
            else:
                orders.draft(fort, creature, on)

    return change


def _read_command_to_the_guard(verb: str, words: Words, world: World) -> Action:
    if verb == "alarm":
        return partial(orders.sound_alarm, on=words.switch())
    return partial(orders.set_post, cell=0, charge=verb == "attack")


def _read_trade(verb: str, words: Words, world: World) -> Action:
    """The order buys as much as it can afford, and gives no more for it than it must."""
    sold = words.one_of(world.raws.items, "a kind of item")
    words.one_of(("for",), "the word")
    bought = words.one_of(world.raws.items, "a kind of item")

    def barter(fort: Fort) -> None:
        caravan = trade.open_caravan(fort)
        ours = [item for item in trade.for_sale(fort, caravan) if item.kind == sold and not item.name]
        theirs = [item for item in trade.wares(fort, caravan) if item.kind == bought]
        while theirs and trade.asked(fort, caravan, theirs) > trade.offered(fort, caravan, ours):
            theirs.pop()
        while ours and trade.asked(fort, caravan, theirs) <= trade.offered(fort, caravan, ours[:-1]):
            ours.pop()
        trade.barter(fort, caravan, ours, theirs)

    return barter


# Each reads the rest of a line, and returns what to do when the line is due.
_VERBS: dict[str, Callable[[str, Words, World], Action]] = {
    **dict.fromkeys((*MARKINGS, "cancel"), _read_mark),
    "vein": _read_vein,
    "build": _read_build,
    "link": _read_link,
    **dict.fromkeys(_AT_ONE_CELL, _read_order_at_a_cell),
    **dict.fromkeys(("make", "keep"), _read_order),
    **dict.fromkeys(("labour", "draft"), _read_duty),
    **dict.fromkeys(("alarm", "attack", "train"), _read_command_to_the_guard),
    "trade": _read_trade,
}
