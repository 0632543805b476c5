"""A running game of ZZT: its state, the ways to start it, and `step`."""

from __future__ import annotations

from collections.abc import Callable
from copy import deepcopy
from dataclasses import fields

from zztpp.formats import BoardList, HighScore, World
from zztpp.formats.layout import values_of
from zztpp.formats.records import Header
from zztpp.formats.scores import TABLE_LENGTH
from zztpp.tiles import CellScreen, Generator, PackedBoards
from zztpp.tiles.arithmetic import IDLE

from . import elements as elements  # Importing them fills the tables of rules.
from .display.text_window import TextWindow
from .engine.loop import TITLE_BOARD, next_moment, return_to_title, run_pass, start_loop, start_play
from .engine.messages import Hint
from .engine.travel import change_board
from .state.board import Board
from .state.budget import EFFORT_PER_STEP
from .state.clock import BEAT_SECONDS, BEATS_PER_TICK, DEFAULT_SPEED, FLAT_OUT
from .state.events import Event, Notice, Signal, Sound
from .state.keyboard import NO_KEY, Input
from .state.kinds import GLYPH, Kind
from .state.moments import Moment, Waiting
from .state.snapshots import Snapshot, put_back, take_snapshot
from .state.stat import Stat


class Game:
    """Start it with one of `show_title`, `start`, `restore`, `switch_to` or `resume`, then call `step`."""

    world: Header
    boards: PackedBoards
    start_board: int
    at: Moment
    random: Generator

    def __init__(self, seed: int = 0, read_document: Callable[[str], bytes] = lambda _name: b"") -> None:
        self.read_document = read_document
        """The bytes of a help file; none if it is missing."""
        self.fresh_world: World | None = None
        """What P starts afresh from, once the world in memory has been played."""
        self.high_scores = [HighScore() for _ in range(TABLE_LENGTH)]

        self.board = Board(self.note)
        self.random = Generator(seed)
        self.opening_seed: int | None = None
        """If set, the generator goes back to it whenever the title screen or play starts."""
        self.screen = CellScreen()
        self.input = Input()
        self.events: list[Event] = []
        self.window: TextWindow | None = None

        self.playing = self.paused = self.exit_requested = False
        self.tick = 0
        self.speed = DEFAULT_SPEED
        self.interval = 2 * DEFAULT_SPEED
        """Hundredths of a second from tick to tick."""
        self.beats: float = 0
        self.facing = IDLE
        self.player_glyph = GLYPH[Kind.PLAYER]
        self.hints_seen: set[Hint] = set()
        self.debug = False
        self.sound_on, self.sound_blocked = True, False
        self.save_name = "SAVED"
        self.sidebar_values: object = None
        self.leftover_kinds: dict[tuple[str, int], int] = {}
        """The last good kinds that objects and scrolls have read, which a bad #change falls back on."""
        self.edges_crossing = 0
        self.effort_left = EFFORT_PER_STEP
        self.noted: set[str] = set()
        self.watcher: Callable[[Stat], None] | None = None
        """A debugger, called before each step of a program."""
        self._waiting: Waiting | None = None

    def show_title(self, world: World) -> None:
        """As when the world is named on the command line: P will load it afresh."""
        self.fresh_world = world
        self.load(world, TITLE_BOARD)
        self.world.saved_game = 1
        return_to_title(self)
        self._settle()

    def switch_to(self, world: World) -> None:
        """As after W: the title board runs, and P plays on from what it has done."""
        self.fresh_world = world
        self.load(world)
        return_to_title(self)
        self._settle()

    def start(self, world: World, paused: bool = True) -> None:
        """As after P. In the original, play always starts paused."""
        self.fresh_world = world
        self.world, self.debug = Header(saved_game=1), False
        start_play(self)
        self.paused = paused
        self._settle()

    def restore(self, save: World) -> None:
        """As after R."""
        self.load(save)
        change_board(self, self.start_board)
        start_loop(self, playing=True)
        self._settle()

    def step(self, key: str = NO_KEY) -> list[Event]:
        """Answer the waiting read of input with a key, and run to the next one."""
        self.input.read(key)
        self.effort_left = EFFORT_PER_STEP
        if self._waiting is None:
            self._waiting = run_pass(self)
        moment = next(self._waiting, None)
        if moment is None:
            self._settle()
        else:
            self.at = moment
        if self.effort_left <= 0:
            self.note("This board does more in one tick than ZZT could get through; the rest is skipped.")
        return self.take_events()

    @property
    def can_snapshot(self) -> bool:
        """Whether the game has started and is between ticks, rather than in a window or a prompt."""
        return self._waiting is None and hasattr(self, "at")

    def snapshot(self) -> Snapshot:
        """The game as it is now, to `resume` from. Raises RuntimeError unless `can_snapshot`."""
        if not self.can_snapshot:
            raise RuntimeError("a snapshot can be taken only between the ticks of a started game")
        return take_snapshot(self)

    def resume(self, snapshot: Snapshot) -> None:
        """Go on exactly as the snapshot's game would. The high scores and help files stay this game's."""
        self._waiting = self.window = None
        self.edges_crossing = 0
        self.events = []
        put_back(self, snapshot)

    def take_events(self) -> list[Event]:
        events, self.events = self.events, []
        return events

    def abandon(self) -> None:
        """Go back to the title screen from wherever the game is, even if no player is left to hear Q."""
        self.events += [Signal.SILENCE, Signal.PLAY_ENDED]
        return_to_title(self)
        self._settle()

    def _settle(self) -> None:
        self._waiting = self.window = None
        self.edges_crossing = 0
        self.at = next_moment(self)

    @property
    def tick_seconds(self) -> float:
        """The time from this tick to the next on a PC."""
        return (BEATS_PER_TICK[self.speed] if self.interval else FLAT_OUT) * BEAT_SECONDS

    def load(self, world: World, board: int | None = None) -> None:
        """Replace the boards and the counters. Hints, facing, the ring and the like stay as they are."""
        self.world = Header(**{field.name: deepcopy(getattr(world, field.name)) for field in fields(Header)})
        self.start_board = world.current_board if board is None else board
        if not 0 <= self.start_board < len(world.boards):
            self.note(f"The world starts on board {self.start_board}, which it does not have.")
            self.start_board = TITLE_BOARD
        self.boards = PackedBoards(self.board, world.boards.packed(), self.start_board)
        self.board.unpack(self.boards.boards[self.start_board])

    def as_world(self) -> World:
        """The game as a save would hold it."""
        boards = list(self.boards.boards)
        boards[self.boards.current] = self.board.pack()
        header = deepcopy(values_of(self.world))
        header["current_board"] = self.boards.current
        return World(**header, boards=BoardList(boards))

    def play(self, sound: Sound) -> None:
        self.events.append(
            sound if self.sound_on and not self.sound_blocked else sound._replace(refused=True)
        )

    def note(self, text: str) -> None:
        """Say, once, what was skipped."""
        if text not in self.noted:
            self.noted.add(text)
            self.events.append(Notice(text))
