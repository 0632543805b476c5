"""The camera, and what being in view or out of it does to the rules."""

from tests.scenes import next_seed
from tests.zzt.super.scenes import room, scene


def test_the_camera_rests_while_the_player_is_near_the_middle_and_then_scrolls():
    game = scene("@............#")
    cameras = []
    for _ in range(3):
        game.press("right")
        cameras.append(game.camera)
    assert cameras == [(28, 20), (29, 20), (30, 20)]
    assert game.row(12, 14, 38) == " " * 13 + "☻" + " " * 9 + "█"


def test_the_camera_jumps_after_a_transporter_and_stays_on_the_board():
    game = scene("@>#" + "." * 50 + "<")
    game.press("right")
    assert (game.place, game.camera, game.cell(94, 30)[0]) == ((94, 30), (73, 20), 2)


def test_drawing_a_stone_rolls_only_in_view():
    draws = []
    for gap in (10, 11):
        game = scene("@" + "." * gap + "Z")
        seed, count = game.random.seed, 0
        game.wait()
        while seed != game.random.seed:
            seed, count = next_seed(seed), count + 1
        draws.append(count)
    assert draws == [2, 1]


def test_edges_draw_with_the_stored_camera_when_the_way_is_blocked():
    beyond = room("I@", at=(1, 30), camera_x=1, camera_y=29)
    game = scene("@", beyond, at=(96, 30), exits=(0, 0, 0, 2))
    game.press("right")
    assert (game.boards.current, game.camera, game.row(3, 14, 15)) == (1, (73, 20), "▓")


def test_an_edge_leads_to_the_far_side_and_tells_the_objects_there():
    game = scene("@", room("@a", a="#end\n:enter\n#set welcomed"), at=(1, 70), exits=(0, 0, 2, 0))
    game.press("left")
    assert (game.boards.current, game.place, game.camera, game.flags) == (2, (96, 70), (73, 60), ["WELCOMED"])


def test_negative_x_is_mirrored():
    game = scene("a....@", at=(2, 30), a={"step": (-3, 0)})
    game.wait()
    assert game.stat(1).x == 1


def test_clearing_is_not_drawn_and_guesses_the_floor():
    game = scene("#,#\n@%#\n###", ammo=1)
    game.press("shift+right")
    assert (game.board.tile_at(41, 31)[0], game.cell(41, 31)[0]) == (0, 177)  # The player stands on no floor.
    game = scene("#,#\n@%#\n###", ammo=1, **{"@": {"under": (47, 0x1E)}})
    game.press("shift+right")
    assert (game.board.tile_at(41, 31), game.cell(41, 31)[0]) == ((47, 0x1E), 177)


def test_webs_join_a_mover():
    game = scene("@.", **{"@": {"under": (63, 0x07)}})
    game.press("right")
    assert game.row(12, 26, 28) == "─☻"


def test_transporter_shows_the_forest_notes():
    game = scene("@.^", **{"^": {"step": (0, -5)}})
    game.wait()
    assert game.cell(42, 30)[0] in (64, 71, 80, 70)
