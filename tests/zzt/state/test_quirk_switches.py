"""Each quirk that a ruleset can switch off, with ZZT 3.2's result and the other one."""

from dataclasses import replace

import pytest

from tests.scenes import EAST, LEGEND, picture, piece, room, scene
from zztpp.zzt.classic.movement import ClassicMovement
from zztpp.zzt.classic.ruleset import CLASSIC

on_and_off = pytest.mark.parametrize("on", [True, False])


def ruleset(**quirks):
    return replace(CLASSIC, quirks=replace(CLASSIC.quirks, **quirks))


@on_and_off
def test_reversed_head_keeps_its_leader(on):
    rules = ruleset(reversed_head_keeps_its_leader=on)
    game = scene("Hs", H=piece(follower=2), s=piece(leader=1, cycle=0), ruleset=rules)
    game.wait()
    assert (game.stat(2).follower, game.stat(2).leader) == (1, 1 if on else -1)


@on_and_off
def test_player_can_inherit_a_head(on):
    game = scene("H@", H=piece(step=EAST, follower=0), ruleset=ruleset(player_can_inherit_a_head=on))
    game.wait()
    assert game.board.element_at(2, 1) == LEGEND["H" if on else "@"].element


@on_and_off
def test_followers_need_no_segment_tile(on):
    rules = ruleset(followers_need_no_segment_tile=on)
    game = scene("☻H.", H=piece(step=EAST, follower=1), ruleset=rules)
    game.wait()
    assert picture(game) == (".☻H" if on else "☻.H")


class UndrawnMovement(ClassicMovement):
    def vacate(self, game, x, y):
        game.board.make_empty(x, y)


@on_and_off
def test_bullets_leave_their_target_undrawn(on):
    rules = replace(ruleset(bullets_leave_their_target_undrawn=on), movement=UndrawnMovement())
    game = scene("→%", ruleset=rules)
    game.wait()
    assert (picture(game), game.row(0, 0, 2)) == ("..", " ▒" if on else "  ")


@on_and_off
def test_conveyors_redraw_what_they_leave(on):
    game = scene("#O.\n#↻#\n###", ruleset=ruleset(conveyors_redraw_what_they_leave=on))
    game.wait()
    assert game.row(0, 1, 3) == (" ■" if on else "■■")


@on_and_off
def test_unpausing_forgets_the_floor(on):
    rules = ruleset(unpausing_forgets_the_floor=on)
    game = scene("@P", room("P:.@"), P=piece(p3=2), ruleset=rules)
    game.press("right", "right", "right")
    assert picture(game) == ("P.@." if on else "P:@.")


@on_and_off
def test_become_takes_the_floor_colour(on):
    gem = piece(colour=0x0C, program="#become gem", under=(0, 0x0A))
    game = scene("a", a=gem, ruleset=ruleset(become_takes_the_floor_colour=on))
    game.wait()
    assert game.board.tile_at(1, 1) == (LEGEND["♦"].element, 0x0A if on else 0x0C)
