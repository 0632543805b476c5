"""From the debugger to the editor, and play-tests that start from chosen flags."""

from itertools import product

from tests.editor.author import Author
from tests.scenes import room, world
from tests.ui.zzt.playing import Playing
from zztpp.cli.editors import lend_editors
from zztpp.formats import build_world
from zztpp.zzt.state.kinds import Kind

GUARD = "@guard\n#zap touch\n#end\n:touch\n#give gems 1\n#end"


def world_file(folder):
    # The first object dies, so the guard's index in play is not its index in the file.
    (folder / "T.ZZT").write_bytes(build_world(world(room("@..b.a", order="a", a="#die", b=GUARD))))
    return folder / "T.ZZT"


def test_the_debugger_of_a_play_test_goes_to_the_line_in_the_editor(tmp_path):
    author = Author(world_file(tmp_path))
    author.press("f5", "f3", "t", "t", "t", "home", "pageup", "down", "down", "down", "down", "e")
    author.type("'")
    author.press("escape")
    assert (author.app.top, author.editor.cursor) == (author.view, (4, 1))
    assert b":touch\r'#give gems 1" in author.program(4, 1)


def test_a_game_in_play_waits_under_the_editor_and_can_start_again_with_what_was_saved(tmp_path):
    lend_editors()
    desk = Playing(world_file(tmp_path)).begin()
    desk.press("f3", "pageup", "down", "e", "'", "ctrl+s", "escape", "q", "y")
    assert "The world was saved" in desk.text
    desk.press("s")
    desk.begin().press("right", "right")
    assert desk.game.world.gems == 1


def test_shift_f5_starts_from_what_was_last_set_and_f5_from_the_world(tmp_path):
    author = Author(world_file(tmp_path))
    author.press("shift+f5", "enter")
    author.type("met\n")
    author.set("Gems", 9).press("escape", "escape", "shift+f5", "escape")
    assert (author.app.top.game.world.flags[0], author.app.top.game.world.gems) == ("MET", 9)
    author.press("escape", "f5")
    assert (author.app.top.game.world.flags[0], author.app.top.game.world.gems) == ("", 0)
    assert not author.editor.draft.unsaved


def test_a_play_test_starts_on_the_board_although_a_damaged_world_has_its_player_off_it(tmp_path):
    board = room("@..")
    board.stats[0].x, board.stats[0].y = 0, 0
    for x, y in product(range(1, 4), repeat=2):
        board[x, y] = Kind.SOLID, 14
    board[4, 1] = Kind.EMPTY, 0
    (tmp_path / "T.ZZT").write_bytes(build_world(world(board)))
    player = Author(tmp_path / "T.ZZT").at(1, 1).keys("f5").app.top.game.board.player
    assert (player.x, player.y) == (4, 1)
