"""The debugger, over a game that it holds still."""

from __future__ import annotations

from functools import partial

from zztpp.oop.breakpoints import Line, Trace, step_until
from zztpp.tiles import CellScreen
from zztpp.ui.debugger.editing import ProgramLine
from zztpp.ui.debugger.ignored_messages import Ignored, Party, When
from zztpp.ui.debugger.program_listing import CURRENT, STOP
from zztpp.ui.debugger.view import DebuggerView
from zztpp.ui.toolkit.app import Mouse, Refusal
from zztpp.ui.toolkit.keymap import ARROWS, Keymap
from zztpp.ui.toolkit.layout import Rect, clamp
from zztpp.ui.toolkit.showing.shown_screen import cells_a_character
from zztpp.ui.toolkit.sidebar import Sidebar
from zztpp.ui.toolkit.styles import BAD, FIGURE, SIDEBAR
from zztpp.ui.zzt.rewind_view import RewindView
from zztpp.zzt.game import Game
from zztpp.zzt.state.keyboard import NO_KEY
from zztpp.zzt.state.moments import Moment
from zztpp.zzt.state.stat import Stat
from zztpp.zzt.tools.render_board import render_board

from .changes import ChangesForm, change, check_changeable, put_player
from .ignored_list import IgnoredList

LISTING_ROWS = 11
"""The height of the listing, with its title, where it has to cover part of the board."""
SMALLEST_LISTING = 30, 6
"""The columns that it needs to stand beside the board, and the rows that it needs to stand below it."""
ROWS_FOR_KEYS = 8


