"""The checks on stored rooms and sentences."""

from __future__ import annotations

from collections.abc import Iterator

from .table import StoredSite, checks_site, require, require_known


@checks_site
def check_rooms(site: StoredSite) -> Iterator[int]:
    world, scene, colony, _ = site
    if not colony:
        return
    people, rooms = {person.id for person in scene.people}, colony.rooms
    cells = [cell for room in rooms for cell in room.cells]
    require_known("a kind of room", world.raws.rooms, (room.kind for room in rooms))
    require_known("a person", people, [*(room.owner or None for room in rooms), *colony.sentences])
    require(all(room.cells for room in rooms), "a room has no tiles")
    require(len(set(cells)) == len(cells), "two rooms overlap")
    require(len({room.id for room in rooms}) == len(rooms), "two rooms have the same id")
    yield from cells
