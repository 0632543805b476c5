"""The ZZT-OOP debugger, over a game that it holds still."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from zztpp.formats.records import ENCODING, HEIGHT, WIDTH, on_board
from zztpp.oop.breakpoints import ANY_FLAG, Breakpoints, Line, step_until
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.app import COLUMNS, Mouse, Refusal, View
from zztpp.ui.toolkit.forms import Prompt
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.manual import manual_page
from zztpp.ui.toolkit.sidebar import Buttons
from zztpp.ui.toolkit.styles import CAPS, FIGURE, LABEL, SIDEBAR
from zztpp.zzt.classic.elements import ELEMENTS
from zztpp.zzt.game import Game
from zztpp.zzt.state.keyboard import NO_KEY
from zztpp.zzt.state.moments import Moment
from zztpp.zzt.state.stat import Stat

from .controls import WALKING
from .rewind_view import DEBUG_KEY, TimeView

MOST_TICKS_SOUGHT = 500
LISTING_ROWS, LEFT = 10, WIDTH + 1
CURRENT, CHOSEN, STOP = 0x2F, 0x70, 0x4F
KEYS: Keymap[Debugger] = Keymap()
HINTS = {"t": "Tick", "n": "Command", "o": "Its own", "tab": "Next", "b": "Line", "l": "Label", "f": "Flag"}
HINTS |= {"c": "Clear", "h": "Help", "escape": "Run"}


class Debugger(View):
    def __init__(self, view: TimeView, command: int | None = None) -> None:
        self.view, self.looks, self.buttons = view, view.looks, Buttons()
        board = view.game.board
        with_programs = [stat for stat in board.stats if stat.program.text] or [board.player]
        self.chosen = min(
            with_programs, key=lambda s: abs(s.x - board.player.x) + abs(s.y - board.player.y)
        ).index
        self.show(command)

    def show(self, command: int | None) -> None:
        """The moment before a command of the last step; or, with None, the game as it is."""
        self.game, self.command, trace = self.view.game, command, self.view.trace
        self.reason = trace.stops.get(command, "") if trace and command is not None else ""
        if trace and command is not None and command < len(trace.stats):
            self.game, self.chosen = Game(0, self.view.game.read_document), trace.stats[command]
            key = self.view.history.before_last_step(self.game)
            step_until(self.game.host, partial(self.game.step, key), command)
        self.choose(self.chosen)

    def choose(self, index: int) -> None:
        self.chosen = max(0, min(index, self.game.board.stats.last))
        self.row = self._current_row() or 0

    @property
    def stat(self) -> Stat:
        return self.game.board.stats.slots[self.chosen]

    def _current_row(self) -> int | None:
        text, position = self.stat.program.text, self.stat.position
        # After a jump it is on the CR before the label.
        return text.count(b"\r", 0, position + 1) if position >= 0 else None

    def lines(self) -> list[tuple[Line, str]]:
        text, found, start = self.stat.program.text, [], 0
        first = Line.at(self.game.host, text, 0)
        for line in text.removesuffix(b"\r").split(b"\r"):
            found.append((first._replace(start=start), line.decode(ENCODING)))
            start += len(line) + 1
        return found

    def tick(self, key: str = NO_KEY) -> None:
        game = self.view.game
        if game.at is not Moment.TICK and key == NO_KEY:
            self.show(None)
            what = "is paused until the player moves" if game.at is Moment.PAUSE else "waits for an answer"
            raise Refusal(f"The game {what}. Shift+arrows and Enter are passed to it, and Esc lets it run.")
        self.view.step(key)
        self.view.drop_effects()
        self.show(None)

    def seek(self, wanted: Callable[[int], bool]) -> None:
        """The next command of a stat that is wanted."""
        first = None if self.command is None else self.command + 1
        for _ in range(MOST_TICKS_SOUGHT):
            if self.view.trace and first is not None:
                stats = self.view.trace.stats
                if (
                    found := next((n for n in range(first, len(stats)) if wanted(stats[n])), None)
                ) is not None:
                    self.show(found)
                    return
            self.tick()
            first = 0
        raise Refusal(f"No command ran in {MOST_TICKS_SOUGHT} ticks.")

    def key(self, key: str) -> None:
        self.app.hush()
        KEYS.run(key, self)

    def wheel(self, lines: int) -> None:
        self.row = max(0, min(self.row + lines, len(self.lines()) - 1))

    def _listing(self) -> tuple[int, int]:
        """Its top row, in the half of the board that the stat is not in, and its first line."""
        top = 0 if self.stat.y > HEIGHT // 2 else HEIGHT - LISTING_ROWS - 1
        return top, max(0, min(self.row - LISTING_ROWS // 2, len(self.lines()) - LISTING_ROWS))

    def mouse(self, mouse: Mouse) -> None:
        top, first = self._listing()
        if key := self.buttons.pressed(mouse):
            self.key(key)
        elif mouse.action == "press" and mouse.column < WIDTH and 0 < mouse.row - top <= LISTING_ROWS:
            self.wheel(first + mouse.row - top - 1 - self.row)
            self.key("b")
        elif mouse.action == "press" and (stat := self.game.board.stats.at(mouse.column + 1, mouse.row + 1)):
            self.choose(stat.index)

    def draw(self, screen: CellScreen) -> None:
        screen.paste(self.game.screen)
        stat = self.stat
        if self.game.window is None:
            if on_board(stat.x, stat.y):
                screen.put(stat.x - 1, stat.y - 1, screen.get(stat.x - 1, stat.y - 1)[0], CURRENT)
            self._draw_listing(screen)
        self._draw_sidebar(screen)

    def _draw_listing(self, screen: CellScreen) -> None:
        (top, first), current, breakpoints = self._listing(), self._current_row(), self.view.breakpoints
        screen.fill(range(WIDTH), range(top, top + LISTING_ROWS + 1), LABEL)
        name = ELEMENTS[self.game.board.element_at(self.stat.x, self.stat.y)].name
        title = f" {name}, stat {self.chosen}{': halted' * (current is None)}   {self.reason}"
        screen.write(0, top, title.ljust(WIDTH)[:WIDTH], STOP if self.reason else CAPS[1])
        for row, (line, text) in list(enumerate(self.lines()))[first : first + LISTING_ROWS]:
            y = top + 1 + row - first
            screen.write(0, y, "•" * (line in breakpoints.lines), STOP)
            screen.write(1, y, f"{row + 1:>4}", CHOSEN if row == self.row else FIGURE)
            screen.write(
                5,
                y,
                f"{'►' if row == current else ' '}{text}"[: WIDTH - 5],
                CURRENT if row == current else LABEL,
            )

    def _draw_sidebar(self, screen: CellScreen) -> None:
        stat, world, breakpoints = self.stat, self.game.world, self.view.breakpoints
        screen.fill(range(WIDTH, COLUMNS), range(HEIGHT), SIDEBAR)
        moment = f"Tick {self.game.tick}" + ("" if self.game is self.view.game else ", within")
        screen.write(LEFT, 0, moment.center(COLUMNS - LEFT - 1), CAPS[0])
        facts = [
            f"At {stat.x},{stat.y} Cycle {stat.cycle}",
            f"Step {stat.step_x},{stat.step_y}",
            f"P1-3 {stat.p1} {stat.p2} {stat.p3}",
            f"♥{world.health} ä{world.ammo} ¥{world.torches} ♦{world.gems}",
        ]
        for row, fact in enumerate(facts, start=1):
            screen.write(LEFT, row, fact, FIGURE)
        flags = [flag for flag in world.flags if flag]
        screen.write(LEFT, 6, f"Flags: {len(flags) or 'none'}", SIDEBAR)
        for row, flag in enumerate(flags, start=7):
            screen.write(LEFT, row, flag, LABEL)
        watched = [
            *(f":{label}" for label in breakpoints.labels),
            *(flag or "flags" for flag in breakpoints.flags),
        ]
        screen.write(LEFT, 18, f"Breaks: {len(breakpoints)} {' '.join(sorted(watched))}", SIDEBAR)
        self.buttons.places.clear()
        for index, (key, label) in enumerate(HINTS.items()):
            self.buttons.draw(screen, LEFT + index % 2 * 10, 20 + index // 2, key, label)


KEYS.add("t space", "One tick", lambda debugger: debugger.tick())
KEYS.add("enter", "", lambda debugger: debugger.tick("enter"))
KEYS.add("n", "The next command", lambda debugger: debugger.seek(lambda _index: True))
KEYS.add("o", "This object's next command", lambda debugger: debugger.seek(debugger.chosen.__eq__))


def _walk(key: str, debugger: Debugger) -> None:
    """It stops before the tick's first command, so that none is missed."""
    debugger.tick(key)
    debugger.show(0)


