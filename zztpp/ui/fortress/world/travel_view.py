"""The world map during a game: an adventurer's journeys, and the armies that march on a fortress."""

from __future__ import annotations

import textwrap
from collections.abc import Callable
from contextlib import suppress
from math import inf

from zztpp.fortress.adventure import travel
from zztpp.fortress.adventure.folk.bearings import bearing, leads
from zztpp.fortress.adventure.places import sites_in
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.adventure.road import baggage, walking
from zztpp.fortress.bodies import State
from zztpp.fortress.calendar import date
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import counted
from zztpp.fortress.site.creatures.nourishment import THIRST
from zztpp.fortress.world import World
from zztpp.tiles import CellScreen
from zztpp.ui.fortress.cell_arrays import tiles_from
from zztpp.ui.fortress.map_view import SHIFTED_ARROWS, MapView, Step
from zztpp.ui.fortress.road.destinations import Destinations
from zztpp.ui.fortress.road.encounter_page import EncounterPage
from zztpp.ui.fortress.site_view import ZOOMING, SiteView
from zztpp.ui.toolkit.app import Mouse
from zztpp.ui.toolkit.dialogs import Menu
from zztpp.ui.toolkit.keymap import ARROWS, Keymap
from zztpp.ui.toolkit.layout import Rect
from zztpp.ui.toolkit.manual import help_page
from zztpp.ui.toolkit.sidebar import Sidebar
from zztpp.ui.toolkit.square_tiles.shapes import shape
from zztpp.ui.toolkit.styles import BAD, DIM, FIGURE, GOOD, LABEL

from .world_picture import square_lines, world_cells

Look = tuple[str, int]
ARMY, RUMOUR, HERO = ("!", 0x4E), ("?", 0x4E), ("☻", 0x1F)
QUEST, ROUTE, GOAL = ("!", 0x6F), ("∙", 0x7E), ("X", 0x7F)
NEWS, ADVICE = 0x0F, 0x30
TRAVEL_MARGIN, ROWS_ABOVE_A_MEETING, SECONDS_A_DAY = 10, 4, 0.25
TRAVEL_GUIDES: list[Callable[[Adventure], str]] = []
"""Each gives the advice to show on the world map now, or nothing."""


class OverlandView(SiteView):
    """The world map with some squares marked, and a sidebar that names the square under the cursor."""

    zoom = 2

    def __init__(self, world: World, square: int) -> None:
        super().__init__(*world.land.xy(square))
        self.world, self._cells = world, world_cells(world)
        self.shows_cursor = True

    @property
    def extent(self) -> tuple[range, range]:
        return range(self.world.land.size), range(self.world.land.size)

    @property
    def sidebar_title(self) -> str:
        return self.world.say(self.world.name)

    def draw_map(self, screen: CellScreen, marks: dict[int, Look]) -> None:
        view = self.in_view
        tiles = tiles_from(self._cells, view)
        for square, (glyph, colour) in marks.items():
            x, y = self.world.land.xy(square)
            tiles.put(x - view.left, y - view.top, shape(glyph), colour)
        if (self.app.canvas.has_pixels or self.shows_cursor) and view.contains(self.x, self.y):
            self.put_cursor(tiles)
        self.show_tiles(screen, tiles)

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

    def fill_sidebar(self, sidebar: Sidebar) -> None:
        super().fill_sidebar(sidebar)
        for square in self._army_squares:
            sidebar.say(f"An army is {bearing(self.world, self._home, square)}.", BAD)
        if not self._army_squares:
            sidebar.say("No army is on its way.")

    keymap: Keymap[ArmiesView] = Keymap(MapView.keymap, ZOOMING)
    keymap.add("escape", "Back", MapView.close)


