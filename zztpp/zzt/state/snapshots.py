"""A snapshot is a game frozen between two ticks. Unlike a save, it holds all that play depends on."""

from __future__ import annotations

import pickle
import zlib
from dataclasses import dataclass, field
from operator import attrgetter
from sys import getsizeof

from zztpp.formats import World
from zztpp.oop.program import NO_PROGRAM, Program
from zztpp.tiles import PackedBoards

from .game_state import GameState
from .ruleset import Ruleset

_GAME_FIELDS = (
    "at",
    "at_menu",
    "beats",
    "debug",
    "exit_requested",
    "extra_state",
    "facing",
    "hints_seen",
    "input",
    "interval",
    "leftover_kinds",
    "noted",
    "opening_seed",
    "paused",
    "player_glyph",
    "playing",
    "save_name",
    "sidebar_values",
    "sound_blocked",
    "sound_on",
    "speed",
    "start_board",
    "tick",
    "world",
)
_game_values = attrgetter(*_GAME_FIELDS)
_stat_values = attrgetter(
    "x", "y", "step_x", "step_y", "cycle", "p1", "p2", "p3",
    "follower", "leader", "under_element", "under_colour", "position", "unused",
)  # fmt: skip
QUICKEST_COMPRESSION, POINTER_BYTES = 1, 8


@dataclass(frozen=True, slots=True, eq=False)
class Snapshot:
    """Any game can resume from it, any number of times. It lives in memory only.

    What is large and seldom changes, the packed boards and the program texts, is shared with the game
    and with other snapshots. The rest is a compressed copy.
    """

    _ruleset: Ruleset = field(repr=False)
    _boards: tuple[bytes, ...] = field(repr=False)
    _texts: tuple[bytes, ...] = field(repr=False)
    _fresh_world: World | None = field(repr=False)
    _rest: bytes = field(repr=False)

    def size_beside(self, other: Snapshot | None) -> int:
        """Return about how many bytes it holds that the other does not."""
        shared = {id(part) for part in (*other._boards, *other._texts)} if other else set()
        parts = (self._rest, *self._boards, *self._texts)
        return sum(POINTER_BYTES + (id(part) not in shared) * getsizeof(part) for part in parts)


def _planes(game: GameState) -> tuple[bytearray, ...]:
    return game.board.elements, game.board.colours, game.screen.glyphs, game.screen.colours


def take_snapshot(game: GameState) -> Snapshot:
    board, stats = game.board, game.board.stats
    # The slots past the last stat count too, as rules read what is left in them.
    numbers = {NO_PROGRAM: 0}
    program_numbers = [numbers.setdefault(stat.program, len(numbers)) for stat in stats.slots]
    programs = list(numbers)[1:]
    rest = (
        _game_values(game),
        (game.random.seed, game.boards.current, board.title, board.settings, stats.last, stats.cursor),
        (game.viewport.view.left, game.viewport.view.top),
        _planes(game),
        [(program.address, program.dangling_binding) for program in programs],
        list(zip(map(_stat_values, stats.slots), program_numbers, strict=True)),
    )
    frozen = zlib.compress(pickle.dumps(rest, pickle.HIGHEST_PROTOCOL), QUICKEST_COMPRESSION)
    texts = tuple(program.text for program in programs)
    return Snapshot(game.ruleset, game.boards.boards, texts, game.fresh_world, frozen)


def put_back(game: GameState, snapshot: Snapshot) -> None:
    """Make the game what the snapshot's was."""
    if snapshot._ruleset is not game.ruleset:
        game.change_ruleset(snapshot._ruleset)
    board, stats = game.board, game.board.stats
    values, singles, view, planes, origins, slots = pickle.loads(zlib.decompress(snapshot._rest))
    for name, value in zip(_GAME_FIELDS, values, strict=True):
        setattr(game, name, value)
    game.random.seed, current, board.title, board.settings, stats.last, stats.cursor = singles
    game.boards, game.fresh_world = PackedBoards(board, snapshot._boards, current), snapshot._fresh_world
    game.viewport.look_at(*view)
    for plane, saved in zip(_planes(game), planes, strict=True):
        plane[:] = saved
    programs = [NO_PROGRAM]
    programs += (Program(text, *origin) for text, origin in zip(snapshot._texts, origins, strict=True))
    for stat, (values, number) in zip(stats.slots, slots, strict=True):
        x, y, stat.step_x, stat.step_y, stat.cycle, stat.p1, stat.p2, stat.p3 = values[:8]
        stat.follower, stat.leader, stat.under_element, stat.under_colour = values[8:12]
        stat.position, stat.unused = values[12:]
        stat.program = programs[number]
        stats.place(stat, x, y)
    board.stats_rewritten()
