"""`roll` takes the tick's random draws as (sides, result), and fails if the tick makes any others."""

import pytest

from tests.scenes import EAST, IDLE, WEST, art, picture, piece, scene, sounds

GOES_WEST, GOES_EAST, GOES_NORTH, GOES_SOUTH = [(3, 0)], [(3, 2)], [(3, 1), (2, 0)], [(3, 1), (2, 1)]
ACROSS, UPRIGHT = (2, 0), (2, 1)
"""The draw of a seeker."""


@pytest.mark.parametrize(
    ("draws", "after"),
    [
        (GOES_WEST, "...\nL..\n..."),
        (GOES_EAST, "...\n..L\n..."),
        (GOES_NORTH, ".L.\n...\n..."),
        (GOES_SOUTH, "...\n...\n.L."),
    ],
)
def test_sideways_bias(draws, after):
    game = scene("...\n.L.\n...", L=piece(p1=4))
    game.roll((10, 5), *draws)
    assert picture(game) == after


@pytest.mark.parametrize(
    ("axis", "energized", "after"),
    [
        (ACROSS, 0, "@..\nL..\n..."),
        (UPRIGHT, 0, "@L.\n...\n..."),
        (ACROSS, 9, "@..\n..L\n..."),
        (UPRIGHT, 9, "@..\n...\n.L."),
    ],
)
def test_a_lion_hunts_on_a_draw_up_to_its_intelligence_and_flees_an_energizer(axis, energized, after):
    game = scene("@..\n.L.\n...", L=piece(p1=4), energizer_ticks=energized)
    game.roll((10, 4), axis)
    assert picture(game) == after


def test_a_lion_dies_in_its_attack():
    game = scene("@L", L=piece(p1=9))
    assert sounds(game.wait()) == ["3 64:1 16:1 80:1 48:1", "4 16:1 32:1 19:1 35:1", "2 16:1"]
    assert (picture(game), game.world.health, game.message) == ("@.", 90, "Ouch!")
    assert game.board.tile_at(1, 1) == (4, 0x7F)


@pytest.mark.parametrize("statless", [False, True])
@pytest.mark.parametrize(("creature", "points"), list(zip("BRLTHs°*", (1, 2, 1, 2, 1, 3, 0, 0), strict=True)))
def test_running_into_a_creature_hurts_or_if_energized_scores(creature, points, statless):
    for energized, outcome in ((0, (90, 0)), (9, (100, points))):
        game = scene("@x", x=piece(creature, statless=statless, cycle=0), energizer_ticks=energized)
        game.press("right")
        assert (picture(game), (game.world.health, game.world.score)) == (".@", outcome)


def test_energized_scores_the_next_stat():
    game = scene("@B#s", s=piece(cycle=0), energizer_ticks=9)
    game.wait()
    assert (picture(game), game.world.health, game.world.score) == ("@.#s", 100, 3)


def test_the_stat_after_an_attacker_keeps_its_turn():
    game = scene("@B#►.")
    game.wait()
    assert picture(game) == "@.#.►"


@pytest.mark.parametrize(("draw", "after"), [(2, "@.←.T"), (3, "@...T")])
def test_a_tiger_fires_if_three_times_its_draw_is_within_its_rate(draw, after):
    game = scene("@...T", T=piece(p2=6))
    game.roll((10, draw), (10, 9), *GOES_EAST)
    assert picture(game) == after


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("@.T\n...\n...", "@.T\n...\n..."),
        ("@..\n...\n..T", "@.↑\n...\n..T"),
        ("@..\n..#\n..T", "@..\n..#\n←.T"),
        ("@...\n....\n...T", "@...\n....\n.←.T"),
        ("@...\n....\n....\n...T", "@...\n....\n....\n...T"),
    ],
)
def test_a_tiger_aims_from_within_two_columns_or_else_two_rows(before, after):
    game = scene(before)
    game.roll((10, 0), (10, 9), *GOES_EAST)
    assert picture(game) == after
    assert game.world.health == (90 if before.startswith("@.T") else 100)


def test_the_top_bit_of_a_tigers_rate_makes_it_throw_stars():
    game = scene("@...T", T=piece(p2=128))
    game.roll((10, 0), (10, 9), *GOES_EAST)
    assert picture(game) == "@..*T"


