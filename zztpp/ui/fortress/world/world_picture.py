"""The world map in cells, and its squares in words."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from zztpp.fortress.dice import Ints, scatter
from zztpp.fortress.history.records import Site
from zztpp.fortress.prose import a, capital
from zztpp.fortress.world import World
from zztpp.fortress.worldgen.records import BIOMES, EVIL, GOOD, NOWHERE, SEA_LEVEL, Field, Land, Water
from zztpp.tiles import CellScreen
from zztpp.tiles.cp437 import encode
from zztpp.ui.fortress.cell_arrays import cells_from
from zztpp.ui.toolkit.styles import HEADING, LINK, TEXT

LOOKS = {
    "ocean": ("≈~", 0x01), "mountain": ("▲^", 0x07), "glacier": ("▒░", 0x0F), "tundra": ("·∙", 0x0B),
    "swamp": ('"⌠', 0x03), "taiga": ("↑↨", 0x02), "forest": ("♠♣", 0x02), "jungle": ("♠τ", 0x0A),
    "desert": ("~≈", 0x0E), "hills": ("∩n", 0x06), "grassland": (",ⁿ", 0x0A),
}  # fmt: skip
RUIN = "µ", 0x70
RIVER_GLYPHS = "∙│─┘─└─┴││┐┤┌├┬┼"
"""A river's glyph, by the sum of the sides that it joins: north 1, west 2, east 4, south 8."""
OVERLAYS: dict[Field, tuple[int, int]] = {
    "elevation": (0, 400), "temperature": (-25, 45), "rainfall": (0, 100), "drainage": (0, 100),
    "vegetation": (0, 100), "savagery": (0, 100), "alignment": (-100, 100), "salinity": (0, 100),
}  # fmt: skip
RAMP = [
    (ord(glyph.encode("cp437")), colour)
    for glyph, colour in zip("██▒█▒█▒█▒██", (1, 9, 0x39, 3, 0x23, 2, 0x2E, 14, 0x4E, 12, 4), strict=True)
]
"""The glyphs and colours of an overlay, from its least value to its greatest."""
OVERVIEW_COLOURS = np.array([1, 8, 15, 7, 3, 2, 2, 2, 14, 6, 10])
"""A colour for each biome."""
HEIGHT_COLOURS = np.array([1, 2, 6, 7, 7])
"""A colour for each hundred of elevation, for a world that has no biomes yet."""
PEAK, SAVAGE = 350, 66
SPACE, LIGHT_SHADE, BLOCK, WAVES = encode(" ░█≈")
FRESH_WATER, SITE_NAME = 0x1B, 0x1D


def _overlaid(land: Land, overlay: Field) -> tuple[Ints, Ints]:
    """Return the glyphs and colours that show one field of the land."""
    is_sea = land["elevation"] < SEA_LEVEL
    if overlay == "region":
        return np.where(is_sea, SPACE, BLOCK), land["region"] % 14 + 1
    least, most = OVERLAYS[overlay]
    steps = np.clip((land[overlay] - least) * len(RAMP) // (most - least), 0, len(RAMP) - 1)
    glyphs, colours = np.array(RAMP).T[:, steps]
    is_blank = is_sea & (overlay not in ("elevation", "salinity"))
    return np.where(is_blank, LIGHT_SHADE, glyphs), np.where(is_blank, 0x08, colours)


def _landscape(land: Land) -> tuple[Ints, Ints]:
    """Return the glyphs and colours that show the biomes, rivers and lakes."""
    y, x = np.indices((land.size, land.size))
    variant = (scatter(1, x, y) < 0.35).astype(int)
    glyphs = np.array([list(encode(LOOKS[biome][0])) for biome in BIOMES])[land["biome"], variant]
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
    wet = np.flatnonzero(land["river_flow"])
    glyphs.flat[wet], colours.flat[wet] = _river_glyphs(land, wet), FRESH_WATER
    lake = land["water"] == Water.LAKE
    return np.where(lake, WAVES, glyphs), np.where(lake, FRESH_WATER, colours)


def _river_glyphs(land: Land, wet: Ints) -> Ints:
    """Return a glyph for each of the river squares, which joins it to those up and down stream."""
    joins, onward = np.zeros(land.size**2, int), land["downstream"].flat[wet]
    for bit, step in enumerate((-land.size, -1, 1, land.size)):
        joins[wet[onward == wet + step]] |= 1 << bit
        joins[onward[onward == wet - step]] |= 1 << bit
    return np.array(list(encode(RIVER_GLYPHS)))[joins[wet]]


def _site_look(site: Site, shows_own_ruins: bool = False) -> tuple[str, int]:
    """Return a site's glyph and colour. All ruins look alike, but the full map picks out the players'."""
    if site.ruined is None or (shows_own_ruins and site.facts.is_played):
        return site.facts.glyph, site.facts.colour
    return RUIN


def world_cells(world: World, overlay: Field | None = None) -> CellScreen:
    """Draw the whole world, with a cell for each square."""
    if overlay:
        return cells_from(*_overlaid(world.land, overlay))
    cells = cells_from(*_landscape(world.land))
    for site in world.history.sites:
        cells.write(*world.land.xy(site.square), *_site_look(site, shows_own_ruins=True))
    return cells


def overview(world: World, columns: int, rows: int) -> CellScreen:
    """Draw the whole world small enough to fit, with two squares in each cell."""
    land = world.land
    side = min(columns, 2 * rows) // 2 * 2
    picks = np.linspace(0, land.size - 1, side).round().astype(int)
    has_biomes = land["biome"].any()
    colours = OVERVIEW_COLOURS[land["biome"]] if has_biomes else HEIGHT_COLOURS[land["elevation"] // 100]
    upper, lower = colours[picks[::2]][:, picks], colours[picks[1::2]][:, picks]
    # A background cannot be bright, so the brighter half is the glyph.
    glyphs = np.select([upper == lower, upper > lower, True], list(encode("█▀▄")))
    cells = cells_from(glyphs, np.maximum(upper, lower) | (np.minimum(upper, lower) & 7) << 4)
    for site in world.history.sites:
        x, y = (axis * side // land.size for axis in land.xy(site.square))
        cells.write(x, y // 2, *_site_look(site))
    return cells


def square_lines(world: World, square: int) -> Iterator[tuple[str, int]]:
    """Name a square's region, climate, water and latest sites, each with a colour."""
    land = world.land
    yield capital(world.say(land.region(square).name)), HEADING
    yield ", ".join(_nature(land, square)), TEXT
    if river := land.river(square):
        branch = "" if river.joins is None else f", a branch of {world.say(land.rivers[river.joins].name)}"
        yield capital(world.say(river.name)) + branch, LINK
    elif land.at("water", square) == Water.LAKE and land.at("river", square) == NOWHERE:
        yield "A lake", LINK
    for site in [site for site in world.history.sites if site.square == square][-2:]:
        yield _site_in_words(world, site), SITE_NAME


def _nature(land: Land, square: int) -> Iterator[str]:
    yield land.biome(square)
    yield f"{land.at('temperature', square)}°C"
    if land.at("savagery", square) >= SAVAGE:
        yield "savage"
    if (alignment := land.alignment(square)) != "neutral":
        yield alignment


def _site_in_words(world: World, site: Site) -> str:
    sort = site.kind if site.ruined is None else f"ruined {site.kind}"
    words = f"{world.say(site.name)}, {a(sort)}"
    if site.owner is None:
        return words
    return f"{words}, held by {world.raws.plural(world.history.groups[site.owner].race)}"
