"""How Super ZZT's programs differ."""

import pytest

from tests.zzt.super.scenes import SuperScene, room, scene, world


def test_a_counted_move_goes_on_by_itself_and_pushes():
    game = scene("@aO...", a="/e 3\n#set done")
    game.wait(3)
    assert (game.strip(6), game.flags) == ("@...aO", [])
    game.wait()
    assert game.flags == ["DONE"]


def test_question_mark_counts_backwards():
    game = scene("@a#", a="?e\n#set done")
    game.wait(5)
    assert (game.stat(1).p2, game.flags) == (255, [])


def test_messages_wipe_p2():
    game = scene("@a......", a="/e 2\n#end\n:hint\n#end")
    game.press(".", "h", ".", ".")
    assert game.strip(8) == "@....a.."


def test_the_lock_is_p3():
    game = scene("@a", a="#lock\n#end\n:touch\n#set touched")
    game.press(".", "right", ".")
    assert (game.stat(1).p2, game.stat(1).p3, game.flags) == (0, 1, [])


@pytest.mark.parametrize(
    ("text", "message", "at"),
    [("A", ("", "A"), "tick"), ("A\nB", ("A", "B"), "tick"), ("A\nB\nC", ("", ""), "window")],
)
def test_only_three_lines_open_a_window(text, message, at):
    game = scene("@a", a=text)
    game.wait()
    assert (game.message, game.at) == (message, at)


def test_programs_know_stones_and_fixed_colours_but_no_torches():
    game = scene("@a#L", a="#give z 3\n#give torches 3\n#change red lion web\n#end")
    game.wait()
    assert (game.world.stones, game.world.torches, game.strip(4)) == (2, 0, "@a#┼")


def test_an_object_that_becomes_an_object_keeps_its_program():
    game = scene("@a", a="#become red object\n#set alive")
    game.wait(2)
    assert (game.board.tile_at(41, 30), game.flags) == ((36, 0x0C), ["ALIVE"])


def test_a_chain_of_bindings_gets_one_step_further_each_time_that_the_board_is_opened():
    board = room("@abcd", a={"bound_to": 2}, b={"bound_to": 3}, c={"bound_to": 4}, d="#end")
    game = SuperScene()
    game.restore(world(board))
    assert [bool(stat.program.text) for stat in game.board.stats] == [False, True, False, True, True]
