"""A second game's layout can stand beside ZZT's."""

from dataclasses import replace

import pytest
from construct import Int16sl, Struct

from zztpp.formats import Board, BoardList, FormatError, HighScore, Stat, World, build_world, parse_world
from zztpp.formats.layout import ZZT, stat_fields, text_field
from zztpp.formats.scores import read_high_scores, write_high_scores
from zztpp.formats.world import read_world


class LargeBoard(Board):
    width, height = 90, 70


LARGE = replace(
    ZZT,
    name="Large ZZT",
    mark=b"\xf0\xff",
    header_bytes=1024,
    board_record=LargeBoard,
    title=text_field(60),
    stat=stat_fields(unused_bytes=0),
    high_score=Struct("name" / text_field(60), "score" / Int16sl),
)


def large_world():
    board = LargeBoard.blank()
    board.title, board.stats = "x" * 60, [Stat(90, 70, program=b"#end\r", unused=b"")]
    board[90, 70] = 4, 0x1F
    return World(name="LARGE", boards=BoardList.in_layout([board], LARGE))


def test_a_world_is_written_in_its_own_layout_and_comes_back():
    data = build_world(large_world())
    runs = 26  # There are 6,299 empty tiles in runs of 255, and then the player.
    assert (data[:2], len(data)) == (LARGE.mark, 1024 + 2 + 61 + 3 * runs + 88 + 25 + len("#end\r"))
    world = read_world(data, LARGE)
    assert (world.boards.titles(), world.boards[0][90, 70]) == (["x" * 60], (4, 0x1F))
    assert (world, build_world(world)) == (large_world(), data)


def test_each_layout_refuses_the_others_files_and_boards():
    with pytest.raises(FormatError, match="not a ZZT world"):
        parse_world(build_world(large_world()))
    with pytest.raises(FormatError, match="must have 1500 tiles"):
        build_world(World(boards=BoardList(large_world().boards)))


def test_high_scores_take_their_size_from_the_layout():
    data = write_high_scores([HighScore("n" * 60, 5)], LARGE)
    assert (len(data), read_high_scores(data, LARGE)[0]) == (1890, HighScore("n" * 60, 5))
