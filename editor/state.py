"""What the board editor holds while it is open. Commands, modes and dialogs all act on this."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from zztpp.editor.model import board_edits, shapes
from zztpp.editor.model.board_edits import CopiedStat, Spot, Thing, player_spot, put_things, tile_beneath
from zztpp.editor.model.board_order import LINKABLE_BOARDS
from zztpp.editor.model.brush import Brush
from zztpp.editor.model.conversion import converted_things
from zztpp.editor.model.document import Document, editing_locks
from zztpp.editor.model.draft import Draft
from zztpp.editor.model.flags import flags_set_on
from zztpp.editor.model.games import GameFacts
from zztpp.formats import Board, Stat, Tile
from zztpp.formats.blueprint_mark import is_blueprint
from zztpp.ui.toolkit.app import PROBLEM_COLOUR, App, Mouse
from zztpp.ui.toolkit.keymap import Keymap
from zztpp.ui.zzt.world_assets import looks_of
from zztpp.zzt.state.kinds import BACKGROUND, FOREGROUND, Kind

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
        self.brush, self.random = Brush(document.draft.game), Random()
        self.copied: dict[Spot, Thing] = {}
        self.last_used: dict[int, Stat] = {}
        """The stat of each element that was last edited. The next one that is placed gets its settings."""
        self.search_text = ""
        self.scratch_text = b""
        self.reveal_hidden = False
        self.shows_wide_tiles = False
        self.shows_sight = False
        """All that a player at the cursor could not see is dimmed."""
        self.shows_panels = True
        """Without the panels, a window's text is as large as it can be."""
        self.undo_group: object = None
        """While it stays set to one object, all changes make one undo step."""
        self.stray_passages: dict[Spot, str] = {}
        """These were just put down, and the view asks where they lead. Each has its old board's title."""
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
        old, new = self.game, document.draft.game
        self.document = document
        self.last_used.pop(Kind.PASSAGE, None)  # It led to a board of the old world.
        if new is not old:
            brush, copied = self.brush, converted_things([*self.copied.values()], old, new)
            self.copied, self.last_used = dict(zip(self.copied, copied, strict=True)), {}
            brush.backbuffer = [converted_things([thing], old, new)[0] for thing in brush.backbuffer]
            brush.game, brush.slot = new, 0
        self._start_editing()

    def _start_editing(self) -> None:
        self.looks = looks_of(self.document.source, self.app.say)
        for packed in self.draft.boards[: self.game.layout.most_boards]:
            flags_set_on(packed, self.game)  # This fills a cache, so that no key press has to wait for it.
        self.leave_modes()
        if self.draws_blueprint or self.game.scrolls:
            self.draft.cursor = self.clamped(*player_spot(self.board))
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
    def game(self) -> GameFacts:
        return self.draft.game

    @property
    def board(self) -> Board:
        return self.draft.board

    @property
    def draws_blueprint(self) -> bool:
        return self.game.has_blueprints and (self.raws is not None or is_blueprint(self.board))

    @property
    def cursor(self) -> Spot:
        return self.draft.cursor

    @property
    def title(self) -> str:
        """Return the file's name, with a star if there are unsaved changes."""
        return self.document.name + ("*" if self.draft.unsaved else "")

    def clamped(self, x: int, y: int) -> Spot:
        """Return the nearest spot that is on the board."""
        return shapes.nearest_spot(self.board, x, y)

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

    def thing_at(self, spot: Spot) -> Thing:
        """Copy one thing, so that it can be put on any board of any world."""
        return self._noting_destination(board_edits.thing_at(self.board, spot))

    def copy(self, spots: Collection[Spot]) -> None:
        things = board_edits.copy_things(self.board, spots)
        self.copied = {spot: self._noting_destination(thing) for spot, thing in things.items()}

    def _noting_destination(self, thing: Thing) -> Thing:
        tile, stat = thing
        if tile.element == Kind.PASSAGE and isinstance(stat, CopiedStat) and stat.p3 < len(self.draft.boards):
            stat.leads_to = self.draft, self.draft.title(stat.p3)
        return thing

    def put(self, things: Mapping[Spot, Thing], mask: Collection[Spot] | None = None) -> bool:
        """Put things on the board. Return False if the author had to be told something about them."""
        game, stats_before = self.game, len(self.board.stats)
        left_out = put_things(self.board, things, mask)
        copies = {
            index: copy
            for index, stat in enumerate(self.board.stats)
            if index
            and (mask is None or (stat.x, stat.y) in mask)
            and (thing := things.get((stat.x, stat.y)))
            and isinstance(copy := thing.stat, CopiedStat)
        }
        self._redirect_passages(copies)
        if left_out:
            self.app.say(f"The board has no room for more stats: {left_out} left out.", PROBLEM_COLOUR)
        elif stats_before <= game.layout.most_stats < len(self.board.stats):
            count = game.most_other_stats + 1
            self.app.say(
                f"{game.name} runs a board with {count} stats, but then has none for a shot or a message."
            )
        elif bound := [index for index, copy in copies.items() if copy.partners]:
            self._tell_of_bindings(bound)
        else:
            return True
        return False

    def _redirect_passages(self, copies: Mapping[int, CopiedStat]) -> None:
        """Let each copied passage lead to the board that it led to, whose number may have changed."""
        for index, copy in copies.items():
            if copy.leads_to:
                (draft, title), stat, titles = copy.leads_to, self.board.stats[index], self.draft.titles()
                if draft is self.draft and titles[stat.p3 : stat.p3 + 1] == [title]:
                    continue
                if draft is self.draft and titles[:LINKABLE_BOARDS].count(title) == 1:
                    stat.p3 = titles.index(title)
                else:
                    self.stray_passages[stat.x, stat.y] = title

    def _tell_of_bindings(self, bound: list[int]) -> None:
        """Say what became of copies whose partners were left behind."""
        board = self.board
        if alone := [index for index in bound if not board.stats[index].bound_to]:
            name = board_edits.name_of(board, alone[0])
            note = f"{name} was bound to an object that is not on this board. It now has its own program."
            self.app.say(note, PROBLEM_COLOUR)
        else:
            holder = board.stats[board.stats[bound[0]].bound_to]
            name = board_edits.name_of(board, bound[0])
            self.app.say(
                f"Bound: it shares the program of {name} at {holder.x},{holder.y}. Enter can unbind it."
            )

    def plot(self, thing: Thing | None = None) -> bool:
        """Put a thing at the cursor, as `put` does. By default it is the brush's."""
        (element, colour), stat = thing or self.brush.thing()
        floor = tile_beneath(self.board, self.cursor)
        # As in ZZT, it takes a floor's background. A passage needs its own, to find its partner.
        blends = self.brush.default_colours and not self.game.elements[element].colours_background
        if stat and blends and self.game.elements[floor.element].lends_background:
            colour = colour & FOREGROUND | floor.colour & BACKGROUND
        return self.put({self.cursor: Thing(Tile(element, colour), stat)})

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
                self.brush.push(self.thing_at(step), self.brush.growing)
