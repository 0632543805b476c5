"""Governing a fortress."""

from __future__ import annotations

import textwrap
import time
from collections.abc import Callable
from math import inf

from zztpp.fortress.calendar import SEASON, YEAR, date
from zztpp.fortress.colony import orders, ticking
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.work.finding import why_stalled
from zztpp.fortress.colony.work.table import kind_of, marking_of
from zztpp.fortress.prose import capital
from zztpp.fortress.site.creatures.nourishment import HUNGER, THIRST, foods_for
from zztpp.fortress.site.entities import settler
from zztpp.fortress.site.map.terrain import HIDDEN
from zztpp.fortress.tools import sandbox
from zztpp.storage.fortress.save_files import OpenWorld
from zztpp.tiles import CellScreen
from zztpp.ui.fortress.choosing import Choice
from zztpp.ui.fortress.panel import Panel, arrow
from zztpp.ui.fortress.play_view import Playing
from zztpp.ui.fortress.site_picture import cell_lines, level_cells
from zztpp.ui.fortress.world.legends_view import LegendsView
from zztpp.ui.fortress.world.travel_view import ArmiesView
from zztpp.ui.toolkit.app import Mouse
from zztpp.ui.toolkit.dialogs import Question
from zztpp.ui.toolkit.keymap import FIGURE, LABEL, Keymap
from zztpp.ui.toolkit.manual import manual_page

from . import guide, tools
from .order_screens import JobsSheet, NewsSheet, OrdersSheet, StocksSheet
from .people_screens import SettlersSheet
from .trade_screen import TradeSheet

TICKS_A_SECOND, SPEEDS = 100, (1, 3, 10, 30, 100)
FRAME_SECONDS, MOST_WORK_SECONDS, GUIDE_SECONDS = 1 / 30, 0.06, 1.0
NEWS_COLOURS = {"fight": 0x08, "news": 0x0F, "alarm": 0x0C}
GUIDE_ROWS, NEWS_ROWS = 3, 2


