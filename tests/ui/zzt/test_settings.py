"""What the settings do in play, and play in a terminal of 24 rows."""

import pytest

from tests.scenes import piece
from tests.ui.zzt.playing import Playing, playing
from zztpp.ui.toolkit.app import Mouse

FIELD = "\n".join(["@" + "." * 59] + ["." * 60] * 24)


def switch(desk, label):
    desk.press("f2")
    desk.click(label)
    desk.press("escape")


def place(desk):
    return desk.game.board.player.x, desk.game.board.player.y


def loudest_of_a_gem(desk):
    heard = []
    desk.app.audio.output = heard.append
    desk.press("right")
    return max(samples.max() for samples in heard)


def test_the_volume_is_found_on_the_screen_heard_and_remembered(tmp_path):
    desk = playing(tmp_path, "@.♦♦♦")
    usual = loudest_of_a_gem(desk)
    desk.click("Settings")
    desk.press("left", "left")
    assert "30%" in desk.text
    desk.press("escape")
    quieter = loudest_of_a_gem(desk)
    assert 0 < quieter < usual
    assert loudest_of_a_gem(Playing(tmp_path / "TEST.ZZT").begin()) == quieter
    desk.press("f2", *["right"] * 12, "escape")
    assert loudest_of_a_gem(desk) == 4 * usual


def test_without_blinking_backgrounds_are_bright_in_this_world_only(tmp_path):
    def colours(desk):
        return {int(desk.app.screen().cells(off)[0, 3, 1]) for off in (False, True)}

    desk = playing(tmp_path, "@..~")
    assert colours(desk) == {0x1F, 0x11}
    switch(desk, "Blinking in this world")
    assert colours(desk) == colours(Playing(tmp_path / "TEST.ZZT").begin()) == {0x9F}
    assert colours(playing(tmp_path, "@..~", {"name": "OTHER"})) == {0x1F, 0x11}


def test_the_mouse_steers_only_once_that_is_turned_on(tmp_path):
    desk = playing(tmp_path, FIELD, {"ammo": 5})
    desk.click((20, 0))
    desk.wait(1)
    assert (place(desk), "turn that on with F2" in desk.text) == ((2, 1), True)
    switch(desk, "Steer with the mouse")
    desk.click((20, 0))
    desk.wait(1)
    assert place(desk) == (3, 1)
    desk.app.mouse(Mouse("press", 20, 0))
    desk.app.mouse(Mouse("drag", 9, 6))
    desk.wait(3)
    desk.app.mouse(Mouse("release", 9, 6))
    assert place(desk) == (10, 7)
    desk.click((9, 20), button="right")
    desk.wait(0.3)
    assert (place(desk), desk.game.world.ammo, desk.game.board.stats.slots[1].step_y) == ((10, 7), 4, 1)


def test_a_button_held_into_a_text_window_does_not_walk_on_afterwards(tmp_path):
    desk = playing(tmp_path, "@.Φ.......", Φ=piece(program="one\ntwo"))
    switch(desk, "Steer with the mouse")
    desk.app.mouse(Mouse("press", 9, 0))
    desk.wait(1)
    desk.app.mouse(Mouse("release", 9, 0))
    desk.press("escape", gap=2)
    assert desk.x <= 3


def test_the_game_waits_while_another_window_has_the_focus(tmp_path):
    desk = playing(tmp_path)
    desk.app.has_focus, tick = False, desk.game.tick
    desk.wait(5)
    assert (desk.game.tick, "Paused" in desk.text) == (tick, True)
    desk.app.has_focus = True
    desk.wait(1)
    assert 0 < desk.game.tick - tick < 10
    switch(desk, "Pause without focus")
    desk.app.has_focus, tick = False, desk.game.tick
    desk.wait(1)
    assert desk.game.tick != tick


def test_a_damaged_settings_file_is_told_of_and_play_goes_on(tmp_path, data_folder):
    (data_folder / "settings.json").write_text("{")
    desk = playing(tmp_path)
    assert ("The usual settings are used" in " ".join(desk.text.split()), desk.x) == (True, 2)


@pytest.mark.parametrize("gems_row", [1, 12, 25])
def test_24_rows_keep_the_player_and_the_message_in_sight(tmp_path, gems_row):
    rows = FIELD.split("\n")
    rows[gems_row - 1] = rows[gems_row - 1][:2] + "♦" + "." * 57
    desk = playing(tmp_path, "\n".join(rows))
    desk.app.room = 80, 24
    for _ in range(gems_row - 1):
        desk.press("down", gap=0.15)
        assert any(row[1] == "☻" for row in desk.text.split("\n"))
    desk.press("right")
    assert desk.text.count("\n") == 23
    assert any(row[2] == "☻" for row in desk.text.split("\n"))
    assert desk.find("Gems give you Health!")[1] == 23


def test_clicks_and_notes_allow_for_the_scrolled_row(tmp_path):
    desk = playing(tmp_path, FIELD)
    desk.app.room = 80, 24
    desk.hold("down", 4)
    assert desk.find("ZZT")[1] == 0
    switch(desk, "Steer with the mouse")
    desk.click((1, 22))
    desk.wait(0.5)
    desk.app.say("A note")
    assert (place(desk), desk.find("A note")[1]) == ((2, 24), 23)
