"""The sandbox: a map that is drawn as text, run by the real simulation, and drawn as text again.

Each level is a block of rows, and the top level comes first.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable

import numpy as np

from zztpp.fortress.colony import orders
from zztpp.fortress.colony.dwarves.population import new_dwarf
from zztpp.fortress.colony.dwarves.turns import take_turn
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.leisure.free_time import call_back_to_work
from zztpp.fortress.colony.records import Colony
from zztpp.fortress.colony.schedule import HOUR
from zztpp.fortress.content.raws import Raws
from zztpp.fortress.dice import Ints
from zztpp.fortress.problems import Refused
from zztpp.fortress.site import ticking
from zztpp.fortress.site.buildings.doors import DOOR, FLOODGATE
from zztpp.fortress.site.buildings.levers import LEVER
from zztpp.fortress.site.buildings.traps import TRAP
from zztpp.fortress.site.map import terrain
from zztpp.fortress.site.map.ground import DEEPEST, WIDEST, Ground
from zztpp.fortress.site.map.landscape import Plot
from zztpp.fortress.site.map.terrain import FULL, ICE, MAGMA, OPEN, ROCK, STIRRED
from zztpp.fortress.worldgen.creation import create_world

TERRAIN = {
    "#": ROCK, ".": OPEN, "_": terrain.FLOOR, "X": terrain.STAIR, "^": terrain.RAMP, "+": terrain.DOOR,
    "=": terrain.SHUT_GATE, "/": terrain.OPEN_GATE,
}  # fmt: skip
WATER_SYMBOLS = {symbol: depth for depth, symbol in enumerate("1234567", start=1)}
MAGMA_SYMBOLS = {symbol: MAGMA | depth for depth, symbol in enumerate("abcdefg", start=1)}
FLUIDS = {**WATER_SYMBOLS, **MAGMA_SYMBOLS, "*": ICE | FULL}
PULLED_LEVER = "!"
"""A dwarf is ordered to pull this one."""
BUILDINGS = {"+": DOOR, "=": FLOODGATE, "/": FLOODGATE, "L": LEVER, PULLED_LEVER: LEVER, "T": TRAP}
BUILDING_SYMBOLS = {LEVER.name: "L", TRAP.name: "T"}
"""Doors and gates need no symbol here, because their terrain shows them."""
SPRINGS = {"S": FULL, "O": 0}
"""A spring and a drain, with the depth at which each holds its tile."""
CREATURE_SYMBOLS = {"colony": "D", "foe": "G"}
"""By side. Any other creature is drawn as B."""


def _add_dwarf(fort: Fort, cell: int) -> None:
    fort.colony.meeting = new_dwarf(fort, cell, fort.raws.trades).cell


def _add_goblin(fort: Fort, cell: int) -> None:
    fort.creatures.spawn(fort.raws.in_role("tribe")[0], "foe", cell, errand="raid")


def _add_bird(fort: Fort, cell: int) -> None:
    """Add a wild animal that can fly or, if a mod has none, any other."""
    raws = fort.raws
    animals = raws.in_role("wild")
    birds = (
        a for a in animals if any("fly" in part.does for part in raws.bodies[raws.creatures[a].body].parts)
    )
    fort.creatures.spawn(next(birds, animals[0]), "wild", cell)


def _add_goblet(fort: Fort, cell: int) -> None:
    fort.stock.produce("goblet", "silver", cell)


THINGS: dict[str, Callable[[Fort, int], None]] = {
    "D": _add_dwarf,
    "G": _add_goblin,
    "B": _add_bird,
    "Y": _add_goblet,
}


def read_levels(text: str) -> list[list[str]]:
    """Check a drawing, and return the rows of each level, the lowest level first."""
    lines = [line.rstrip() for line in text.rstrip().splitlines()]
    for number, line in enumerate(lines, start=1):
        if strange := set(line) - {*TERRAIN, *FLUIDS, *BUILDINGS, *SPRINGS, *THINGS}:
            raise Refused(f"line {number}: {min(strange, key=line.index)!r} is not a symbol of the sandbox")
    levels = [level.split("\n") for level in re.split(r"\n\n+", "\n".join(lines).strip())][::-1]
    width = max(map(len, lines), default=0)
    height = max(map(len, levels))
    if not width or max(width, height) > WIDEST or len(levels) > DEEPEST:
        raise Refused(f"a sandbox is from 1x1x1 to {WIDEST}x{WIDEST}x{DEEPEST}")
    return levels


def read_sandbox(text: str, raws: Raws) -> Fort:
    """Make a fortress from a drawing. Whatever the drawing does not cover is rock."""
    levels = read_levels(text)
    width = max(len(row) for rows in levels for row in rows)
    height = max(map(len, levels))
    ground = Ground(raws, width, height, len(levels))
    symbols = np.full((ground.depth, ground.width, ground.height), ord("#"), np.uint8)
    for z, rows in enumerate(levels, start=1):
        for y, row in enumerate(rows, start=1):
            symbols[z, 1 : len(row) + 1, y] = list(row.encode())
    _fill_ground(ground, symbols)
    world = create_world(raws, seed=0, size=17, years=0)
    middle = ground.cell((width + 1) // 2, (height + 1) // 2, len(levels))
    fort = Fort(world, Plot.central(0), ground, None, Colony(0, middle))
    fort.entrance = middle
    fort.salty = False
    cells = _cells_with(symbols, (*BUILDINGS, *SPRINGS, *THINGS))
    _furnish(fort, {cell: chr(symbols.flat[cell]) for cell in cells})
    return fort


def _cells_with(symbols: Ints, wanted: Iterable[str]) -> list[int]:
    cells: list[int] = np.flatnonzero(np.isin(symbols, [ord(symbol) for symbol in wanted])).tolist()
    return cells


def _fill_ground(ground: Ground, symbols: Ints) -> None:
    """Set the terrain and the fluids. A symbol that is not terrain stands in open space."""
    for plane, meanings in ((ground.elements, TERRAIN), (ground.fluid, FLUIDS)):
        translation = bytes(meanings.get(chr(code), 0) for code in range(256))
        plane[:] = symbols.tobytes().translate(translation)
    stone = ground.raws.material_numbers.index(ground.raws.of_family("stone")[0])
    ground.view(ground.materials)[:] = stone
    ground.view(ground.colours)[:] = ground.palette[stone]
    ground.view(ground.marks).flat[_cells_with(symbols, (*FLUIDS, *SPRINGS))] = STIRRED
    ground.begin()


def _furnish(fort: Fort, symbols: dict[int, str]) -> None:
    """Add the buildings, things and springs. Every lever is linked to every floodgate."""
    springs = []
    for cell, symbol in symbols.items():
        if symbol in BUILDINGS:
            building = fort.buildings.complete(fort.buildings.plan(BUILDINGS[symbol].name, cell, [cell]))
            if symbol == PULLED_LEVER:
                orders.pull(fort, building)
        elif symbol in THINGS:
            THINGS[symbol](fort, cell)
        else:
            springs.append((cell, SPRINGS[symbol], SPRINGS[symbol]))
    for lever in fort.buildings.built(LEVER.name):
        lever.state.links = [gate.id for gate in fort.buildings.built(FLOODGATE.name)]
    fort.ground.springs = np.array(springs, np.int32).reshape(-1, 3)


def tick(fort: Fort) -> None:
    """Run one tick. No daily rule runs in the sandbox, so nothing evaporates."""
    ticking.tick(fort, take_turn)
    if not fort.world.now % HOUR:
        call_back_to_work(fort)


def draw_sandbox(fort: Fort) -> str:
    """Draw a fortress with the symbols that `read_sandbox` reads."""
    ground = fort.ground
    symbols = _symbol_table(TERRAIN, otherwise="#")[ground.planes.elements]
    for building in fort.buildings.values():
        if building.kind in BUILDING_SYMBOLS:
            symbols[building.cell] = ord(BUILDING_SYMBOLS[building.kind])
    wet = ground.planes.fluid > 0
    symbols[wet] = _symbol_table(FLUIDS, otherwise="*")[ground.planes.fluid[wet]]  # Ice may have any depth.
    for cell, depth, _ in ground.springs.tolist():
        symbols[cell] = ord("S" if depth else "O")
    for goblet in fort.items.of_kind("goblet"):
        symbols[goblet.cell] = ord("Y")
    for creature in fort.creatures.values():
        symbols[creature.cell] = ord(CREATURE_SYMBOLS.get(creature.side, "B"))
    inside_rim = symbols.reshape(ground.depth, ground.width, ground.height)[1:-1, 1:-1, 1:-1]
    levels = ("\n".join(row.tobytes().decode() for row in level.T) for level in inside_rim[::-1])
    return "\n\n".join(levels) + "\n"


def _symbol_table(meanings: dict[str, int], otherwise: str) -> Ints:
    """Return the code of the symbol for each byte that a plane may hold."""
    table = np.full(256, ord(otherwise), np.uint8)
    table[list(meanings.values())] = [ord(symbol) for symbol in meanings]
    return table
