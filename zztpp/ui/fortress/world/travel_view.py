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
from zztpp.ui.fortress.map_view import MapView, Step, toward
from zztpp.ui.toolkit.app import Mouse
from zztpp.ui.toolkit.dialogs import Menu
from zztpp.ui.toolkit.keymap import ARROWS, Keymap
from zztpp.ui.toolkit.sidebar import Sidebar
from zztpp.ui.toolkit.styles import BAD, FIGURE, GOOD, LABEL

from .world_picture import square_lines, world_cells

Look = tuple[str, int]
ARMY, RUMOUR, HERO = ("!", 0xCE), ("?", 0x4E), ("☻", 0x1F)
RUMOURS_SHOWN, TRAVEL_MARGIN = 4, 10


class OverlandView(MapView):
    """The world map with some squares marked, and a sidebar that names the square under the cursor."""

    def __init__(self, world: World, square: int) -> None:
        super().__init__(*world.land.xy(square))
        self.world, self._cells = world, world_cells(world)

    @property
    def extent(self) -> tuple[range, range]:
        return range(self.world.land.size), range(self.world.land.size)

    @property
    def sidebar_title(self) -> str:
        return self.world.say(self.world.name)

    def draw_map(self, screen: CellScreen, marks: dict[int, Look]) -> None:
        screen.stamp(self._cells, -self.left, -self.top)
        for square, (glyph, colour) in marks.items():
            x, y = self.world.land.xy(square)
            screen.write(x - self.left, y - self.top, glyph, colour)

    def fill_sidebar(self, sidebar: Sidebar) -> None:
        sidebar.say(date(self.world.now), FIGURE)
        for text, colour in square_lines(self.world, self.y * self.world.land.size + self.x):
            sidebar.say(text, colour)
        sidebar.line()


class ArmiesView(OverlandView):
    def __init__(self, fort: Fort) -> None:
        super().__init__(fort.world, fort.plot.square)
        self._home = fort.plot.square
        self._army_squares = [army.route[-1] for army in fort.colony.armies if army.errand == "raid"]

    def draw_picture(self, screen: CellScreen) -> None:
        self.keep_cursor_in_view()
        self.draw_map(screen, dict.fromkeys(self._army_squares, ARMY))
        self.draw_cursor(screen)

    def fill_sidebar(self, sidebar: Sidebar) -> None:
        super().fill_sidebar(sidebar)
        for square in self._army_squares:
            sidebar.say(f"An army is {bearing(self.world, self._home, square)}.", BAD)
        if not self._army_squares:
            sidebar.say("No army is on its way.")

    keymap: Keymap[ArmiesView] = Keymap(MapView.keymap)
    keymap.add("escape", "Back", MapView.close)


class TravelView(OverlandView):
    def __init__(self, adventure: Adventure, leave: Callable[[], object]) -> None:
        super().__init__(adventure.world, adventure.quest.square)
        self.adventure, self._news_at_start = adventure, adventure.quest.news[-1:]
        self.leave: Callable[[], object] = leave

    def take_step(self, step: Step) -> None:
        travel.travel(self.adventure, *step)
        self.move_to(*self.world.land.xy(self.adventure.quest.square), margin=TRAVEL_MARGIN)
        if self.adventure.place:
            self.close()

    def stop_here(self) -> None:
        """Go into this square. If it has several places, ask which."""
        stops = travel.stops(self.adventure)

        def stop_at(index: int) -> None:
            self.adventure.enter(stops[index][1])
            self.close()

        if len(stops) > 1:
            self.app.push(Menu("Go to", [name for name, _ in stops], stop_at))
        else:
            stop_at(0)

    def pointed(self, mouse: Mouse, x: int, y: int) -> None:
        if mouse.action == "press":
            self.key(toward(x - self.x, y - self.y) or "enter")

    def draw_picture(self, screen: CellScreen) -> None:
        quest = self.adventure.quest
        marks = dict.fromkeys(quest.heard_of, RUMOUR) if self.app.blinked_off else {}
        self.draw_map(screen, marks | {quest.square: HERO})

    def fill_sidebar(self, sidebar: Sidebar) -> None:
        super().fill_sidebar(sidebar)
        world, quest = self.world, self.adventure.quest
        if quest.news[-1:] != self._news_at_start and quest.news[-1].moment == world.now:
            sidebar.say(quest.news[-1].text, BAD)
        for square in reversed(quest.heard_of[-RUMOURS_SHOWN:]):
            site = world.history.site_at(square)
            name = world.say(site.name) if site else "A body"
            sidebar.say(f"{name}: {bearing(world, quest.square, square)}", LABEL)
        if towns := [site.square for site in world.history.sites if is_town(world, site)]:
            nearest = min(towns, key=lambda square: world.land.distance(square, quest.square))
            sidebar.say(f"Nearest town: {bearing(world, quest.square, nearest)}", GOOD)

    keymap: Keymap[TravelView] = Keymap()
    keymap.add_each(ARROWS, "Travel, a day a step", take_step)
    keymap.add("enter", "Stop here", stop_here)
    keymap.add("escape", "Save and leave", lambda view: view.leave())
