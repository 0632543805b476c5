import pytest

from zztpp.editor.model.board_edits import spots_of
from zztpp.editor.model.games import USUAL_GAME
from zztpp.zzt.state.kinds import Kind


def test_a_new_world_has_zzts_values(author):
    world = author.saved()
    assert (world.name, world.health, world.boards.titles()) == ("NEW", 100, ["Title screen", "Untitled"])
    board = world.boards[1]
    assert (board[1, 1], board[2, 2], board[30, 12]) == ((Kind.NORMAL, 0x0E), (0, 0), (Kind.PLAYER, 0x1F))


@pytest.mark.parametrize(
    ("keys", "rows"),
    [
        ("space right p space right p space right p space right p p space right space", ["█▓▒░╞╡"]),
        ("P P P P P P P P P P P P P P space", ["▒     "]),
        ("tab right right down tab right", ["███   ", "  █   "]),
        ("shift+tab right right shift+tab right", ["█▓▒▓  "]),
        ("tab alt+right", ["██████"]),
        ("space right space 0 space", ["█     "]),
        ("space right space delete", ["█     "]),
        ("ctrl+l right right down down enter", ["█     ", " █    ", "  █   "]),
        ("ctrl+l right right escape", ["      "]),
        ("ctrl+b right right down down enter", ["███   ", "█ █   ", "███   "]),
        ("ctrl+b right right down down f p enter", ["▓▓▓   "] * 3),
        ("shift+right shift+down right right shift+right f", ["██    ", "██ ██ "]),
        ("shift+right shift+right f escape left p f", ["▓▓▓   "]),
        ("space right right space X p f", ["▓ ▓   "]),
        ("space right right space x p f", ["█ ▓   "]),
        ("space right space shift+left delete", ["      "]),
        ("f4 H i æ backspace ! enter", ["Hi!   "]),
        ("f4 ctrl+a enter ctrl+a escape f4", ["▀     "]),
        ("space shift+right 0 ctrl+x down ctrl+v enter", ["      ", " █    "]),
        ("tab right right escape shift+left shift+left ctrl+c down right shift+right left left ctrl+v enter",
         ["███   ", " ██   "]),
        ("space ctrl+z", ["      "]),
        ("space ctrl+z ctrl+y", ["█     "]),
        ("space z y", ["      "]),
        ("f1 g right p p space 1 right space", ["♦ ♦   "]),
        ("space right p space left left a right right a down 1 space right 2 space", ["█▓    ", " ▓█   "]),
        ("f1 g / right f1 a insert right 1 space right 2 space", ["♦ää   "]),
    ],
)  # fmt: skip
def test_keys_draw(author, keys, rows):
    assert author.keys(keys).keys("escape").picture(5, 5, 6, len(rows)) == rows


def test_a_flood_stops_at_walls_and_spares_the_player(author):
    author.keys("p p f")
    assert len(spots_of(author.board, Kind.BREAKABLE)) == 58 * 23 - 1
    assert author.board[30, 12].element == Kind.PLAYER


def test_a_gradient_runs_through_the_shades_and_is_shown_before_it_is_applied(author):
    author.keys("C " + "shift+right " * 5 + "g").at(5, 5).keys("tab")
    before = author.board.copy()
    shown = author.picture(5, 5, 5, 1)
    assert author.board == before
    author.keys("enter escape").at(20, 20)
    assert author.picture(5, 5, 6, 1) == ["█▓▒░██"]
    assert shown[0][1:] == "▓▒░█"
    assert (author.board[5, 5].colour, author.board[10, 5].colour) == (0x1E, 0x01)


@pytest.mark.parametrize("keys", ["b", "r", "u", "+ + +"])
def test_each_sort_of_gradient_differs_from_the_linear(author, keys):
    linear = author.at(20, 10).keys("g alt+right down down enter").board.copy()
    assert author.keys("ctrl+z").at(20, 10).keys(f"g alt+right down down {keys} enter").board != linear


def test_a_gradient_after_placing_an_object_is_of_walls(author):
    author.keys("f2 o right g alt+right enter")
    assert len(author.board.stats) == 2
    assert spots_of(author.board, Kind.BREAKABLE)


def test_a_random_fill_mixes_the_backbuffer(author):
    author.keys("f1 g right f1 a < < < < < < < < right F")
    assert set(author.board.elements) == {Kind.NORMAL, Kind.PLAYER, Kind.GEM, Kind.AMMO}
    assert 400 < len(spots_of(author.board, Kind.GEM)) < 900


@pytest.mark.parametrize(
    ("keys", "colour"),
    [
        ("c", 0x0F),
        ("c c", 0),
        ("C C", 0x2E),
        ("v", 0x8E),
        ("r", 0xE0),
        ("r r", 0x0E),
        ("k down end enter", 0x9F),
    ],
)
def test_colour_keys(author, keys, colour):
    assert author.keys(f"{keys} space").board[5, 5].colour == colour


