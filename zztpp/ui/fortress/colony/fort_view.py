"""The screen on which a fortress is governed."""

from __future__ import annotations

import textwrap
import time
from collections.abc import Callable
from functools import partial
from math import inf

from zztpp.fortress.calendar import SEASON, YEAR, date
from zztpp.fortress.colony import orders, ticking
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Job, Mark
from zztpp.fortress.colony.work.finding import why_stalled
from zztpp.fortress.colony.work.table import kind_of, marking_of
from zztpp.fortress.prose import capital
from zztpp.fortress.site.creatures.nourishment import HUNGER, THIRST, foods_for
from zztpp.fortress.site.entities import Creature, settler
from zztpp.fortress.site.map.terrain import HIDDEN
from zztpp.fortress.tools import sandbox
from zztpp.storage.fortress.save_files import OpenWorld
from zztpp.tiles import CellScreen
from zztpp.ui.fortress.descriptions import cell_lines
from zztpp.ui.fortress.map_view import MapView
from zztpp.ui.fortress.play_view import PlayView
from zztpp.ui.fortress.site_picture import ROCK_SHADES, TICKS_A_RIPPLE, UNSEEN, level_cells
from zztpp.ui.toolkit.app import Mouse, View
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.layout import Rect, clamp
from zztpp.ui.toolkit.manual import help_page
from zztpp.ui.toolkit.sidebar import Sidebar
from zztpp.ui.toolkit.styles import BAD, FIGURE, GOOD, LABEL, TEXT

from . import guide, menus
from .order_screens import JobList, NewsList, OrderList, StockList
from .people_screens import SettlerList
from .tools import Tool, marking_tools
from .trade_screen import TradeList

TICKS_A_SECOND, SPEEDS = 100, (1, 3, 10, 30, 100)
FASTEST_RIPPLING_SPEED = 3
"""Above this speed, water ripples by the clock, as by the ticks it would only flicker."""
FRAME_SECONDS, MOST_WORK_SECONDS, GUIDE_SECONDS = 1 / 30, 0.06, 1.0
NEWS_COLOURS = {"detail": 0x08, "news": 0x0F, "alert": 0x0C, "decision": 0x0C}
GUIDE_COLOUR, ALARM_NOTE_COLOUR, TOOL_COLOUR = 0x30, 0x4E, 0x2F
MARK_BACKGROUND, BLACK, BROWN, YELLOW, WHITE = 0x60, 0, 6, 14, 15
GUIDE_ROWS, NEWS_ROWS = 3, 2
LAST_WORDS = 4
"""How many announcements are shown when a fortress has fallen."""


