"""Fitting a blueprint to a place on the map, without ordering anything: what is to do, and what cannot be."""

from __future__ import annotations

from typing import NamedTuple

from zztpp.fortress.colony import orders
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.placing import mark_objection, objections
from zztpp.fortress.colony.rooms import marking
from zztpp.fortress.prose import a
from zztpp.fortress.site.buildings.kinds import building_kind

from .records import ALREADY_THERE, FLOOR, OPEN, RAMP, RAMP_TOP, Blueprint, Fixture, RoomPlan, Shape, Stamp
from .shaping import as_if_shaped, is_fixed_terrain, next_step
from .turning import places_in, shifted


class Layout(NamedTuple):
    stamp: Stamp
    wanted: dict[int, Shape]
    """The shape of every tile, whether it has that already or not."""
    refused: dict[int, str]
    """By cell, why something that the blueprint has there is left out."""


def cells_of(fort: Fort, fixture: Fixture) -> list[int]:
    """List the cells that a fixture of a stamp covers."""
    cells = [fort.ground.cell(*place) for place in fixture.places]
    return (
        orders.footprint(fort, fixture.kind, cells[0])
        if fort.raws.buildings[fixture.kind].size > 1
        else cells
    )


def awaited(stamp: Stamp) -> list[Fixture]:
    """List the fixtures that have yet to be ordered."""
    return [fixture for fixture in stamp.fixtures if not (fixture.building or fixture.dropped)]


def has_become_terrain(fort: Fort, fixture: Fixture) -> bool:
    kind = building_kind(fort.raws, fixture.kind)
    return (
        is_fixed_terrain(kind) and fort.ground.elements[fort.ground.cell(*fixture.places[0])] == kind.terrain
    )


def lay_out(fort: Fort, blueprint: Blueprint, handle: int) -> Layout:
    """Put the blueprint's handle on a cell. If any of it would be off the map, all of it is refused."""
    ground, placed = fort.ground, shifted(blueprint, fort.ground.place_of(handle))
    stamp = Stamp(blueprint.name, handle)
    wanted = {ground.cell(*place): shape for place, shape in placed.shapes.items() if ground.inside(*place)}
    if not all(ground.inside(*place) for place in places_in(placed)):
        return Layout(stamp, wanted, dict.fromkeys([handle, *wanted], "part of it would be off the map"))
    for top in [cell + ground.up for cell, shape in wanted.items() if shape == RAMP]:
        if wanted.get(top) in (FLOOR, OPEN):
            wanted[top] = RAMP_TOP
    layout = Layout(stamp, wanted, {})
    standing = {
        cell for fixture in placed.fixtures if _adopt(fort, fixture) for cell in cells_of(fort, fixture)
    }
    taken = {
        cell: fixture.kind
        for other in fort.colony.plans.stamps
        for fixture in awaited(other)
        for cell in cells_of(fort, fixture)
    }
    for cell in wanted:
        if cell not in standing:
            _lay_out_tile(fort, layout, cell)
    stamp.fixtures, stamp.tiles = placed.fixtures, len(stamp.shapes)
    with as_if_shaped(fort, stamp.shapes):
        for fixture in awaited(stamp):
            _lay_out_fixture(fort, layout, fixture, taken)
    for room in placed.rooms:
        _lay_out_room(fort, layout, room)
    return layout


def _adopt(fort: Fort, fixture: Fixture) -> bool:
    """A building that is there already will do, so stamping a blueprint again mends what is missing."""
    there = fort.buildings.at.get(cell := fort.ground.cell(*fixture.places[0]))
    if there and there.kind == fixture.kind and (there.cell == cell or len(fixture.places) > 1):
        fixture.building = there.id
    elif has_become_terrain(fort, fixture):
        fixture.building = ALREADY_THERE
    return bool(fixture.building)


def _lay_out_tile(fort: Fort, layout: Layout, cell: int) -> None:
    shape = layout.wanted[cell]
    if step := next_step(fort, cell, shape):
        plan = fort.buildings.at.get(cell)
        why = step.objection or (step.mark and mark_objection(fort, step.mark, cell))
        if not why and plan and shape != FLOOR and plan.kind != step.construction:
            why = f"{a(plan.kind)} is planned there"
        if why:
            layout.refused[cell] = why
        else:
            layout.stamp.shapes[cell] = shape


def _lay_out_fixture(fort: Fort, layout: Layout, fixture: Fixture, taken: dict[int, str]) -> None:
    """A stockpile or a farm gives up the tiles that do not suit it. Anything else is left out whole."""
    whys = objections(fort, fixture.kind, cells := cells_of(fort, fixture))
    for cell in cells:
        whys[cell] = (
            f"{a(taken[cell])} is planned there" if cell in taken else layout.refused.get(cell, whys[cell])
        )
    kind, why = building_kind(fort.raws, fixture.kind), next(filter(None, whys.values()), "")
    if kind.is_area and kind.terrain is None:
        layout.refused.update({cell: why for cell, why in whys.items() if why})
        fit = [fort.ground.place_of(cell) for cell in cells if not whys[cell]][: orders.LARGEST_AREA]
        fixture.places, fixture.dropped = fit or fixture.places, not fit
    elif why:
        layout.refused.update(dict.fromkeys(cells, why))
        fixture.dropped = True
    if not fixture.dropped:
        taken.update(dict.fromkeys(cells_of(fort, fixture), fixture.kind))


def _lay_out_room(fort: Fort, layout: Layout, room: RoomPlan) -> None:
    cells = [fort.ground.cell(*place) for place in room.places]
    misshapen, floor = marking.wrong_shape(fort, cells), []
    for place, cell in zip(room.places, cells, strict=True):
        if other := fort.rooms.at.get(cell):
            if other.kind != room.kind:
                layout.refused.setdefault(cell, f"it is part of {a(other.kind)}")
        elif misshapen:
            layout.refused.setdefault(cell, misshapen)
        else:
            floor.append(place)
    if floor:
        layout.stamp.rooms.append(RoomPlan(room.kind, floor))
