"""The elements that only Super ZZT has, and those that behave otherwise in it."""

import pytest

from tests.scenes import sounds
from tests.zzt.super.scenes import room, scene


def test_ammo_and_gems_give_ten_and_a_stone_starts_the_count():
    game = scene("@ä♦Z")
    game.press("right", "right", "right")
    assert (game.world.ammo, game.world.health, game.world.stones) == (10, 110, 1)
    assert game.message == ("You have found a", "Stone of Power!")


def test_the_forest_leaves_a_path_and_plays_its_tune():
    game = scene("@♣♣")
    assert sounds(game.press("right", "right")) == ["3 64:1", "3 71:1"]
    assert game.board.tile_at(41, 30) == (47, 0x02)


def test_a_boulder_cannot_be_pushed_onto_a_floor():
    game = scene("@O.,")
    game.press("right", "right")
    assert game.strip(4) == ".@O,"


def test_a_current_carries_the_player_and_touches_what_is_ahead():
    game = scene("@⇒⇒♦.")
    game.press("right", ".", ".")
    assert (game.strip(5), game.world.gems) == (".⇒⇒@.", 1)


def test_a_spider_keeps_to_its_web():
    game = scene("☼┼┼..@", **{"☼": {"p1": 10, "under": (63, 7)}})
    places = set()
    for _ in range(12):
        game.wait()
        places.add(game.stat(1).x)
    assert places == {41, 42}


@pytest.mark.parametrize(("rate", "place"), [(0, (40, 30)), (1, (40, 31)), (8, (40, 31))])
def test_switch_rate_is_only_a_switch(rate, place):
    game = scene("ö...@", ö={"p2": rate})
    game.wait()
    assert (game.stat(1).x, game.stat(1).y) == place


def test_two_passages_on_one_board_lead_to_each_other():
    game = scene("P....@P", P={"p3": 1})
    game.press("right")
    assert (game.place, game.paused) == ((40, 30), True)


def test_windows_aim_the_gun():
    game = scene("@a", a="#end\n:touch\nOne\nTwo\nThree", ammo=1)
    game.press("right", "down", "escape", "space")
    assert (game.stat(2).step_x, game.stat(2).step_y) == (0, 1)


def test_replaced_scroll_is_still_removed_only_in_zzt():
    game = scene("@Φ.a", Φ="#become gem", a="#end")
    game.press("right")
    assert (game.strip(4), game.noted) == ("@♦.a", set())


def test_a_scroll_that_walks_away_is_still_removed():
    game = scene("@Φ.", Φ="#go e")
    game.press("right")
    assert game.strip(3) == ".@."


def test_old_timer_shows_the_new_message():
    game = scene("ä@", room("♦.@", at=(1, 30), exits=(0, 0, 1, 0)), at=(95, 30), exits=(0, 0, 0, 2))
    game.press("left", "right", "right", "left")
    assert (game.boards.current, game.row(24).strip()) == (1, "Gems give you Health!")