class FortView(PlayView):
    key_columns = 2

    def __init__(self, fort: Fort, open_world: OpenWorld | None) -> None:
        x, y, self.z = fort.ground.place_of(fort.colony.meeting)
        super().__init__(x, y)
        self.fort, self.open_world = fort, open_world
        self.caption = fort.world.say(fort.site.name) if fort.site else "Sandbox"
        self.paused, self.speed = True, 0
        self.tool: Tool | None = None
        self.corner: orders.Place | None = None
        """The first corner of the area that the tool is marking out."""
        self.followed = 0
        """The id of the creature that the view follows, if any."""
        self.guided = bool(open_world) and fort.age < YEAR
        self._clock, self._last_heard = 0.0, fort.log.last_id
        self._advice, self._advised_at = "", -inf

    @property
    def extent(self) -> tuple[range, range]:
        return range(1, self.fort.ground.width - 1), range(1, self.fort.ground.height - 1)

    @property
    def cell(self) -> int:
        return self.fort.ground.cell(self.x, self.y, self.z)

    def jump_to(self, cell: int) -> None:
        """Close whatever lists are open over the map, and show a cell, unless that is 0."""
        self.app.close_above(self)
        if cell:
            self.followed = 0
            self.x, self.y, self.z = self.fort.ground.place_of(cell)
            self.centre()

    def follow(self, creature: Creature) -> None:
        """Close whatever lists are open over the map, and keep a creature in the middle of it."""
        self.jump_to(creature.cell)
        self.followed = creature.id

    def jump_to_news(self) -> None:
        located = [entry for entry in self.fort.log.entries if entry.cell and entry.level != "detail"]
        self.jump_to(located[-1].cell if located else 0)

    def change_level(self, by: int) -> None:
        self.z = clamp(self.z + by, 1, self.fort.ground.depth - 2)

    def change_speed(self, by: int) -> None:
        self.speed = clamp(self.speed + by, 0, len(SPEEDS) - 1)

    def toggle_pause(self) -> None:
        self.paused = not self.paused

    def toggle_guide(self) -> None:
        self.guided = not self.guided

    def list_settlers(self) -> None:
        self.app.push(SettlerList(self.fort, self.jump_to))

    def pick_up(self, tool: Tool | None) -> None:
        self.tool, self.corner = tool, None

    def put_tool_down(self) -> None:
        """Forget the first corner if there is one, and otherwise put the tool down."""
        self.pick_up(self.tool if self.corner else None)

    def use_tool(self) -> None:
        assert self.tool
        here = self.x, self.y, self.z
        if self.tool.area and self.corner is None:
            self.corner = here
        else:
            corner, self.corner = self.corner or here, None
            self.tool.use(self.fort, orders.box(self.fort, corner, here))
            self.tool = None

    def tool_hint(self) -> str:
        if self.corner:
            return "Finish"
        return "Corner" if self.tool and self.tool.area else "Here"

    def key(self, key: str) -> None:
        self.app.hush(problem_too=True)
        self._advised_at = -inf
        super().key(key)

    def wheel(self, lines: int) -> None:
        self.change_level(-1 if lines > 0 else 1)

    def pointed(self, mouse: Mouse, x: int, y: int) -> None:
        self._advised_at = -inf
        if self.tool and mouse.button == "right":
            self.pick_up(None)
        elif self.tool:
            self.move_to(x, y, margin=0)
            ends_drag = mouse.action == "release" and self.corner not in (None, (self.x, self.y, self.z))
            if mouse.button == "left" and (mouse.action == "press" or ends_drag):
                self.use_tool()
        elif mouse.clicks("left") and (x, y) == (self.x, self.y):
            self.app.push(menus.tile_menu(self, self.cell))
        else:
            super().pointed(mouse, x, y)

    def single_step(self) -> None:
        self.paused = True
        self.step()

    def step(self) -> None:
        """Run one tick. The game pauses for an alarm, ends when all are dead, and is saved each season."""
        fort = self.fort
        if not self.open_world:
            sandbox.tick(fort)
            return
        ticking.tick(fort)
        if fort.log.last_id > self._last_heard:
            self._pause_for_alarms()
        if not fort.dwarves:
            self.paused = True
            self.end([entry.text for entry in fort.log.entries[-LAST_WORDS:]])
        elif not fort.world.now % SEASON and not self.save():
            self.paused = True

    def _pause_for_alarms(self) -> None:
        alarms = [entry for entry in self.fort.log.after(self._last_heard) if entry.level == "alert"]
        self._last_heard = self.fort.log.last_id
        if alarms:
            self.paused = True
            keys = "Space goes on, and Z goes there." if alarms[-1].cell else "Space goes on."
            self.app.say(f"{alarms[-1].text} {keys}", ALARM_NOTE_COLOUR)

    def advance(self, now: float) -> float:
        rate, deadline = TICKS_A_SECOND * SPEEDS[self.speed], time.monotonic() + MOST_WORK_SECONDS
        # Time that passed under a dialog, or that the machine could not keep up with, is let go.
        self._clock = now if self.paused else max(self._clock, now - 4 * FRAME_SECONDS)
        while self._clock < now and not self.paused and time.monotonic() < deadline:
            self._clock += 1 / rate
            self.step()
        if now > self._advised_at + GUIDE_SECONDS:
            self._advice = guide.advice(self.fort) if self.guided else ""
            self._advised_at = now
        self.foot_rows = NEWS_ROWS + (GUIDE_ROWS if self._advice else 0)
        return inf if self.paused else now + FRAME_SECONDS

    def draw_picture(self, screen: CellScreen) -> None:
        if followed := self.fort.creatures.get(self.followed):
            self.x, self.y, self.z = followed.x, followed.y, followed.z
            self.centre()
        self.keep_cursor_in_view()
        by_ticks = SPEEDS[self.speed] <= FASTEST_RIPPLING_SPEED
        ticks = self.fort.world.now if by_ticks else int(self.app.now * TICKS_A_SECOND)
        level = level_cells(
            self.fort, self.z, self.left, self.top, self.picture.size, ticks // TICKS_A_RIPPLE
        )
        screen.stamp(level, 0, 0)
        self._draw_marks(screen)
        self.draw_cursor(screen)
        guide_area, news_area = self.foot.split_bottom(NEWS_ROWS)
        guide_area.fill(screen, GUIDE_COLOUR)
        for row, line in zip(
            guide_area.rows, textwrap.wrap(self._advice, guide_area.width - 1), strict=False
        ):
            screen.write(1, row, line, GUIDE_COLOUR)
        self._draw_news(screen, news_area)

    def _draw_news(self, screen: CellScreen, area: Rect) -> None:
        area.fill(screen, NEWS_COLOURS["news"])
        lines = [
            (line, NEWS_COLOURS[entry.level])
            for entry in self.fort.log.entries[-NEWS_ROWS:]
            for line in textwrap.wrap(entry.text, area.width, max_lines=NEWS_ROWS, placeholder="")
        ]
        for row, (line, colour) in enumerate(lines[-NEWS_ROWS:], start=area.top):
            screen.write(0, row, line, colour)

    def _under_tool(self) -> tuple[range, range]:
        """Return the columns and rows of the map that the tool would act on."""
        if not self.tool:
            return range(0), range(0)
        reach, (x, y, _) = self.tool.reach, self.corner or (self.x, self.y, self.z)
        columns = range(min(x, self.x) - reach, max(x, self.x) + reach + 1)
        return columns, range(min(y, self.y) - reach, max(y, self.y) + reach + 1)

    def _draw_marks(self, screen: CellScreen) -> None:
        fort, (columns, rows), (tool_columns, tool_rows) = self.fort, self.extent, self._under_tool()
        marked = fort.jobs.marked
        rows_in_view = range(max(self.top, rows.start), min(self.top + self.picture.height, rows.stop))
        for x in range(max(self.left, columns.start), min(self.left + self.picture.width, columns.stop)):
            column, cell_of_row_0 = x - self.left, fort.ground.cell(x, 0, self.z)
            for y in rows_in_view:
                row, cell = y - self.top, cell_of_row_0 + y
                if x in tool_columns and y in tool_rows:
                    screen.put(column, row, screen.get(column, row)[0], TOOL_COLOUR)
                elif cell in marked and cell not in fort.buildings.at:
                    self._draw_mark(screen, column, row, marked[cell])

    def _draw_mark(self, screen: CellScreen, column: int, row: int, mark: Mark) -> None:
        if own_glyph := marking_of(mark).glyph:
            screen.write(column, row, own_glyph, MARK_BACKGROUND | WHITE)
            return
        glyph, colour = screen.get(column, row)
        if self.fort.ground.marks[mark.cell] & HIDDEN or glyph in ROCK_SHADES:
            glyph = UNSEEN  # It is the lightest shade, and lets the background show.
        foreground = YELLOW if colour & 7 in (BLACK, BROWN) else colour & 0x0F
        screen.put(column, row, glyph, MARK_BACKGROUND | foreground)

    def fill_sidebar(self, sidebar: Sidebar) -> None:
        self._say_state(sidebar)
        sidebar.rule()
        if self.tool:
            sidebar.say(f"{self.tool.name} {self._marked_size()}", GOOD)
            sidebar.say(self.tool.about, LABEL)
            sidebar.rule()
        if job := self._job_at_cursor():
            doing, why = capital(kind_of(job).doing), why_stalled(self.fort, job)
            sidebar.say(f"{doing}: {why}" if why else doing, BAD if why else GOOD)
        for text, colour in cell_lines(self.fort, self.cell):
            sidebar.say(text, colour)

    def _say_state(self, sidebar: Sidebar) -> None:
        fort, colony = self.fort, self.fort.colony
        sidebar.say(date(fort.world.now) if self.open_world else f"Tick {fort.world.now}", LABEL)
        pace = "PAUSED" if self.paused else f"Speed x{SPEEDS[self.speed]}"
        level = self.z - fort.entrance // fort.ground.up
        sidebar.say(f"{pace:<12}Level {level:+}", BAD if self.paused else FIGURE)
        idle = sum(not (settler(dwarf).job or dwarf.id in colony.stranded) for dwarf in fort.dwarves.values())
        people = f"{len(fort.dwarves)} alive, {idle} idle"
        sidebar.say(f"{people} ALARM" if colony.alarm else people, BAD if colony.alarm else TEXT)
        if colony.stranded:
            sidebar.say(f"{len(colony.stranded)} cut off", BAD)
        food, ale = (sum(len(fort.stock[kind]) for kind in foods_for(need)) for need in (HUNGER, THIRST))
        sidebar.line(f"Food {food} Ale {ale} ☼{colony.wealth}")

    def _marked_size(self) -> str:
        """Give the size of the area being marked out, such as "9x5", with its depth if that is over 1."""
        if self.corner is None:
            return ""
        sides = (abs(a - b) + 1 for a, b in zip(self.corner, (self.x, self.y, self.z), strict=True))
        return "x".join(map(str, sides)).removesuffix("x1")

    def _job_at_cursor(self) -> Job | None:
        fort = self.fort
        if mark := fort.jobs.marked.get(self.cell):
            return mark
        if building := fort.buildings.at.get(self.cell):
            return next((job for job in fort.jobs.values() if building.id in job.subjects()), None)
        return None

    keymap: Keymap[FortView] = Keymap(MapView.keymap)


