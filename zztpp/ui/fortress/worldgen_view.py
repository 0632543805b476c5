"""The screen that shows a world being made."""

from __future__ import annotations

import time
from collections.abc import Callable

from zztpp.fortress.history.narration import Narrator, plain
from zztpp.fortress.world import World
from zztpp.fortress.worldgen.creation import Creation, Phase
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.sidebar import Sidebar
from zztpp.ui.toolkit.styles import FIGURE, LABEL

from .map_view import FortressScreen
from .world.world_picture import overview, world_cells

PHASE_SECONDS, EROSION_SECONDS, YEAR_SECONDS, FRAME_SECONDS = 0.9, 0.09, 0.015, 0.05
STREAM_COLOUR = 0x1F


class WorldgenView(FortressScreen):
    """Runs the making of a world slowly enough to be watched, unless it is `hurried`."""

    def __init__(self, creation: Creation, done: Callable[[World], object], hurried: bool = False) -> None:
        super().__init__()
        self.creation, self.done, self.hurried = creation, done, hurried
        self._phases, self.phase = creation.phases(), Phase("The void")
        self._phases_done, self._due = 0, 0.0

    def hurry(self) -> None:
        self.hurried = True

    @property
    def _is_eroding(self) -> bool:
        return self.phase.name.startswith("Wearing")

    def _seconds_shown(self) -> float:
        if self.creation.world.now:
            return YEAR_SECONDS
        return EROSION_SECONDS if self._is_eroding else PHASE_SECONDS

    def advance(self, now: float) -> float:
        deadline = time.monotonic() + FRAME_SECONDS
        while (self.hurried or now >= self._due) and time.monotonic() < deadline:
            if (phase := next(self._phases, None)) is None:
                self.close()
                self.done(self.creation.world)
                break
            self.phase = phase
            self._phases_done += 1
            self._due = max(self._due, now - FRAME_SECONDS) + self._seconds_shown()
        return now if self.hurried else self._due

    def draw_picture(self, screen: CellScreen) -> None:
        world, (width, height) = self.creation.world, self.picture.size
        if self._is_eroding:
            peak_x, peak_y = world.land.xy(int(world.land["elevation"].argmax()))
            cells = world_cells(world, "elevation")
            for square in self.phase.streams:
                cells.write(*world.land.xy(square), "≈", STREAM_COLOUR)
            screen.stamp(cells, width // 2 - peak_x, height // 2 - peak_y)
        else:
            cells = overview(world, width, height)
            screen.stamp(cells, (width - cells.width) // 2, (height - cells.height) // 2)

    @property
    def sidebar_title(self) -> str:
        return self.creation.world.say(self.creation.world.name)

    def fill_sidebar(self, sidebar: Sidebar) -> None:
        world, bar_width = self.creation.world, sidebar.text_width - 1
        filled = bar_width * self._phases_done // self.creation.length
        sidebar.line()
        sidebar.say(self.phase.name, LABEL)
        sidebar.line(("█" * filled).ljust(bar_width, "░"), FIGURE)
        sidebar.line()
        headlines = (event for event in reversed(world.history.events) if event.facts.is_headline)
        if event := next(headlines, None):
            sidebar.say(plain(Narrator(world).sentence(event, dated=False)))

    keymap: Keymap[WorldgenView] = Keymap()
    keymap.add("space", "Hurry", hurry)
    keymap.add("escape", "Give up", lambda view: view.close())
