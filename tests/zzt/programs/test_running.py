"""How a program is read, how long it runs, and what becomes of its text."""

import pytest

from tests.scenes import picture, piece, scene


def after(program, ticks=1, drawing="a", **details):
    game = scene(drawing, a=program, **details)
    game.wait(ticks)
    return game


def test_a_turn_has_33_commands_and_other_lines_are_free():
    game = after("@name\n:loop\n'comment\n\n#give gems 1\n#loop")
    assert game.world.gems == 17
    game.wait()
    assert game.world.gems == 33


def test_a_chain_is_never_interrupted():
    assert after("#clear x\n" * 32 + "#if not x if not x set done\n#set later").flags == ["DONE"]


@pytest.mark.parametrize(
    ("digits", "value"), [("007", 7), ("12x", 12), ("65539", 3), ("40000", 0), ("4294967299", 0), ("", 0)]
)
def test_a_number_is_its_low_16_bits(digits, value):
    assert after(f"#give gems {digits}").world.gems == value


@pytest.mark.parametrize(
    ("line", "flags"),
    [
        ("#SeT  a_1:b and more", ["A_1:B"]),
        ("#set abcdefghijklmnopqrstuvwxyz", ["ABCDEFGHIJKLMNOPQRST"]),
        ("#set 1a", []),
        ("##set a", ["A"]),
        ("# then set a", ["A"]),
        ("#\n#set a", ["A"]),
    ],
)
def test_words(line, flags):
    game = after(line)
    assert (game.flags, game.message) == (flags, "")


@pytest.mark.parametrize(
    ("program", "message"),
    [
        ("Hello", "Hello"),
        ("'comment\n\nHello", "Hello"),
        (b" #end\r", " #end"),
        ("#5", "5"),
        ("$Centred", "$Centred"),
        ('#if not a "Hello', '"Hello'),
        ("x" * 60, "x" * 50),
    ],
)
def test_one_line_of_text_is_a_message(program, message):
    game = after(program)
    assert (game.message, game.at) == (message, "tick")


def test_a_zero_byte_ends_a_program():
    assert after(b"#set a\r\0#set b\r", ticks=2).flags == ["A"]


def test_last_byte_read_twice():
    assert after(b"/e", ticks=2, drawing="a.").message == "e"
    assert after(b"#take ammo 5").message == "5"


def test_last_line_needs_a_cr():
    assert after(b"#go e\r", drawing="a#").stat(1).position == 0
    assert after(b"#go e", drawing="a#").stat(1).position == -1


@pytest.mark.parametrize(
    ("first", "title"), [("@The Guard", "The Guard"), ("@", "Interaction"), ("'", "Interaction")]
)
def test_more_lines_open_a_window_after_the_commands_between_them(first, title):
    game = after(f"{first}\nOne\n#set a\n\nTwo")
    assert (game.window.title, game.window.lines, game.flags) == (title, ["One", "", "Two"], ["A"])


def test_a_window_holds_the_tick_and_the_rest_of_it_follows():
    game = after("#walk e\nOne\nTwo", ticks=5, drawing="a.b", b="#set b")
    assert (picture(game), game.flags, game.tick) == ("a.b", [], 1)
    game.press("escape")
    assert (picture(game), game.flags, game.tick) == (".ab", ["B"], 2)


def test_jump_adds_a_blank_line():
    assert after("Hello\n#on\n:on").window.lines == ["Hello", ""]


MENU = "Choose\n!yes;Yes\n!nowhere;No\n!ALL:yes;All\n!all:yes;all\n#end\n:yes\n#set a"


@pytest.mark.parametrize(
    ("keys", "flags"),
    [
        ("enter", []),
        ("down enter", ["A"]),
        ("down shift+right", ["A"]),
        ("down escape", []),
        ("shift+down", []),
        ("down down enter", []),
        ("down down down enter", ["A", "B"]),
        ("pagedown enter", []),
    ],
)
def test_a_chosen_link_is_sent_as_it_is_written_and_runs_at_once(keys, flags):
    game = after(MENU, drawing="ab", b=piece(program="#end\n:yes\n#set b"))
    game.press(*keys.split())
    assert (game.flags, game.message, game.tick) == (flags, "", 2)


def test_link_forgets_die():
    for key, result in (("enter", "a"), ("escape", ".")):
        game = after("!stay;Stay\nor go\n#die\n:stay\n#end")
        game.press(key)
        assert picture(game) == result


def test_rules_follow_the_slot():
    others = {"L": piece(cycle=0), "b": piece(program="#set b\n#set c", cycle=0)}
    game = after("#change lion empty\n#set a", drawing="Lab", **others)
    assert game.flags == ["C"]
    game.wait()
    assert game.flags == ["C", "A"]


def test_a_run_past_the_end_of_the_list_goes_on_in_a_stale_copy():
    game = after("#change lion empty\n#give gems 1", ticks=2, drawing="La", L=piece(cycle=0))
    assert game.world.gems == 2
