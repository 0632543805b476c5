"""Super ZZT as it is played."""

import numpy as np
from PIL import Image

from tests.desk import Desk
from tests.scenes import program
from tests.ui.zzt.playing import Playing, world_bytes, zipped
from zztpp.cli import main
from zztpp.formats import SUPER_ZZT, Stat, build_world, parse_high_scores
from zztpp.formats.world import world_of
from zztpp.storage.sources import open_world
from zztpp.ui.backends.terminal import styled_text
from zztpp.ui.zzt.recorder import Recorder
from zztpp.ui.zzt.replays import Replay
from zztpp.zzt.replay.digests import digests

GUIDE = "#end\n:hint\nFirst line\nSecond line\n#end\n:touch\n#give score 5\n#endgame"


def super_bytes(name="ZOO", guide=GUIDE):
    """The player is at 48,40 with an object to the north, and another is far out of view."""
    boards = [SUPER_ZZT.board_record.blank() for _ in range(2)]
    for board in boards:
        board[48, 40], board.stats = (4, 0x1F), [Stat(48, 40, cycle=1)]
    for x, y, text in ((48, 39, guide), (90, 5, "@far\n#lock\n#end\n:hint\n#end")):
        boards[1][x, y] = 36, 0x0E
        boards[1].stats.append(Stat(x, y, cycle=1, p1=ord("G"), program=program(text)))
    world = world_of(boards, SUPER_ZZT)
    world.name, world.current_board = name, 1
    return build_world(world)


def at_menu(folder, **details):
    (folder / "ZOO.SZT").write_bytes(super_bytes(**details))
    return Playing(folder / "ZOO.SZT")


def in_play(folder, **details):
    desk = at_menu(folder, **details)
    desk.press("p", "enter", "down", "up")
    return desk


def wide(text):
    return "".join(2 * character for character in text)


def test_the_menu_leads_through_the_introduction_into_play_and_back(tmp_path):
    desk = at_menu(tmp_path)
    desk.click("Introduction")
    desk.wait(1)
    assert wide("to continue") in desk.text
    desk.press("enter")
    assert "Restore game" in desk.text
    desk.press("p", "enter", "down", "h")
    assert [desk.find(wide(line))[1] for line in ("First line", "Second line")] == [23, 24]
    desk.press("q", "y", "q", "y")
    assert not desk.app.running


def test_a_wide_character_is_its_glyph_stretched_and_a_dialog_over_it_is_narrow(tmp_path):
    desk = in_play(tmp_path)
    looks = desk.app.looks
    stretched = looks.colour_numbers(desk.game.screen).repeat(2, axis=1)
    assert np.array_equal(desk.app.screen().colour_numbers(looks)[: 24 * 14], stretched[: 24 * 14])
    desk.press("ctrl+q")
    column, row = desk.find("End this game?")
    parts = desk.app.screen().parts[row]
    assert (parts[column], parts[:4].tolist()) == (0, [1, 2, 1, 2])


def test_a_terminal_of_24_rows_shows_both_message_lines_and_joins_up_the_frame(tmp_path):
    desk = in_play(tmp_path)
    desk.app.room = 80, 24
    desk.press("h")
    rows = "".join(text for _style, text in styled_text(desk.app)).split("\n")
    assert (len(rows), {len(row) for row in rows}) == (24, {80})
    assert ("F i r s t" in rows[22], "S e c o n d" in rows[23], "▄" * 52 in rows[0]) == (True, True, True)


def test_a_save_is_restored_in_play_and_opened_by_itself(tmp_path, data_folder):
    desk = in_play(tmp_path)
    desk.press("left", "s", "enter", "left", "left", "r", "enter")
    assert (desk.x, desk.game.playing) == (47, True)
    again = Playing(data_folder / "saves" / "ZOO" / "ZOO.SAV")
    assert (again.x, again.view.source.file) == (47, tmp_path / "ZOO.SZT")
    again.press("escape", "y", "p", "enter")
    assert (again.x, again.game.playing) == (48, True)


def test_a_high_score_is_kept_in_the_originals_file(tmp_path, data_folder):
    desk = in_play(tmp_path)
    desk.press("up", "escape", "A", "l", "enter", "escape", gap=1)
    best = parse_high_scores((data_folder / "saves" / "ZOO" / "ZOO.HGS").read_bytes(), SUPER_ZZT)[0]
    assert ((best.name, best.score), desk.game.at_menu) == (("Al", 5), True)
    later = Playing(tmp_path / "ZOO.SZT")
    later.press("h")
    assert wide("5  Al") in later.text


def test_one_run_goes_between_the_games_of_a_zip(tmp_path):
    members = {"BOTH.ZZT": world_bytes(header={"name": "BOTH"}), "ZOO.SZT": super_bytes()}
    desk = Playing(zipped(tmp_path / "both.zip", members)).begin()
    desk.press("q", "y", "w", "z", "enter")
    assert wide("to continue") in desk.text
    desk.press("enter", "p", "enter", "left", "s", "enter", "q", "y", "w", "b", "enter")
    assert desk.begin().x == 2 and "Torches:" in desk.text
    desk.press("q", "y", "r", "enter", "left")
    assert (desk.x, desk.app.caption) == (46, "ZOO.SZT - zztpp")


def test_rewinding_brings_back_the_view_too(tmp_path):
    desk = in_play(tmp_path)
    before, steps = digests(desk.game, []), desk.view.history.steps
    desk.hold("left", 2)
    assert desk.game.viewport.view.left < 30
    while desk.view.history.steps > steps:
        desk.view.rewind()
    assert digests(desk.game, []) == before


def test_a_recording_checks_and_makes_a_gif_of_wide_characters(tmp_path):
    (tmp_path / "ZOO.SZT").write_bytes(super_bytes())
    desk = Desk(Recorder(open_world(tmp_path / "ZOO.SZT"), None, 5, tmp_path / "r.json"))
    desk.press("left", "h", "left", "q", "y", gap=0.5)
    assert main(["replay", str(tmp_path / "r.json"), "--check", "--gif", str(tmp_path / "r.gif")]) == 0
    with Image.open(tmp_path / "r.gif") as gif:
        assert (gif.size, gif.n_frames > 2) == ((640, 350), True)
    shown = Desk(Replay(desk.app.top.kept, desk.app.top.source))
    shown.wait(10)
    assert ("ends here" in shown.text, wide("Commands") in shown.text) == (True, True)


def test_the_debugger_looks_at_an_object_out_of_view_and_knows_its_lock(tmp_path):
    desk = in_play(tmp_path)
    desk.press("h", "f3", "m", "enter")
    assert all(text in desk.text for text in ("HINT ignored: the object is locked", "At 90,5", "GG"))
    desk.click((0, 5), button="right")
    desk.press("escape")
    assert (desk.x, desk.game.board.player.y, desk.game.viewport.view.contains(73, 6)) == (73, 6, True)


def test_the_mouse_steers_and_follows_links_on_the_wide_screen(tmp_path):
    desk = in_play(tmp_path, guide="#end\n:touch\na\nb\n!yes;Yes\n#end\n:yes\n#give gems 1")
    desk.press("f2")
    desk.click("Steer with the mouse")
    desk.press("escape")
    desk.click((52, 11))
    desk.wait(1)
    desk.click(wide("Yes"))
    desk.wait(1)
    assert desk.game.world.gems == 1
