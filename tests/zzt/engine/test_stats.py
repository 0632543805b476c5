"""Cycles, the limit on stats, and what lies outside the stat list and the ring."""

import pytest

from tests.scenes import EAST, picture, piece, scene

CROWD = ("x" * 50 + "\n") * 2 + "x" * 49 + "L"
"""150 stats, of which a lion is the last."""
ASLEEP = {"x": piece("X", cycle=0), "L": piece(cycle=0, p1=7, p2=7)}


@pytest.mark.parametrize(("cycle", "moves"), [(1, 6), (2, 3), (3, 2), (-3, 2), (0, 0)])
def test_a_stat_acts_once_in_its_cycle(cycle, moves):
    game = scene("a......", a=piece(step=EAST, cycle=cycle))
    game.wait(6)
    assert picture(game).index("a") == moves


def test_stats_of_one_cycle_take_turns_by_their_index():
    game = scene("a.\na.\na.", a=piece(step=EAST, cycle=3))
    for after in (".a a. a.", ".a .a a.", ".a .a .a"):
        game.wait()
        assert picture(game).split() == after.split()


def test_the_tick_counter_goes_from_420_to_1():
    game = scene("@")
    game.wait(419)
    assert game.tick == 420
    game.wait()
    assert game.tick == 1


def test_full_board_hits_last_stat():
    game = scene("@.\n" + CROWD, ammo=1, **ASLEEP)
    game.press("shift+right")
    lion = game.stat(150)
    assert (picture(game)[:2], len(game.board.stats), game.world.ammo) == ("@.", 151, 0)
    assert (lion.p1, lion.p2, lion.step_x) == (0, 100, 1)


def test_on_a_full_board_a_message_is_never_painted():
    game = scene("@~\n" + CROWD, **ASLEEP)
    game.press("right", ".")
    assert "water" not in game.row(24)
    assert game.stat(150).p2 == 11


def test_a_file_may_hold_one_stat_more_than_play_can_add():
    game = scene(CROWD + "a", a="#set ran", **ASLEEP)
    game.wait()
    assert (len(game.board.stats), game.flags) == (152, ["RAN"])


def test_stat_minus_one():
    """All bombs without a stat share one fuse, which lies in the ring."""
    game = scene("@x#x", x=piece("X", statless=True))
    game.press("right", "?")
    game.type("-dark")
    assert game.row(0, 0, 4) == "☻9█9"
    assert game.board.colour_at(61, 15) == 9


def test_a_creature_without_a_stat_turns_into_an_edge_on_a_conveyor():
    game = scene("L..\n.↻.\n...", L=piece(statless=True))
    game.wait()
    assert picture(game) == ".E.\n.↻.\n..."


def test_a_step_past_the_top_of_the_ring_lands_in_the_column_before():
    game = scene("#a" + "\n##" * 23 + "\n.#", a=piece(step=(0, -3)))
    game.wait()
    assert game.board.element_at(1, 25) == 36


def test_tiles_beyond_the_ring():
    """Tile (62, 1) is the first two bytes of stat 0, so a player in column 27 reads as a fake wall."""
    for column, flags in ((27, []), (28, ["BLOCKED"])):
        looker = piece(program="#if blocked flow set blocked\n#walk i", step=(61 - column, 0))
        game = scene("@a", at=(column, 1), a=looker)
        game.wait()
        assert game.flags == flags


def test_ring_tiles_paint_the_board():
    game = scene("@", at=(1, 5))
    game.press("?")
    game.type("zap")
    assert game.row(7, 14, 17) == "█ █"
