"""Super ZZT's files stand beside ZZT's, and each record knows its game."""

import pickle
from copy import deepcopy
from random import Random

import pytest

from tests.samples import mutated
from zztpp.formats import (
    SUPER_ZZT,
    ZZT,
    Board,
    BoardList,
    FormatError,
    HighScore,
    Settings,
    Stat,
    SuperBoard,
    World,
    build_board,
    build_high_scores,
    build_world,
    layout_of,
    parse_board,
    parse_high_scores,
    parse_world,
)
from zztpp.formats.world import world_of


def super_world():
    board = SuperBoard("x" * 60, settings=Settings(camera_x=73, camera_y=-2))
    board[96, 80], board.stats = (4, 0x1F), [Stat(96, 80, program=b"#end\r")]
    world = world_of([board], SUPER_ZZT)
    world.stones, world.flags[15] = 7, "LAST"
    return world


def test_a_super_world_has_its_own_sizes_and_comes_back():
    data = build_world(super_world())
    runs = 32  # There are 7,679 empty tiles in runs of 255, and then the player.
    assert (data[:2], len(data)) == (b"\xfe\xff", 1024 + 2 + 61 + 3 * runs + 30 + 25 + len("#end\r"))
    assert (data[389], data[363:368]) == (7, b"\4LAST")
    world = parse_world(data)
    assert (world.boards.titles(), world.boards[0][96, 80]) == (["x" * 60], (4, 0x1F))
    assert (world, build_world(world)) == (super_world(), data)


def test_any_super_bytes_that_are_read_come_back():
    random = Random(1)
    for _ in range(40):
        data = b"\xfe\xff\0\0" + random.randbytes(1020) + mutated(random, build_world(super_world())[1024:])
        world = parse_world(data)
        list(world.boards)
        assert build_world(world) == data


def test_a_world_keeps_its_game_when_it_is_copied():
    world = parse_world(build_world(super_world()))
    copies = deepcopy(world), pickle.loads(pickle.dumps(world)), World(boards=list(world.boards))
    assert [layout_of(copy) for copy in (*copies, World())] == [SUPER_ZZT, SUPER_ZZT, SUPER_ZZT, ZZT]


@pytest.mark.parametrize("record", [Board, SuperBoard])
@pytest.mark.parametrize("junk", [b"", b"\x1a" * 300])
def test_a_lone_board_is_read_as_a_board_of_its_own_game(record, junk):
    random = Random(2)
    for _ in range(15):
        board = record(stats=[Stat(5, 5, program=random.randbytes(random.randrange(400)))])
        for _ in range(random.randrange(300)):
            board[random.randint(1, board.width), random.randint(1, board.height)] = random.randbytes(2)
        data = build_board(board) + junk
        assert (parse_board(data), build_board(parse_board(data))) == (board, data)


def test_a_world_refuses_a_board_of_the_other_game():
    with pytest.raises(FormatError, match="must have 1500 tiles"):
        build_world(World(boards=BoardList([Board(stats=[Stat()]), *super_world().boards])))


def test_high_scores_take_their_size_from_the_game():
    data = build_high_scores([HighScore("n" * 60, 5)], SUPER_ZZT)
    assert (len(data), parse_high_scores(data)[0]) == (1890, HighScore("n" * 60, 5))
    assert build_high_scores(parse_high_scores(data)) == data
    assert build_high_scores(parse_high_scores(data + b"\x1a", SUPER_ZZT)) == data + b"\x1a"


def test_bindings_resolve_once():
    stats = [
        Stat(),
        Stat(bound_to=2),
        Stat(bound_to=3),
        Stat(program=b"a"),
        Stat(bound_to=2),
        Stat(bound_to=1),
    ]
    assert [SUPER_ZZT.owner_of(stats, index) for index in range(6)] == [0, None, 3, 3, 3, None]
