"""The world map during a game: an adventurer's journeys, and the armies that march on a fortress."""

from __future__ import annotations

from collections.abc import Callable

from zztpp.fortress.adventure import travel
from zztpp.fortress.adventure.places import is_town
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.adventure.townsfolk import bearing
from zztpp.fortress.calendar import date
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.world import World
from zztpp.tiles import CellScreen
from zztpp.ui.fortress.panel import ARROWS, MapView, Panel, arrow
from zztpp.ui.toolkit.app import Mouse
from zztpp.ui.toolkit.dialogs import Menu
from zztpp.ui.toolkit.keymap import FIGURE, LABEL

from .world_picture import square_lines, world_cells


class _Overland(MapView):
    def __init__(self, world: World, square: int) -> None:
        super().__init__(*world.land.xy(square))
        self.world, self._cells = world, world_cells(world)

    @property
    def extent(self) -> tuple[range, range]:
        return range(self.world.land.size), range(self.world.land.size)

    def draw_map(self, screen: CellScreen, marks: dict[int, tuple[str, int]]) -> Panel:
        screen.stamp(self._cells, -self.left, -self.top)
        for square, (glyph, colour) in marks.items():
            x, y = self.world.land.xy(square)
            screen.write(x - self.left, y - self.top, glyph, colour)
        panel = Panel(screen, self.world.say(self.world.name), self.buttons)
        panel.say(date(self.world.now), FIGURE)
        for line in square_lines(self.world, self.y * self.world.land.size + self.x):
            panel.say(*line)
        panel.say("")
        return panel


class ArmiesView(_Overland):
    def __init__(self, fort: Fort) -> None:
        super().__init__(fort.world, fort.plot.square)
        self.fort = fort

    def key(self, key: str) -> None:
        if step := arrow(key):
            self.move_to(self.x + step[0], self.y + step[1])
        elif key == "escape":
            self.close()

    def draw(self, screen: CellScreen) -> None:
        armies = [army for army in self.fort.colony.armies if army.errand == "raid"]
        panel = self.draw_map(screen, {army.route[-1]: ("!", 0xCE) for army in armies})
        self.draw_cursor(screen)
        for army in armies:
            panel.say(f"An army is {bearing(self.world, self.fort.plot.square, army.route[-1])}.", 0x1C)
        panel.say("" if armies else "No army is on its way.")
        panel.keys_at_foot(("escape", "Back"))


class TravelView(_Overland):
    def __init__(self, adventure: Adventure, leave: Callable[[], object]) -> None:
        super().__init__(adventure.world, adventure.quest.square)
        self.adventure, self.leave, self._told = adventure, leave, adventure.quest.news[-1:]

    def key(self, key: str) -> None:
        adventure = self.adventure
        if key in ARROWS:
            travel.travel(adventure, *ARROWS[key])
            self.move_to(*self.world.land.xy(adventure.quest.square), margin=10)
            if adventure.place:
                self.close()
        elif key == "enter":
            stops = travel.stops(adventure)

            def stop_at(index: int) -> None:
                adventure.enter(stops[index][1])
                self.close()

            if len(stops) > 1:
                self.app.push(Menu("Go to", [name for name, _ in stops], stop_at))
            else:
                stop_at(0)
        elif key == "escape":
            self.leave()

    def pointed(self, mouse: Mouse, x: int, y: int) -> None:
        if mouse.action == "press":
            self.key(toward(x - self.x, y - self.y) or "enter")

    def draw(self, screen: CellScreen) -> None:
        quest = self.adventure.quest
        marks = {square: ("?", 0x4E) for square in quest.heard_of if self.app.blinked_off}
        panel = self.draw_map(screen, marks | {quest.square: ("☻", 0x1F)})
        if quest.news[-1:] != self._told and quest.news[-1].moment == self.world.now:
            panel.say(quest.news[-1].text, 0x1C)
        for square in reversed(quest.heard_of[-4:]):
            site = self.world.history.site_at(square)
            panel.say(
                f"{self.world.say(site.name) if site else 'A body'}: "
                f"{bearing(self.world, quest.square, square)}",
                LABEL,
            )
        towns = [site for site in self.world.history.sites if is_town(self.world, site)]
        if town := min(
            towns, key=lambda site: self.world.land.distance(site.square, quest.square), default=None
        ):
            panel.say(f"Nearest town: {bearing(self.world, quest.square, town.square)}", 0x1A)
        panel.keys_at_foot(
            ("right", "Travel, a day a step"), ("enter", "Stop here"), ("escape", "Save and leave")
        )


def toward(dx: int, dy: int) -> str:
    """The arrow that goes most nearly that way."""
    return (
        ""
        if not (dx or dy)
        else ("right" if dx > 0 else "left")
        if abs(dx) >= abs(dy)
        else "down"
        if dy > 0
        else "up"
    )
