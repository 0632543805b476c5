"""The orders for machines: naming, turning, switching and setting them."""

from __future__ import annotations

from collections.abc import Callable

from zztpp.fortress.colony import orders
from zztpp.fortress.colony.buildings.machines.trap_work import arm
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.buildings.defences.plates import PLATE, TREADERS, Treader
from zztpp.fortress.site.buildings.defences.weapon_traps import WEAPON_TRAP
from zztpp.fortress.site.buildings.facing import DIRECTIONS, face
from zztpp.fortress.site.buildings.signals import check_name, give_name
from zztpp.fortress.site.entities import Building
from zztpp.fortress.site.map.terrain import FULL
from zztpp.fortress.world import World

from .table import Action, verb
from .words import Words


def _for_each(
    cells: Callable[[Fort], list[int]], order: Callable[[Fort, Building], object], *kinds: str
) -> Action:
    """Make the action of giving an order to every building of these kinds that is on some cells."""
    return lambda fort: [order(fort, building) for building in orders.buildings_on(fort, cells(fort), *kinds)]


@verb("name")
def _read_name(name: str, words: Words, world: World) -> Action:
    cells, given = words.cells(), words.text("a name")
    check_name(given)
    return _for_each(cells, lambda fort, building: give_name(fort, building, given))


@verb("face")
def _read_face(name: str, words: Words, world: World) -> Action:
    cells, direction = words.cells(), words.one_of(DIRECTIONS, "a direction")
    return _for_each(cells, lambda fort, building: face(building, direction))


@verb("switch")
def _read_switch(name: str, words: Words, world: World) -> Action:
    cells, on = words.cells(), words.switch()
    return _for_each(cells, lambda fort, building: orders.switch_by_hand(fort, building, on))


@verb("reverse")
def _read_reverse(name: str, words: Words, world: World) -> Action:
    cells, on = words.cells(), words.switch()
    return _for_each(cells, lambda fort, trigger: orders.reverse(trigger, on), *orders.TRIGGERS)


@verb("unlink")
def _read_unlink(name: str, words: Words, world: World) -> Action:
    cells, targets = words.cells(), words.cells()

    def unlink(fort: Fort, trigger: Building) -> None:
        for target in orders.buildings_on(fort, targets(fort)):
            orders.unlink(trigger, target)

    return _for_each(cells, unlink, *orders.TRIGGERS)


@verb("plate")
def _read_plate(name: str, words: Words, world: World) -> Action:
    cells, sorts, depth = words.cells(), set[Treader](), 0
    if not words.left:
        raise Refused(f"it lacks what trips the plate ({', '.join(TREADERS)}, anyone, water)")
    while words.left:
        if words.skip("water"):
            depth = words.number(1, FULL)
        elif words.skip("anyone"):
            sorts.update(TREADERS)
        else:
            sorts.add(words.one_of((*TREADERS, "anyone", "water"), "something that trips a plate"))

    def set_plate(fort: Fort, plate: Building) -> None:
        plate.state.tripped_by, plate.state.depth = [sort for sort in TREADERS if sort in sorts], depth

    return _for_each(cells, set_plate, PLATE.name)


@verb("mount")
def _read_mount(name: str, words: Words, world: World) -> Action:
    cells = words.cells()
    material = words.material(world.raws.all_materials, world.raws.items)
    kind = words.one_of([kind for kind, facts in world.raws.items.items() if facts.harm], "a weapon")
    return _for_each(cells, lambda fort, trap: arm(fort, trap, kind, material), WEAPON_TRAP.name)
