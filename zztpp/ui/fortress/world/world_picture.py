"""The world map in cells."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from zztpp.fortress.dice import Ints, scatter
from zztpp.fortress.prose import a, capital
from zztpp.fortress.world import World
from zztpp.fortress.worldgen.records import BIOMES, EVIL, GOOD, NOWHERE, SEA_LEVEL, Field, Land, Water
from zztpp.tiles import CellScreen
from zztpp.tiles.cp437 import encode
from zztpp.ui.fortress.panel import cells_from

LOOKS = {
    "ocean": ("≈~", 0x01), "mountain": ("▲^", 0x07), "glacier": ("▒░", 0x0F), "tundra": ("·∙", 0x0B),
    "swamp": ('"⌠', 0x03), "taiga": ("↑↨", 0x02), "forest": ("♠♣", 0x02), "jungle": ("♠τ", 0x0A),
    "desert": ("~≈", 0x0E), "hills": ("∩n", 0x06), "grassland": (",ⁿ", 0x0A),
}  # fmt: skip
SITES = {
    "hall": ("Ω", 0x6F),
    "grove": ("î", 0x2F),
    "town": ("⌂", 0x3F),
    "cave": ("•", 0x4F),
    "lair": ("D", 0x4E),
    "tower": ("I", 0x5F),
    "fortress": ("☼", 0x5E),
}
RIVER_GLYPHS = "∙│─┘─└─┴││┐┤┌├┬┼"
"""By its neighbours: north 1, west 2, east 4, south 8."""
OVERLAYS: dict[Field, tuple[int, int]] = {
    "elevation": (0, 400), "temperature": (-25, 45), "rainfall": (0, 100), "drainage": (0, 100),
    "vegetation": (0, 100), "savagery": (0, 100), "alignment": (-100, 100), "salinity": (0, 100),
}  # fmt: skip
RAMP = [
    (ord(glyph.encode("cp437")), colour)
    for glyph, colour in zip("██▒█▒█▒█▒██", (1, 9, 0x39, 3, 0x23, 2, 0x2E, 14, 0x4E, 12, 4), strict=True)
]
PEAK = 350


def _whole(land: Land, overlay: Field | None) -> tuple[Ints, Ints]:
    if overlay == "region":
        return np.where(land["elevation"] < SEA_LEVEL, 32, 219), land["region"] % 14 + 1
    if overlay:
        least, most = OVERLAYS[overlay]
        glyphs, colours = np.array(RAMP).T[
            :, np.clip((land[overlay] - least) * len(RAMP) // (most - least), 0, len(RAMP) - 1)
        ]
        at_sea = (land["elevation"] < SEA_LEVEL) & (overlay not in ("elevation", "salinity"))
        return np.where(at_sea, 176, glyphs), np.where(at_sea, 8, colours)
    y, x = np.indices((land.size, land.size))
    glyphs = np.array([list(encode(LOOKS[biome][0])) for biome in BIOMES])[
        land["biome"], (scatter(1, x, y) < 0.35) * 1
    ]
    colours = np.array([LOOKS[biome][1] for biome in BIOMES])[land["biome"]]
    dry = land["elevation"] >= SEA_LEVEL
    colours = np.select(
        [
            land["elevation"] >= PEAK,
            dry & (land["alignment"] <= EVIL - 20),
            dry & (land["alignment"] >= GOOD + 20),
            ~dry,
        ],
        [0x0F, 0x05, 0x0B, 0x19],
        colours,
    )
    wet, joins = np.flatnonzero(land["river_flow"]), np.zeros(land.size**2, int)
    onward = land["downstream"].flat[wet]
    for bit, step in enumerate((-land.size, -1, 1, land.size)):
        joins[wet[onward == wet + step]] |= 1 << bit
        joins[onward[onward == wet - step]] |= 1 << bit
    glyphs.flat[wet], colours.flat[wet] = np.array(list(encode(RIVER_GLYPHS)))[joins[wet]], 0x1B
    lake = land["water"] == Water.LAKE
    return np.where(lake, 247, glyphs), np.where(lake, 0x1B, colours)


def world_cells(world: World, overlay: Field | None = None) -> CellScreen:
    cells = cells_from(*_whole(world.land, overlay))
    for site in world.history.sites if not overlay else ():
        glyph, colour = SITES.get(site.kind, SITES["town"])
        cells.write(
            *world.land.xy(site.square),
            *((glyph, colour) if site.ruined is None or site.kind == "fortress" else ("µ", 0x70)),
        )
    return cells


def overview(world: World, columns: int, rows: int) -> CellScreen:
    """All of it at once, with two squares to a cell."""
    land = world.land
    side = min(columns, 2 * rows) // 2 * 2
    picks = np.linspace(0, land.size - 1, side).round().astype(int)
    colours = np.array([1, 8, 15, 7, 3, 2, 2, 2, 14, 6, 10])[land["biome"]]
    if not land["biome"].any():
        colours = np.array([1, 2, 6, 7, 7])[land["elevation"] // 100]
    upper, lower = colours[picks[::2]][:, picks], colours[picks[1::2]][:, picks]
    # A background cannot be bright, so the brighter half is the glyph.
    glyphs = np.select([upper == lower, upper > lower, True], list(encode("█▀▄")))
    cells = cells_from(glyphs, np.maximum(upper, lower) | (np.minimum(upper, lower) & 7) << 4)
    for site in world.history.sites:
        x, y = (axis * side // land.size for axis in land.xy(site.square))
        cells.write(x, y // 2, *(SITES.get(site.kind, SITES["town"]) if site.ruined is None else ("µ", 0x70)))
    return cells


def square_lines(world: World, square: int, native: bool = False) -> Iterator[tuple[str, int]]:
    land = world.land
    yield capital(world.say(land.region(square).name, native)), 0x1E
    savage = "savage" * (land.at("savagery", square) >= 66)
    yield (
        ", ".join(
            filter(
                None,
                [
                    land.biome(square),
                    f"{land.at('temperature', square)}°C",
                    savage,
                    land.alignment(square).replace("neutral", ""),
                ],
            )
        ),
        0x1F,
    )
    if river := land.river(square):
        joins = (
            "" if river.joins is None else f", a branch of {world.say(land.rivers[river.joins].name, native)}"
        )
        yield capital(world.say(river.name, native)) + joins, 0x1B
    elif land.at("water", square) == Water.LAKE and land.at("river", square) == NOWHERE:
        yield "A lake", 0x1B
    for site in [site for site in world.history.sites if site.square == square][-2:]:
        race = (
            ""
            if site.owner is None
            else f", held by {world.raws.plural(world.history.groups[site.owner].race)}"
        )
        yield (
            f"{world.say(site.name, native)}, {a('ruined ' * (site.ruined is not None) + site.kind)}{race}",
            0x1D,
        )
