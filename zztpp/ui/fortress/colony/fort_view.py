"""The screen on which a fortress is governed."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from math import ceil, inf

from zztpp.fortress.calendar import SEASON
from zztpp.fortress.colony import ticking
from zztpp.fortress.colony.alerts import Alert, Severity, standing_alerts
from zztpp.fortress.colony.alerts.watch import enemies_in_sight, is_vermin
from zztpp.fortress.colony.events.pausing import pauses
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.petitions import agenda
from zztpp.fortress.colony.trade import CaravanUnpacked
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.log import LogEntry
from zztpp.fortress.tools import sandbox
from zztpp.storage.fortress.save_files import OpenWorld
from zztpp.tiles import CellScreen
from zztpp.ui.fortress.automatons.debugger import stop_at_breakpoints
from zztpp.ui.fortress.automatons.list_screen import AutomatonList
from zztpp.ui.fortress.blueprints.library import BlueprintList
from zztpp.ui.fortress.blueprints.rank_page import RankPage
from zztpp.ui.fortress.dangers.screen import Dangers
from zztpp.ui.fortress.map_view import MapView
from zztpp.ui.fortress.military.screen import MilitaryList
from zztpp.ui.fortress.petitions.agenda import show_petitions
from zztpp.ui.fortress.picture.terrain import TICKS_A_RIPPLE
from zztpp.ui.fortress.site_view import ZOOMING
from zztpp.ui.fortress.story.event_page import EventPage
from zztpp.ui.fortress.story.news_list import NewsList
from zztpp.ui.toolkit.app import Mouse, View
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.layout import Rect, clamp
from zztpp.ui.toolkit.manual import help_page
from zztpp.ui.toolkit.sidebar import Sidebar
from zztpp.ui.toolkit.styles import GOOD, LABEL

from . import guide, menus
from .fort_map import FortMap
from .order_screens import JobList, OrderList, StockList
from .panels import status
from .panels.foot import Foot
from .panels.legend import Legend
from .panels.pace import SPEEDS, TICKS_A_SECOND, Pace
from .panels.sight_lists import AlertList, SightList
from .people_screens import CreatureList, SettlerList
from .tools import marking_tools
from .trade_screen import TradeList

FASTEST_RIPPLING_SPEED = 3
"""Above this speed, water ripples by the clock, as by the ticks it would only flicker."""
REVIEW_SECONDS = 0.5
"""While time runs, the alerts, the guide and the tool's preview are worked out this often."""
ALARM_NOTE_COLOUR = 0x4E
REACTION_SECONDS = 0.4
"""A Space that comes this soon after the game has paused by itself was meant to pause it."""
FASTEST_SPEED_TO_WATCH = 3
MINIMAP_ROWS, LEAST_ALERT_ROWS = (6, 12), 6
"""The minimap stands in the sidebar if that has room for it beside the alerts, and else on the map."""


