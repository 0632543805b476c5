"""`zztpp trace`: the engine's side of the comparison with the original."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from zztpp.formats import World
from zztpp.storage.file_kinds import FileKind
from zztpp.storage.files import FileProblem, blaming, read_file
from zztpp.storage.sources import open_world
from zztpp.zzt.replay.cases import Case
from zztpp.zzt.replay.digests import describe, digests, sounds_in
from zztpp.zzt.state.events import Event, Saved

from .common import reading_json


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="cases, one JSON object a line; - for standard input")
    parser.add_argument("--step", type=int, metavar="N", help="print the whole state at step N instead")


def run(arguments: argparse.Namespace) -> int:
    for case in _read_cases(arguments.file):
        if arguments.step is None:
            answer = trace(case, _world(case.world))
        elif 0 <= arguments.step <= len(case.keys):
            answer = state_at(case, _world(case.world), arguments.step)
        else:
            raise FileProblem(arguments.file, f"case {case.name!r} has steps 0 to {len(case.keys)}")
        print(json.dumps(answer), flush=True)
    return 0


def _read_cases(name: str) -> Iterator[Case]:
    data = sys.stdin.buffer.read() if name == "-" else read_file(Path(name))
    with reading_json(name, data, FileKind.RECORDING):
        lines = data.decode("utf-8-sig").split("\n")
    for number, line in enumerate(lines, start=1):
        if line.strip():
            with blaming(f"{name}, line {number}"):
                case = Case.from_json(json.loads(line))
            yield case


@lru_cache(maxsize=1)
def _world(path: str) -> World:
    return open_world(Path(path)).world


def trace(case: Case, world: World) -> dict[str, Any]:
    """Play a case, and return the digests of each step and any game that it saved."""
    game = case.begin(world)
    game.take_events()
    steps = [digests(game, [])]
    saved = {}
    for key in case.keys:
        events = game.step(key)
        steps.append(digests(game, events))
        for event in events:
            if isinstance(event, Saved):
                saved["saved"] = event.data.hex()
    states, sounds, screens = map(list, zip(*steps, strict=True))
    return {"name": case.name, "states": states, "sounds": sounds, "screens": screens, **saved}


def state_at(case: Case, world: World, step: int) -> dict[str, Any]:
    """Play a case up to a step, and return the whole state there."""
    game = case.begin(world)
    game.take_events()
    events: list[Event] = []
    for key in case.keys[:step]:
        events = game.step(key)
    sounds = [(sound.priority, sound.notes.hex()) for sound in sounds_in(events)]
    return describe(game) | {"sounds": sounds, "screen": game.screen.array().tobytes().hex()}