class TravelView(OverlandView):
    """The adventurer walks a day at a time along a route. The cursor picks a square, or else follows."""

    def __init__(self, adventure: Adventure, leave: Callable[[], object]) -> None:
        super().__init__(adventure.world, adventure.journey.square)
        self.adventure = adventure
        self.leave: Callable[[], object] = leave
        self.is_walking, self._next_day = False, 0.0
        self._enters_on_arrival = False
        self._news_since = adventure.world.now + 1
        """What has been told from this moment on is still fresh."""

    def opened(self) -> None:
        super().opened()
        self._show_meeting()

    @property
    def _cursor(self) -> int:
        return self.y * self.world.land.size + self.x

    def _show_meeting(self) -> bool:
        if meeting := self.adventure.journey.road.meeting:
            self._follow()
            self.is_walking, self.top = False, self.y - ROWS_ABOVE_A_MEETING
            self.app.push(EncounterPage(self.adventure, meeting, self._after_deciding))
        return meeting is not None

    def _after_deciding(self) -> None:
        self._follow()
        self._news_since = self.world.now + 1
        if self.adventure.place:
            self.close()
        else:
            self.is_walking = self._enters_on_arrival and bool(self.adventure.journey.road.route)
            self._next_day = self.app.now + 2 * SECONDS_A_DAY

    def _follow(self) -> None:
        self.move_to(*self.world.land.xy(self.adventure.journey.square), margin=TRAVEL_MARGIN)

    def _walk_a_day(self) -> None:
        adventure = self.adventure
        self.is_walking, was_walking = False, self.is_walking  # A refusal must end the walk.
        walking.walk_a_day(adventure)
        self._follow()
        if adventure.place:
            self.close()
        elif not self._show_meeting():
            self.is_walking = was_walking and bool(adventure.journey.road.route)
            has_arrived = was_walking and not self.is_walking
            if has_arrived and sites_in(self.world, adventure.legacy, adventure.journey.square):
                self.stop_here()

    def advance(self, now: float) -> float:
        if self.is_walking and now >= self._next_day:
            self._next_day = now + SECONDS_A_DAY
            self._walk_a_day()
        return self._next_day if self.is_walking else inf

    def take_step(self, step: Step) -> None:
        if self._show_meeting():
            return
        walking.step(self.adventure, *step)
        self._news_since, self._enters_on_arrival = self.world.now + 1, False
        while self.adventure.journey.road.route and self.on_top:
            self._walk_a_day()

    def go_to(self, square: int) -> None:
        walking.head_for(self.adventure, square)
        self.move_to(*self.world.land.xy(square))
        self.walk_on()

    def walk_on(self) -> None:
        """Walk to the square under the cursor, or along the route. With neither, ask where to."""
        journey = self.adventure.journey
        if self._show_meeting():
            return
        if self._cursor not in (journey.square, *journey.road.route[:1]):
            walking.head_for(self.adventure, self._cursor)
        if journey.road.route:
            self.is_walking = self._enters_on_arrival = True
            self._news_since = self.world.now + 1
        else:
            self.choose_destination()

    def choose_destination(self) -> None:
        self.app.push(Destinations(self.adventure, self.go_to))

    def stop_here(self) -> None:
        """Go into this square. If it has several places, ask which."""
        if self._show_meeting():
            return
        stops = travel.stops(self.adventure)

        def stop_at(index: int) -> None:
            self.adventure.enter(stops[index][1])
            self.close()

        if len(stops) > 1:
            self.app.push(Menu("Go to", [name for name, _ in stops], stop_at))
        else:
            stop_at(0)

    def pick(self, x: int, y: int) -> None:
        """Put the cursor on a square, and show the way there if there is one."""
        corner, was_in_view = (self.left, self.top), Rect(self.left, self.top, *self.shown).contains(x, y)
        self.move_to(x, y, margin=0)
        if was_in_view:  # A second click must land on the same square.
            self.left, self.top = corner
        self.adventure.journey.road.route = []
        with suppress(Refused):
            walking.head_for(self.adventure, self._cursor)

    def key(self, key: str) -> None:
        self.app.hush(problem_too=True)
        if not self.is_walking:
            super().key(key)
        elif not self.app.repeating:
            self.is_walking = False

    def pointed(self, mouse: Mouse, x: int, y: int) -> None:
        """One click picks a square, and a second goes there, or into it."""
        if mouse.action != "press":
            return
        if self.is_walking:
            self.is_walking = False
        elif (x, y) != (self.x, self.y):
            self.pick(x, y)
        else:
            self.key("enter" if self._cursor == self.adventure.journey.square else " ")

    def draw_picture(self, screen: CellScreen) -> None:
        journey = self.adventure.journey
        marks = dict.fromkeys(journey.road.route[1:], ROUTE)
        if self.app.blinked_off:
            marks |= {lead.square: QUEST if lead.is_quest else RUMOUR for lead in leads(self.adventure)}
            marks |= dict.fromkeys(journey.road.route[:1], GOAL)
        self.shows_cursor = self._cursor != journey.square
        self.draw_map(screen, marks | {journey.square: HERO})
        self._draw_foot(screen)

    def _draw_foot(self, screen: CellScreen) -> None:
        """Show the fresh news and any advice over the bottom of the map."""
        fresh = [(e.text, NEWS) for e in self.adventure.journey.news[-2:] if e.moment >= self._news_since]
        advice = [(guide(self.adventure), ADVICE) for guide in TRAVEL_GUIDES]
        width = self.picture.width
        lines = [
            (line, colour)
            for text, colour in (*dict.fromkeys(fresh), *advice)
            for line in textwrap.wrap(text, width - 1)
        ]
        for row, (line, colour) in enumerate(lines, start=self.picture.height - len(lines)):
            screen.write(0, row, line.ljust(width), colour)

    def fill_sidebar(self, sidebar: Sidebar) -> None:
        adventure, world, journey = self.adventure, self.world, self.adventure.journey
        super().fill_sidebar(sidebar)
        food, days = baggage.days_of_food(adventure), walking.days_left(adventure)
        if journey.road.route:
            site = world.history.site_at(journey.road.route[0])
            sidebar.say(f"{counted(days, 'day')} to {world.say(site.name) if site else 'go'}", LABEL)
        sidebar.say(
            f"Food for {counted(food, 'day')}" if food else "No food", GOOD if food >= max(days, 1) else BAD
        )
        if journey.road.is_lean:
            sidebar.say("Weak from hunger", BAD)
        if not travel.land_provides(world, journey.square, THIRST):
            sidebar.say(f"No water; {counted(len(baggage.rations(adventure, THIRST)), 'drink')}", BAD)
        if wounds := sum(part.open and part.state != State.BRUISED for part in adventure.hero.parts):
            sidebar.say(counted(wounds, "open wound") + ", fever" * bool(adventure.hero.infection), BAD)
        sidebar.say(counted(journey.coins, "coin"))
        sidebar.rule()
        self._say_leads(sidebar)

    def _say_leads(self, sidebar: Sidebar) -> None:
        """Give as many bearings as fit above the keys, and say where the rest are."""
        world, here = self.world, self.adventure.journey.square
        known = [lead for lead in leads(self.adventure) if lead.square != here]
        room = self.area.height - len(self.keymap.buttons(self)) - sidebar.row
        shown = known if 2 * len(known) <= room else known[: max((room - 1) // 2, 0)]
        for lead in shown:
            sidebar.line("! " * lead.is_quest + lead.name, LABEL)
            sidebar.line(f" {bearing(world, here, lead.square)}")
        if len(shown) < len(known):
            sidebar.line(f"{len(known) - len(shown)} more: press G", DIM)

    def _walking_hint(self) -> str:
        road = self.adventure.journey.road
        return "Decide" if road.meeting else "Halt" if self.is_walking else "Walk on" if road.route else ""

    keymap: Keymap[TravelView] = Keymap(ZOOMING)
    keymap.add("g o", "Go to...", choose_destination)
    keymap.add("space", "Walk to the destination, or halt", walk_on, hint=_walking_hint)
    keymap.add_each(ARROWS, "Walk one square", take_step, hint="")
    keymap.add_each(
        SHIFTED_ARROWS,
        "Pick a square, as a click does",
        lambda view, step: view.pick(view.x + step[0], view.y + step[1]),
        hint="",
    )
    keymap.add("enter", "Stop here", stop_here)
    keymap.add("h ? f1", "Help", lambda view: view.app.push(help_page(view, "adventure-road")))
    keymap.add("escape", "Save and leave", lambda view: view.leave())
