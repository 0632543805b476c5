"""The pictures of the story's page: the graph, the dug levels and the world. None needs the kernels."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element

import numpy as np
from PIL import Image

from zztpp.fortress.calendar import YEAR, month_and_year, year_of
from zztpp.fortress.prose import counted
from zztpp.fortress.site.log import LogEntry, Month
from zztpp.fortress.site.map import terrain
from zztpp.fortress.site.map.ground import stored_planes_of
from zztpp.fortress.site.scene import PackedScene
from zztpp.fortress.story.annals import Annals
from zztpp.ui.fortress.world.map_image import chart

from .markup import embedded, tag

Colour = tuple[int, int, int]
Point = tuple[int, LogEntry]
"""A turning point, with the number that it has in the tale."""
WIDTH, HEIGHT, LEFT, RIGHT, TOP, FOOT = 800, 300, 44, 70, 40, 28
TICKS_ON_AN_AXIS = 4
MARGIN, LEAST_SIDE, MOST_LEVELS = 4, 24, 12
FEWEST_TILES = 6
"""A level with fewer dug tiles has little more than the stair, and is not shown."""
WORLD_PIXELS, WORLD_COLOURS = 640, 128
KEY: dict[str, Colour] = {
    "unseen": (28, 26, 30),
    "rock": (92, 88, 92),
    "soil": (112, 84, 56),
    "ore": (214, 170, 60),
    "wall": (60, 60, 76),
    "floor": (218, 208, 186),
    "stair": (255, 255, 255),
    "grass": (126, 164, 88),
    "tree": (52, 104, 56),
    "open space": (168, 196, 214),
    "water": (58, 120, 200),
    "magma": (226, 84, 30),
    "building": (196, 140, 96),
}
TERRAIN_KEYS = {
    terrain.ROCK: "rock",
    terrain.SOIL: "soil",
    terrain.VEIN: "ore",
    terrain.WALL: "wall",
    terrain.STAIR: "stair",
    terrain.GRASS: "grass",
    terrain.SHRUB: "grass",
    terrain.TREE: "tree",
    terrain.OPEN: "open space",
    terrain.BROOK: "water",
    terrain.EDGE: "unseen",
}
"""Any other terrain is shown as floor."""


def css_colour(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def _marker(point: Point, x: float, y: float, radius: float) -> Element:
    number, entry = point
    return tag(
        "a",
        tag("title", entry.fact),
        tag("circle", cx=f"{x:.1f}", cy=f"{y:.1f}", r=f"{radius:.2f}", stroke_width=f"{radius / 8:.2f}"),
        tag("text", str(number), x=f"{x:.1f}", y=f"{y:.1f}", font_size=f"{radius * 1.2:.2f}"),
        href=f"#event-{entry.id}",
        class_="marker",
    )


def _axis_top(highest: int) -> int:
    """Return a round number at or above the highest, which divides evenly among the ticks."""
    steps = (digit * int(10**power) for power in range(20) for digit in (1, 2, 3, 5))
    return next(step * TICKS_ON_AN_AXIS for step in steps if step * TICKS_ON_AN_AXIS >= highest)


def graph(annals: Annals, points: Sequence[Point]) -> Element | None:
    """Draw the population and the wealth month by month, under the turning points."""
    months, began, ended = list(annals.log.months), annals.score.began, annals.last_moment
    if annals.colony:
        here = sum(person.left is None for person in annals.people.values())
        months.append(Month(ended, here, annals.colony.wealth))
    if not months:
        return None

    def x_of(moment: int) -> float:
        return LEFT + (WIDTH - LEFT - RIGHT) * (moment - began) / max(ended - began, 1)

    def y_of(share: float) -> float:
        return HEIGHT - FOOT - (HEIGHT - FOOT - TOP) * share

    parts = []
    years = range(began, ended + 1, YEAR)
    for start in years[:: len(years) // 12 + 1]:
        parts.append(tag("path", d=f"M{x_of(start):.1f} {TOP}V{y_of(0)}", class_="grid"))
        parts.append(
            tag("text", str(year_of(start)), x=f"{x_of(start):.1f}", y=HEIGHT - 8, text_anchor="middle")
        )
    shares = [tick / TICKS_ON_AN_AXIS for tick in range(TICKS_ON_AN_AXIS + 1)]
    parts += [tag("path", d=f"M{LEFT} {y_of(share)}H{WIDTH - RIGHT}", class_="grid") for share in shares]
    for name, x, anchor in (("wealth", WIDTH - RIGHT + 8, "start"), ("population", LEFT - 8, "end")):
        values = [getattr(month, name) for month in months]
        top = _axis_top(max(values))
        places = [
            (f"{x_of(m.moment):.1f}", f"{y_of(v / top):.1f}") for m, v in zip(months, values, strict=True)
        ]
        labels = (tag("text", f"{top * s:,.0f}", x=x, y=y_of(s) + 4, text_anchor=anchor) for s in shares)
        dots = (
            tag(
                "circle",
                tag("title", f"{month_and_year(month.moment)}: {name} {value:,}"),
                cx=cx,
                cy=cy,
                r=2.5,
            )
            for month, value, (cx, cy) in zip(months, values, places, strict=True)
        )
        line = tag("polyline", points=" ".join(map(",".join, places)))
        parts.append(tag("g", line, labels, dots, class_=name))
    parts += [_marker(point, x_of(point[1].moment), 10 + 17 * (point[0] % 2), 8) for point in points]
    return tag("svg", parts, viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label="Population and wealth")


def world_map(annals: Annals) -> Element:
    """Draw the world, and name the fortress and the places that its story names."""
    world, size = annals.world, annals.world.land.size
    picture = Image.fromarray(chart(world)).resize((WORLD_PIXELS, WORLD_PIXELS), Image.Resampling.LANCZOS)
    told = " ".join(entry.text for entry in annals.news)
    places = {site.square: name for site in world.history.sites if (name := world.say(site.name)) in told}
    if annals.score.is_fortress or annals.score.square not in places:
        places[annals.score.square] = annals.name
    parts = [tag("image", href=embedded(picture.quantize(WORLD_COLOURS)), width=WIDTH, height=WIDTH)]
    for square, name in places.items():
        x, y = (round((along + 0.5) * WIDTH / size) for along in world.land.xy(square))
        is_here, is_east = square == annals.score.square, x > 0.8 * WIDTH
        ring = tag("circle", cx=x, cy=y, r=13 if is_here else 8)
        label = tag(
            "text", name, x=x + (-16 if is_east else 16), y=y + 5, text_anchor="end" if is_east else "start"
        )
        parts.append(tag("g", ring, label, class_="place here" if is_here else "place"))
    return tag("svg", parts, viewBox=f"0 0 {WIDTH} {WIDTH}", role="img", aria_label="The world")


def level_maps(annals: Annals, scene: PackedScene, points: Sequence[Point]) -> Iterator[Element]:
    """Draw each level that was dug or built on, from the top down. The main one is drawn largest."""
    elements, _, _, fluid, _, marks = stored_planes_of(scene.ground)
    used = marks & terrain.WORKED > 0
    used.flat[[scene.entrance, *(cell for building in scene.buildings for cell in building.cells)]] = True
    surface = int(np.unravel_index(scene.entrance, used.shape)[0])
    tiles_used = used.sum(axis=(1, 2))
    busiest = [int(z) for z in np.argsort(-tiles_used, kind="stable")[:MOST_LEVELS]]
    levels = [z for z in busiest if tiles_used[z] >= FEWEST_TILES or z == surface]
    buildings_on = Counter(building.cell // used[0].size for building in scene.buildings)
    palette = np.array([KEY[TERRAIN_KEYS.get(element, "floor")] for element in range(256)], np.uint8)
    for z in sorted(levels, reverse=True):
        spans = zip(used[z].nonzero(), used.shape[1:], strict=True)
        columns, rows = (_span(along, side) for along, side in spans)
        colours = palette[elements[z]]
        colours[(elements[z] == terrain.OPEN) & (fluid[z - 1] & terrain.DEPTH > 0)] = KEY["water"]
        colours[fluid[z] & terrain.DEPTH > 0] = KEY["water"]
        colours[(fluid[z] & terrain.DEPTH > 0) & (fluid[z] & terrain.MAGMA > 0)] = KEY["magma"]
        colours[marks[z] & terrain.HIDDEN > 0] = KEY["unseen"]
        picture = Image.fromarray(np.ascontiguousarray(colours[columns, rows].transpose(1, 0, 2)))
        box = {"x": columns.start, "y": rows.start, "width": picture.width, "height": picture.height}
        parts = [tag("image", href=embedded(picture), **box), *_buildings(annals, scene, z, used.shape)]
        is_main = z == max(levels, key=lambda level: (level != surface, buildings_on[level]))
        stacked = defaultdict[tuple[int, int], int](int)
        radius = picture.width / (64 if is_main else 36)
        for point in points:
            if 0 < point[1].cell < used.size:
                level, x, y = map(int, np.unravel_index(point[1].cell, used.shape))
                if level == z:
                    stacked[x, y] += 1
                    parts.append(_marker(point, x + 0.5 + 2 * radius * (stacked[x, y] - 1), y + 0.5, radius))
        name = (
            f"{counted(abs(z - surface), 'level')} {'below' if z < surface else 'above'} the surface"
            if z != surface
            else ""
        )
        svg = tag("svg", parts, viewBox=" ".join(map(str, box.values())), class_="level", role="img")
        yield tag("figure", svg, tag("figcaption", name or "The surface"), class_="main" if is_main else "")


def _span(used: np.ndarray[tuple[int, ...], np.dtype[np.intp]], side: int) -> slice:
    """Return the part of one side of the map that holds all that is used, with a margin."""
    first, last = int(used.min()), int(used.max())
    margin = max(MARGIN, (LEAST_SIDE - (last - first)) // 2)
    return slice(max(first - margin, 1), min(last + margin + 1, side - 1))


def _buildings(annals: Annals, scene: PackedScene, z: int, shape: tuple[int, ...]) -> Iterator[Element]:
    blueprints = annals.world.raws.buildings
    for building in scene.buildings:
        levels, xs, ys = np.unravel_index(building.cells or [building.cell], shape)
        if building.built and building.kind in blueprints and levels[0] == z:
            left, top, width, height = xs.min(), ys.min(), np.ptp(xs) + 1, np.ptp(ys) + 1
            outline = tag("rect", x=left, y=top, width=width, height=height)
            glyph = tag("text", blueprints[building.kind].glyph, x=left + width / 2, y=top + height / 2)
            title = tag("title", ": ".join(filter(None, (building.kind, building.label))))
            yield tag("g", title, outline, glyph, class_="building")
