"""Loading, growth with size, and the memory that rewinding takes.

Usage: python -m benchmarks.engine WORLD
"""

import sys
import timeit
import tracemalloc
from pathlib import Path
from random import Random

from zztpp.editor.model.board_order import new_world
from zztpp.formats import BoardList, Stat, build_world, parse_world
from zztpp.zzt.replay.cases import Case
from zztpp.zzt.replay.rewind import History
from zztpp.zzt.state.kinds import Kind

TEN_MINUTES = 5462


def milliseconds(work) -> float:
    return min(timeit.repeat(work, number=1, repeat=7)) * 1000


def lions(count: int, ticks: int) -> float:
    world = new_world("LIONS")
    board = world.boards[1]
    for spot in ((30, 11), (30, 13), (29, 12), (32, 12), (31, 11), (31, 13)):
        board[spot] = Kind.SOLID, 1
    for n in range(count):
        spot = 2 + n % 28 * 2, 2 + n // 28
        board[spot] = Kind.LION, 12
        board.stats.append(Stat(*spot, cycle=1))

    def run() -> None:
        game = Case().begin(world)
        for key in ["right", *"." * ticks]:
            game.step(key)

    return milliseconds(run)


def main() -> None:
    data = Path(sys.argv[1]).read_bytes()
    world = parse_world(data)
    longer = parse_world(data)
    longer.boards = BoardList(world.boards.packed() * 10)
    for name, file in (("as it is", data), ("with 10 times the boards", build_world(longer))):
        opening = milliseconds(lambda file=file: Case().begin(parse_world(file)))
        whole = milliseconds(lambda file=file: list(parse_world(file).boards))
        print(f"{name}: load and start {opening:.1f} ms, unpack every board {whole:.0f} ms")
    for count, ticks in ((15, 1000), (150, 1000), (15, 10_000)):
        print(f"{count} lions, {ticks} ticks: {lions(count, ticks):.0f} ms")

    busiest = max(range(len(world.boards)), key=lambda number: len(world.boards.packed()[number]))
    game, history, random = Case(board=busiest).begin(world), History(), Random(1)
    tracemalloc.start()
    for _ in range(TEN_MINUTES):
        game.world.health = 100
        key = random.choice(["up", "down", "left", "right"]) if game.can_snapshot else "escape"
        history.note(game, key)
        game.step(key)
    print(f"ten minutes of rewind on board {busiest}: {tracemalloc.get_traced_memory()[0] / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