class Debugger(DebuggerView):
    def __init__(self, view: RewindView, command: int | None = None) -> None:
        super().__init__(view.breakpoints, _nearest_program(view.game).index)
        self.view, self.looks, self.game = view, view.looks, view.game
        self.show(command)

    @property
    def blinking(self) -> bool:
        return self.view.blinking

    @property
    def trace(self) -> Trace | None:
        return self.view.trace

    def look_at(self, command: int | None) -> None:
        """A moment within the last step is reached by running that step again, on a copy of the game."""
        self.game = self.view.game
        if command is not None:
            self.game = Game(0, self.view.game.read_document, self.view.game.ruleset)
            key = self.view.history.before_last_step(self.game)
            step_until(self.game.host, partial(self.game.step, key), command)

    def choose(self, index: int) -> None:
        """List the program of the stat with this index."""
        self.chosen = clamp(index, 0, self.game.board.stats.last)
        stat = self.stat
        name = self.game.elements[self.game.board.element_at(stat.x, stat.y)].name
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

    # Ignored messages

    def _ignored(self) -> list[tuple[Ignored, list[When]]]:
        """List what has been ignored on this board, up to the moment on show."""
        step = self.view.history.steps
        is_within = self.game is not self.view.game and self.command is not None
        now = (step, self.command or 0) if is_within else (step + 1, 0)
        return self.view.ignored.until(now, self.game.host.area())

    def list_ignored(self) -> None:
        if not (entries := self._ignored()):
            raise Refusal("No message has been ignored on this board.")
        self.app.push(IgnoredList(entries, self.view.history.steps, self._show_ignored))

    def _is_chosen(self, party: Party | None) -> bool:
        if party is None or party.name != self.stat.program.name:
            return False
        return party.index_among(self.game.board.stats) == self.chosen

    def _show_ignored(self, ignored: Ignored) -> None:
        if (index := ignored.actor.index_among(self.game.board.stats)) is None:
            raise Refusal(f"{ignored.actor} is no longer on the board. Backspace goes back in time.")
        self.choose(index)
        self.listing.go_to(ignored.line)

    # Changing the game and the world

    def open_changes(self) -> None:
        check_changeable(self.view)
        self.show(None)
        self.app.push(ChangesForm(self.view))

    def uncovered(self) -> None:
        if self.trace is None:
            self.show(None)

    def edit(self) -> None:
        stat = self.stat
        if not stat.program.text:
            raise Refusal("It has no program. Tab goes to one that has.")
        board, line = self.game.boards.current, self.listing.index
        self.view.edit_line(ProgramLine(board, stat.index, (stat.x, stat.y), stat.program.text, line))

    def clicked_on_game(self, mouse: Mouse) -> None:
        left, top = self._corner()
        x, y = left + mouse.column // cells_a_character(self.game.screen), top + mouse.row
        if mouse.button == "right":
            change(self.view, put_player, self.view.game, x, y)
            self.show(None)
        elif stat := self.game.board.stats.at(x, y):
            self.choose(stat.index)

    # Drawing

    @property
    def _board_place(self) -> Rect:
        """The game's view of the board, with any rows for messages below it."""
        screen, frame = self.game.screen, self.game.viewport.frame
        return Rect(0, 0, frame.width * cells_a_character(screen), screen.height - frame.top)

    @property
    def _stat_is_out_of_view(self) -> bool:
        place = self.stat.x, self.stat.y
        return self.game.board.playfield.contains(*place) and not self.game.viewport.view.contains(*place)

    def _corner(self) -> tuple[int, int]:
        """Return the top left tile on show. The game's own view gives way to show the chosen stat."""
        view, field, stat = self.game.viewport.view, self.game.board.playfield, self.stat
        if self._stat_is_out_of_view:
            left = clamp(stat.x - view.width // 2, 1, field.width - view.width + 1)
            return left, clamp(stat.y - view.height // 2, 1, field.height - view.height + 1)
        return view.left, max(view.top, min(stat.y, field.height) - self.picture.height + 1)

    def _board_picture(self) -> CellScreen:
        game, frame, (left, top) = self.game, self.game.viewport.frame, self._corner()
        if self._stat_is_out_of_view:
            picture = CellScreen(frame.width, frame.height)
            picture.stamp(render_board(game.board.record()), 1 - left, 1 - top)
        else:
            picture = CellScreen(frame.width, self._board_place.height)
            column, row = game.viewport.screen_place(left, top)
            picture.stamp(game.screen, -column, -row)
        column, row = self.stat.x - left, self.stat.y - top
        if game.board.playfield.contains(self.stat.x, self.stat.y):
            picture.put(column, row, picture.get(column, row)[0], CURRENT)
        return picture

    def _listing_place(self) -> Rect:
        """Place the listing beside or below the board, or else over the half that the stat is not in."""
        picture, board = self.picture, self._board_place
        beside, below = picture.inset(left=board.width), picture.inset(top=board.height)
        if beside.width >= SMALLEST_LISTING[0]:
            return beside
        if below.height >= SMALLEST_LISTING[1]:
            return below
        is_low = self.stat.y - self._corner()[1] >= picture.height // 2
        return Rect(0, 0 if is_low else picture.height - LISTING_ROWS, picture.width, LISTING_ROWS)

    def draw_picture(self, screen: CellScreen) -> None:
        if self.game.window is not None:
            # In narrow characters, even a wide window fits beside the sidebar.
            self.app.show_game(screen, self.game.screen, wide=False)
            self.picture.inset(left=self._board_place.width).fill(screen, 0)  # The game's own sidebar.
            return
        self.app.show_game(screen, self._board_picture(), wide=self.game.ruleset.screen.wide)
        place = self._listing_place()
        own = (
            ignored
            for ignored, _ in self._ignored()
            if any(map(self._is_chosen, (ignored.sender, ignored.receiver)))
        )
        if latest := next(own, None):
            place, foot = place.split_bottom(1)
            screen.write(foot.left, foot.top, f" {latest.summary()}".ljust(foot.width), STOP)
        self.listing.put_at(place)
        self.listing.draw_in_place(screen)

    @property
    def sidebar_title(self) -> str:
        return f"Tick {self.game.tick}" + ("" if self.game is self.view.game else ", within")

    def fill_sidebar(self, sidebar: Sidebar) -> None:
        stat, world, ignored = self.stat, self.game.world, len(self._ignored())
        sidebar.line(f"At {stat.x},{stat.y} Cycle {stat.cycle}", FIGURE)
        sidebar.line(f"Step {stat.step_x},{stat.step_y}", FIGURE)
        is_locked = stat.program.text and self.game.host.is_locked(stat)
        sidebar.line(f"P1-3 {stat.p1} {stat.p2} {stat.p3}" + (" Lock" if is_locked else ""), FIGURE)
        third = f"¥{world.torches}" if self.game.ruleset.layout.stores("torches") else f"Z{world.stones}"
        sidebar.line(f"♥{world.health} ä{world.ammo} {third} ♦{world.gems}", FIGURE)
        sidebar.line(f"Ignored: {ignored or 'none'}", BAD if ignored else SIDEBAR)
        self.say_flags(sidebar, [flag for flag in world.flags if flag], self.area.height - ROWS_FOR_KEYS)

    keymap: Keymap[Debugger] = Keymap(DebuggerView.keymap)
    keymap.add_each({f"shift+{key}": key for key in ARROWS}, "Move the player", walk, hint="")
    keymap.add("enter", "Pass Enter to the game", lambda view: view.tick("enter"), hint="")
    keymap.add("backspace", "Go back one tick", go_back, hint="")
    keymap.add("m", "List the ignored messages", list_ignored, hint="Ignored")
    keymap.add("e", "Edit the chosen line", edit, hint="Edit")
    keymap.add("s", "Set flags, counters and place", open_changes, hint="Set")


def _nearest_program(game: Game) -> Stat:
    """Return the stat with a program that is nearest to the player, or the player if none has one."""
    player = game.board.player
    with_programs = (stat for stat in game.board.stats if stat.program.text)
    return min(
        with_programs, key=lambda stat: abs(stat.x - player.x) + abs(stat.y - player.y), default=player
    )
