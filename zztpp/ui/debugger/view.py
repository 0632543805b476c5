"""What the debugger does in any game: listing a program, stepping through it, and keeping breakpoints."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from zztpp.oop.breakpoints import ANY_FLAG, Breakpoints, Trace
from zztpp.ui.toolkit.app import Mouse, Refusal
from zztpp.ui.toolkit.forms import Prompt
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.manual import help_page
from zztpp.ui.toolkit.sidebar import Sidebar, SidebarView
from zztpp.ui.toolkit.styles import LABEL

from .program_listing import ProgramListing

MOST_TICKS_SOUGHT = 500


class DebuggerView(SidebarView, ABC):
    """A game that is held still, with the program of one of its actors. A subclass draws the game."""

    fills_window = True
    key_columns = 2
    manual = "debugging"
    usual_label = "touch"
    """The label that is offered for a breakpoint."""

    def __init__(self, breakpoints: Breakpoints, chosen: int) -> None:
        super().__init__()
        self.breakpoints = breakpoints
        self.listing: ProgramListing = ProgramListing(breakpoints)
        self.chosen: int = chosen
        """The index of the actor whose program is listed."""
        self.command: int | None = None
        """The command of the last step that the moment on show comes before. None is the game as it is."""
        self.reason = ""
        """The breakpoint that was hit, if any."""

    @property
    @abstractmethod
    def trace(self) -> Trace | None:
        """The commands that ran in the game's last step."""

    @abstractmethod
    def look_at(self, command: int | None) -> None:
        """Get ready to draw the moment before a command of the last step, or with None the game as it is."""

    @abstractmethod
    def choose(self, index: int) -> None:
        """List the program of the actor with this index."""

    @abstractmethod
    def programmed(self) -> Sequence[int]:
        """Return the indexes of the actors that have programs, in order."""

    @abstractmethod
    def tick(self) -> None:
        """Run the game for one step, and show it as it then is."""

    def opened(self) -> None:
        self.listing.app, self.listing.parent = self.app, self

    def show(self, command: int | None) -> None:
        """Show the moment before a command of the last step, or with None the game as it is."""
        self.command, trace = command, self.trace
        self.reason = trace.stops.get(command, "") if trace and command is not None else ""
        if trace and command is not None and command < len(trace.stats):
            self.chosen = trace.stats[command]
            self.look_at(command)
        else:
            self.look_at(None)
        self.choose(self.chosen)

    def seek(self, wanted: Callable[[int], bool]) -> None:
        """Run on to the next command of an actor whose index is `wanted`."""
        first = None if self.command is None else self.command + 1
        for _ in range(MOST_TICKS_SOUGHT):
            if self.trace and first is not None:
                for command, index in enumerate(self.trace.stats[first:], start=first):
                    if wanted(index):
                        self.show(command)
                        return
            self.tick()
            first = 0
        raise Refusal(f"No command ran in {MOST_TICKS_SOUGHT} ticks.")

    def next_program(self, way: int) -> None:
        """Choose the next actor that has a program (1) or the one before (-1), and go round at the end."""
        indexes = self.programmed()[::way]
        further = [index for index in indexes if (index - self.chosen) * way > 0]
        self.choose(next(iter(further or indexes), 0))

    def break_on_label(self) -> None:
        labels = self.breakpoints.labels
        self.app.push(
            Prompt("Break on the label", self.usual_label, lambda text: labels.add(text.strip(": ").upper()))
        )

    def break_on_flag(self) -> None:
        flags, label = self.breakpoints.flags, "Break on the flag (none for any)"
        self.app.push(Prompt(label, ANY_FLAG, lambda text: flags.add(text.strip().upper())))

    def run_on(self) -> None:
        """Go to the next breakpoint in this step if there is one, and otherwise let the game run."""
        trace, command = self.trace, self.command
        later = [stop for stop in trace.stops if stop > command] if trace and command is not None else []
        if later and self.breakpoints:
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
        else:
            self.clicked_on_game(mouse)

    def clicked_on_game(self, mouse: Mouse) -> None:
        """The picture of the game was clicked, perhaps on an actor to choose."""

    def say_flags(self, sidebar: Sidebar, flags: Sequence[str], breakpoints_row: int) -> None:
        """Write as many of the flags as fit above a row, and on that row the breakpoints."""
        sidebar.line(f"Flags: {len(flags) or 'none'}")
        for flag in flags[: max(breakpoints_row - sidebar.row, 0)]:
            sidebar.line(flag, LABEL)
        breakpoints = self.breakpoints
        labels = [f":{label}" for label in breakpoints.labels]
        watched = sorted(labels + [flag or "flags" for flag in breakpoints.flags])
        sidebar.row = breakpoints_row
        sidebar.line(f"Breaks: {len(breakpoints)} {' '.join(watched)}")

    keymap: Keymap[DebuggerView] = Keymap()
    keymap.add("t space", "Run one tick", lambda view: view.tick(), hint="Tick")
    keymap.add("n", "The next command", lambda view: view.seek(lambda _index: True), hint="Command")
    keymap.add("o", "This object's next command", lambda view: view.seek(view.chosen.__eq__), hint="Its own")
    keymap.add("tab right", "The next object", lambda view: view.next_program(1), hint="Next")
    keymap.add("left shift+tab", "The previous object", lambda view: view.next_program(-1), hint="")
    keymap.add_each({"up": -1, "down": 1}, "Choose a line", lambda view, by: view.listing.move(by), hint="")
    keymap.add_each({"pageup": -1, "pagedown": 1}, "", lambda view, way: view.listing.turn_page(way))
    keymap.add("b", "Break on the chosen line", lambda view: view.listing.choose(), hint="Line")
    keymap.add("l", "Break on a label", break_on_label, hint="Label")
    keymap.add("f", "Break on a flag", break_on_flag, hint="Flag")
    keymap.add("c", "Clear the breakpoints", lambda view: view.breakpoints.clear(), hint="Clear")
    keymap.add("h f1", "Help", lambda view: view.app.push(help_page(view, view.manual)))
    keymap.add("escape f3", "Run on", run_on, hint="Run")
