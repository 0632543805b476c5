"""Turning and mirroring a blueprint about its handle, and measuring it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping

from msgspec.structs import replace

from .records import Blueprint, Place, RoomPlan
from .settings import COMPASS


def moved(blueprint: Blueprint, to: Callable[[Place], Place], ways: Mapping[str, str]) -> Blueprint:
    """Return a copy with each place moved, and each point of the compass in `ways` changed."""
    fixtures = [
        replace(
            fixture,
            places=[to(place) for place in fixture.places],
            settings={word: ways.get(value, value) for word, value in fixture.settings.items()},
            links=list(fixture.links),
        )
        for fixture in blueprint.fixtures
    ]
    return replace(
        blueprint,
        shapes={to(place): shape for place, shape in blueprint.shapes.items()},
        fixtures=fixtures,
        rooms=[RoomPlan(room.kind, [to(place) for place in room.places]) for room in blueprint.rooms],
    )


def shifted(blueprint: Blueprint, by: Place) -> Blueprint:
    return moved(blueprint, lambda place: (place[0] + by[0], place[1] + by[1], place[2] + by[2]), {})


def turned(blueprint: Blueprint, quarters: int = 1) -> Blueprint:
    """Turn it clockwise."""
    ways = dict(zip(COMPASS, (*COMPASS[1:], COMPASS[0]), strict=True))
    for _ in range(quarters % len(COMPASS)):
        blueprint = moved(blueprint, lambda place: (-place[1], place[0], place[2]), ways)
    return blueprint


def mirrored(blueprint: Blueprint) -> Blueprint:
    """Swap its east and west."""
    return moved(blueprint, lambda place: (-place[0], place[1], place[2]), {"east": "west", "west": "east"})


def places_in(blueprint: Blueprint) -> Iterator[Place]:
    yield from blueprint.shapes
    for fixture in blueprint.fixtures:
        yield from fixture.places
    for room in blueprint.rooms:
        yield from room.places


def extent(blueprint: Blueprint) -> list[range]:
    """Return the columns, the rows and the levels that it and its handle cover."""
    return [range(min(axis), max(axis) + 1) for axis in zip((0, 0, 0), *places_in(blueprint), strict=True)]


def size_in_words(blueprint: Blueprint) -> str:
    """Give its size as in "9x5", with its levels if they are several."""
    return "x".join(str(len(axis)) for axis in extent(blueprint)).removesuffix("x1")
