"""The debugger, over a fortress that it holds still."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zztpp.fortress.calendar import DAY
from zztpp.fortress.prose import a, capital
from zztpp.fortress.site.automatons.records import Automaton
from zztpp.fortress.site.automatons.stands import body_of, called, stands
from zztpp.fortress.site.automatons.turns import tell
from zztpp.oop.breakpoints import Line, Trace
from zztpp.oop.reader import LONGEST_WORD
from zztpp.tiles import CellScreen
from zztpp.ui.debugger.view import MOST_TICKS_SOUGHT, DebuggerView
from zztpp.ui.fortress.site_picture import fort_patch
from zztpp.ui.toolkit.app import Refusal
from zztpp.ui.toolkit.forms import Prompt
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.toolkit.layout import Rect
from zztpp.ui.toolkit.sidebar import Sidebar
from zztpp.ui.toolkit.square_tiles.layers import TileLayer
from zztpp.ui.toolkit.styles import BAD, FIGURE, LABEL

from .editing import edit_program
from .watching import Snapshot, snapshot, watch_of

if TYPE_CHECKING:
    from zztpp.ui.fortress.colony.fort_view import FortView

LISTING_WIDTH, LISTING_ROWS, LEAST_MAP_WIDTH = 48, 12, 30
ROWS_FOR_KEYS = 7
MOST_ROWS_SAID = 3


class AutomatonDebugger(DebuggerView):
    small_text = True
    sidebar_width = 25
    manual, usual_label = "automatons", "on"

    def __init__(self, view: FortView, chosen: int, command: int | None = None) -> None:
        self.view, self.fort, self.watch = view, view.fort, watch_of(view.fort)
        super().__init__(self.watch.breakpoints, chosen)
        self._within: Snapshot | None = None
        """How things were before the command on show."""
        self.show(command)

    @property
    def trace(self) -> Trace | None:
        return self.watch.trace

    @property
    def automaton(self) -> Automaton:
        """If the chosen one has been taken down meanwhile, this is a blank."""
        stand = self.fort.buildings.get(self.chosen)
        state: Automaton = stand.state if stand else Automaton()
        return state

    def look_at(self, command: int | None) -> None:
        self._within = None if command is None else self.watch.snapshots[command]

    def choose(self, index: int) -> None:
        if index not in self.fort.buildings:
            if not (left := self.programmed()):
                self.close()
                raise Refusal("No automaton is left.")
            index = left[0]
        within = self._within
        self.chosen, self._source = index, self.fort.buildings[index].state.source
        self.moment = moment = within if within and within.stand == index else snapshot(self.fort, index)
        title, start = capital(called(self.fort.buildings[index])), Line.at(self.watch, moment.text, 0)
        self.listing.show(title, moment.text, start, moment.position, self.reason)

    def programmed(self) -> list[int]:
        return [stand.id for stand in stands(self.fort)]

    def tick(self) -> None:
        self.view.step()
        if self not in self.app.views:
            raise Refusal("The fortress has fallen.")
        self.show(None)

    def take_a_turn(self) -> None:
        """Most ticks are no turn of an automaton's, so run on until this one has had its next."""
        body = body_of(self.fort, self.fort.buildings[self.chosen])
        rest = max(self.automaton.rests_until - self.fort.world.now, 0)
        for _ in range(min(rest + body.cycle, MOST_TICKS_SOUGHT) if body else 1):
            self.tick()
            if self.trace and self.chosen in self.trace.stats:
                break

    def send_message(self) -> None:
        def send(text: str) -> None:
            label = text.strip(": ").upper()
            if (
                not (label.isascii() and label.isidentifier())
                or self.automaton.program.find_label(label) is None
            ):
                raise Refusal("Its program has no such label.")
            if self.automaton.locked or self.automaton.stopped:
                raise Refusal("It is locked or stopped, and takes no messages.")
            tell(self.automaton, label)

        self.app.push(Prompt("Send it to the label", self.usual_label, send, room=LONGEST_WORD))

    def edit(self) -> None:
        edit_program(self.view, self.fort.buildings[self.chosen], self.listing.index)

    def uncovered(self) -> None:
        """If the program has been edited, it starts afresh, and its old lines stop nothing."""
        if self.automaton.source != self._source:
            texts = {Line.at(self.watch, stand.state.source, 0).text for stand in stands(self.fort)}
            self.breakpoints.lines = {line for line in self.breakpoints.lines if line.text in texts}
            self.show(None)

    def close(self) -> None:
        """With breakpoints the fortress runs on to the next. Without any, nothing more is watched."""
        if self.breakpoints:
            self.view.paused = False
        else:
            self.fort.automatons.watcher = None
        super().close()

    def draw_picture(self, screen: CellScreen) -> None:
        picture = self.picture
        if picture.width >= LISTING_WIDTH + LEAST_MAP_WIDTH:
            map_place, listing_place = picture.split_right(LISTING_WIDTH)
        else:
            map_place = picture.inset(bottom=LISTING_ROWS)
            listing_place = picture.inset(top=map_place.height)
        self._draw_map(screen, map_place)
        self.listing.put_at(listing_place)
        self.listing.draw_in_place(screen)

    def _draw_map(self, screen: CellScreen, place: Rect) -> None:
        """The map is as it is at the end of the tick, with a ring where the automaton stood."""
        x, y, z = self.fort.ground.place_of(self.moment.cell)
        (width, height), tile = self.app.canvas.pixels_of(place), self.view.tile_size
        across, down = width // tile[0], height // tile[1]
        area = Rect(x - across // 2, y - down // 2, across + 1, down + 1)
        tiles = fort_patch(self.fort, z, area, 0, {}).tiles
        tiles.ringed = across // 2, down // 2
        self.app.show_layer(screen, TileLayer(place, tiles, tile))

    @property
    def sidebar_title(self) -> str:
        return f"Tick {self.fort.world.now % DAY}" + (", within" if self._within else "")

    def fill_sidebar(self, sidebar: Sidebar) -> None:
        moment, automaton = self.moment, self.automaton
        intruder = self.fort.creatures.get(automaton.intruder)
        sidebar.line(f"Step {moment.step[0]},{moment.step[1]} Cycle {moment.cycle}", FIGURE)
        sidebar.line(f"Bolts {moment.bolts} Count {moment.counter}", FIGURE)
        sidebar.line(f"Saw {a(intruder.species) if intruder else 'no intruder'}", FIGURE)
        states = ("Broken", automaton.broken), ("Stopped", automaton.stopped), ("Locked", automaton.locked)
        sidebar.line(next((word for word, holds in states if holds), ""), BAD)
        sidebar.line(f"Messages: {'' if automaton.heard else 'none'}")
        for label in automaton.heard:
            sidebar.line(f":{label.lower()}" + (" (waits)" if label in automaton.inbox else ""), LABEL)
        if automaton.error or automaton.said:
            words = automaton.error or f'"{automaton.said}"'
            sidebar.say(words[: MOST_ROWS_SAID * (sidebar.text_width - 6)], BAD if automaton.error else LABEL)
        self.say_flags(sidebar, moment.flags, self.area.height - ROWS_FOR_KEYS)

    keymap: Keymap[AutomatonDebugger] = Keymap(DebuggerView.keymap)
    keymap.add("t space", "Run to the end of its next turn", take_a_turn, hint="Turn")
    keymap.add("m", "Send it a message", send_message, hint="Message")
    keymap.add("e", "Edit its program", edit, hint="Edit")


def stop_at_breakpoints(view: FortView) -> None:
    """Call this after each tick of a fortress that is watched. A breakpoint opens the debugger."""
    if trace := watch_of(view.fort).trace:
        trace.finish()
        if trace.stops and view.on_top:
            command = min(trace.stops)
            view.app.push(AutomatonDebugger(view, trace.stats[command], command))
