import pytest

from tests.scenes import art, picture, piece, scene, sounds


@pytest.mark.parametrize(
    ("before", "after", "sound", "message", "ticks"),
    [
        ("@~", "@~", ["3 64:1 80:1"], "Your way is blocked by water.", 11),
        ("@♣", ".@", ["3 57:1"], "A path is cleared through the forest.", 22),
        ("@I", "@=", ["3 18:1 16:1"], "You are blocked by an invisible wall.", 11),
        ("@:", ".@", [], "A fake wall - secret passage!", 16),
    ],
)
def test_walking_into_terrain(before, after, sound, message, ticks):
    game = scene(before)
    assert sounds(game.press("right")) == sound
    assert picture(game) == after
    game.wait(ticks - 2)
    assert game.message == message
    game.wait()
    assert game.message == ""


def test_a_fake_wall_comes_back_and_a_forest_does_not():
    game = scene("@:♣.")
    game.press("right", "right", "right")
    assert picture(game) == ".:.@"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("@OOO.", ".@OOO"),
        ("@OO#.", "@OO#."),
        ("@↔↔.", ".@↔↔"),
        ("@↕.", "@↕."),
        ("@O↕.", "@O↕."),
        ("@OäK.", ".@OäK"),
        ("@O♦#", ".@O#"),
        ("@O♦♦#", ".@O♦#"),
        ("@Oä#", "@Oä#"),
    ],
)
def test_pushing_east(before, after):
    game = scene(before)
    assert sounds(game.press("right")) == ["2 21:1"]
    assert (picture(game), game.world.score) == (after, 0)


@pytest.mark.parametrize(("before", "after"), [("@↕O.", ".@↕O"), ("@↔.", "@↔.")])
def test_pushing_south(before, after):
    game = scene("\n".join(before))
    game.press("down")
    assert picture(game) == "\n".join(after)


def test_the_player_is_pushed_but_never_crushed():
    game = scene("►O@.")
    game.wait(3)
    assert (picture(game), game.world.health) == (".►O@", 100)


def test_pushing_erases_fakes():
    game = scene("@O:...")
    game.press(*["right"] * 3)
    assert picture(game) == "...@O."


def test_a_pushed_stat_leaves_a_fake_wall_as_it_was():
    game = scene("►X:...")
    game.wait(3)
    assert picture(game) == "..:►X."


def test_lines_join_each_other():
    game = scene(
        """
        +++.+.+
        +++.+..
        +++.+..
        .......
        +++....
        """,
        at=(2, 2),
    )
    assert [game.row(row, 1, 8).rstrip() for row in range(1, 6)] == [
        "╔╦╗ ╥ ∙",
        "╠╬╣ ║",
        "╚╩╝ ╨",
        "",
        "╞═╡",
    ]


def test_a_line_joins_the_edge_of_the_board():
    assert scene("+").row(0, 0, 1) == "╝"


def test_a_line_does_not_adapt_to_a_new_neighbour():
    game = scene("+.a", at=(2, 2), a="#put w line")
    game.wait()
    assert (picture(game), game.row(1, 1, 3)) == (art("++a"), "∙╡")


def test_text_shows_its_colour_byte_as_the_glyph():
    game = scene("1234567")
    assert [game.cell(x, 1) for x in range(1, 8)] == [
        (ord("x"), colour) for colour in (0x1F, 0x2F, 0x3F, 0x4F, 0x5F, 0x6F, 0x0F)
    ]


@pytest.mark.parametrize(("floor", "colour"), [(piece(":", 0xAE), 0x2C), (piece(".", 0x70), 0x0C)])
def test_a_mover_takes_the_background_of_a_floor_but_not_of_an_empty(floor, colour):
    game = scene("af", a=piece(colour=0x1C, step=(1, 0)), f=floor)
    game.wait()
    assert game.cell(2, 1)[1] == colour
