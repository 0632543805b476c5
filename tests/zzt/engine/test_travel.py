"""Edges and passages."""

import pytest

from tests.scenes import EAST, picture, piece, room, scene, sounds
from zztpp.zzt.state.events import Wipe

TO_THE_EAST = {"at": (59, 1), "exits": (0, 0, 0, 2)}
TO_BOARD_2 = piece(p3=2)


@pytest.mark.parametrize(
    ("key", "side", "start", "arrival"),
    [
        ("up", 0, (7, 1), (7, 25)),
        ("down", 1, (7, 25), (7, 1)),
        ("left", 2, (1, 7), (60, 7)),
        ("right", 3, (60, 7), (1, 7)),
    ],
)
def test_an_edge_leads_to_the_far_side_of_the_neighbour(key, side, start, arrival):
    exits = tuple(2 * (number == side) for number in range(4))
    game = scene("@", room(".", at=arrival), at=start, exits=exits, time_passed=5)
    assert [type(event) for event in game.press(key)] == [Wipe]
    assert (game.boards.current, game.place, game.at, game.world.time_passed) == (2, arrival, "tick", 0)
    assert (game.board.settings.entry_x, game.board.settings.entry_y) == arrival


def test_an_edge_with_no_neighbour_is_a_wall():
    game = scene("@")
    game.press("up", "left")
    assert (game.boards.current, game.place) == (1, (1, 1))


def test_an_edge_tile_on_the_playfield_works_like_the_real_edge():
    game = scene("...\n.@E", room("..\n.."), exits=(0, 0, 0, 2))
    game.press("right")
    assert (game.boards.current, game.place) == (2, (1, 2))


@pytest.mark.parametrize(("beyond", "after"), [("ä.", "@."), ("O.", "@O"), ("♣.", "@."), ("L.", "@.")])
def test_what_lies_across_an_edge_is_touched_on_the_way_in(beyond, after):
    game = scene(".@", room(beyond), **TO_THE_EAST)
    game.press("right")
    assert (game.boards.current, picture(game)) == (2, after)


def test_edges_touch_the_neighbour():
    game = scene(".@", room("I."), **TO_THE_EAST)
    game.press("right")
    assert (game.boards.current, picture(game), game.message) == (1, ".@", "")
    neighbour = game.as_world().boards[2]
    assert (picture(neighbour), neighbour.settings.message) == ("=.", "You are blocked by an invisible wall.")


def test_a_clone_across_the_edge_leaves_the_player_where_that_board_had_it():
    game = scene(".@", room("c.@", c=piece("@", statless=True)), **TO_THE_EAST)
    game.press("right")
    assert (game.boards.current, game.place) == (2, (3, 1))


def test_the_new_board_acts_on_the_tick_of_arrival_and_the_old_one_stands_still():
    walker = piece(step=EAST)
    far = room(".\nb...", b=walker, exits=(0, 0, 1, 0))
    game = scene("###@\na...", far, a=walker, at=(57, 1), exits=(0, 0, 0, 2))
    game.press("right")
    assert picture(game) == "@###\n.b.."
    game.wait(5)
    game.press("left")
    assert picture(game) == "###@\n.a.."


def test_an_exit_to_a_board_that_does_not_exist_leads_to_the_same_board():
    game = scene("." * 59 + "@", exits=(0, 0, 0, 9))
    game.press("right")
    assert (game.boards.current, game.place) == (1, (1, 1))


def test_a_passage_leads_to_its_partner_and_pauses_until_the_player_steps_off():
    game = scene("@P", room("@.P.r", r=piece("P", 0x4F)), P=TO_BOARD_2)
    (sound,) = sounds(game.press("right"))
    assert sound == "4 48:1 52:1 55:1 49:1 53:1 56:1 50:1 54:1 57:1 51:1 55:1 58:1 52:1 56:1 64:1"
    assert (picture(game), game.place, game.at) == ("..P.P", (3, 1), "pause")
    game.press("right")
    assert (picture(game), game.at) == ("..P@P", "tick")


def test_last_passage_wins():
    game = scene("@P", room("P.P\n..P\nP.."), P=TO_BOARD_2)
    game.press("right")
    assert game.place == (3, 2)


def test_with_no_partner_the_player_is_where_that_board_had_it():
    game = scene("@P", room("..@"), P=TO_BOARD_2)
    game.press("right")
    assert (picture(game), game.place) == ("...", (3, 1))


def test_a_passage_without_a_stat_leads_to_the_title_board():
    game = scene("@P", P=piece(statless=True))
    game.press("right")
    assert (game.boards.current, game.playing) == (0, True)


def test_a_passage_that_the_player_leaves_the_board_from_is_lost():
    game = scene("@P", room("rP", r=piece("P", 0x4F, p3=1)), P=TO_BOARD_2)
    game.press("right", "left")
    assert picture(game.as_world().boards[2]) == "P@"


def test_one_ring():
    game = scene("@P", room("@."), P=TO_BOARD_2)
    game.press("?")
    game.type("zap")
    game.restore(game.fresh_world)
    game.press("right", "up")
    assert (game.boards.current, game.place) == (2, (1, 0))
