"""Where a building can stand, where a mark can go, and what lies round a place."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil

from zztpp.fortress.calendar import DAY
from zztpp.fortress.prose import a
from zztpp.fortress.site.buildings.behaviours import rule_of, sited, sited_whole
from zztpp.fortress.site.buildings.defences.bridges import DRAWBRIDGE
from zztpp.fortress.site.buildings.kinds import building_kind
from zztpp.fortress.site.entities import Building
from zztpp.fortress.site.map.terrain import FLOOR, HIDDEN, OPEN, ROCK, SOLID, TERRAIN

from .fort import Fort
from .schedule import every
from .work.table import MARKINGS, is_outdated, marking_of


def _has_footing(fort: Fort, kind: str, cell: int) -> bool:
    ground = fort.ground
    on_top_of_a_wall = ground.elements[cell] == OPEN and SOLID[ground.elements[cell - ground.up]]
    return on_top_of_a_wall or ground.elements[cell] in building_kind(fort.raws, kind).footing


def _own_objection(fort: Fort, kind: str, cell: int) -> str:
    rule = rule_of(sited, fort.raws, kind)
    return rule(fort, cell) if rule else ""


def mark_objection(fort: Fort, kind: str, cell: int) -> str:
    """Say why a cell does not suit this kind of mark, if it does not."""
    ground, terrain = fort.ground, MARKINGS[kind].terrain
    if own_objection := MARKINGS[kind].cosmetic_objection:
        return own_objection(fort, cell)
    if ground.marks[cell] & HIDDEN:  # It is taken for rock, so that a mark gives nothing away.
        return "" if ROCK in terrain else "it has not been dug out"
    if ground.elements[cell] not in terrain:
        return f"that is {TERRAIN[ground.elements[cell]].name}"
    building = fort.buildings.at.get(cell)
    return f"{a(building.kind)} is in the way" if building and building.built else ""


@every(DAY)
def drop_marks_on_air(fort: Fort) -> None:
    """Rock that was marked unseen may prove to be a hollow. Nobody would ever go to take such a mark."""
    ground = fort.ground
    for cell in [cell for cell in fort.jobs.marked if ground.elements[cell] == OPEN]:
        if not ground.marks[cell] & HIDDEN and is_outdated(fort, fort.jobs.marked[cell]):
            fort.jobs.end(fort.jobs.marked[cell])


def is_ready(fort: Fort, building: Building) -> bool:
    """Tell whether the ground under a planned building has been cleared."""
    return all(
        _has_footing(fort, building.kind, cell) and not _own_objection(fort, building.kind, cell)
        for cell in building.cells
    )


def objection(fort: Fort, kind: str, cell: int) -> str:
    """Say why a building cannot be planned on a cell, if it cannot. It can wait for a marked tile."""
    ground, mark = fort.ground, fort.jobs.marked.get(cell)
    if mark and marking_of(mark).cosmetic_objection:
        mark = None
    if other := fort.buildings.at.get(cell):
        return f"{a(other.kind)} is in the way"
    if mark and not marking_of(mark).leaves_floor:
        return f"the {mark.kind} that is marked there has not been dug yet"
    if why := _own_objection(fort, kind, cell):
        return why
    if mark and FLOOR in building_kind(fort.raws, kind).footing:
        return ""
    if ground.marks[cell] & HIDDEN:
        return "it has not been dug out"
    return (
        "" if _has_footing(fort, kind, cell) else f"the {TERRAIN[ground.elements[cell]].name} is in the way"
    )


def objections(fort: Fort, kind: str, cells: Sequence[int]) -> dict[int, str]:
    """Give the objection to each cell, if any. A workshop or a drawbridge is refused whole, or not at all."""
    whys = {cell: objection(fort, kind, cell) for cell in cells}
    size, own_rule = fort.raws.buildings[kind].size, rule_of(sited_whole, fort.raws, kind)
    if size == 1 and not own_rule:
        return whys
    why = next(filter(None, whys.values()), "it is too near the edge" if len(cells) < size**2 else "")
    return dict.fromkeys(cells, why or (own_rule(fort, cells) if own_rule else ""))


def materials_for(fort: Fort, kind: str, tiles: int) -> list[str]:
    """List what a building takes. A drawbridge takes more of the last thing, the larger it is."""
    takes = fort.raws.buildings[kind].takes
    if building_kind(fort.raws, kind) is not DRAWBRIDGE:
        return takes
    return takes[:-1] + takes[-1:] * ceil(tiles / fort.raws.tuning.machines.bridge_tiles_a_piece)


def square_around(fort: Fort, middle: int, reach: int) -> list[int]:
    """List the cells of a square on one level, from its middle outwards, less those off the map."""
    ground = fort.ground
    (x, y, z), span = ground.place_of(middle), range(-reach, reach + 1)
    cells = [ground.cell(x + dx, y + dy, z) for dx in span for dy in span if ground.inside(x + dx, y + dy, z)]
    return sorted(cells, key=lambda cell: ground.distance(middle, cell))
