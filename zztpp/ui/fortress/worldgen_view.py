"""Watching a world form."""

from __future__ import annotations

import time
from collections.abc import Callable

from zztpp.fortress.history.narration import Narrator, plain
from zztpp.fortress.world import World
from zztpp.fortress.worldgen.creation import Creation, Phase
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.keymap import FIGURE, LABEL

from .panel import PANEL_WIDTH, Panel, PanelView
from .world.world_picture import overview, world_cells

PHASE_SECONDS, EROSION_SECONDS, YEAR_SECONDS, FRAME_SECONDS = 0.9, 0.09, 0.015, 0.05
HEADLINES = ("war", "sack", "conquer", "slay", "create race", "wipe out", "found", "arrive")


class Forming(PanelView):
    def __init__(self, creation: Creation, done: Callable[[World], object], hurried: bool = False) -> None:
        super().__init__()
        self.creation, self.done, self.hurried = creation, done, hurried
        self._phases, self.phase, self._passed, self._due = creation.phases(), Phase("The void"), 0, 0.0

    def key(self, key: str) -> None:
        if key == "escape":
            self.close()
        self.hurried |= key == " "

    def advance(self, now: float) -> float:
        deadline = time.monotonic() + FRAME_SECONDS
        while (self.hurried or now >= self._due) and time.monotonic() < deadline:
            if (phase := next(self._phases, None)) is None:
                self.close()
                self.done(self.creation.world)
                break
            self.phase, self._passed = phase, self._passed + 1
            pause = (
                YEAR_SECONDS
                if self.creation.world.now
                else EROSION_SECONDS
                if phase.name.startswith("Wearing")
                else PHASE_SECONDS
            )
            self._due = max(self._due, now - FRAME_SECONDS) + pause
        return now if self.hurried else self._due

    def draw(self, screen: CellScreen) -> None:
        world, (width, height) = self.creation.world, self.window
        if self.phase.name.startswith("Wearing"):
            peak_x, peak_y = world.land.xy(int(world.land["elevation"].argmax()))
            cells = world_cells(world, "elevation")
            for square in self.phase.streams:
                cells.write(*world.land.xy(square), "≈", 0x1F)
            screen.stamp(cells, width // 2 - peak_x, height // 2 - peak_y)
        else:
            cells = overview(world, width, height)
            screen.stamp(cells, (width - cells.width) // 2, (height - cells.height) // 2)
        panel, room = Panel(screen, world.say(world.name), self.buttons), PANEL_WIDTH - 2
        panel.say("")
        panel.say(self.phase.name, LABEL)
        panel.say(("█" * (room * self._passed // self.creation.length)).ljust(room, "░"), FIGURE)
        panel.say("")
        if event := next(
            (event for event in reversed(world.history.events) if event.kind in HEADLINES), None
        ):
            panel.say(plain(Narrator(world).sentence(event, dated=False)))
        panel.keys_at_foot((" ", "Hurry"), ("escape", "Give up"))
