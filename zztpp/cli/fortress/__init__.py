"""`zztpp fortress`, and the commands under it. Each imports the simulation only if it needs it."""

from __future__ import annotations

import argparse
import atexit
import gc
from importlib import import_module
from pathlib import Path

from zztpp.cli.common import add_force_option, add_window_options, whole_number
from zztpp.fortress.worldgen.creation import MOST_YEARS, USUAL_SIZE, USUAL_YEARS
from zztpp.fortress.worldgen.records import SIZES

ALLOCATIONS_A_COLLECTION = 20_000
MOST_TICKS, LARGEST_SEED = 10**9, 2**32 - 1
USUAL_BENCH_TICKS = 6000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--quick", action="store_true", help="make a small world, and settle a good site in it"
    )
    parser.add_argument("--seed", type=whole_number(0, LARGEST_SEED), help="for the world that is made")
    parser.add_argument("--data", type=Path, metavar="FOLDER", help="make worlds from the data files here")
    add_window_options(parser)
    parser.set_defaults(handler="windows.menu")
    commands = parser.add_subparsers(metavar="COMMAND", help="with none, the menu opens")

    def command(name: str, handler: str, summary: str, subject: str = "world") -> argparse.ArgumentParser:
        """Add a command. `handler` is its "module.function", and `subject` is its first argument."""
        sub = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        sub.set_defaults(handler=handler, parser=sub)
        if subject:
            sub.add_argument(subject, type=Path, metavar=subject.upper())
        return sub

    def data_option(sub: argparse.ArgumentParser) -> None:
        sub.add_argument(
            "--data", type=Path, default=argparse.SUPPRESS, metavar="FOLDER", help="use the data files here"
        )

    sub = command("new", "worlds.new_world", "generate a world")
    sub.add_argument(
        "--seed",
        type=whole_number(0, LARGEST_SEED),
        default=argparse.SUPPRESS,
        help="a random one if left out",
    )
    sub.add_argument("--size", type=int, choices=SIZES, default=USUAL_SIZE, help="squares a side")
    sub.add_argument("--years", type=whole_number(0, MOST_YEARS), default=USUAL_YEARS, help="of history")
    sub.add_argument("--force", action="store_true", help="replace WORLD if it exists")
    data_option(sub)
    add_window_options(command("play", "windows.play", "open a world, and go on with its game"))
    add_window_options(command("adventure", "windows.adventure", "explore a world as an adventurer"))
    sub = command("map", "worlds.draw_map", "draw a world's map, or write its fields")
    sub.add_argument("--png", type=Path, metavar="FILE")
    sub.add_argument("--npz", type=Path, metavar="FILE")
    add_force_option(sub)
    sub = command("legends", "worlds.legends", "print a world's history")
    sub.add_argument("--json", action="store_true")
    sub.add_argument("--native", action="store_true", help="give names in their own languages")
    sub = command("people", "people.list_people", "list everyone who has lived in a world's fortress")
    sub.add_argument("--json", action="store_true")
    command("scores", "worlds.scores", "print a world's score list")
    sub = command("run", "runs.run_orders", "run a fortress with no display, and print its state as JSON")
    sub.add_argument("--orders", metavar="FILE", help="a script of orders, or `starter` or `stronghold`")
    sub.add_argument(
        "--ticks", type=whole_number(0, MOST_TICKS), default=0, metavar="N", help="a day is 1,200"
    )
    sub.add_argument(
        "--difficulty", metavar="LEVEL", help="peaceful, normal or harsh, for this run and later ones"
    )
    sub.add_argument("--abandon", action="store_true", help="end the fortress afterwards")
    sub.add_argument("--log", type=Path, metavar="FILE", help="write the run's events, a JSON object a line")
    add_force_option(sub)
    sub = command(
        "story",
        "story.tell_story",
        "print the story of a fortress or an adventurer, or write it as a web page",
    )
    sub.add_argument("-o", "--output", type=Path, metavar="FILE", help="write it as one HTML page")
    sub.add_argument("--site", default="", metavar="NAME", help="this fortress, and not the latest")
    sub.add_argument(
        "--adventurer", nargs="?", const="", metavar="NAME", help="this adventurer, or the latest"
    )
    sub.add_argument(
        "--nth", type=whole_number(1, 1000), metavar="N", help="of those on a reclaimed site, counting from 1"
    )
    add_force_option(sub)
    sub = command("sandbox", "runs.run_sandbox", "run a drawn map, and print it", "file")
    sub.add_argument(
        "--ticks",
        type=whole_number(0, MOST_TICKS),
        metavar="N",
        help="if left out, it is shown in the window",
    )
    add_window_options(sub)
    data_option(sub)
    sub = command("bench", "bench.bench", "measure the simulation", "")
    sub.add_argument(
        "--ticks",
        type=whole_number(100, MOST_TICKS),
        default=USUAL_BENCH_TICKS,
        metavar="N",
        help="for each busy fortress",
    )
    sub = command("export", "sharing.export", "write a world, or one ruin, to pass on")
    sub.add_argument("-o", "--output", type=Path, required=True, metavar="FILE")
    sub.add_argument(
        "--site", nargs="?", const="", metavar="NAME", help="only this ruin; with no name, the latest"
    )
    sub.add_argument(
        "--force", action="store_true", help="replace FILE even if it is a world, or of another kind"
    )
    sub = command("import", "sharing.import_file", "take in a world or a ruin that was exported", "file")
    sub.add_argument(
        "world", type=Path, metavar="WORLD", help="a new file for a world; for a ruin, a copy of its world"
    )
    sub.add_argument("--overseer", metavar="NAME", help="who takes over the fortress, for its chronicle")
    sub = command("export-zzt", "sharing.export_zzt", "turn the latest fortress into a ZZT world")
    sub.add_argument("-o", "--output", type=Path, required=True, metavar="FILE")
    sub.add_argument("--site", default="", metavar="NAME", help="this ruin instead")
    add_force_option(sub)
    command("data", "worlds.copy_data", "copy the data files to a folder, to change them", "folder")


def run(arguments: argparse.Namespace) -> int:
    # Importing numba and loading a world make very many objects that last. At its usual pace the garbage
    # collector would go through them again and again, and several times more on exit.
    gc.set_threshold(ALLOCATIONS_A_COLLECTION)
    atexit.register(gc.freeze)
    module, function = arguments.handler.split(".")
    getattr(import_module(f"{__name__}.{module}"), function)(arguments)
    return 0
