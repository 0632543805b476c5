"""The ZZT-OOP debugger, over a game that it holds still."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from zztpp.formats.records import HEIGHT, WIDTH, on_board
from zztpp.oop.breakpoints import ANY_FLAG, Breakpoints, Line, step_until
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.app import Mouse, Refusal
from zztpp.ui.toolkit.forms import Prompt
from zztpp.ui.toolkit.keymap import ARROWS, Keymap
from zztpp.ui.toolkit.layout import Rect, clamp
from zztpp.ui.toolkit.manual import help_page
from zztpp.ui.toolkit.sidebar import Sidebar, SidebarView
from zztpp.ui.toolkit.styles import FIGURE, LABEL
from zztpp.zzt.classic.elements import ELEMENTS
from zztpp.zzt.game import Game
from zztpp.zzt.state.keyboard import NO_KEY
from zztpp.zzt.state.moments import Moment
from zztpp.zzt.state.stat import Stat

from .program_listing import CURRENT, ProgramListing
from .rewind_view import DEBUG_KEY, RewindView

MOST_TICKS_SOUGHT = 500
LISTING_ROWS = 11
"""The height of the listing, with its title, where it has to cover part of the board."""
SMALLEST_LISTING = 30, 6
"""The columns that it needs to stand beside the board, and the rows that it needs to stand below it."""
BREAKPOINTS_ROW = 18


class Debugger(SidebarView):
    fills_window = True
    key_columns = 2

    def __init__(self, view: RewindView, command: int | None = None) -> None:
        super().__init__()
        self.view, self.looks = view, view.looks
        self.listing: ProgramListing = ProgramListing(lambda: view.breakpoints)
        self.chosen: int = _nearest_program(view.game).index
        """The index of the stat whose program is listed."""
        self.show(command)

    def opened(self) -> None:
        self.listing.app, self.listing.parent = self.app, self

    def show(self, command: int | None) -> None:
        """Show the moment before a command of the last step, or with None the game as it is."""
        self.game, self.command, trace = self.view.game, command, self.view.trace
        self.reason = trace.stops.get(command, "") if trace and command is not None else ""
        if trace and command is not None and command < len(trace.stats):
            self.game, self.chosen = Game(0, self.view.game.read_document), trace.stats[command]
            key = self.view.history.before_last_step(self.game)
            step_until(self.game.host, partial(self.game.step, key), command)
        self.choose(self.chosen)

    def choose(self, index: int) -> None:
        """List the program of the stat with this index."""
        self.chosen = clamp(index, 0, self.game.board.stats.last)
        stat = self.stat
        name = ELEMENTS[self.game.board.element_at(stat.x, stat.y)].name
        start = Line.at(self.game.host, stat.program.text, 0)
        self.listing.show(f"{name}, stat {self.chosen}", stat.program.text, start, stat.position, self.reason)

    @property
    def stat(self) -> Stat:
        return self.game.board.stats.slots[self.chosen]

    def tick(self, key: str = NO_KEY) -> None:
        game = self.view.game
        if game.at is not Moment.TICK and key == NO_KEY:
            self.show(None)
            what = "is paused until the player moves" if game.at is Moment.PAUSE else "waits for an answer"
            raise Refusal(f"The game {what}. Shift+arrows and Enter are passed to it, and Esc lets it run.")
        self.view.step(key)
        self.view.drop_effects()
        self.show(None)

    def walk(self, key: str) -> None:
        """Pass an arrow to the game, and stop before the tick's first command, so that none is missed."""
        self.tick(key)
        self.show(0)

    def go_back(self) -> None:
        self.view.rewind()
        self.show(None)

    def seek(self, wanted: Callable[[int], bool]) -> None:
        """Run on to the next command of a stat whose index is `wanted`."""
        first = None if self.command is None else self.command + 1
        for _ in range(MOST_TICKS_SOUGHT):
            if self.view.trace and first is not None:
                for command, index in enumerate(self.view.trace.stats[first:], start=first):
                    if wanted(index):
                        self.show(command)
                        return
            self.tick()
            first = 0
        raise Refusal(f"No command ran in {MOST_TICKS_SOUGHT} ticks.")

    def next_program(self, way: int) -> None:
        """Choose the next stat that has a program (1) or the one before (-1), and go round at the end."""
        indexes = [stat.index for stat in self.game.board.stats if stat.program.text][::way]
        further = [index for index in indexes if (index - self.chosen) * way > 0]
        self.choose(next(iter(further or indexes), 0))

    def break_on_label(self) -> None:
        labels = self.view.breakpoints.labels
        self.app.push(
            Prompt("Break on the label", "touch", lambda text: labels.add(text.strip(": ").upper()))
        )

    def break_on_flag(self) -> None:
        flags, label = self.view.breakpoints.flags, "Break on the flag (none for any)"
        self.app.push(Prompt(label, ANY_FLAG, lambda text: flags.add(text.strip().upper())))

    def clear_breakpoints(self) -> None:
        self.view.breakpoints = Breakpoints()

    def run_on(self) -> None:
        """Go to the next breakpoint in this step if there is one, and otherwise let the game run."""
        trace, command = self.view.trace, self.command
        later = [stop for stop in trace.stops if stop > command] if trace and command is not None else []
        if later and self.view.breakpoints:
            self.show(min(later))
        else:
            self.close()

    def key(self, key: str) -> None:
        self.app.hush()
        super().key(key)

    def wheel(self, lines: int) -> None:
        self.listing.wheel(lines)

    def mouse_on_picture(self, mouse: Mouse) -> None:
        if mouse.action != "press":
            return
        if self.listing.bounds.contains(mouse.column, mouse.row):
            self.listing.mouse(mouse.within(self.listing.bounds)._replace(button="left"))
        elif stat := self.game.board.stats.at(mouse.column + 1, mouse.row + 1):
            self.choose(stat.index)

    def _listing_place(self) -> Rect:
        """Place the listing beside or below the board, or else over the half that the stat is not in."""
        beside, below = self.picture.inset(left=WIDTH), self.picture.inset(top=HEIGHT)
        if beside.width >= SMALLEST_LISTING[0]:
            return beside
        if below.height >= SMALLEST_LISTING[1]:
            return below
        return Rect(0, 0 if self.stat.y > HEIGHT // 2 else HEIGHT - LISTING_ROWS, WIDTH, LISTING_ROWS)

    def draw_picture(self, screen: CellScreen) -> None:
        screen.stamp(self.game.screen, 0, 0)
        self.picture.inset(left=WIDTH).fill(screen, 0)  # This covers the game's own sidebar.
        self.listing.put_at(self._listing_place())
        if self.game.window is None:
            x, y = self.stat.x, self.stat.y
            if on_board(x, y):
                screen.put(x - 1, y - 1, screen.get(x - 1, y - 1)[0], CURRENT)
            self.listing.draw_in_place(screen)

    @property
    def sidebar_title(self) -> str:
        return f"Tick {self.game.tick}" + ("" if self.game is self.view.game else ", within")

    def fill_sidebar(self, sidebar: Sidebar) -> None:
        stat, world, breakpoints = self.stat, self.game.world, self.view.breakpoints
        sidebar.line(f"At {stat.x},{stat.y} Cycle {stat.cycle}", FIGURE)
        sidebar.line(f"Step {stat.step_x},{stat.step_y}", FIGURE)
        sidebar.line(f"P1-3 {stat.p1} {stat.p2} {stat.p3}", FIGURE)
        sidebar.line(f"♥{world.health} ä{world.ammo} ¥{world.torches} ♦{world.gems}", FIGURE)
        sidebar.line()
        flags = [flag for flag in world.flags if flag]
        sidebar.line(f"Flags: {len(flags) or 'none'}")
        for flag in flags:
            sidebar.line(flag, LABEL)
        watched = [f":{label}" for label in breakpoints.labels] + [
            flag or "flags" for flag in breakpoints.flags
        ]
        sidebar.row = BREAKPOINTS_ROW
        sidebar.line(f"Breaks: {len(breakpoints)} {' '.join(sorted(watched))}")

    keymap: Keymap[Debugger] = Keymap()
    keymap.add("t space", "Run one tick", tick, hint="Tick")
    keymap.add("n", "The next command", lambda view: view.seek(lambda _index: True), hint="Command")
    keymap.add("o", "This object's next command", lambda view: view.seek(view.chosen.__eq__), hint="Its own")
    keymap.add_each({f"shift+{key}": key for key in ARROWS}, "Move the player", walk, hint="")
    keymap.add("enter", "Pass Enter to the game", lambda view: view.tick("enter"), hint="")
    keymap.add("backspace", "Go back one tick", go_back, hint="")
    keymap.add("tab right", "The next object", lambda view: view.next_program(1), hint="Next")
    keymap.add("left shift+tab", "The previous object", lambda view: view.next_program(-1), hint="")
    keymap.add_each({"up": -1, "down": 1}, "Choose a line", lambda view, by: view.listing.move(by), hint="")
    keymap.add_each({"pageup": -1, "pagedown": 1}, "", lambda view, way: view.listing.turn_page(way))
    keymap.add("b", "Break on the chosen line", lambda view: view.listing.choose(), hint="Line")
    keymap.add("l", "Break on a label", break_on_label, hint="Label")
    keymap.add("f", "Break on a flag", break_on_flag, hint="Flag")
    keymap.add("c", "Clear the breakpoints", clear_breakpoints, hint="Clear")
    keymap.add("h f1", "Help", lambda view: view.app.push(help_page(view, "debugging")))
    keymap.add(f"escape {DEBUG_KEY}", "Run on", run_on, hint="Run")


def _nearest_program(game: Game) -> Stat:
    """Return the stat with a program that is nearest to the player, or the player if none has one."""
    player = game.board.player
    with_programs = (stat for stat in game.board.stats if stat.program.text)
    return min(
        with_programs, key=lambda stat: abs(stat.x - player.x) + abs(stat.y - player.y), default=player
    )
