"""The flashing message, the sidebar's numbers and the text window."""

import pytest

from tests.scenes import Scene, art, piece, scene


def test_a_message_flashes_centred_on_the_bottom_row_for_22_ticks():
    game = scene("a", a="Hello")
    for left in range(22, 1, -1):
        game.wait()
        assert (game.row(24, 26, 35), game.cell(29, 25)[1]) == ("█ Hello █", 9 + left % 7)
    game.wait()
    assert (game.row(24, 26, 35), game.message, len(game.board.stats)) == ("█" * 9, "", 2)


def test_a_new_message_replaces_the_old_one_and_its_timer():
    game = scene("a", a="A long message\n/i\nShort")
    game.wait(2)
    assert (game.row(24, 0, 59).strip("█"), len(game.board.stats)) == (" Short ", 3)


def test_a_hint_is_shown_once_even_across_games():
    game = scene("@♦~♦")
    game.press("right")
    game.start(game.fresh_world)
    game.press("right")
    assert (game.world.gems, game.message) == (1, "")


def test_a_restored_message_lies_dormant():
    played = scene("@.a", a="Hello")
    played.wait()
    game = Scene()
    game.restore(played.save())
    game.press("right")
    game.wait(30)
    assert (game.message, game.stat(2).p2) == ("Hello", 21)
    assert "Hello" not in game.row(24)


def test_stale_digits():
    game = scene("a", a="#take score 12340", score=12345)
    game.wait()
    assert game.row(11, 66, 78) == "Score:5 345 "


def test_the_sidebar_in_play():
    game = scene("@", ammo=12, gems=3, torches=4, score=560, keys=[1, 0, 1, 0, 0, 0, 0])
    assert [game.row(row, 62).rstrip() for row in range(7, 13)] == [
        "☻  Health:100",
        "ä    Ammo:12",
        "¥ Torches:4",
        "♦    Gems:3",
        "    Score:560",
        "♀    Keys:♀ ♀",
    ]


def test_a_window_shows_each_kind_of_line_and_puts_the_board_back():
    game = scene("a", a="@Sign\nPlain\n$Centred\n!go;A link")
    before = game.screen.text()
    game.wait()
    assert "\n".join(game.row(row, 4, 55) for row in (3, 4, 5, *range(11, 18), 21)) == art("""
        █╞╤═════════════════════════════════════════════╤╡█
        █ │                     Sign                    │ █
        █ ╞═════════════════════════════════════════════╡ █
        █ │                                             │ █
        █ │    •    •    •    •    •    •    •    •    •│ █
        █ │» Plain                                     «│ █
        █ │                   Centred                   │ █
        █ │    ►  A link                                │ █
        █ │    •    •    •    •    •    •    •    •    •│ █
        █ │                                             │ █
        █╞╧═════════════════════════════════════════════╧╡█
    """)
    game.press("down", "down")
    assert game.row(4, 7, 52).strip() == "«Press ENTER to select this»"
    game.press("up")
    assert game.row(4, 7, 52).strip() == "Sign"
    game.press("escape")
    assert game.screen.text() == before


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        ("up", 1),
        ("down 2", 3),
        ("pagedown", 15),
        ("pagedown pagedown", 20),
        ("pagedown pagedown pageup 8", 5),
    ],
)
def test_a_window_scrolls_and_stops_at_its_ends(keys, line):
    game = scene("a", a="\n".join(f"Line {number}" for number in range(1, 21)))
    game.press(".", *keys.split())
    assert game.row(13, 9, 20).strip() == f"Line {line}"


def test_long_lines_stain_the_board():
    game = scene("a", a="-" * 46 + "STAY\nTwo")
    game.press(".", "escape")
    assert game.row(13, 53, 60) == "██STAY█"


def test_a_link_to_a_file_opens_it_in_the_window_and_its_links_go_to_the_program():
    game = scene("a", a=piece(program="@Book\n!-notes;Read\n!-missing;Lost\n#end\n:x\n#set x"))
    game.read_document = lambda name: b"!x;Back\r\nTwo\x1aJunk" if name.upper() == "NOTES.HLP" else b""
    game.press(".", "enter")
    assert (game.window.title, game.window.lines) == ("Book", ["!x;Back", "Two"])
    game.press("enter")
    assert (game.flags, game.at) == (["X"], "tick")


def test_a_link_to_a_missing_file_closes_the_window():
    game = scene("a", a="!-missing;Lost\nTwo")
    game.press(".", "enter")
    assert (game.at, game.message) == ("tick", "")


def test_in_the_help_a_link_jumps_to_its_label():
    game = scene("@")
    game.read_document = {"GAME.HLP": b"!keys;Keys\r!none;None\r:KEYS2;The keys\r"}.get
    game.press("h", "enter")
    assert (game.window.title, game.window.line, game.row(13, 9, 17)) == ("Playing ZZT", 3, "The keys")
    game.press("up")
    assert game.row(4, 7, 52).strip() == "«Press ENTER for more info»"
    game.press("enter")
    assert game.at == "tick"
