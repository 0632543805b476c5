"""The commands that generate a fortress world, and that print or draw what is in one."""

from __future__ import annotations

import argparse
import io
import json
import secrets
import sys
import textwrap
from collections.abc import Iterable
from typing import Any

import msgspec
import numpy as np

from zztpp.cli.common import guard_output, with_progress
from zztpp.fortress.campaign import Campaign
from zztpp.fortress.content.merging import standard_text
from zztpp.fortress.content.raws import TABLES
from zztpp.fortress.history.narration import Narrator, plain
from zztpp.fortress.history.telling.legends import Legends, as_lines
from zztpp.fortress.legacy import score_lines
from zztpp.fortress.world import World
from zztpp.fortress.worldgen.creation import Creation
from zztpp.fortress.worldgen.records import BIOMES, FIELDS
from zztpp.storage.file_kinds import FileKind
from zztpp.storage.files import FileProblem, blaming, make_folder, printable, write_file
from zztpp.storage.fortress.exports import export_world
from zztpp.storage.fortress.reading import load_raws, read_contents
from zztpp.ui.fortress.world.map_image import chart
from zztpp.ui.toolkit.image_files import write_png

TEXT_WIDTH, YEAR_COLUMN = 100, 6
LEGENDS_VERSION = 1


def new_world(arguments: argparse.Namespace) -> None:
    file = arguments.world
    with blaming(file):
        if file.exists() and not arguments.force:
            raise FileProblem(file, "it exists; --force replaces it")
    guard_output(file, FileKind.FORTRESS_WORLD, arguments.force)
    seed = secrets.randbelow(1_000_000) if arguments.seed is None else arguments.seed
    creation = Creation(load_raws(arguments.data), seed, arguments.size, arguments.years)
    for _ in with_progress(creation.phases(), "Generating", creation.length):
        pass
    world = creation.world
    export_world(Campaign(world), file)
    counts = (
        f"{len(world.land.rivers)} rivers, {len(world.history.sites)} sites, "
        f"{len(world.history.events):,} events"
    )
    print(printable(f"{file}: {world.say(world.name)}, from seed {seed}: {counts}"))


def draw_map(arguments: argparse.Namespace) -> None:
    if not (arguments.png or arguments.npz):
        arguments.parser.error("give --png, --npz or both")
    if arguments.png == arguments.npz:
        arguments.parser.error("--png and --npz need a file each")
    guard_output(arguments.png, FileKind.PNG, arguments.force, arguments.world)
    guard_output(arguments.npz, FileKind.ARRAYS, arguments.force, arguments.world)
    world = read_contents(arguments.world).world
    if arguments.png:
        write_png(arguments.png, chart(world))
    if arguments.npz:
        stream = io.BytesIO()
        # Before numpy 2.2, an `allow_pickle` argument is stored as one more array. No field needs pickling.
        arrays: dict[str, Any] = {field: world.land[field] for field in FIELDS}
        np.savez_compressed(stream, biome_names=np.array(BIOMES), **arrays)
        write_file(arguments.npz, stream.getvalue())


def _print(lines: Iterable[str]) -> None:
    for line in lines:
        # An event starts with its year or under one, and its later lines hang clear of that column.
        is_event = line[:4].strip().isdecimal() or line.startswith(" ")
        indent = " " * YEAR_COLUMN if is_event else ""
        print(textwrap.fill(printable(line), TEXT_WIDTH, subsequent_indent=indent))


def legends(arguments: argparse.Namespace) -> None:
    world = read_contents(arguments.world).world
    if arguments.json:
        print(json.dumps(_as_json(world), indent=1))
    else:
        _print(line for page in Legends(world, arguments.native).book() for line in as_lines(page))


def _as_json(world: World) -> dict[str, object]:
    history, book = world.history, Legends(world)
    whole: dict[str, object] = {
        "version": LEGENDS_VERSION,
        "name": world.say(world.name),
        "seed": world.seed,
        "year": world.year,
    }
    for table in ("groups", "sites", "figures", "treasures"):
        records = getattr(history, table)
        whole[table] = [
            msgspec.structs.asdict(record)
            | {"name": world.say(record.name), "native_name": world.say(record.name, native=True)}
            for record in records
        ]
    whole["events"] = [
        msgspec.structs.asdict(event) | {"year": event.year, "text": plain(Narrator(world).sentence(event))}
        for event in history.events
    ]
    whole["tales"] = [
        {"title": book.title_of(tale), "events": [event.id for event in tale]} for tale in book.tales
    ]
    return whole


def scores(arguments: argparse.Namespace) -> None:
    contents = read_contents(arguments.world)
    _print(score_lines(contents.world, contents.legacy))


def copy_data(arguments: argparse.Namespace) -> None:
    """Copy the standard data files to a folder, to start a mod. A file that is there already is kept."""
    for table in TABLES:
        file = make_folder(arguments.folder) / f"{table}.toml"
        if file.exists():
            print(printable(f"zztpp: {file}: it is there already, and is kept"), file=sys.stderr)
        else:
            write_file(file, standard_text(table).encode())
            print(printable(str(file)))
