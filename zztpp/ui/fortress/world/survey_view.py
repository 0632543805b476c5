"""The screen for choosing which blocks of a square to settle."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
from msgspec.structs import replace

from zztpp.fortress.campaign import Campaign
from zztpp.fortress.colony.threats.records import NORMAL
from zztpp.fortress.dice import Ints
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import capital, listed
from zztpp.fortress.site.map.ground import DEEPEST
from zztpp.fortress.site.map.landscape import BLOCK, BLOCKS, DRY, POND, Plot, landscape_at
from zztpp.fortress.site.map.survey import missing_minerals, survey, waters
from zztpp.fortress.worldgen.records import Land
from zztpp.tiles import CellScreen
from zztpp.tiles.cp437 import encode
from zztpp.ui.fortress.cell_arrays import cells_from
from zztpp.ui.fortress.dangers.difficulty import choose_difficulty
from zztpp.ui.fortress.map_view import FortressScreen, Step
from zztpp.ui.toolkit.app import Mouse
from zztpp.ui.toolkit.dialogs import wrapped
from zztpp.ui.toolkit.keymap import ARROWS, Keymap
from zztpp.ui.toolkit.layout import clamp
from zztpp.ui.toolkit.sidebar import Sidebar
from zztpp.ui.toolkit.styles import BAD, FIGURE, LABEL

LEFT, TOP = 3, 1
"""Where the square is drawn."""
BLOCK_WIDTH = 3
"""The columns that a block is drawn in."""
SAMPLE_STRIDE = 2
"""Only every other tile is looked at, which is quicker and looks the same."""
HEIGHT_GLYPHS, HEIGHT_COLOURS = np.array(list(encode("·,ⁿ∩▲"))), np.array([2, 10, 10, 6, 7])
WATER_GLYPH, WATER_COLOUR = encode("≈")[0], 0x0B
PLOT_BACKGROUND, RUIN_BACKGROUND = 0x10, 0x40
LIFE_LABEL, LIFE_TEXT, LIFE_COLUMN = 0x0E, 0x07, 9
DEPTH_STEP, SPARSE_VEGETATION = 16, 5


class SurveyView(FortressScreen):
    def __init__(self, campaign: Campaign, square: int, chosen: Callable[[Plot, str], object]) -> None:
        super().__init__()
        self.campaign, self.chosen, self.survey = campaign, chosen, survey(campaign.world, square)
        self.difficulty = NORMAL
        self._glyphs, self._colours = _relief(campaign.world.land, square)
        self._set(Plot.central(square))

    def _set(self, plot: Plot) -> None:
        """Take a plot, moved if need be so that it lies within the square."""
        x, y = clamp(plot.x, 0, BLOCKS - plot.width), clamp(plot.y, 0, BLOCKS - plot.height)
        self.plot = replace(plot, x=x, y=y)
        self._waters = waters(self.campaign.world, self.plot)

    def move_plot(self, step: Step) -> None:
        self._set(replace(self.plot, x=self.plot.x + step[0], y=self.plot.y + step[1]))

    def grow_plot(self, by: int) -> None:
        size = clamp(self.plot.width + by, 1, BLOCKS)
        self._set(replace(self.plot, width=size, height=size))

    def next_depth(self) -> None:
        self._set(replace(self.plot, depth=self.plot.depth % DEEPEST + DEPTH_STEP))

    def embark(self) -> None:
        if why := self.campaign.obstacle(self.plot):
            raise Refused(f"Nobody can settle there: {why}.")
        self.close()
        self.chosen(self.plot, self.difficulty)

    def mouse_on_picture(self, mouse: Mouse) -> None:
        if mouse.action in ("press", "drag"):
            x, y = (mouse.column - LEFT) // BLOCK_WIDTH, mouse.row - TOP
            self._set(replace(self.plot, x=x - self.plot.width // 2, y=y - self.plot.height // 2))

    def draw_picture(self, screen: CellScreen) -> None:
        colours = self._colours.copy()
        for ruin in self.campaign.legacy.ruins.values():
            if ruin.plot.square == self.plot.square:
                _shade(colours, ruin.plot, RUIN_BACKGROUND)
        _shade(colours, self.plot, PLOT_BACKGROUND)
        screen.stamp(cells_from(self._glyphs, colours), LEFT, TOP)
        row = TOP + BLOCKS + 1
        life = {"Trees:": self.survey.trees, "Crops:": self.survey.crops, "Beasts:": self.survey.animals}
        for label, names in life.items():
            screen.write(1, row, label, LIFE_LABEL)
            for line in wrapped(", ".join(names) or "none", max(self.picture.width - LIFE_COLUMN - 1, 1)):
                screen.write(LIFE_COLUMN, row, line, LIFE_TEXT)
                row += 1

    @property
    def sidebar_title(self) -> str:
        return "Survey"

    def fill_sidebar(self, sidebar: Sidebar) -> None:
        plot, found = self.plot, self.survey
        soil = f"{found.soil_levels} of {found.soil}" if found.soil_levels else "none"
        sidebar.say(f"{plot.width * BLOCK}x{plot.height * BLOCK}, {plot.depth} levels", FIGURE)
        sidebar.say(f"Difficulty: {self.difficulty}", FIGURE)
        sidebar.line()
        sidebar.say(f"{capital(found.biome)}, {found.coldest} to {found.warmest}°C", LABEL)
        sidebar.say(f"Soil: {soil}")
        sidebar.say(f"Water: {listed(self._waters) or 'none'}")
        if missing := missing_minerals(self.campaign.world, plot.square):
            sidebar.say(f"Lacks: {', '.join(missing)}")
        sidebar.line()
        for warning in self._warnings():
            sidebar.say(warning, BAD)

    def _warnings(self) -> Iterator[str]:
        found = self.survey
        if found.salty or not self._waters:
            yield "Nothing to drink but ale."
        if not found.trees or found.vegetation < SPARSE_VEGETATION:
            yield "Little or no wood."
        if not found.soil_levels:
            yield "Farms will need mud."
        if found.warmest < 0:
            yield "Never thaws."
        if obstacle := self.campaign.obstacle(self.plot):
            yield capital(obstacle)

    def ask_difficulty(self) -> None:
        chosen = partial(setattr, self, "difficulty")
        self.app.push(choose_difficulty(self.campaign.world.raws, self.difficulty, chosen))

    keymap: Keymap[SurveyView] = Keymap()
    keymap.add_each(ARROWS, "Move, or click", move_plot)
    keymap.add("+ =", "Larger", lambda view: view.grow_plot(1))
    keymap.add("-", "Smaller", lambda view: view.grow_plot(-1))
    keymap.add("d", "Depth", next_depth)
    keymap.add("w", "Difficulty", ask_difficulty)
    keymap.add("enter", "Strike the earth!", embark)
    keymap.add("escape", "Back", FortressScreen.close)


def _relief(land: Land, square: int) -> tuple[Ints, Ints]:
    """Return the glyphs and colours that show a square's heights and running water."""
    landscape = landscape_at(
        land, square, *Plot(square, 0, 0, BLOCKS, BLOCKS).tiles(land, stride=SAMPLE_STRIDE)
    )
    samples = BLOCK // SAMPLE_STRIDE
    by_cell = BLOCKS * BLOCK_WIDTH, samples // BLOCK_WIDTH, BLOCKS, samples
    level = landscape.level.reshape(by_cell).mean(axis=(1, 3)).T
    wet = ((landscape.water != DRY) & (landscape.water != POND)).reshape(by_cell).any(axis=(1, 3)).T
    top = len(HEIGHT_GLYPHS) - 1
    height = np.rint((level - level.min()) / max(np.ptp(level), top) * top).astype(int)
    return np.where(wet, WATER_GLYPH, HEIGHT_GLYPHS[height]), np.where(
        wet, WATER_COLOUR, HEIGHT_COLOURS[height]
    )


def _shade(colours: Ints, plot: Plot, background: int) -> None:
    part = np.s_[plot.y : plot.y + plot.height, plot.x * BLOCK_WIDTH : (plot.x + plot.width) * BLOCK_WIDTH]
    colours[part] = colours[part] & 0x0F | background
