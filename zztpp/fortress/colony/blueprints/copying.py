"""Making a blueprint of part of a fortress: what has been dug, built and marked out there, or is planned."""

from __future__ import annotations

from collections.abc import Sequence

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.automatons.stands import is_stand
from zztpp.fortress.site.buildings.kinds import FLAT, Covering, building_kind
from zztpp.fortress.site.buildings.signals import Trigger
from zztpp.fortress.site.entities import Building
from zztpp.fortress.site.map import terrain
from zztpp.fortress.site.map.terrain import HIDDEN, OUTSIDE, SOLID, WORKED

from .records import FLOOR, MOST_LEVELS, OPEN, RAMP, STAIR, WALL, Blueprint, Fixture, RoomPlan, Shape
from .settings import settings_of
from .shaping import SHAPE_OF_MARK, SHAPE_OF_TERRAIN, footing_for, is_fixed_terrain
from .turning import shifted


def copy_area(fort: Fort, cells: Sequence[int], handle: int, name: str = "copy") -> Blueprint:
    """Copy some tiles. The `handle` is the one that will be under the cursor when it is stamped."""
    place_of, inside = fort.ground.place_of, set(cells)
    if len({cell // fort.ground.up for cell in cells}) > MOST_LEVELS:
        raise Refused(f"A blueprint has at most {MOST_LEVELS} levels.")
    blueprint = Blueprint(name, {place_of(cell): shape for cell in cells if (shape := _shape_at(fort, cell))})
    at = fort.buildings.at
    found = dict.fromkeys(at[cell] for cell in cells if cell in at and at[cell].kind in fort.raws.buildings)
    buildings = [building for building in found if _is_copied(fort, building, inside)]
    indexes = {building.id: index for index, building in enumerate(buildings)}
    for building in buildings:
        is_area = building_kind(fort.raws, building.kind).is_area
        covered = [cell for cell in building.cells if cell in inside or not is_area]
        for cell in covered:
            blueprint.shapes[place_of(cell)] = _shape_under(fort, building, cell)
        fixture = _fixture_like(fort, building, indexes)
        fixture.places = [place_of(cell) for cell in (covered if is_area else [building.cell])]
        blueprint.fixtures.append(fixture)
    built_as = {
        kind.terrain: name
        for name in fort.raws.buildings
        if is_fixed_terrain(kind := building_kind(fort.raws, name))
    }
    for cell in cells:
        if (made := built_as.get(fort.ground.elements[cell], "")) and cell not in fort.jobs.marked:
            blueprint.shapes[place_of(cell)] = FLOOR
            blueprint.fixtures.append(Fixture(made, [place_of(cell)]))
    for room in fort.rooms.values():
        if floor := [place_of(cell) for cell in room.cells if cell in inside]:
            blueprint.rooms.append(RoomPlan(room.kind, floor))
            blueprint.shapes = dict.fromkeys(floor, FLOOR) | blueprint.shapes
    if not blueprint.shapes:
        raise Refused("Nothing has been dug, built or planned there.")
    x, y, z = place_of(handle)
    return shifted(blueprint, (-x, -y, -z))


def _is_copied(fort: Fort, building: Building, inside: set[int]) -> bool:
    """A planned wall is copied as a shape. A workshop is copied whole if its middle is in the area."""
    kind = building_kind(fort.raws, building.kind)
    is_shape = kind.is_construction and not is_fixed_terrain(kind)
    return not is_shape and (kind.is_area or building.cell in inside)


def _fixture_like(fort: Fort, building: Building, indexes: dict[int, int]) -> Fixture:
    settings = {
        word: value
        for word, setting in settings_of(fort.raws, building.kind).items()
        if (value := setting.read(building.state)) != setting.usual
    }
    links = building.state.links if isinstance(building.state, Trigger) else []
    program = building.state.source if is_stand(fort, building) else b""
    return Fixture(
        building.kind,
        [],
        building.name,
        settings,
        program,
        [indexes[link] for link in links if link in indexes],
    )


def _shape_under(fort: Fort, building: Building, cell: int) -> Shape:
    """Return the ground that a building stands on, which its own terrain may hide."""
    kind, ground = building_kind(fort.raws, building.kind), fort.ground
    if isinstance(building.state, Covering) and cell in building.state.under:
        under = building.state.under[cell]
        return OPEN if under == terrain.BROOK else SHAPE_OF_TERRAIN.get(under, FLOOR)
    if kind.terrain is None or not building.built:
        return _shape_at(fort, cell) or footing_for(kind, FLOOR)
    return footing_for(kind, FLOOR if SOLID[ground.elements[cell - ground.up]] else OPEN)


def _shape_at(fort: Fort, cell: int) -> Shape | None:
    """Return what a tile has been made into, or is to be. The land as it was found is no part of a copy."""
    ground, plan, mark = fort.ground, fort.buildings.at.get(cell), fort.jobs.marked.get(cell)
    element, marks = ground.elements[cell], ground.marks[cell]
    if plan and (kind := building_kind(fort.raws, plan.kind)).is_construction and kind.terrain is not None:
        return SHAPE_OF_TERRAIN.get(kind.terrain, FLOOR)
    if mark and mark.kind in SHAPE_OF_MARK:
        return SHAPE_OF_MARK[mark.kind]
    if marks & HIDDEN:
        return None
    if element in FLAT:
        is_the_land = marks & OUTSIDE and not marks & WORKED and SOLID[ground.elements[cell - ground.up]]
        return None if is_the_land else FLOOR
    shape = SHAPE_OF_TERRAIN.get(element)
    return shape if shape in (WALL, STAIR) or (shape in (OPEN, RAMP) and marks & WORKED) else None
