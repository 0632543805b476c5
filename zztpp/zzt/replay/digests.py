"""The state of a game at a step, and the check values that recordings keep of it."""

from __future__ import annotations

import struct
import zlib
from collections.abc import Iterable
from operator import attrgetter
from typing import Any, NamedTuple

import numpy as np

from zztpp.formats.records import ENCODING
from zztpp.zzt.game import Game
from zztpp.zzt.sound.music import Sound
from zztpp.zzt.state.events import Event
from zztpp.zzt.state.moments import Moment

_STAT = struct.Struct("<BBhhhBBBhhBBhh")
_STAT_FIELDS = "x y step_x step_y cycle p1 p2 p3 follower leader under_element under_colour position"
_stat_values = attrgetter(*_STAT_FIELDS.split())
_COUNTERS = "ammo gems health torches torch_ticks energizer_ticks score stones time_passed time_mark"


class Digests(NamedTuple):
    state: str
    sound: str
    screen: str


def sounds_in(events: Iterable[Event]) -> list[Sound]:
    return [event for event in events if isinstance(event, Sound)]


def digests(game: Game, events: Iterable[Event]) -> Digests:
    """Return CRC-32s of the state, of the sounds offered on the way to it, and of the viewport at a tick."""
    sounds = b"".join(map(_sound_bytes, sounds_in(events)))
    screen = _viewport_bytes(game) if game.at is Moment.TICK else b""
    return Digests(*(f"{zlib.crc32(data):08x}" for data in (_state_bytes(game), sounds, screen)))


def _sound_bytes(sound: Sound) -> bytes:
    return struct.pack("<hB", sound.priority, len(sound.notes)) + sound.notes


def _viewport_bytes(game: Game) -> bytes:
    left, top, width, height = game.viewport.frame
    return game.screen.array()[top : top + height, left : left + width].tobytes()


def _with_length(text: str) -> bytes:
    return bytes([len(text)]) + text.encode(ENCODING)


def _words(*numbers: int) -> bytes:
    return struct.pack(f"<{len(numbers)}h", *numbers)


def _tiles(game: Game) -> bytes:
    return np.stack(game.board.playfield_planes, axis=-1).tobytes()


def _counters(game: Game) -> dict[str, int]:
    names = filter(game.ruleset.layout.stores, _COUNTERS.split())
    return {"board": game.boards.current} | {name: getattr(game.world, name) for name in names}


def _tick(game: Game) -> int:
    return game.tick if game.at is Moment.TICK else 0


def _state_bytes(game: Game) -> bytes:
    parts = [game.at.encode()]
    if window := game.window:
        parts += [struct.pack("<h", window.line), *map(_with_length, [window.title, *window.lines])]
    elif game.at is not Moment.PROMPT:
        parts += [struct.pack("<Ih", game.random.seed, _tick(game)), _tiles(game)]
        for stat in game.board.stats:
            text = stat.program.text
            parts += [_STAT.pack(*_stat_values(stat), len(text)), text]
        board, stores = game.board.settings, game.ruleset.layout.stores
        dark = [bool(board.dark)] if stores("dark") else []
        camera = [board.camera_x, board.camera_y] if stores("camera_x") else []
        switches = board.max_shots, *dark, *board.exits, bool(board.reenter)
        parts += [bytes([*switches, board.entry_x, board.entry_y]), _words(*camera, board.time_limit)]
        parts += [*map(_with_length, game.display.message(game)), _words(*_counters(game).values())]
        parts += [bytes(map(bool, game.world.keys)), *map(_with_length, game.world.flags)]
    return b"".join(parts)


def describe(game: Game) -> dict[str, Any]:
    """Return what the state digest covers, ready for JSON. Text has one character for each byte."""

    def bytewise(text: str) -> str:
        return text.encode(ENCODING).decode("latin-1")

    if window := game.window:
        lines = [bytewise(line) for line in window.lines]
        return {"at": game.at, "title": bytewise(window.title), "line": window.line, "lines": lines}
    if game.at is Moment.PROMPT:
        return {"at": game.at}
    world, board, stores = game.world, game.board.settings, game.ruleset.layout.stores
    message = [bytewise(line) for line in game.display.message(game)]
    return {
        "at": game.at,
        "seed": game.random.seed,
        "tick": _tick(game),
        "world": _counters(game)
        | {"keys": [int(key != 0) for key in world.keys], "flags": [bytewise(flag) for flag in world.flags]},
        "board": {
            "max_shots": board.max_shots,
            **({"dark": int(board.dark != 0)} if stores("dark") else {}),
            "exits": list(board.exits),
            "reenter": int(board.reenter != 0),
            "entry": [board.entry_x, board.entry_y],
            **({"camera": [board.camera_x, board.camera_y]} if stores("camera_x") else {}),
            "time_limit": board.time_limit,
            **({"message": message[0]} if stores("message") else {}),
        },
        **({} if stores("message") else {"message": message}),
        "stats": [
            {name: getattr(stat, name) for name in _STAT_FIELDS.split()}
            | {"program": stat.program.text.decode("latin-1")}
            for stat in game.board.stats
        ],
        "tiles": _tiles(game).hex(),
    }
