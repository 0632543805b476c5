"""`zztpp diff`: compare two worlds, saves or boards, or see whether play leads from one to the other."""

from __future__ import annotations

import argparse
import json
from collections import Counter
from dataclasses import asdict
from pathlib import Path

from zztpp.formats import Board, layout_of
from zztpp.formats.world import world_of
from zztpp.storage.file_kinds import FileKind
from zztpp.storage.files import FileProblem, blaming, printable
from zztpp.storage.sources import Source, open_board, open_world
from zztpp.ui.zzt.board_images import write_comparison
from zztpp.ui.zzt.world_assets import looks_of
from zztpp.zzt.replay.cases import Case, parse_keys
from zztpp.zzt.tools.differences import Difference, compare
from zztpp.zzt.tools.seed_search import Reach, reach

from .common import (
    add_force_option,
    check_board_number,
    guard_output,
    ignore_problem,
    is_board_file,
    whole_number,
    with_progress,
)

USUAL_SEEDS, USUAL_TICKS, MOST_TRIES = 200, 300, 10_000_000
TILES_LISTED = 12


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("a", type=Path, metavar="A", help="a world, a save or a board")
    add("b", type=Path, metavar="B", help="another; with --run, the save to reach")
    add("--json", action="store_true", help="print one JSON object")
    add("--png", type=Path, metavar="FILE", help="draw the boards that differ, side by side")
    add_force_option(parser)
    add = parser.add_argument_group("behaviour").add_argument
    add("--run", dest="runs", action="store_true", help="run from A, and compare the result with B")
    add("--board", type=int, metavar="N", help="start on this board; or the one to compare a .BRD with")
    add("--keys", help='as in a conformance case: "up . . s enter"')
    add("--seed", type=int, help="if left out, it is searched for")
    add(
        "--seeds",
        type=whole_number(1, MOST_TRIES),
        default=USUAL_SEEDS,
        metavar="N",
        help=f"how many to try ({USUAL_SEEDS})",
    )
    add(
        "--ticks",
        type=whole_number(0, MOST_TRIES),
        default=USUAL_TICKS,
        metavar="N",
        help=f"the longest wait to try ({USUAL_TICKS})",
    )


def _search(arguments: argparse.Namespace, a: Source, b: Source) -> Reach:
    """Play from A with each seed in turn, and return the run that comes closest to B."""
    check_board_number(arguments.a, a.world, arguments.board)
    with blaming("--keys"):
        keys = parse_keys(arguments.keys or "")
    case = Case(keys=keys, board=arguments.board, mode="restore" if a.is_save else "play")
    seeds = range(arguments.seeds) if arguments.seed is None else [arguments.seed]
    return reach(a.world, b.world, case, with_progress(seeds, "Trying seeds"), arguments.ticks)


def _open_boards(arguments: argparse.Namespace) -> tuple[Source, Source]:
    """Open each side as a world of one board. A whole world gives the board that matches the other side."""
    files = arguments.a, arguments.b
    boards = {file: open_board(file) for file in files if is_board_file(file)}
    title = next(iter(boards.values())).title
    for file in files:
        if file not in boards:
            boards[file] = _matching_board(file, title, arguments.board)
    a, b = (Source(file, b"", world_of([boards[file]], layout_of(boards[file]))) for file in files)
    return a, b


def _matching_board(file: Path, title: str, number: int | None) -> Board:
    """Return the board of this number, or with no number the only one of this title."""
    world = open_world(file).world
    check_board_number(file, world, number)
    if number is None:
        titles = world.boards.titles()
        if (count := titles.count(title)) != 1:
            raise FileProblem(file, f'it has {count or "no"} boards titled "{title}"; name one with --board')
        number = titles.index(title)
    return world.boards[number]


def _print(differences: list[Difference]) -> None:
    """Print the differences, but only the first few tiles of each board."""
    tiles = Counter[int | None]()
    for difference in differences:
        is_tile = difference.part == "tile"
        if is_tile:
            tiles[difference.board] += 1
        if not is_tile or tiles[difference.board] <= TILES_LISTED:
            print(printable(str(difference)), *map(printable, difference.lines), sep="\n    ")
    for board, count in tiles.items():
        if count > TILES_LISTED:
            print(f"board {board}: {count - TILES_LISTED} more tiles, which --json lists")


def _print_reach(found: Reach, arguments: argparse.Namespace) -> None:
    how = f"seed {found.case.seed}"
    if found.waited:
        how += f", after {found.waited} more ticks"
    if not found.differences:
        print(f"Reached with {how}.")
        return
    seeds = f"seeds 0 to {found.seeds_tried - 1}" if arguments.seed is None else "the given seed"
    tried_waiting = found.case.keys != (arguments.keys or "").split()
    waits = f" and waits of up to {arguments.ticks} ticks" if tried_waiting else ""
    print(f"Not reached with {seeds}{waits}. The closest is {how} (ours -> the save's).")
    if not arguments.keys:
        print(
            "With no --keys, the player only walked to the saved place. Whatever else was done shows below."
        )
    varying = set(found.varying)
    unexplained = [difference for difference in found.differences if difference not in varying]
    for title, differences in (
        ("No tried seed explains", unexplained),
        ("These vary with the seed", found.varying),
    ):
        if differences:
            print(f"\n{title}:")
            _print(differences)


def _as_json(differences: list[Difference], found: Reach | None) -> dict[str, object]:
    listed = [asdict(difference) for difference in differences]
    answer: dict[str, object] = {"same": not differences, "differences": listed}
    if found:
        varying = set(found.varying)
        for entry, difference in zip(listed, differences, strict=True):
            entry["varies_with_seed"] = difference in varying
        answer |= {"seed": found.case.seed, "board": found.case.board, "keys": " ".join(found.case.keys)}
        answer |= {"waited": found.waited, "seeds_tried": found.seeds_tried}
    return answer


def run(arguments: argparse.Namespace) -> int:
    lone_boards = [file for file in (arguments.a, arguments.b) if is_board_file(file)]
    if arguments.runs and lone_boards:
        raise FileProblem(lone_boards[0], "it is one board, and --run needs a world or a save")
    # With one lone board, --board names the other side's board, and needs no --run.
    start_board = None if len(lone_boards) == 1 else arguments.board
    if not arguments.runs and (start_board, arguments.keys, arguments.seed) != (None, None, None):
        raise FileProblem("--board, --keys and --seed", "they need --run")
    guard_output(arguments.png, FileKind.PNG, arguments.force, arguments.a, arguments.b)
    a, b = _open_boards(arguments) if lone_boards else (open_world(arguments.a), open_world(arguments.b))
    if (arguments.runs or arguments.png) and layout_of(a.world) is not layout_of(b.world):
        games = layout_of(b.world).name, layout_of(a.world).name
        raise FileProblem(arguments.b, f"it is of {games[0]}, and {arguments.a} is of {games[1]}")
    found = _search(arguments, a, b) if arguments.runs else None
    differences = found.differences if found else compare(a.world, b.world)
    if arguments.png:
        write_comparison(
            arguments.png,
            found.world if found else a.world,
            b.world,
            differences,
            looks_of(a, ignore_problem),
        )
    if arguments.json:
        print(json.dumps(_as_json(differences, found), indent=1))
    elif found:
        _print_reach(found, arguments)
    else:
        _print(differences)
    return 1 if differences else 0
