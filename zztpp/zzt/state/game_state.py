"""The state of a running game. Every rule takes one as its first argument."""

from __future__ import annotations

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field, fields

from zztpp.formats import BoardList, HighScore, World
from zztpp.formats.layout import values_of
from zztpp.formats.records import Header
from zztpp.formats.scores import TABLE_LENGTH
from zztpp.oop.host import Budget, Host
from zztpp.tiles import BatchedGenerator, CellScreen, PackedBoards, Viewport
from zztpp.tiles.directions import IDLE, Direction
from zztpp.zzt.sound.music import Sound

from .board import Board
from .budget import BUDGET_PER_STEP
from .clock import DEFAULT_SPEED
from .element import Elements
from .events import Event, Notice
from .keyboard import Input
from .kinds import PLAYER_GLYPH
from .moments import Moment
from .ruleset import Display, Lines, Movement, Ruleset
from .stat import Stat
from .window_text import WindowText

TITLE_BOARD = 0
FIRST_SAVE_NAME = "SAVED"

Planes = tuple[dict[int, dict[int, int]], list[int], bytearray, bytearray, bytearray, bytearray]
"""The viewport's `cells` and `places`, the board's elements and colours, and the screen's glyphs and colours.
The busiest rules take them all in one step, which is quicker than fetching each from its owner."""


@dataclass(slots=True, eq=False, repr=False)
class GameState:
    """A new field that lasts from one tick to the next must also be listed in snapshots.py."""

    ruleset: Ruleset
    random: BatchedGenerator
    read_document: Callable[[str], bytes]
    """This gives the bytes of a help file, or none if it is missing."""

    # These are made from the ruleset, once.
    elements: Elements = field(init=False)
    display: Display = field(init=False)
    movement: Movement = field(init=False)
    board: Board = field(init=False)
    screen: CellScreen = field(init=False)
    viewport: Viewport = field(init=False)
    planes: Planes = field(init=False)
    input: Input = field(init=False)
    host: Host[Stat] = field(init=False)
    extra_state: object = field(init=False)

    # These are set when a world is loaded and started.
    world: Header = field(init=False)
    boards: PackedBoards = field(init=False)
    start_board: int = field(init=False)
    at: Moment = field(init=False)

    fresh_world: World | None = None
    """P starts afresh from this world, once the one in memory has been played."""
    high_scores: list[HighScore] = field(default_factory=lambda: [HighScore() for _ in range(TABLE_LENGTH)])
    opening_seed: int | None = None
    """If this is set, the generator goes back to it whenever ZZT's title screen or play starts."""
    events: list[Event] = field(default_factory=list)
    window: WindowText | None = None

    playing: bool = False
    at_menu: bool = False
    """The game waits for a key at its menu, if it has one."""
    paused: bool = False
    exit_requested: bool = False
    tick: int = 0
    speed: int = DEFAULT_SPEED
    interval: int = 2 * DEFAULT_SPEED
    """This many hundredths of a second pass from tick to tick."""
    beats: float = 0
    facing: Direction = IDLE
    player_glyph: int = PLAYER_GLYPH
    hints_seen: set[Lines] = field(default_factory=set)
    debug: bool = False
    sound_on: bool = True
    sound_blocked: bool = False
    save_name: str = FIRST_SAVE_NAME
    sidebar_values: object = None
    """The sidebar last showed these values, and need not be drawn again until they change."""
    leftover_kinds: dict[tuple[str, int], int] = field(default_factory=dict)
    """These are the last good kinds that objects and scrolls have read. A bad #change falls back on them."""
    nested_edge_crossings: int = 0
    budget: Budget = field(default_factory=lambda: Budget(BUDGET_PER_STEP))
    noted: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        self._equip()

    def change_ruleset(self, ruleset: Ruleset) -> None:
        """Become another game, with a new board and screen. A world or a snapshot must be loaded next."""
        watchers = self.host.watcher, self.host.message_watcher
        self.ruleset, self.speed, self.at_menu = ruleset, DEFAULT_SPEED, False
        self.leftover_kinds = {}
        self._equip()
        self.host.watcher, self.host.message_watcher = watchers

    def _equip(self) -> None:
        ruleset, layout = self.ruleset, self.ruleset.screen
        self.elements, self.display, self.movement = ruleset.elements, ruleset.display, ruleset.movement
        self.board = Board(ruleset.layout, ruleset.stat_limit, self.note, ruleset.zeros_before_title)
        self.screen = layout.screen_type(layout.width, layout.height)
        self.viewport = Viewport(self.screen, layout.viewport, self.board.grid, self.board.playfield)
        viewport, board, screen = self.viewport, self.board, self.screen
        self.planes = (
            viewport.cells,
            viewport.places,
            board.elements,
            board.colours,
            screen.glyphs,
            screen.colours,
        )
        self.input, self.extra_state = ruleset.new_input(), ruleset.new_extra_state()
        self.host = ruleset.new_host(self)

    def load(self, world: World, board: int | None = None) -> None:
        """Replace the boards and the counters. Hints, facing, the ring and the like stay as they are."""
        self.world = Header(**{part.name: deepcopy(getattr(world, part.name)) for part in fields(Header)})
        self.world.flags += [""] * (self.ruleset.layout.flag_count - len(world.flags))
        self.start_board = world.current_board if board is None else board
        if not 0 <= self.start_board < len(world.boards):
            self.note(f"The world starts on board {self.start_board}, which it does not have.")
            self.start_board = TITLE_BOARD
        self.boards = PackedBoards(self.board, world.boards.packed(), self.start_board)
        self.board.unpack(self.boards.boards[self.start_board])

    def as_world(self) -> World:
        """Return the game as a save would hold it."""
        boards = list(self.boards.boards)
        boards[self.boards.current] = self.board.pack()
        header = deepcopy(values_of(self.world))
        header["current_board"] = self.boards.current
        return World(**header, boards=BoardList.in_layout(boards, self.ruleset.layout))

    def play(self, sound: Sound) -> None:
        """Offer a sound. It is marked as refused while sound is off or blocked."""
        is_heard = self.sound_on and not self.sound_blocked
        self.events.append(sound if is_heard else Sound(sound.priority, sound.notes, refused=True))

    def note(self, text: str) -> None:
        """Tell the user, once, that something was skipped."""
        if text not in self.noted:
            self.noted.add(text)
            self.events.append(Notice(text))
