"""A drawn map in the real simulation. Levels are blocks of rows, the top one first."""

from __future__ import annotations

import re

import numpy as np

from zztpp.fortress.colony import orders
from zztpp.fortress.colony.dwarves.population import new_dwarf
from zztpp.fortress.colony.dwarves.turns import take_turn
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.records import Colony
from zztpp.fortress.content.raws import Raws
from zztpp.fortress.problems import Refused
from zztpp.fortress.site import ticking
from zztpp.fortress.site.map import terrain
from zztpp.fortress.site.map.ground import DEEPEST, WIDEST, Ground
from zztpp.fortress.site.map.landscape import Plot
from zztpp.fortress.site.map.terrain import DEPTH, FULL, ICE, MAGMA, OPEN, ROCK, STIRRED
from zztpp.fortress.worldgen.creation import create_world

TERRAIN = {
    "#": ROCK, ".": OPEN, "_": terrain.FLOOR, "X": terrain.STAIR, "^": terrain.RAMP, "+": terrain.DOOR,
    "=": terrain.SHUT_GATE, "/": terrain.OPEN_GATE,
}  # fmt: skip
FLUIDS = (
    {str(depth): depth for depth in range(1, 8)}
    | {"abcdefg"[d]: MAGMA + d + 1 for d in range(7)}
    | {"*": ICE | FULL}
)
BUILDINGS = {"+": "door", "=": "floodgate", "/": "floodgate", "L": "lever", "!": "lever", "T": "trap"}
SPRINGS = {"S": FULL, "O": 0}
THINGS = "DGBY"


def read_levels(text: str) -> list[list[str]]:
    """Check a drawing, and return the rows of each level, the lowest level first."""
    lines = [line.rstrip() for line in text.rstrip().splitlines()]
    for number, line in enumerate(lines, start=1):
        if strange := set(line) - {*TERRAIN, *FLUIDS, *BUILDINGS, *SPRINGS, *THINGS}:
            raise Refused(f"line {number}: {min(strange, key=line.index)!r} is not a symbol of the sandbox")
    levels = [level.split("\n") for level in re.split(r"\n\n+", "\n".join(lines).strip())][::-1]
    width, height = max(map(len, lines), default=0), max(map(len, levels))
    if not width or max(width, height) > WIDEST or len(levels) > DEEPEST:
        raise Refused(f"a sandbox is from 1x1x1 to {WIDEST}x{WIDEST}x{DEEPEST}")
    return levels


def read_sandbox(text: str, raws: Raws) -> Fort:
    levels = read_levels(text)
    width, height = max(len(row) for rows in levels for row in rows), max(map(len, levels))
    ground = Ground(raws, width, height, len(levels))
    symbols = np.full((ground.depth, ground.width, ground.height), ord("#"), np.uint8)
    for z, rows in enumerate(levels, start=1):
        for y, row in enumerate(rows, start=1):
            symbols[z, 1 : len(row) + 1, y] = list(row.encode())
    for plane, meanings in ((ground.elements, TERRAIN), (ground.fluid, FLUIDS)):
        plane[:] = symbols.tobytes().translate(bytes(meanings.get(chr(code), 0) for code in range(256)))
    stone = raws.material_numbers.index(raws.of_family("stone")[0])
    ground.view(ground.materials)[:], ground.view(ground.colours)[:] = stone, ground.palette[stone]
    ground.view(ground.marks)[np.isin(symbols, [ord(symbol) for symbol in (*FLUIDS, *SPRINGS)])] = STIRRED
    ground.begin()
    world, middle = (
        create_world(raws, 0, 17, 0),
        ground.cell((width + 1) // 2, (height + 1) // 2, len(levels)),
    )
    fort = Fort(world, Plot.central(0), ground, None, Colony(0, middle))
    fort.entrance, fort.salty = middle, False
    special = np.flatnonzero(np.isin(symbols, [ord(symbol) for symbol in (*BUILDINGS, *SPRINGS, *THINGS)]))
    _furnish(fort, {cell: chr(symbols.flat[cell]) for cell in special.tolist()})
    return fort


def _furnish(fort: Fort, symbols: dict[int, str]) -> None:
    raws = fort.raws
    birds = [
        name
        for name, s in raws.creatures.items()
        if s.role == "wild" and any("fly" in p.does for p in raws.bodies[s.body].parts)
    ]
    for cell, symbol in symbols.items():
        if symbol in BUILDINGS:
            building = fort.buildings.complete(fort.buildings.plan(BUILDINGS[symbol], cell, [cell]))
            if symbol == "!":
                orders.pull(fort, building)
        elif symbol == "D":
            fort.colony.meeting = new_dwarf(fort, cell, raws.trades).cell
        elif symbol == "G":
            fort.creatures.spawn(raws.in_role("tribe")[0], "foe", cell, errand="raid")
        elif symbol == "B":
            fort.creatures.spawn((birds or raws.in_role("wild"))[0], "wild", cell)
        elif symbol == "Y":
            fort.stock.produce("goblet", "silver", cell)
    for lever in fort.buildings.built("lever"):
        lever.state.links = [gate.id for gate in fort.buildings.built("floodgate")]
    fort.ground.springs = np.array(
        [(c, SPRINGS[s], SPRINGS[s]) for c, s in symbols.items() if s in SPRINGS], np.int32
    ).reshape(-1, 3)


def tick(fort: Fort) -> None:
    """There are no days here, so nothing evaporates."""
    ticking.tick(fort, take_turn)


def draw_sandbox(fort: Fort) -> str:
    ground = fort.ground
    table = np.full(256, ord("#"), np.uint8)
    table[list(TERRAIN.values())] = [ord(symbol) for symbol in TERRAIN]
    symbols, fluid = table[ground.planes.elements], ground.planes.fluid
    for building in fort.buildings.values():
        symbols[building.cell] = ord(
            {"lever": "L", "trap": "T"}.get(building.kind) or chr(symbols[building.cell])
        )
    wet = fluid > 0
    symbols[wet] = np.where(
        fluid >= ICE, ord("*"), np.where(fluid & MAGMA, ord("a") - 1, ord("0")) + (fluid & DEPTH)
    )[wet]
    for cell, depth, _ in ground.springs.tolist():
        symbols[cell] = ord("S" if depth else "O")
    symbols[[item.cell for item in fort.items.of_kind("goblet")]] = ord("Y")
    for creature in fort.creatures.values():
        symbols[creature.cell] = ord({"colony": "D", "foe": "G"}.get(creature.side, "B"))
    levels = symbols.reshape(ground.depth, ground.width, ground.height)[-2:0:-1, 1:-1, 1:-1]
    return "\n\n".join("\n".join(row.tobytes().decode() for row in level.T) for level in levels) + "\n"
