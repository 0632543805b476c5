"""Small worlds, and an author's changes to them."""

from zztpp.cli import main
from zztpp.formats import ZZT, Stat, build_world
from zztpp.formats.world import world_of
from zztpp.zzt.state.kinds import Kind


def zztpp(*words):
    return main([*map(str, words)])


def put(board, x, y, element, **values):
    board[x, y] = element, 0x1F
    board.stats.append(Stat(x, y, **values))


def room(title, layout=ZZT):
    board = layout.board_record(title)
    put(board, 1, 1, Kind.PLAYER, cycle=1)
    return board


def mill(layout=ZZT):
    """Four boards in a row after the title. The Lane has two objects that share a program, and a passage."""
    boards = [room(title, layout) for title in ("Title", "Lane", "Bridge", "Mill", "Loft")]
    for number in range(1, 5):
        boards[number].settings.exits = 0, 0, number - 1, (number + 1) % 5
    put(boards[1], 5, 5, Kind.LION, cycle=2)
    put(boards[1], 5, 10, Kind.OBJECT, program=b"@Guard\r#end\r:touch\rHalt!\r")
    put(boards[1], 5, 15, Kind.OBJECT, bound_to=2)
    put(boards[1], 5, 20, Kind.PASSAGE, p3=3)
    world = world_of(boards, layout)
    world.name, world.current_board = "MILL", 1
    return world


def titled(world, title):
    return world.boards[world.boards.titles().index(title)]


def arrange(world, boards):
    """Give the world these boards, and keep every link leading where it led."""
    new = {old: n for old, board in enumerate(world.boards) for n, kept in enumerate(boards) if kept is board}
    for board in world.boards:
        board.settings.exits = tuple(new.get(other, 0) for other in board.settings.exits)
        for stat in board.stats:
            if board[stat.x, stat.y].element == Kind.PASSAGE:
                stat.p3 = new.get(stat.p3, 0)
    world.current_board, world.boards[:] = new[world.current_board], boards


def insert(world, number, board):
    arrange(world, [*world.boards[:number], board, *world.boards[number:]])


def dump_folder(world, folder):
    file = folder.with_suffix(".bin")
    file.write_bytes(build_world(world))
    assert zztpp("dump", file, "--folder", folder) == 0
    return folder


def contents(folder):
    return {
        file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()
    }