class FortView(Playing):
    def __init__(self, fort: Fort, open_world: OpenWorld | None) -> None:
        x, y, self.z = fort.ground.place_of(fort.colony.meeting)
        super().__init__(x, y)
        self.fort, self.open_world = fort, open_world
        self.caption = fort.world.say(fort.site.name) if fort.site else "Sandbox"
        self.paused, self.speed, self._clock, self._heard = True, 0, 0.0, fort.log.last_id
        self.tool: tools.Tool | None = None
        self.corner: orders.Place | None = None
        self.guided = bool(open_world) and fort.age < YEAR
        self._advice, self._advised_at = "", -inf

    @property
    def extent(self) -> tuple[range, range]:
        return range(1, self.fort.ground.width - 1), range(1, self.fort.ground.height - 1)

    @property
    def cell(self) -> int:
        return self.fort.ground.cell(self.x, self.y, self.z)

    def jump_to(self, cell: int) -> None:
        del self.app.views[self.app.views.index(self) + 1 :]
        if cell:
            self.x, self.y, self.z = self.fort.ground.place_of(cell)
            self.centre()

    def change_level(self, by: int) -> None:
        self.z = min(max(self.z + by, 1), self.fort.ground.depth - 2)

    def wheel(self, lines: int) -> None:
        self.change_level(-1 if lines > 0 else 1)

    def pick_up(self, tool: tools.Tool | None) -> None:
        self.tool, self.corner = tool, None

    def use_tool(self) -> None:
        tool, here = self.tool, (self.x, self.y, self.z)
        if tool is None:
            self.app.push(tools.tile_menu(self, self.cell))
        elif tool.area and self.corner is None:
            self.corner = here
        else:
            corner, self.corner = self.corner or here, None
            tool.use(self.fort, orders.box(self.fort, corner, here))
            self.tool = None

    def key(self, key: str) -> None:
        self.app.hush(problem_too=True)
        self._advised_at = -inf
        if step := arrow(key):
            self.move_to(self.x + step[0], self.y + step[1])
        elif key.lower() in tools.MARKERS:
            self.pick_up(tools.MARKERS[key.lower()])
        else:
            KEYS.run(key, self)

    def pointed(self, mouse: Mouse, x: int, y: int) -> None:
        same, self._advised_at = (x, y) == (self.x, self.y), -inf
        if mouse.button == "right" and self.tool:
            self.pick_up(None)
        elif self.tool:
            self.move_to(x, y, 0)
            dragged = mouse.action == "release" and self.corner not in (None, (self.x, self.y, self.z))
            if mouse.button == "left" and (mouse.action == "press" or dragged):
                self.use_tool()
        elif same and mouse.action == "press" and mouse.button == "left":
            self.use_tool()
        else:
            super().pointed(mouse, x, y)

    def escape(self) -> None:
        if self.tool:
            self.pick_up(self.tool if self.corner else None)
        elif not self.open_world:
            self.close()
        else:
            abandon = Question(
                "Abandon the fortress? There is no going back.",
                {"No": None, "Yes": lambda: self.end(["The settlers have gone home."])},
            )
            choices: dict[str, Callable[[], object]] = {
                "Save, and leave for now": self.save_and_leave,
                "Hide the guide" if self.guided else "Show the guide": lambda: setattr(
                    self, "guided", not self.guided
                ),
                "Read the legends": lambda: self.app.push(LegendsView(self.fort.world)),
                "See the world, and armies on the march": lambda: self.app.push(ArmiesView(self.fort)),
                "Abandon the fortress": lambda: self.app.push(abandon),
            }
            self.app.push(Choice(self.caption, choices))

    def step(self) -> None:
        fort = self.fort
        (ticking.tick if self.open_world else sandbox.tick)(fort)
        if fort.log.last_id > self._heard:
            alarms = [report for report in fort.log.after(self._heard) if report.tone == "alarm"]
            self._heard = fort.log.last_id
            if alarms and self.open_world:
                self.paused = True
                self.app.say(
                    f"{alarms[-1].text} Space goes on{', and Z goes there' * bool(alarms[-1].cell)}.", 0x4E
                )
        if self.open_world and not fort.dwarves:
            self.paused = True
            self.end([report.text for report in fort.log.entries[-4:]])
        elif not fort.world.now % SEASON and not self.save():
            self.paused = True

    def advance(self, now: float) -> float:
        rate, deadline = TICKS_A_SECOND * SPEEDS[self.speed], time.monotonic() + MOST_WORK_SECONDS
        # Time that passed under a dialog, or that the machine could not keep up with, is let go.
        self._clock = now if self.paused else max(self._clock, now - 4 * FRAME_SECONDS)
        while self._clock < now and not self.paused and time.monotonic() < deadline:
            self._clock += 1 / rate
            self.step()
        if now > self._advised_at + GUIDE_SECONDS:
            self._advice, self._advised_at = guide.advice(self.fort) if self.guided else "", now
        self.foot = NEWS_ROWS + GUIDE_ROWS * bool(self._advice)
        return inf if self.paused else now + FRAME_SECONDS

    def draw(self, screen: CellScreen) -> None:
        fort, (width, height) = self.fort, self.window
        self.move_to(self.x, self.y, 0)
        screen.stamp(
            level_cells(
                fort,
                self.z,
                self.left,
                self.top,
                self.window,
                fort.world.now // 10 if self.speed < 2 else int(self.app.now * 10),
            ),
            0,
            0,
        )
        self._draw_marks(screen)
        self.draw_cursor(screen)
        screen.fill(range(width), range(height, screen.height), 0x07)
        screen.fill(range(width), range(height, screen.height - NEWS_ROWS), 0x30)
        for row, line in enumerate(textwrap.wrap(self._advice, width - 1), start=height):
            screen.write(1, row, line, 0x30)
        news = [
            (line, NEWS_COLOURS[report.tone])
            for report in fort.log.entries[-NEWS_ROWS:]
            for line in textwrap.wrap(report.text, width, max_lines=2, placeholder="")
        ]
        for row, (line, colour) in enumerate(news[-NEWS_ROWS:], start=screen.height - NEWS_ROWS):
            screen.write(0, row, line, colour)
        self._draw_panel(Panel(screen, self.caption, self.buttons))

    def _draw_marks(self, screen: CellScreen) -> None:
        fort, (width, height) = self.fort, self.window
        reach = self.tool.reach if self.tool else -1
        x, y, _ = self.corner or (self.x, self.y, 0)
        xs, ys = (range(min(a, b) - reach, max(a, b) + reach + 1) for a, b in ((x, self.x), (y, self.y)))
        for column in range(max(1 - self.left, 0), min(width, fort.ground.width - 1 - self.left)):
            first = fort.ground.cell(self.left + column, self.top, self.z)
            for row in range(max(1 - self.top, 0), min(height, fort.ground.height - 1 - self.top)):
                if self.left + column in xs and self.top + row in ys:
                    screen.put(column, row, screen.get(column, row)[0], 0x2F)
                elif (job := fort.jobs.marked.get(first + row)) and first + row not in fort.buildings.at:
                    glyph, colour = screen.get(column, row)
                    glyph = 176 if fort.ground.marks[first + row] & HIDDEN or glyph in (177, 178) else glyph
                    screen.put(column, row, glyph, 0x6E if colour & 7 in (0, 6) else 0x60 | colour & 15)
                    screen.write(column, row, marking_of(job).glyph, 0x6F)

    def _draw_panel(self, panel: Panel) -> None:
        fort, tool = self.fort, self.tool
        idle = sum(not (settler(c).job or c.id in fort.colony.stranded) for c in fort.dwarves.values())
        level = self.z - fort.entrance // fort.ground.up
        panel.say(date(fort.world.now) if self.open_world else f"Tick {fort.world.now}", LABEL)
        panel.say(
            f"{'PAUSED' if self.paused else f'Speed x{SPEEDS[self.speed]}':<12}Level {level:+}",
            0x1C if self.paused else FIGURE,
        )
        panel.say(
            f"{len(fort.dwarves)} alive, {idle} idle" + " ALARM" * fort.colony.alarm,
            0x1C if fort.colony.alarm else 0x1F,
        )
        if fort.colony.stranded:
            panel.say(f"{len(fort.colony.stranded)} cut off", 0x1C)
        food, ale = (sum(len(fort.stock[kind]) for kind in foods_for(need)) for need in (HUNGER, THIRST))
        panel.say(f"Food {food} Ale {ale} ☼{fort.colony.wealth}"[:24])
        panel.say("─" * 23, 0x19)
        if tool:
            size = (
                ""
                if self.corner is None
                else " "
                + "x".join(
                    str(abs(a - b) + 1) for a, b in zip(self.corner, (self.x, self.y, self.z), strict=True)
                )
            )
            panel.say(tool.name + size.removesuffix("x1"), 0x1A)
            panel.say(tool.about, LABEL)
            panel.say("─" * 23, 0x19)
        building = fort.buildings.at.get(self.cell)
        jobs = (job for job in fort.jobs.values() if building and building.id in job.subjects())
        if job := fort.jobs.marked.get(self.cell) or next(jobs, None):
            why = why_stalled(fort, job)
            panel.say(capital(kind_of(job).doing) + f": {why}" * bool(why), 0x1C if why else 0x1A)
        for line in cell_lines(fort, self.cell):
            panel.say(*line)
        moving = (
            (" ", "Run" if self.paused else "Pause"),
            (".", "Step"),
            ("<", "Up"),
            (">", "Down"),
            ("+", "Faster"),
            ("-", "Slower"),
        )
        if tool:
            use = "Finish" if self.corner else "Corner" if tool.area else "Here"
            panel.keys_at_foot(*moving, ("enter", use), ("escape", "Done"), columns=2)
        else:
            markers = ((key, "Dig" if key == "d" else marker.name) for key, marker in tools.MARKERS.items())
            others = (
                (command.keys[0], command.label_for(self)) for command in KEYS.commands if command.label
            )
            panel.keys_at_foot(*moving, *markers, *others, columns=2)


