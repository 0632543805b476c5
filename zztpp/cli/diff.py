"""`zztpp diff`: compare two worlds, saves or boards, or see whether and how far play led to a save."""

from __future__ import annotations

import argparse
import json
from collections import Counter
from collections.abc import Iterable, Iterator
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
from zztpp.zzt.tools.diff_summary import summary_of
from zztpp.zzt.tools.differences import Difference, compare
from zztpp.zzt.tools.progress import progress_of
from zztpp.zzt.tools.progress.report import Report
from zztpp.zzt.tools.seed_search import Reach, reach
from zztpp.zzt.tools.wording import counted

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
LONG_RESULT = 20
"""More lines than this are summed up first."""


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("a", type=Path, metavar="A", help="a world, a save or a board")
    add("b", type=Path, metavar="B", help="another; with --run or --progress, a save")
    add("--json", action="store_true", help="print one JSON object")
    add("--png", type=Path, metavar="FILE", help="draw the boards that differ, side by side")
    # Scripts older than --progress may have cut --png this short.
    add("--p", dest="png", type=Path, help=argparse.SUPPRESS)
    add_force_option(parser)
    add = parser.add_argument_group("progress").add_argument
    add(
        "--progress",
        action="store_true",
        help="tell how far the save B has come, and if play of A explains it",
    )
    add("--detail", action="store_true", help="tell all of it, board by board")
    add = parser.add_argument_group("behaviour").add_argument
    add("--run", dest="runs", action="store_true", help="run from A, and compare the result with B")
    add(
        "--board",
        type=int,
        metavar="N",
        help="start on this board; or the one to compare a .BRD with, or to tell the progress of",
    )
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
        help=f"the longest wait to try, in play and on the title board ({USUAL_TICKS})",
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


def _lines(differences: list[Difference]) -> Iterator[str]:
    """Word the differences, but only the first few tiles of each board."""
    tiles = Counter[int | None]()
    for difference in differences:
        is_tile = difference.part == "tile"
        if is_tile:
            tiles[difference.board] += 1
        if not is_tile or tiles[difference.board] <= TILES_LISTED:
            yield str(difference)
            yield from (f"    {line}" for line in difference.lines)
    for board, count in tiles.items():
        if count > TILES_LISTED:
            yield f"board {board}: {count - TILES_LISTED} more tiles, which --json lists"


def _print(lines: Iterable[str]) -> None:
    for line in lines:
        print(printable(line))


def _summary(differences: list[Difference], a: Source, b: Source) -> list[str]:
    """Return the lines that go before a long result, and none for a short one."""
    if len(list(_lines(differences))) <= LONG_RESULT:
        return []
    hint = ["--progress tells what play did, and whether play explains it all."] * b.is_save
    return [*summary_of(differences, a.world.boards.titles()), *hint]


def _print_reach(found: Reach, summary: list[str], arguments: argparse.Namespace) -> None:
    how = f"seed {found.case.seed}"
    if found.title_ticks is not None:
        how += f", {counted(found.title_ticks, 'tick')} on the title board"
    if found.waited:
        how += f", after {counted(found.waited, 'more tick')}"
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
    _print(summary)
    varying = set(found.varying)
    unexplained = [difference for difference in found.differences if difference not in varying]
    for title, differences in (
        ("No tried seed explains", unexplained),
        ("These vary with the seed", found.varying),
    ):
        if differences:
            print(f"\n{title}:")
            _print(_lines(differences))


def _as_json(differences: list[Difference], found: Reach | None) -> dict[str, object]:
    listed = [asdict(difference) for difference in differences]
    answer: dict[str, object] = {"same": not differences, "differences": listed}
    if found:
        varying = set(found.varying)
        for entry, difference in zip(listed, differences, strict=True):
            entry["varies_with_seed"] = difference in varying
        answer |= {"seed": found.case.seed, "board": found.case.board, "keys": " ".join(found.case.keys)}
        answer |= {"title_ticks": found.title_ticks, "waited": found.waited, "seeds_tried": found.seeds_tried}
    return answer


def _tell_progress(arguments: argparse.Namespace) -> int:
    if arguments.runs or (arguments.png, arguments.keys, arguments.seed) != (None, None, None):
        raise FileProblem("--progress", "it does not go with --run, --keys, --seed or --png")
    world, save = open_world(arguments.a).world, open_world(arguments.b).world
    check_board_number(arguments.a, world, arguments.board)
    progress = progress_of(world, save)
    report = Report(progress, world, save, arguments.a.name, arguments.b.name)
    if arguments.json:
        print(json.dumps(report.as_json(), indent=1))
    elif arguments.board is not None:
        _print(report.about_board(arguments.board))
    else:
        _print(report.in_full() if arguments.detail else report.screenful())
    return 0 if progress.possible else 1


def run(arguments: argparse.Namespace) -> int:
    lone_boards = [file for file in (arguments.a, arguments.b) if is_board_file(file)]
    if (arguments.runs or arguments.progress) and lone_boards:
        option = "--run" if arguments.runs else "--progress"
        raise FileProblem(lone_boards[0], f"it is one board, and {option} needs a world or a save")
    if arguments.progress:
        return _tell_progress(arguments)
    if arguments.detail:
        raise FileProblem("--detail", "it needs --progress")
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
        _print_reach(found, _summary(differences, a, b), arguments)
    else:
        if summary := _summary(differences, a, b):
            _print([*summary, ""])
        _print(_lines(differences))
    return 1 if differences else 0