KEYS = FortView.keymap


def _add(keys: str, label: str, hint: str, run: Callable[[FortView], object]) -> None:
    """Bind a command whose button gives way to the text about a tool, while one is in hand."""
    KEYS.add(keys, label, run, hint=lambda view: "" if view.tool else hint)


def _add_screen(keys: str, label: str, hint: str, make: Callable[[FortView], View]) -> None:
    _add(keys, label, hint, lambda view: view.app.push(make(view)))


def _has_tool(view: FortView) -> bool:
    return view.tool is not None


def _leave_or_open_menu(view: FortView) -> None:
    if view.open_world:
        view.app.push(menus.game_menu(view))
    else:
        view.close()


# The sidebar shows the keys in this order.
KEYS.add("space", "Pause, or run", FortView.toggle_pause, hint=lambda view: "Run" if view.paused else "Pause")
KEYS.add(".", "Run one tick", FortView.single_step, hint="Step")
KEYS.add("< pageup", "Look a level up", lambda view: view.change_level(1), hint="Up")
KEYS.add("> pagedown", "Look a level down", lambda view: view.change_level(-1), hint="Down")
KEYS.add("+ =", "Faster", lambda view: view.change_speed(1))
KEYS.add("-", "Slower", lambda view: view.change_speed(-1))
KEYS.add("enter", "Use the tool", FortView.use_tool, hint=FortView.tool_hint, when=_has_tool)
KEYS.add("escape", "Put the tool down", FortView.put_tool_down, hint="Done", when=_has_tool)
for _key, _tool in marking_tools():
    _name = "Dig" if _key == "d" else _tool.name  # The word should begin with its key, and "Mine" does not.
    _add(_key, f"Mark tiles: {_name.lower()}", _name, partial(FortView.pick_up, tool=_tool))
