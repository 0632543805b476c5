import pytest

from tests.zzt.tools.source.worlds import arrange, insert, mill, room
from zztpp.formats import SUPER_ZZT, ZZT
from zztpp.zzt.state.kinds import Kind
from zztpp.zzt.tools.differences import compare


def told(a, b):
    return [str(difference) for difference in compare(a, b)]


@pytest.mark.parametrize("layout", [ZZT, SUPER_ZZT])
def test_a_moved_board_is_reported_as_moved_and_the_links_that_followed_are_not(layout):
    b = mill(layout)
    arrange(b, [b.boards[number] for number in (0, 2, 3, 4, 1)])
    assert told(mill(layout), b) == ["board 1: moved to 4: Lane"]
    b.boards[4].title = "Road"
    assert told(mill(layout), b) == ["board 1: moved to 4: Lane", "board 1: title: Lane -> Road"]


def test_a_link_that_was_left_behind_is_reported():
    b = mill()
    b.boards.insert(4, room("Attic"))
    assert told(mill(), b) == [
        "board 3: east_exit: 4 -> 4, which is now another board",
        "board 4: board added: Attic",
    ]


def test_namesakes_are_told_apart_by_their_tiles():
    a, b = mill(), mill()
    for world in (a, b):
        for number, board in enumerate(world.boards):
            board.title, board[number + 9, 2] = "Cave", (Kind.GEM, 3)
    insert(b, 1, room("Cave"))
    b.boards[3].settings.dark = 1
    assert told(a, b) == ["board 2: dark: 0 -> 1", "board 1: board added: Cave"]


def test_super_zzt_has_its_own_fields_and_elements():
    b = mill(SUPER_ZZT)
    b.stones, b.boards[2].settings.camera_x, b.boards[2][96, 80] = 2, 9, (63, 7)
    assert told(mill(SUPER_ZZT), b) == [
        "world: stones: -1 -> 2",
        "board 2: camera_x: 1 -> 9",
        "board 2 at 96,80: tile: Empty 00 -> Web 07",
    ]
    assert told(mill(), b) == ["world: game: ZZT -> Super ZZT"]