@pytest.mark.parametrize(
    ("keys", "tile", "values"),
    [
        ("f1 a", (Kind.AMMO, 0x03), None),
        ("d f1 a", (Kind.AMMO, 0x0E), None),
        ("f1 d", (Kind.DOOR, 0x6F), None),
        ("f3 w", (Kind.WATER, 0xF9), None),
        ("f3 d", (Kind.PLAYER, 0x1F), None),
        ("f1 c", (Kind.PLAYER, 0x1F), (1, 0, 0, 0)),
        ("f1 s", (Kind.SCROLL, 0x0F), (1, 0, 0, 0)),
        ("f1 p", (Kind.PASSAGE, 0x6F), (0, 0, 0, 0)),
        ("f1 u", (Kind.DUPLICATOR, 0x0F), (2, 0, 4, -1)),
        ("f2 b", (Kind.BEAR, 0x06), (3, 8, 0, 0)),
        ("f2 o", (Kind.OBJECT, 0x0E), (3, 1, 0, 0)),
        ("f2 g", (Kind.SPINNING_GUN, 0x0E), (2, 4, 4, 0)),
        ("f2 a", (Kind.STAR, 0x0F), (1, 1, 100, 0)),
        ("f3 l", (Kind.BLINK_WALL, 0x0E), (1, 4, 4, -1)),
        ("f3 w f2 y", (Kind.SHARK, 0x77), (3, 4, 0, 0)),
    ],
)
def test_new_things_have_zzts_values(author, keys, tile, values):
    board = author.keys(keys).board
    assert board[5, 5] == tile
    assert [(s.cycle, s.p1, s.p2, s.step_y) for s in board.stats[1:]] == ([values] if values else [])


def test_every_item_of_every_menu_can_be_placed_by_a_click(author):
    for key, _, items in USUAL_GAME.menus:
        for row, item in enumerate(items, start=2):
            author.keys(f"right {key}").click((64, row))
            assert author.board[author.editor.cursor].element == item.element
    assert author.board.stats[0].x == 6


def test_erasing_a_stat_leaves_what_was_beneath(author):
    assert author.keys("f3 w f2 y delete").board[5, 5] == (Kind.WATER, 0xF9)


def test_the_next_lion_is_like_the_last(author):
    assert author.keys("f2 l enter 9 enter escape right f2 l").stat(6, 5).p1 == 8


def test_recolouring_text_keeps_its_character(author):
    author.keys("f4 A escape left C C u")
    assert author.board[5, 5] == (Kind.BLUE_TEXT + 1, ord("A"))
    assert author.keys("enter d C right space").board[6, 5] == (Kind.BLUE_TEXT + 2, ord("A"))


def test_the_151st_stat_is_allowed_with_a_warning_and_the_152nd_is_not(author):
    author.keys("f2 l").at(2, 2).keys("shift+down shift+down " + "shift+right " * 48 + "f escape")
    assert "Stats 148/150" in author.text
    assert "151 stats" in author.at(9, 9).keys("space right space right space").text
    assert "no room" in author.keys("right space").text
    assert len(author.board.stats) == 152


def test_revealing_shows_a_hidden_object(author):
    author.keys("f2 o enter down left escape right")
    assert author.picture(5, 5, 1, 1) == [" "]
    assert author.keys("ctrl+o").picture(5, 5, 1, 1) == ["☻"]


def test_the_mouse_draws_picks_and_selects(author):
    author.drag((4, 4), (8, 4))
    assert author.picture(5, 5, 6, 1) == ["█████ "]
    assert author.keys("ctrl+z").picture(5, 5, 6, 1) == ["      "]
    author.click((0, 0), button="right")
    author.drag((4, 4), (5, 5), modifiers="shift+")
    author.click("Fill")
    assert author.keys("escape").picture(5, 5, 3, 2) == ["▓▓ "] * 2
    author.click("Box")
    author.drag((10, 4), (12, 6))
    assert author.picture(11, 5, 3, 3) == ["▓▓▓", "▓ ▓", "▓▓▓"]
    for cell in ((65, 20), (64, 21), (63, 22), (20, 20)):
        author.click(cell)
    assert author.board[21, 21] == (Kind.SOLID, 0x12)


def test_a_copy_keeps_programs_bindings_and_centipede_links_in_another_world(author):
    author.write_object(5, 5, "@a\n#end\n").at(6, 5).keys("f2 o enter").set("Bound to", "  1").keys("escape")
    author.at(7, 5).keys("f2 h enter").set("Follower", 4).keys("escape")
    author.at(8, 5).keys("f2 s enter").set("Leader", 3).keys("escape")
    author.keys("shift+left shift+left shift+left ctrl+c n z d")
    author.at(2, 2).keys("f2 l").at(10, 10).keys("ctrl+v enter")
    assert [(s.x, s.bound_to, s.leader, s.follower) for s in author.board.stats[2:]] == [
        (10, 0, -1, -1), (11, 2, -1, -1), (12, 0, -1, 5), (13, 0, 4, -1),
    ]  # fmt: skip
    assert author.at(10, 10).keys("delete").program(11, 10) == b"@a\r#end\r"
    assert author.stat(12, 10).follower == 4
