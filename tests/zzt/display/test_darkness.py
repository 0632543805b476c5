import pytest

from tests.scenes import art, piece, room, scene, sounds

CAVE = "\n".join(["." * 17] * 5 + ["........@........"] + ["." * 17] * 5)


def view(game):
    return "\n".join(game.row(row, 0, 17) for row in range(11)).replace(" ", ".")


def test_a_torch_lights_an_oval_that_moves_with_the_player():
    game = scene(CAVE, dark=1, torches=2)
    assert view(game) == CAVE.replace(".", "░").replace("@", "☻")
    game.press("t", "right", "T")
    assert view(game) == art("""
        ░░░░░░░░░░░░░░░░░
        ░░░░░.........░░░
        ░░░░...........░░
        ░░░.............░
        ░░░.............░
        ░░.......☻.......
        ░░░.............░
        ░░░.............░
        ░░░░...........░░
        ░░░░░.........░░░
        ░░░░░░░░░░░░░░░░░
    """)
    assert (game.world.torches, game.world.torch_ticks) == (1, 197)


def test_a_torch_burns_for_200_ticks_as_its_gauge_shows():
    game = scene("@.", dark=1, torches=1)
    game.press("t")
    gauges = [game.row(9, 75, 79)]
    for ticks in (39, 40, 40, 40):
        game.wait(ticks)
        gauges.append(game.row(9, 75, 79))
    assert gauges == ["▒▒▒▒", "▒▒▒░", "▒▒░░", "▒░░░", "░░░░"]
    assert (sounds(game.wait(39)), game.row(0, 0, 2)) == ([], "☻ ")
    assert (sounds(game.wait()), game.row(0, 0, 2)) == (["3 48:1 32:1 16:1"], "☻░")
    assert game.row(9, 75, 79) == "    "


@pytest.mark.parametrize(
    ("dark", "torches", "hint"),
    [(1, 0, "You don't have any torches!"), (0, 1, "Don't need torch - room is not dark!")],
)
def test_a_torch_needs_a_torch_and_a_dark_room(dark, torches, hint):
    game = scene("@", dark=dark, torches=torches)
    game.press("t")
    assert (game.message, game.world.torches, game.world.torch_ticks) == (hint, torches, 0)


def test_a_dark_board_says_so_and_a_burning_torch_comes_along():
    game = scene("@P", room("P" + "." * 9, dark=1), P=piece(p3=2), torch_ticks=50)
    game.press("right")
    assert game.message == "Room is dark - you need to light a torch!"
    assert (game.row(0, 0, 10), game.world.torch_ticks) == ("☻       ░░", 49)
