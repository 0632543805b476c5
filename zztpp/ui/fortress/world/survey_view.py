"""Choosing the blocks of a square to settle."""

from __future__ import annotations

from collections.abc import Callable

import msgspec
import numpy as np

from zztpp.fortress.campaign import Campaign
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import capital, listed
from zztpp.fortress.site.map.ground import DEEPEST
from zztpp.fortress.site.map.landscape import BLOCK, BLOCKS, DRY, POND, Plot, landscape_at
from zztpp.fortress.site.map.survey import survey, waters
from zztpp.tiles import CellScreen
from zztpp.ui.fortress.panel import ARROWS, Panel, PanelView, cells_from
from zztpp.ui.toolkit.app import Mouse
from zztpp.ui.toolkit.keymap import FIGURE, LABEL

LEFT, TOP = 3, 1
"""Where the square is drawn. Each block is 3 cells wide."""


class SurveyView(PanelView):
    def __init__(self, campaign: Campaign, square: int, chosen: Callable[[Plot], object]) -> None:
        super().__init__()
        self.campaign, self.chosen, self.survey = campaign, chosen, survey(campaign.world, square)
        land = campaign.world.land
        lie = landscape_at(land, square, *Plot(square, 0, 0, BLOCKS, BLOCKS).tiles(land, stride=2))
        shape = BLOCKS * 3, BLOCK // 6, BLOCKS, BLOCK // 2
        level = lie.level.reshape(shape).mean(axis=(1, 3)).T
        wet = ((lie.water != DRY) & (lie.water != POND)).reshape(shape).any(axis=(1, 3)).T
        height = np.rint((level - level.min()) / max(np.ptp(level), 4) * 4).astype(int)
        self._glyphs = np.where(wet, 247, np.array([250, 44, 252, 239, 30])[height])
        self._colours = np.where(wet, 0x0B, np.array([2, 10, 10, 6, 7])[height])
        self._set(Plot.central(square))

    def _set(self, plot: Plot) -> None:
        x, y = (
            min(max(corner, 0), BLOCKS - size)
            for corner, size in ((plot.x, plot.width), (plot.y, plot.height))
        )
        self.plot = msgspec.structs.replace(plot, x=x, y=y)
        self._waters = waters(self.campaign.world, self.plot)

    def key(self, key: str) -> None:
        plot, replace = self.plot, msgspec.structs.replace
        if key in ARROWS:
            self._set(replace(plot, x=plot.x + ARROWS[key][0], y=plot.y + ARROWS[key][1]))
        elif key in ("+", "=", "-"):
            size = min(max(plot.width + (-1 if key == "-" else 1), 1), BLOCKS)
            self._set(replace(plot, width=size, height=size))
        elif key.lower() == "d":
            self._set(replace(plot, depth=plot.depth % DEEPEST + 16))
        elif key == "escape":
            self.close()
        elif key == "enter":
            if why := self.campaign.obstacle(plot):
                raise Refused(f"Nobody can settle there: {why}.")
            self.close()
            self.chosen(plot)

    def mouse_on_picture(self, mouse: Mouse) -> None:
        if mouse.action in ("press", "drag"):
            plot = self.plot
            self._set(
                msgspec.structs.replace(
                    plot, x=(mouse.column - LEFT) // 3 - plot.width // 2, y=mouse.row - TOP - plot.height // 2
                )
            )

    def draw(self, screen: CellScreen) -> None:
        plot, found, colours = self.plot, self.survey, self._colours.copy()
        ruins = [ruin.plot for ruin in self.campaign.legacy.ruins.values() if ruin.plot.square == plot.square]
        for other, back in (*((ruin, 0x40) for ruin in ruins), (plot, 0x10)):
            part = np.s_[other.y : other.y + other.height, other.x * 3 : (other.x + other.width) * 3]
            colours[part] = colours[part] & 0x0F | back
        screen.stamp(cells_from(self._glyphs, colours), LEFT, TOP)
        for row, (label, names) in enumerate(
            (("Trees", found.trees), ("Crops", found.crops), ("Beasts", found.animals)),
            start=TOP + BLOCKS + 1,
        ):
            screen.write(1, row, f"{label}:", 0x0E)
            screen.write(9, row, (", ".join(names) or "none")[: self.window[0] - 10], 0x07)
        screen.write(9, TOP + BLOCKS + 4, ", ".join(found.animals)[self.window[0] - 10 :], 0x07)
        panel = Panel(screen, "Survey", self.buttons)
        panel.say(f"{plot.width * BLOCK}x{plot.height * BLOCK}, {plot.depth} levels", FIGURE)
        panel.say("")
        panel.say(f"{capital(found.biome)}, {found.coldest} to {found.warmest}°C", LABEL)
        panel.say(f"Soil: {f'{found.soil_levels} of {found.soil}' if found.soil_levels else 'none'}")
        panel.say(f"Water: {listed(self._waters) or 'none'}")
        panel.say("")
        for worry, text in (
            (found.salty or not self._waters, "Nothing to drink but ale."),
            (not found.trees or found.vegetation < 5, "Little or no wood."),
            (not found.soil_levels, "Farms will need mud."),
            (found.warmest < 0, "Never thaws."),
            (self.campaign.obstacle(plot), capital(self.campaign.obstacle(plot))),
        ):
            if worry:
                panel.say(text, 0x1C)
        panel.keys_at_foot(
            ("right", "Move, or click"),
            ("+", "Larger"),
            ("-", "Smaller"),
            ("d", "Depth"),
            ("enter", "Strike the earth!"),
            ("escape", "Back"),
        )