class FortView(FortMap):
    key_columns = 2

    def __init__(self, fort: Fort, open_world: OpenWorld | None) -> None:
        super().__init__(fort)
        self.open_world = open_world
        self.caption = fort.world.say(fort.site.name) if fort.site else "Sandbox"
        self.paused, self.speed = True, 0
        self.guided = bool(open_world) and guide.opens_with(fort)
        self._last_key = ""
        self.shows_minimap = True
        self.alerts: list[Alert] = []
        self._pace, self._foot = Pace(), Foot(fort, self.open_event)
        self._last_heard = fort.log.last_id
        self._reviewed_at = self._alarmed_at = -inf
        self._most_keys = 0
        self._review()

    def open_event(self, entry: LogEntry) -> None:
        self.app.push(EventPage(self.fort, self.jump_to, entry))

    def reminder(self) -> str:
        """Keep the guide's advice in sight while a menu that it speaks of is open."""
        return guide.reminder(self._advice(), self._last_key)

    def _advice(self) -> str:
        return (guide.advice(self.fort) or guide.next_goal(self.fort)) if self.guided else ""

    def answer_alert(self, alert: Alert) -> None:
        """Go to where an alert is, say what would help, and open the list that answers it."""
        self.jump_to(alert.cell)
        if alert.key:
            self.key(alert.key)
        elif alert.advice:
            self.app.say(f"{alert.text}. {alert.advice}")

    def answer_nth_alert(self, number: int) -> None:
        if number < len(self.alerts):
            self.answer_alert(self.alerts[number])

    def sight_list(self) -> SightList:
        return SightList(self.fort, lambda creature: self.jump_to(creature.cell), self.follow, self.inspect)

    def inspect(self, creature: Creature) -> None:
        self.app.push(CreatureList(self.fort, self.jump_to, creature))

    def toggle_minimap(self) -> None:
        self.shows_minimap = not self.shows_minimap

    def jump_to_news(self) -> None:
        located = [entry for entry in self.fort.log.entries if entry.cell and entry.level != "detail"]
        self.jump_to(located[-1].cell if located else 0)

    def change_speed(self, by: int) -> None:
        self.speed = clamp(self.speed + by, 0, len(SPEEDS) - 1)

    def toggle_pause(self) -> None:
        self.paused = not self.paused or self.app.now < self._alarmed_at + REACTION_SECONDS

    def toggle_guide(self) -> None:
        self.guided = self.fort.colony.guidance.is_shown = not self.guided

    def list_settlers(self) -> None:
        self.app.push(SettlerList(self.fort, self.jump_to))

    def _heard_player(self) -> None:
        self._reviewed_at, self.hover = -inf, None
        self._pace.answer_first()

    def key(self, key: str) -> None:
        self.app.hush(problem_too=True)
        guide.note_key(self.fort, key.lower())
        self._last_key = key
        self._heard_player()
        super().key(key)

    def uncovered(self) -> None:
        self._heard_player()

    def mouse(self, mouse: Mouse) -> None:
        self.hover = None
        if mouse.action in ("press", "release"):
            self._heard_player()
        if mouse.row in self._foot.actions and mouse.column < self.picture.width:
            if mouse.clicks("left") and (action := self._foot.actions[mouse.row]):
                action()
        elif not self.mouse_on_minimap(mouse):
            super().mouse(mouse)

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
        if fort.automatons.watcher:
            stop_at_breakpoints(self)
        if fort.log.last_id > self._last_heard:
            self._pause_for_alarms()
        if not fort.dwarves:
            self.paused = True
            self.end([])
        elif not fort.world.now % SEASON and not self.save():
            self.paused = True

    def _pause_for_alarms(self) -> None:
        alarms = [entry for entry in self.fort.log.after(self._last_heard) if pauses(self.fort.colony, entry)]
        alarms = [entry for entry in alarms if not agenda.needs_no_answer(self.fort, entry)]
        self._last_heard = self.fort.log.last_id
        if alarms:
            self._alarmed_at = -inf if self.paused else self.app.now
            self.paused = True
            self.app.say(f"{alarms[-1].text} {self._keys_for(alarms[-1])}", ALARM_NOTE_COLOUR)

    def _keys_for(self, alarm: LogEntry) -> str:
        if alarm.level == "decision":
            return f"{agenda.KEY.upper()} decides, and Space puts it off."
        if alarm.kind == CaravanUnpacked.kind:
            return "T trades, and Space goes on."
        if not alarm.cell:
            return "Space goes on."
        is_raided = any(not is_vermin(self.fort, foe) for foe in enemies_in_sight(self.fort))
        if is_raided and SPEEDS[self.speed] > FASTEST_SPEED_TO_WATCH:
            return "Z goes there, - slows time, and Space goes on."
        return "Space goes on, and Z goes there."

    def _step_and_go_on(self) -> bool:
        self.step()
        return not self.paused and self.on_top

    def _review(self) -> None:
        self.alerts = standing_alerts(self.fort) if self.fort.site else []
        self._foot.advice = self._advice()
        self.look_afresh()

    def advance(self, now: float) -> float:
        if self.paused:
            due = self._pace.rest(now)
        else:
            due = self._pace.run(now, SPEEDS[self.speed], self._step_and_go_on, self.app.input_waits)
        if now > self._reviewed_at + REVIEW_SECONDS:
            self._reviewed_at = now
            self._review()
        return due

    @property
    def picture(self) -> Rect:
        beside_sidebar = self.area.inset(right=self.sidebar_width)
        return beside_sidebar.inset(bottom=self._foot.rows_wanted(beside_sidebar))

    def draw(self, screen: CellScreen) -> None:
        super().draw(screen)
        dangers = [alert.cell for alert in self.alerts if alert.cell and alert.severity is Severity.DANGER]
        self.draw_minimap(screen, dangers + [foe.cell for foe in enemies_in_sight(self.fort)])

    def draw_picture(self, screen: CellScreen) -> None:
        by_ticks = SPEEDS[self.speed] <= FASTEST_RIPPLING_SPEED or self.paused
        ticks = self.fort.world.now if by_ticks else int(self.app.now * TICKS_A_SECOND)
        self.draw_map(screen, ticks // TICKS_A_RIPPLE)
        self._foot.draw(screen, self.area.inset(right=self.sidebar_width), self.pointed_at())

    def fill_sidebar(self, sidebar: Sidebar) -> None:
        status.say_state(sidebar, self.fort, self.z, SPEEDS[self.speed], self.paused)
        keys_row = self.area.height - ceil(len(self.keymap.buttons(self)) / self.key_columns)
        self._place_minimap(sidebar)
        if self.tool:
            sidebar.rule()
            sidebar.say(f"{self.tool.name} {self.marked_size()}", GOOD)
            sidebar.say(self.tool.about, LABEL)
        elif followed := self.fort.creatures.get(self.followed):
            sidebar.say(f"Following {self.fort.name_of(followed)}", GOOD)
        if keys_row - sidebar.row > len(self.alerts):
            sidebar.rule()
        status.say_alerts(sidebar, self.alerts, keys_row)
        if sidebar.row < keys_row:
            sidebar.row = keys_row - 1
            sidebar.rule()

    def _place_minimap(self, sidebar: Sidebar) -> None:
        # The keys are fewer while a tool is in hand, but the minimap should not move for that.
        self._most_keys = max(self._most_keys, len(self.keymap.buttons(self)))
        spare = self.area.height - ceil(self._most_keys / self.key_columns) - sidebar.row - LEAST_ALERT_ROWS
        least, most = MINIMAP_ROWS
        if not self.shows_minimap:
            self.minimap_place = None
        elif spare >= least:
            self.minimap_place = Rect(sidebar.left, sidebar.row, sidebar.text_width - 1, min(spare, most))
            sidebar.row = self.minimap_place.bottom
        else:
            self.minimap_place = self.free_corner(least)

    keymap: Keymap[FortView] = Keymap(MapView.keymap, ZOOMING)


KEYS = FortView.keymap


def _add(keys: str, label: str, hint: str, run: Callable[[FortView], object]) -> None:
    """Bind a command whose button gives way to the text about a tool, while one is in hand."""
    KEYS.add(keys, label, run, hint=lambda view: "" if view.tool else hint)


def _add_screen(keys: str, label: str, hint: str, make: Callable[[FortView], View]) -> None:
    _add(keys, label, hint, lambda view: view.app.push(make(view)))


def _people(view: FortView) -> str:
    return view.fort.raws.plural(view.fort.raws.founders)


def _has_tool(view: FortView) -> bool:
    return view.tool is not None


def _leave_or_open_menu(view: FortView) -> None:
    if view.open_world:
        view.app.push(menus.game_menu(view))
    else:
        view.close()


# The sidebar shows the keys in this order. Those for time and levels stand beside the speed and the level.
KEYS.add("space", "Pause, or run", FortView.toggle_pause, hint="")
KEYS.add(".", "Run one tick", FortView.single_step, hint="")
KEYS.add("< pageup", "Look a level up", lambda view: view.change_level(1), hint="")
KEYS.add("> pagedown", "Look a level down", lambda view: view.change_level(-1), hint="")
KEYS.add("+ =", "Faster", lambda view: view.change_speed(1), hint="")
KEYS.add("-", "Slower", lambda view: view.change_speed(-1), hint="")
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
KEYS.add(
    "u",
    lambda view: f"The {_people(view)} and their labours",
    FortView.list_settlers,
    hint=lambda view: "" if view.tool else _people(view).capitalize(),
)
_add_screen("k", "Stocks", "Stocks", lambda view: StockList(view.fort, view.jump_to))
_add_screen("m", "The alarm, squads and prisoners", "Military", MilitaryList)
_add_screen("w", "Dangers, and their answers", "Dangers", lambda view: Dangers(view.fort, view.jump_to))
_add_screen("i", "Automatons, their programs and flags", "Automata", AutomatonList)
_add_screen("t", "Trade with a caravan", "Trade", lambda view: TradeList(view.fort))
_add_screen("a", "Announcements", "News", lambda view: NewsList(view.fort, view.jump_to, view.open_world))
_add(
    agenda.KEY,
    "Petitions, promises and the mayor",
    "Petitions",
    lambda view: show_petitions(view.app, view.fort, view.jump_to),
)
_add_screen("n", "Blueprints: copy, draw and stamp", "Blueprint", BlueprintList)
_add_screen("y", "The fortress's rank", "Rank", lambda view: RankPage(view.fort))
_add("z", "Go to the latest news", "", FortView.jump_to_news)
_add_screen("l", "List every creature in sight", "In sight", FortView.sight_list)
_add_screen("/", "What the map's symbols mean", "Symbols", lambda view: Legend(view.fort.raws))
KEYS.add("tab", "Hide or show the minimap", FortView.toggle_minimap, hint="")
_add_screen(
    status.ALL_ALERTS_KEY,
    "List the standing alerts",
    "",
    lambda view: AlertList(view.fort, view.answer_alert),
)
KEYS.add_each({key: number for number, key in enumerate(status.ALERT_KEYS)}, "", FortView.answer_nth_alert)
_add("home", "Go to the meeting place", "", lambda view: view.jump_to(view.fort.colony.meeting))
_add_screen("enter", "Act on this tile", "Do here", lambda view: menus.tile_menu(view, view.cell))
_add_screen("h ? f1", "Help", "Help", lambda view: help_page(view, "fortress"))
_add("escape", "Save, leave, see the world", "Menu", _leave_or_open_menu)