def _scroll(lines: int, debugger: Debugger) -> None:
    debugger.wheel(lines)


def _next_program(by: int, debugger: Debugger) -> None:
    stats = [stat.index for stat in debugger.game.board.stats if stat.program.text][::by]
    debugger.choose(next((index for index in stats if (index - debugger.chosen) * by > 0), (stats or [0])[0]))


for _key in WALKING:
    KEYS.add(f"shift+{_key}", "", partial(_walk, _key))
for _key, _lines in (("up", -1), ("down", 1), ("pageup", -LISTING_ROWS), ("pagedown", LISTING_ROWS)):
    KEYS.add(_key, "", partial(_scroll, _lines))
KEYS.add("tab right", "The next object", partial(_next_program, 1))
KEYS.add("shift+tab left", "The previous object", partial(_next_program, -1))


@KEYS("backspace", "Back one tick")
def go_back(debugger: Debugger) -> None:
    debugger.view.rewind()
    debugger.show(None)


@KEYS("b", "Break on this line")
def break_on_line(debugger: Debugger) -> None:
    lines = debugger.lines()
    debugger.view.breakpoints.lines ^= {lines[min(debugger.row, len(lines) - 1)][0]}


@KEYS("l", "Break on a label")
def break_on_label(debugger: Debugger) -> None:
    labels = debugger.view.breakpoints.labels
    debugger.app.push(
        Prompt("Break on the label", "touch", lambda text: labels.add(text.strip(": ").upper()))
    )


@KEYS("f", "Break on a flag")
def break_on_flag(debugger: Debugger) -> None:
    flags = debugger.view.breakpoints.flags
    debugger.app.push(
        Prompt("Break on the flag (none for any)", ANY_FLAG, lambda t: flags.add(t.strip().upper()))
    )


@KEYS("c", "Clear the breakpoints")
def clear(debugger: Debugger) -> None:
    debugger.view.breakpoints = Breakpoints()


@KEYS("h f1", "Help")
def show_help(debugger: Debugger) -> None:
    debugger.app.push(manual_page("debugging"))


@KEYS(f"escape {DEBUG_KEY}", "Run on")
def run_on(debugger: Debugger) -> None:
    trace, command = debugger.view.trace, debugger.command
    later = [stop for stop in trace.stops if stop > command] if trace and command is not None else []
    if later and debugger.view.breakpoints:
        debugger.show(min(later))
    else:
        debugger.close()
