"""`zztpp replay`: show or check a recording, or make a GIF of it."""

from __future__ import annotations

import argparse
from itertools import islice
from pathlib import Path

from zztpp.storage.file_kinds import FileKind
from zztpp.storage.files import FileProblem, printable, read_file
from zztpp.storage.sources import open_world
from zztpp.ui.toolkit.image_files import write_gif
from zztpp.ui.zzt.replays import Replay, frames_of, steps_of, world_of
from zztpp.ui.zzt.world_assets import looks_of
from zztpp.zzt.replay.recordings import Recording

from .common import (
    add_force_option,
    add_window_options,
    guard_output,
    ignore_problem,
    reading_json,
    show,
    whole_number,
    with_progress,
)

STEP = whole_number(0, 10**9)


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="from `zztpp play --record`")
    add("--check", action="store_true", help="show nothing, and name the first step that differs")
    add("--gif", type=Path, metavar="FILE", help="write an animation instead of showing it")
    add("--first", type=STEP, default=0, metavar="STEP", help="where the GIF starts")
    add("--last", type=STEP, metavar="STEP", help="where the GIF ends")
    add("--world", type=Path, help="play it on this world, even a changed one")
    add_force_option(parser)
    add_window_options(parser)


def run(arguments: argparse.Namespace) -> int:
    file = arguments.file
    guard_output(arguments.gif, FileKind.GIF, arguments.force, file, arguments.world)
    data = read_file(file)
    with reading_json(file, data, FileKind.RECORDING):
        recording = Recording.from_json(data)
    source = open_world(arguments.world) if arguments.world else world_of(recording, file)
    count = len(recording.steps)
    if arguments.gif:
        end = count if arguments.last is None else min(arguments.last + 1, count)
        wanted = range(arguments.first, end)
        if not wanted:
            raise FileProblem(file, f"it has steps 0 to {count - 1}, and none of those asked for")
        frames = islice(frames_of(recording, source), wanted.start, wanted.stop)
        write_gif(
            arguments.gif, with_progress(frames, "Drawing", len(wanted)), looks_of(source, ignore_problem)
        )
    if arguments.check:
        for number, step in enumerate(with_progress(steps_of(recording, source), "Checking", count)):
            if fault := recording.fault(number, *step):
                print(printable(f"{file}: {fault}"))
                return 1
        print(printable(f"{file}: all {count} steps match"))
    elif not arguments.gif:
        show(Replay(recording, source), arguments)
    return 0