@pytest.mark.parametrize(
    ("draws", "after"),
    [
        ([(9, 3)], "@...G.."),
        ([(9, 2), (9, 4)], "@.←.G.."),
        ([(9, 2), (9, 5), *GOES_EAST], "@...G.→"),
    ],
)
def test_a_spinning_gun_rests_aims_or_fires_at_random(draws, after):
    game = scene("@...G..", G=piece(p1=4, p2=3))
    game.roll(*draws)
    assert picture(game) == after


def test_a_spinning_gun_turns_every_second_tick():
    game = scene("G")
    assert "".join(game.row(0, 0, 1) for _ in range(8) if game.wait() is not None) == "↑→→↓↓←←↑"


@pytest.mark.parametrize(
    ("before", "sensitivity", "after"),
    [
        ("@..B", 8, "@.B."),
        ("@..\n..B", 8, "@..\n..B"),
        ("@..\n..B", 7, "@..\n.B."),
        ("@.\n..\n.B", 7, "@.\n.B\n.."),
        ("@\n.\nB", 8, "@\nB\n."),
        ("@..B", 9, "@..B"),
        ("@.%B", 8, "@..."),
        ("@.OB", 8, "@.OB"),
    ],
)
def test_a_bear_wakes_within_its_range_and_eats_breakable_walls(before, sensitivity, after):
    game = scene(before, B=piece(p1=sensitivity), energizer_ticks=9)
    game.roll()
    assert picture(game) == after


@pytest.mark.parametrize(
    ("step", "draws", "after", "new_step"),
    [
        (IDLE, [(17, 11)], "@..R.", IDLE),
        (IDLE, [(17, 12), (9, 4), ACROSS], "@..R.", WEST),
        (IDLE, [(17, 12), (9, 5), *GOES_EAST], "@..R.", EAST),
        (EAST, [(9, 5), (17, 11)], "@...R", EAST),
        (EAST, [(9, 5), (17, 12)], "@...R", IDLE),
        (EAST, [(9, 4), ACROSS, (17, 0)], "@.R..", WEST),
        ((0, 1), [(9, 5)], "@..R.", IDLE),
    ],
)
def test_a_ruffian_rests_and_dashes(step, draws, after, new_step):
    game = scene("@..R.", R=piece(p1=4, p2=4, step=step))
    game.roll(*draws)
    assert (picture(game), (game.stat(1).step_x, game.stat(1).step_y)) == (after, new_step)


def test_a_ruffian_attacks_what_it_dashes_into():
    game = scene("@R", R=piece(step=WEST))
    game.roll((9, 8))
    assert (picture(game), game.world.health) == ("@.", 90)


@pytest.mark.parametrize(
    ("before", "after", "health"), [("@~S", "@S~", 100), ("@.S", "@.S", 100), ("@S~", "@~~", 90)]
)
def test_a_shark_keeps_to_the_water(before, after, health):
    game = scene(before, S=piece(p1=9))
    game.wait()
    assert (picture(game), game.world.health) == (after, health)


def test_a_slime_waits_then_spreads_to_every_side():
    game = scene("...\n.J.\n...", J=piece(p2=2))
    game.wait(2)
    assert picture(game) == "...\n.J.\n..."
    game.wait()
    assert picture(game) == art("""
        .J.
        J%J
        .J.
    """)
    spawn = [(stat.x, stat.y, stat.cycle, stat.p2) for stat in map(game.stat, range(1, 5))]
    assert spawn == [(2, 1, 1, 2), (2, 3, 3, 2), (1, 2, 3, 2), (3, 2, 3, 2)]


def test_a_slime_with_nowhere_to_go_hardens():
    game = scene("J:")
    game.wait(2)
    assert (picture(game), len(game.board.stats)) == ("%%", 1)


def test_a_touched_slime_hardens_in_its_colour_and_does_no_harm():
    game = scene("@J", J=piece(colour=0x0A))
    assert sounds(game.press("right")) == ["3 64:1 16:1 80:1 48:1", "2 32:1 35:1"]
    assert (game.board.tile_at(2, 1), game.world.health) == ((23, 0x0A), 100)
