"""The board editor: what it holds, and where its keys and clicks go."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from random import Random

from zztpp.editor.board.commands import ANY_TIME, BETWEEN_MODES
from zztpp.editor.board.modes import Mode, Typing
from zztpp.editor.board.sidebar import Sidebar
from zztpp.editor.canvas import highlight, picture_of
from zztpp.editor.model import shapes
from zztpp.editor.model.board_edits import Spot, Thing, beneath, lay, thing_at
from zztpp.editor.model.brush import Brush
from zztpp.editor.model.document import Keeper
from zztpp.editor.model.draft import Draft
from zztpp.editor.program.context import flags_set_on
from zztpp.formats import Board, Stat, Tile
from zztpp.formats.records import on_board
from zztpp.formats.world import MOST_BOARDS
from zztpp.storage.files import Place
from zztpp.storage.sources import Source, open_world
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.app import BLINK_SECONDS, PROBLEM_COLOUR, Mouse, View
from zztpp.zzt.classic.elements import ELEMENTS
from zztpp.zzt.classic.ruleset import MOST_OTHER_STATS
from zztpp.zzt.state.kinds import BACKGROUND, FOREGROUND, WHITE

CURSOR, ANCHOR = 197, 0x4F


class Editor(View):
    copies = True
    draft: Draft
    brush: Brush
    keeper: Keeper

    def __init__(self, source: Source, left: Callable[[Editor], object] = id) -> None:
        self._source, self._left = source, left
        self.keeper, self.brush, self.sidebar = Keeper(self), Brush(), Sidebar(self)
        self.random = Random()
        self.copied: dict[Spot, Thing] = {}
        self.last_used: dict[int, Stat] = {}
        self.sought = ""
        self.scratch = b""
        self.reveal = False
        self.run: object = None
        """While it is set, changes make one undo step."""
        self._touched = 0.0
        self._pictured: tuple[object, CellScreen] = None, CellScreen()

    def opened(self) -> None:
        self.keeper.open(self._source)
        self.keeper.offer_recovery()

    def begin(self, draft: Draft) -> None:
        self.draft = draft
        self._shown_number = -1
        for packed in draft.boards[:MOST_BOARDS]:
            flags_set_on(packed)  # Read now, so that no key press has to wait for it.
        self.leave_modes()

    def leave_modes(self) -> None:
        self.mode: Mode | None = None
        self.selection: set[Spot] = set()
        self.stretch: tuple[Spot, set[Spot]] | None = None
        """While a rectangle is being selected: its first corner, and what was selected before."""
        self.drawing = False
        self.cycling = 0
        """How far each drawn cell steps through the patterns."""
        self.brush.acquiring = False

    @property
    def board(self) -> Board:
        return self.draft.board

    @property
    def cursor(self) -> Spot:
        return self.draft.cursor

    def area(self) -> set[Spot]:
        """What a fill covers."""
        return self.selection or shapes.flood(self.board, self.cursor)

    def put(self, things: Mapping[Spot, Thing], mask: Collection[Spot] | None = None) -> None:
        before = len(self.board.stats)
        if left_out := lay(self.board, things, mask):
            self.app.say(f"The board has no room for more stats: {left_out} left out.", PROBLEM_COLOUR)
        elif before <= MOST_OTHER_STATS + 1 < len(self.board.stats):
            self.app.say("ZZT runs a board with 151 stats, but then it has none for a shot or a message.")

    def plot(self, thing: Thing | None = None) -> None:
        (element, colour), stat = thing or self.brush.thing()
        floor = beneath(self.board, self.cursor)
        # As in ZZT, it takes a floor's background. A passage needs its own, to find its partner.
        blends = self.brush.default_colours and not ELEMENTS[element].colours_background
        if stat and blends and ELEMENTS[floor.element].lends_background:
            colour = colour & FOREGROUND | floor.colour & BACKGROUND
        self.put({self.cursor: Thing(Tile(element, colour), stat)})

    def walk_to(self, spot: Spot, drawing: bool = False) -> None:
        """Drawing or acquiring on the way."""
        self.stretch = None
        for step in shapes.line(self.cursor, spot)[1:]:
            self.draft.cursor = step
            if self.mode:
                continue
            if self.drawing or drawing:
                self.brush.step_within(self.cycling)
                self.plot()
            elif self.brush.acquiring:
                self.brush.push(thing_at(self.board, step), self.brush.growing)

    def select_to(self, spot: Spot) -> None:
        corner, before = self.stretch = self.stretch or (self.cursor, self.selection)
        self.draft.cursor, self.selection = spot, before.union(shapes.box(corner, spot))

    @property
    def takes_text(self) -> bool:
        return isinstance(self.mode, Typing)

    def key(self, key: str) -> None:
        self._touched, self.run = self.app.now, None
        self.app.hush()
        if not (self.mode and self.mode.key(key)) and not ANY_TIME.run(key, self) and not self.mode:
            BETWEEN_MODES.run(key, self)

    def press(self, key: str) -> None:
        """A button of the sidebar. Those of the brush mean the same even while text is typed."""
        if (self.mode and key in self.mode.hints()) or not ANY_TIME.run(key, self):
            self.key(key)

    def enter(self, mode: Mode) -> None:
        self.mode, self.drawing = mode, False

    def wheel(self, lines: int) -> None:
        self.brush.step(lines)

    def drop(self, file: Place) -> None:
        source = open_world(file)
        self.keeper.before_leaving(lambda: self.keeper.open(source))

    def mouse(self, mouse: Mouse) -> None:
        spot = shapes.clamped(mouse.column + 1, mouse.row + 1)
        if mouse.action == "press":
            self._touched, self.run = self.app.now, None
            if not on_board(mouse.column + 1, mouse.row + 1):
                self.sidebar.click(mouse)
                return
            self.run, self.stretch = mouse, None
        # A drag counts only if it began on the board, and not in a dialog that has since closed.
        stroke = self.run if isinstance(self.run, Mouse) else None
        if self.mode and stroke and stroke.button == "right":
            self.mode, self.run = None, None
        elif self.mode and (stroke or (mouse.action == "move" and on_board(mouse.column + 1, mouse.row + 1))):
            self.mode.mouse(mouse, spot)
        elif stroke and mouse.action in ("press", "drag"):
            self._stroke(stroke, spot, begins=mouse is stroke)
        if mouse.action == "release" and stroke:
            self.draft.commit(stroke)
            self.run = None

    def _stroke(self, stroke: Mouse, spot: Spot, begins: bool) -> None:
        if begins:
            self.draft.cursor = spot
        if "shift+" in stroke.modifiers:
            self.select_to(spot)
        elif stroke.button == "middle" or "ctrl+" in stroke.modifiers:
            if begins:
                self.key("enter")
        elif stroke.button == "right":
            if begins:
                self.key("insert")
        elif begins:
            self.plot()
        else:
            self.walk_to(spot, drawing=True)

    def settle(self) -> None:
        self.draft.commit(self.run)
        self.keeper.watch()
        self.caption = f"{self.keeper.file.name}{'*' * self.draft.unsaved}"
        if self._shown_number != self.draft.number:
            self._shown_number = self.draft.number
            if self.board.damage:
                warning = (
                    f"This board is damaged: {self.board.damage}. If you edit it, only what shows is kept."
                )
                self.app.say(warning, PROBLEM_COLOUR)

    def leave(self) -> None:
        self.keeper.forget()
        self.close()
        self._left(self)

    def keep_work(self, after_error: bool) -> None:
        self.keeper.keep_now()

    def holds_up_quitting(self) -> bool:
        def quit_after_all() -> None:
            self.leave()
            self.app.quit()

        self.keeper.before_leaving(quit_after_all)
        return True

    def _picture(self) -> CellScreen:
        if self.mode and (things := self.mode.things()):
            board = self.board.copy()
            lay(board, things, self.mode.mask)
            return picture_of(board, self.reveal)
        shown = self.draft.boards[self.draft.number], self.reveal
        if shown != self._pictured[0]:
            self._pictured = shown, picture_of(self.board, self.reveal)
        return self._pictured[1]

    def draw(self, screen: CellScreen) -> None:
        screen.stamp(self._picture(), 0, 0)
        if not self.mode:
            highlight(screen, self.selection)
        elif self.mode.anchor:
            screen.put(self.mode.anchor[0] - 1, self.mode.anchor[1] - 1, CURSOR, ANCHOR)
        if self.app.top is self and (self.app.now - self._touched) // (2 * BLINK_SECONDS) % 2 == 0:
            screen.put(self.cursor[0] - 1, self.cursor[1] - 1, CURSOR, WHITE)
        self.sidebar.draw(screen)
