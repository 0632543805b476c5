"""The debugger, over a game of ZZT that it holds still."""

from __future__ import annotations

from functools import partial

from zztpp.formats.records import HEIGHT, WIDTH, on_board
from zztpp.oop.breakpoints import Line, Trace, step_until
from zztpp.tiles import CellScreen
from zztpp.ui.debugger.program_listing import CURRENT
from zztpp.ui.debugger.view import DebuggerView
from zztpp.ui.toolkit.app import Mouse, Refusal
from zztpp.ui.toolkit.keymap import ARROWS, Keymap
from zztpp.ui.toolkit.layout import Rect, clamp
from zztpp.ui.toolkit.sidebar import Sidebar
from zztpp.ui.toolkit.styles import FIGURE
from zztpp.zzt.classic.elements import ELEMENTS
from zztpp.zzt.game import Game
from zztpp.zzt.state.keyboard import NO_KEY
from zztpp.zzt.state.moments import Moment
from zztpp.zzt.state.stat import Stat

from .rewind_view import RewindView

LISTING_ROWS = 11
"""The height of the listing, with its title, where it has to cover part of the board."""
SMALLEST_LISTING = 30, 6
"""The columns that it needs to stand beside the board, and the rows that it needs to stand below it."""
BREAKPOINTS_ROW = 18


class Debugger(DebuggerView):
    def __init__(self, view: RewindView, command: int | None = None) -> None:
        super().__init__(view.breakpoints, _nearest_program(view.game).index)
        self.view, self.looks, self.game = view, view.looks, view.game
        self.show(command)

    @property
    def trace(self) -> Trace | None:
        return self.view.trace

    def look_at(self, command: int | None) -> None:
        """A moment within the last step is reached by running that step again, on a copy of the game."""
        self.game = self.view.game
        if command is not None:
            self.game = Game(0, self.view.game.read_document)
            key = self.view.history.before_last_step(self.game)
            step_until(self.game.host, partial(self.game.step, key), command)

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

    def programmed(self) -> list[int]:
        return [stat.index for stat in self.game.board.stats if stat.program.text]

    def clicked_on_game(self, mouse: Mouse) -> None:
        if stat := self.game.board.stats.at(mouse.column + 1, mouse.row + 1):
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
        stat, world = self.stat, self.game.world
        sidebar.line(f"At {stat.x},{stat.y} Cycle {stat.cycle}", FIGURE)
        sidebar.line(f"Step {stat.step_x},{stat.step_y}", FIGURE)
        sidebar.line(f"P1-3 {stat.p1} {stat.p2} {stat.p3}", FIGURE)
        sidebar.line(f"♥{world.health} ä{world.ammo} ¥{world.torches} ♦{world.gems}", FIGURE)
        sidebar.line()
        self.say_flags(sidebar, [flag for flag in world.flags if flag], BREAKPOINTS_ROW)

    keymap: Keymap[Debugger] = Keymap(DebuggerView.keymap)
    keymap.add_each({f"shift+{key}": key for key in ARROWS}, "Move the player", walk, hint="")
    keymap.add("enter", "Pass Enter to the game", lambda view: view.tick("enter"), hint="")
    keymap.add("backspace", "Go back one tick", go_back, hint="")


def _nearest_program(game: Game) -> Stat:
    """Return the stat with a program that is nearest to the player, or the player if none has one."""
    player = game.board.player
    with_programs = (stat for stat in game.board.stats if stat.program.text)
    return min(
        with_programs, key=lambda stat: abs(stat.x - player.x) + abs(stat.y - player.y), default=player
    )
