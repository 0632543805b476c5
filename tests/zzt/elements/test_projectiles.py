import pytest

from tests.scenes import EAST, picture, piece, scene, sounds

ENEMY_BULLET = piece("→", p1=1)


def test_a_bullet_flies_over_water_and_fakes_and_dies_silently_at_a_wall():
    game = scene("→~:.#")
    game.wait(3)
    assert picture(game) == ".~:→#"
    assert sounds(game.wait()) == []
    assert picture(game) == ".~:.#"


@pytest.mark.parametrize(("target", "points"), list(zip("BRLTHs♦%", (1, 2, 1, 2, 1, 3, 0, 0), strict=True)))
def test_the_players_bullet_destroys_and_scores(target, points):
    game = scene("→x", x=piece(target, cycle=0))
    assert sounds(game.wait())[::2] == ["3 32:1", "2 16:1"]
    assert (picture(game), game.world.score) == ("..", points)


@pytest.mark.parametrize(("target", "after"), [("L", ".L"), ("♦", ".♦"), ("%", "..")])
def test_an_enemys_bullet_breaks_only_walls(target, after):
    game = scene("bx", b=ENEMY_BULLET, x=piece(target, cycle=0))
    game.wait()
    assert picture(game) == after


@pytest.mark.parametrize("owner", [0, 1])
def test_anyones_bullet_hurts_the_player(owner):
    game = scene("b@", b=piece("→", p1=owner))
    game.wait()
    assert (picture(game), game.world.health) == (".@", 90)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("... .→/ ...", "... ←./ ..."),
        ("... .→# ./.", ".↑. ..# ./."),
        ("./. .→# ...", "./. ..# .↓."),
        ("... .↓/ .#.", "... ←./ .#."),
        (".#. /↑. ...", ".#. /.→ ..."),
    ],
)
def test_a_blocked_bullet_flies_away_from_a_ricochet(before, after):
    game = scene(before.replace(" ", "\n"))
    assert sounds(game.wait()) == ["1 249:1"]
    assert picture(game).split() == after.split()


def test_a_bullet_passes_a_ricochet_if_its_way_is_free():
    game = scene("→.\n/.")
    game.wait()
    assert picture(game) == ".→\n/."


def test_a_bullet_bounces_only_once_a_tick():
    game = scene("/→/")
    game.wait()
    assert picture(game) == "/./"


def test_a_bullet_with_no_step_destroys_itself_and_its_floor():
    game = scene("b", b=piece("°", under=(27, 0x2E)))
    game.wait()
    assert picture(game) == "."


def test_a_bullet_tells_the_object_that_stops_it():
    game = scene("ab.b", a="#end\n:shot\n#set hit", b=piece("←", p1=1))
    game.wait(2)
    assert game.flags == ["HIT"]


def test_the_stat_after_a_spent_bullet_keeps_its_turn():
    game = scene("→#→.")
    game.wait()
    assert picture(game) == ".#.→"


def test_a_star_chases_on_every_second_tick_and_hurts():
    game = scene("@.~*")
    seen = [picture(game) for _ in range(5) if game.wait() is not None]
    assert seen == ["@.*.", "@.*.", "@*~.", "@*~.", "@.~."]
    assert game.world.health == 90


@pytest.mark.parametrize(("before", "after"), [("@.O*", "@O*."), ("@.%*", "@..."), ("@.#*", "@.#*")])
def test_a_star_pushes_and_breaks_walls(before, after):
    game = scene(before)
    game.wait()
    assert picture(game) == after


def test_a_thrown_star_lives_100_ticks():
    game = scene("a.", a="#throwstar e")
    game.wait(99)
    assert picture(game) == "a*"
    game.wait()
    assert picture(game) == "a."


def test_successor_misses_its_turn():
    game = scene("x#ab.", x=piece("*", p2=1), a="#set a", b=piece(step=EAST))
    game.wait()
    assert (picture(game), game.flags) == (".#a.b", [])
    game.wait()
    assert game.flags == ["A"]


def test_drawing_changes_a_star():
    game = scene("@.x", at=(5, 5), x=piece("*", cycle=0))
    assert game.board.colour_at(7, 5) == 9
    for colour in (10, 11, 12, 13, 14, 15, 9):
        game.press("?")
        game.type("-dark")
        assert game.board.colour_at(7, 5) == game.cell(7, 5)[1] == colour


def test_a_star_in_the_dark_keeps_its_colour():
    game = scene("x", x=piece("*", 0x0C), dark=1)
    game.wait(4)
    assert game.board.colour_at(1, 1) == 0x0C
