import pytest

from tests.scenes import piece, scene


def holds(condition, drawing="a", **details):
    game = scene(drawing, a=f"#if {condition} give gems 1", **details)
    game.wait()
    assert game.message == ""
    return game.world.gems == 1


@pytest.mark.parametrize(
    ("condition", "true_in", "false_in"),
    [
        ("alligned", ["a#.@", "@\n#\na"], ["a.\n.@"]),
        ("contact", ["a@", "@a", "@\na", "a\n@"], ["a.@", "a.\n.@"]),
        ("blocked e", ["a#", "aO.", "a@", "a~"], ["a.", "a:"]),
        ("blocked w", ["a."], [".a"]),
        ("blocked i", [".a."], []),
        ("any gem", ["a.♦"], ["a.ä"]),
        ("any blue key", ["aK"], ["aD"]),
        ("any red key", [], ["aK"]),
        ("any blue door", ["aD"], ["aK"]),
        ("any red door", [], ["aD"]),
    ],
)
def test_conditions_on_the_board(condition, true_in, false_in):
    for drawing in true_in + false_in:
        assert holds(condition, drawing) == (drawing in true_in)
        assert holds(f"not {condition}", drawing) == (drawing in false_in)


def test_dark_shades_and_blinking_doors_have_no_colour_name():
    assert not holds("any blue key", "aK", K=piece(colour=0x01))
    assert not holds("any blue door", "aD", D=piece(colour=0x9F))


def test_energized():
    assert holds("energized", energizer_ticks=9)
    assert not holds("energized")


def test_any_other_word_is_a_flag_which_must_be_stored_in_capitals():
    flags = ["", "ALIGNED", "lower", *[""] * 7]
    assert holds("Aligned", flags=flags)
    assert holds("not not aligned", flags=flags)
    assert not holds("lower", flags=flags)
    assert not holds("other", flags=flags)


def test_empty_flag():
    for flags, gems in ((["", *"BCDEFGHIJ"], 1), ([*"ABCDEFGHIJ"], 0)):
        game = scene("a", a="#if #give gems 1", flags=flags)
        game.wait()
        assert game.world.gems == gems


@pytest.mark.parametrize(
    "rest", ["set yes", "then set yes", "#set yes", "then #set yes", "if not b set yes", "go_on"]
)
def test_what_follows_a_true_condition_is_a_command_or_a_label(rest):
    game = scene("a", a=f"#if not a {rest}\n#end\n:go_on\n#set yes")
    game.wait()
    assert game.flags == ["YES"]


@pytest.mark.parametrize(("move", "asks_again"), [("go e", True), ("#go e", False), ("/e", False)])
def test_a_chained_move_is_retried_from_the_start_of_the_line_unless_it_began_a_step(move, asks_again):
    game = scene("a#", a=f"#if blocked rndns {move}")
    game.roll((2, 0))
    game.roll(*[(2, 0)] * asks_again)