def _speed(view: FortView, by: int) -> None:
    view.speed = min(max(view.speed + by, 0), len(SPEEDS) - 1)


def _single_step(view: FortView) -> None:
    view.paused = True
    view.step()


def _to_the_spot(view: FortView) -> None:
    located = [report for report in view.fort.log.entries if report.cell and report.tone != "fight"]
    view.jump_to(located[-1].cell if located else 0)


KEYS: Keymap[FortView] = Keymap()
KEYS.add("space", "", lambda view: setattr(view, "paused", not view.paused))
KEYS.add(".", "", _single_step)
KEYS.add("< pageup", "", lambda view: view.change_level(1))
KEYS.add("> pagedown", "", lambda view: view.change_level(-1))
KEYS.add("+ =", "", lambda view: _speed(view, 1))
KEYS.add("-", "", lambda view: _speed(view, -1))
KEYS.add("home", "", lambda view: view.jump_to(view.fort.colony.meeting))
KEYS.add("b", "Build", lambda view: view.app.push(tools.build_menu(view)))
KEYS.add("p", "Pile", lambda view: view.app.push(tools.stockpile_menu(view)))
KEYS.add("o", "Orders", lambda view: view.app.push(OrdersSheet(view)))
KEYS.add("j", "Jobs", lambda view: view.app.push(JobsSheet(view)))
KEYS.add("u", "Settlers", lambda view: view.app.push(SettlersSheet(view)))
KEYS.add("k", "Stocks", lambda view: view.app.push(StocksSheet(view)))
KEYS.add("m", "Military", lambda view: view.app.push(tools.guard_menu(view)))
KEYS.add("t", "Trade", lambda view: view.app.push(TradeSheet(view.fort)))
KEYS.add("a", "News", lambda view: view.app.push(NewsSheet(view)))
KEYS.add("z", "To news", _to_the_spot)
KEYS.add("enter", "Do here", FortView.use_tool)
KEYS.add("h ? f1", "Help", lambda view: view.app.push(manual_page("fortress")))
KEYS.add("escape", "Menu", FortView.escape)