_add_screen("b", "Build", "Build", menus.build_menu)
_add_screen("p", "Lay out a stockpile", "Pile", menus.stockpile_menu)
_add_screen("q", "Quarters and other rooms", "Rooms", menus.room_list)
_add_screen("o", "Orders for the workshops", "Orders", lambda view: OrderList(view.fort, view.jump_to))
_add_screen("j", "Jobs, and why they wait", "Jobs", lambda view: JobList(view.fort, view.jump_to))
_add("u", "Settlers and their labours", "Settlers", FortView.list_settlers)
_add_screen("k", "Stocks", "Stocks", lambda view: StockList(view.fort, view.jump_to))
_add_screen("m", "The alarm and the guard", "Military", menus.guard_menu)
_add_screen("t", "Trade with a caravan", "Trade", lambda view: TradeList(view.fort))
_add_screen("a", "Announcements", "News", lambda view: NewsList(view.fort, view.jump_to))
_add("z", "Go to the latest news", "To news", FortView.jump_to_news)
_add("home", "Go to the meeting place", "", lambda view: view.jump_to(view.fort.colony.meeting))
_add_screen("enter", "Act on this tile", "Do here", lambda view: menus.tile_menu(view, view.cell))
_add_screen("h ? f1", "Help", "Help", lambda view: help_page(view, "fortress"))
_add("escape", "Save, leave, see the world", "Menu", _leave_or_open_menu)
