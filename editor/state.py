"""What the board editor holds while it is open. Commands, modes and dialogs all act on this."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from zztpp.editor.model import shapes
from zztpp.editor.model.board_edits import Spot, Thing, player_spot, put_things, thing_at, tile_beneath
from zztpp.editor.model.brush import Brush
from zztpp.editor.model.document import Document, editing_locks
from zztpp.editor.model.draft import Draft
from zztpp.editor.model.flags import flags_set_on
from zztpp.formats import Board, Stat, Tile
from zztpp.formats.blueprint_mark import is_blueprint
from zztpp.formats.world import MOST_BOARDS
from zztpp.ui.toolkit.app import PROBLEM_COLOUR, App, Mouse
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.zzt.world_assets import looks_of
from zztpp.zzt.classic.elements import ELEMENTS
from zztpp.zzt.classic.ruleset import MOST_OTHER_STATS
from zztpp.zzt.state.kinds import BACKGROUND, FOREGROUND

if TYPE_CHECKING:
    from zztpp.fortress.content.raws import Raws

T = TypeVar("T")


class Mode:
    """A tool that takes over the keys until it is applied or cancelled. `board.modes` has them all."""

    name = ""
    anchor: Spot | None = None
    """The fixed end of a line, a box or a gradient."""
    mask: Collection[Spot] | None = None
    """If it is set, the mode changes only these spots."""
    takes_text = False
    keymap: Keymap[Any] = Keymap()
    """Its keys, which the sidebar shows while it lasts."""

    def things(self) -> Mapping[Spot, Thing]:
        """Return what it would put on the board if it were applied now."""
        return {}

    def key(self, key: str) -> bool:
        """Say whether it took the key. Other keys may still move the cursor and change the brush."""
        return self.keymap.run(key, self)

    def mouse(self, mouse: Mouse, spot: Spot) -> None:
        raise NotImplementedError


class SelectionStart(NamedTuple):
    """The first corner of a rectangle that is being selected, and what was selected before it."""

    corner: Spot
    earlier: set[Spot]


class Editor:
    """The open document, and the brush, selection and mode with which the author works on it."""

    def __init__(self, app: App, document: Document, raws: Raws | None = None) -> None:
        self.app, self.document = app, document
        self.raws = raws
        """The data of the fortress from which a blueprint was opened, if one was."""
        self.brush, self.random = Brush(), Random()
        self.copied: dict[Spot, Thing] = {}
        self.last_used: dict[int, Stat] = {}
        """The stat of each element that was last edited. The next one that is placed gets its settings."""
        self.search_text = ""
        self.scratch_text = b""
        self.reveal_hidden = False
        self.undo_group: object = None
        """While it stays set to one object, all changes make one undo step."""
        self.finished = False
        """The author has chosen to leave, and the view closes."""
        self._memories: dict[object, Any] = {}
        self._start_editing()

    def memory(self, record: type[T]) -> T:
        """Return this editor's one instance of a class, in which a command keeps what it must remember."""
        if record not in self._memories:
            self._memories[record] = record()
        memory: T = self._memories[record]
        return memory

    def open(self, document: Document) -> None:
        """Replace the document. Unsaved changes to the old one are lost, so ask about them first."""
        self.document.discard_recovery()
        self.document = document
        self._start_editing()

    def _start_editing(self) -> None:
        self.looks = looks_of(self.document.source, self.app.say)
        for packed in self.draft.boards[:MOST_BOARDS]:
            flags_set_on(packed)  # This fills a cache, so that no key press has to wait for it.
        self.leave_modes()
        if self.draws_blueprint:
            self.draft.cursor = shapes.clamped(*player_spot(self.board))
        if not self.document.source.is_save and (locks := editing_locks(self.draft)):
            self.app.say(
                f"This world is locked with {' and '.join(locks)}. Here it can be edited all the same."
            )

    def finish(self) -> None:
        self.finished = True

    @property
    def draft(self) -> Draft:
        return self.document.draft

    @property
    def board(self) -> Board:
        return self.draft.board

    @property
    def draws_blueprint(self) -> bool:
        return self.raws is not None or is_blueprint(self.board)

    @property
    def cursor(self) -> Spot:
        return self.draft.cursor

    @property
    def title(self) -> str:
        """Return the file's name, with a star if there are unsaved changes."""
        return self.document.file.name + ("*" if self.draft.unsaved else "")

    def clamped(self, x: int, y: int) -> Spot:
        """Return the nearest spot that is on the board."""
        return shapes.clamped(x, y)

    def enter_mode(self, mode: Mode) -> None:
        self.mode: Mode | None = mode
        self.drawing = False

    def leave_modes(self) -> None:
        """Drop the mode and the selection, and stop drawing and acquiring."""
        self.mode = None
        self.select(set())
        self.drawing = False
        self.pattern_step = 0
        """How far the brush steps through the patterns for each cell that is drawn."""
        self.brush.acquiring = False

    def select(self, spots: set[Spot]) -> None:
        self.selection = spots
        self.selection_start: SelectionStart | None = None

    def select_to(self, spot: Spot) -> None:
        """Move the cursor, and add the rectangle between it and where selecting began to the selection."""
        start = self.selection_start = self.selection_start or SelectionStart(self.cursor, self.selection)
        self.draft.cursor = spot
        self.selection = start.earlier.union(shapes.box(start.corner, spot))

    def fill_area(self) -> set[Spot]:
        """Return what a fill covers: the selection, or else the connected tiles like the cursor's."""
        return self.selection or shapes.flood(self.board, self.cursor)

    def put(self, things: Mapping[Spot, Thing], mask: Collection[Spot] | None = None) -> None:
        """Put things on the board, and tell the author if that reaches the limit of stats."""
        stats_before = len(self.board.stats)
        if left_out := put_things(self.board, things, mask):
            self.app.say(f"The board has no room for more stats: {left_out} left out.", PROBLEM_COLOUR)
        elif stats_before <= MOST_OTHER_STATS + 1 < len(self.board.stats):
            self.app.say("ZZT runs a board with 151 stats, but then it has none for a shot or a message.")

    def plot(self, thing: Thing | None = None) -> None:
        """Put a thing at the cursor. By default it is the brush's."""
        (element, colour), stat = thing or self.brush.thing()
        floor = tile_beneath(self.board, self.cursor)
        # As in ZZT, it takes a floor's background. A passage needs its own, to find its partner.
        blends = self.brush.default_colours and not ELEMENTS[element].colours_background
        if stat and blends and ELEMENTS[floor.element].lends_background:
            colour = colour & FOREGROUND | floor.colour & BACKGROUND
        self.put({self.cursor: Thing(Tile(element, colour), stat)})

    def walk_to(self, spot: Spot, drawing: bool = False) -> None:
        """Move the cursor in a straight line, and draw or acquire each tile on the way if that is on."""
        self.selection_start = None
        for step in shapes.line(self.cursor, spot)[1:]:
            self.draft.cursor = step
            if self.mode:
                continue
            if self.drawing or drawing:
                self.brush.step_within(self.pattern_step)
                self.plot()
            elif self.brush.acquiring:
                self.brush.push(thing_at(self.board, step), self.brush.growing)
