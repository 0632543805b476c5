"""Objects and scrolls as elements. Their language is tested in ../oop."""

from tests.scenes import EAST, picture, piece, scene, sounds


def test_a_touched_object_runs_from_its_touch_label_unless_locked():
    game = scene("@a", a="#end\n:touch\n#give gems 1\n#lock")
    game.press(".", "right", "right")
    assert (picture(game), game.world.gems) == ("@a", 1)


def test_a_halted_object_walks_on_without_pushing_and_hears_the_thud():
    game = scene("a..O.", a="#walk e\n#end\n:thud\n#set thud")
    game.wait(3)
    assert (picture(game), game.flags) == ("..aO.", [])
    game.wait()
    assert game.flags == ["THUD"]


def test_an_adjacent_object_cannot_be_shot():
    game = scene("@a", a="#end\n:shot\n#set shot", ammo=1)
    game.press(".", "shift+right", ".")
    assert (game.flags, game.world.ammo) == ([], 1)


def test_dead_object_walks_its_successor():
    game = scene("a#b.", a="#die", b=piece("L", cycle=0, step=EAST))
    game.wait()
    assert picture(game) == ".#.L"


def test_statless_object_tells_stat_one():
    game = scene("@x#a", x=piece("☻", statless=True), a="#lock\n#end\n:touch\n#set touched")
    game.press(".", "right")
    assert game.flags == ["TOUCHED"]


def test_a_scroll_shimmers_and_does_not_run():
    game = scene("x", x=piece("Φ", 0x0E, program="#set ran"))
    assert [game.cell(1, 1)[1] for _ in range(3) if game.wait() is not None] == [15, 9, 10]
    assert game.flags == []


def test_a_scroll_of_one_line_is_a_message_and_the_player_steps_in():
    game = scene("@x", x=piece("Φ", program="Hello", position=-1))
    assert sounds(game.press("right")) == ["2 48:1 32:1 50:1 34:1 52:1 36:1 53:1 37:1 55:1 39:1"]
    assert (picture(game), game.message) == (".@", "Hello")


def test_windows_replace_the_input():
    for closing_key, after in (("enter", "@.\n.."), ("escape", "@.\n.."), ("shift+down", "..\n@.")):
        game = scene("@x\n..", x=piece("Φ", program="One\nTwo"))
        game.press("right")
        assert (game.window.title, game.window.lines) == ("Scroll", ["One", "Two"])
        game.press(closing_key)
        assert (picture(game), game.at) == (after, "tick")
