import numpy as np
import pytest

from tests.ui.zzt.playing import playing
from zztpp.ui.toolkit.audio import RATE
from zztpp.ui.zzt.pc_speaker import BEAT_SAMPLES
from zztpp.zzt.state.moments import Moment


def ticks_in(desk, seconds):
    before = desk.game.tick
    desk.wait(seconds)
    return (desk.game.tick - before) % 420


@pytest.mark.parametrize(
    ("digit", "a_second"), [("2", 18.2), ("3", 18.2), ("5", 9.1), ("6", 9.1), ("9", 6.1)]
)
def test_each_speed_has_the_originals_pace(tmp_path, digit, a_second):
    desk = playing(tmp_path)
    desk.press("q", "y", "s", digit, "enter")
    assert ticks_in(desk.begin(), 10) == pytest.approx(10 * a_second, abs=1)


def test_turbo_runs_eight_times_as_fast_while_held(tmp_path):
    desk = playing(tmp_path)
    desk.app.held["tab"] = desk.app.now
    assert ticks_in(desk, 3) == pytest.approx(3 * 9.1 * 8, abs=9)
    desk.app.held.clear()
    assert ticks_in(desk, 3) == pytest.approx(3 * 9.1, abs=1)


def test_a_held_key_walks_at_once_and_stops_when_let_go(tmp_path):
    desk = playing(tmp_path)
    desk.hold("right", 1.1)
    walked = desk.x - 2
    desk.wait(1)
    assert walked in (9, 10)
    assert desk.x - 2 == walked


@pytest.mark.parametrize("phase", [0, 0.03, 0.06, 0.09])
@pytest.mark.parametrize("seconds", [0.01, 0.08, 0.14])
def test_a_tap_is_one_step_wherever_it_falls_in_a_tick(tmp_path, phase, seconds):
    desk = playing(tmp_path)
    desk.wait(phase)
    desk.hold("right", seconds)
    desk.wait(0.5)
    assert desk.x == 3


def test_shift_with_a_held_key_shoots(tmp_path):
    desk = playing(tmp_path, header={"ammo": 20})
    desk.app.held["shift"] = 0
    desk.hold("right", 0.6)
    assert (desk.x, desk.game.world.ammo) in ((2, 14), (2, 15))


def test_a_key_held_into_a_window_does_not_scroll_it(tmp_path):
    desk = playing(tmp_path, "@.\n.a", a="#end\n:touch\none\ntwo\nthree")
    desk.app.held["down"] = desk.app.now
    desk.press("down")
    desk.app.key("down", repeating=True)
    desk.wait(0.2)
    assert desk.game.window.line == 1


def test_a_link_can_be_clicked(tmp_path):
    desk = playing(tmp_path, "@.a", a="#end\n:touch\nWell?\n\n!yes;Gladly\n#end\n:yes\n#give gems 7")
    desk.press("right")
    desk.click("Gladly")
    desk.wait(1)
    assert desk.game.world.gems == 7


def test_a_pause_blinks_the_player_and_changes_nothing(tmp_path):
    desk = playing(tmp_path)
    desk.press("p")
    seen = set()
    for _ in range(6):
        desk.wait(0.1)
        seen.add(desk.text[1])
    assert seen == {"☻", " "}
    assert desk.game.at is Moment.PAUSE


def test_a_board_change_wipes_in_purple(tmp_path):
    desk = playing(tmp_path)
    desk.press("q", "y")
    desk.press("p", gap=0)
    purple = []
    for _ in range(50):
        desk.wait(0.01)
        purple.append(desk.app.screen().colours.count(0x05))
    assert (max(purple), purple[-1]) == (1500, 0)


def test_quitting_works_when_the_player_no_longer_listens(tmp_path):
    desk = playing(tmp_path)
    desk.game.board.player.cycle = -1
    desk.press("q", "y")
    assert "Pick a command" in desk.text


def test_ctrl_q_leaves_an_endless_window(tmp_path):
    desk = playing(tmp_path, "@.a", a=":again\nSpam\nand spam\n/i\n#again")
    desk.press("ctrl+q", "y")
    assert "Pick a command" in desk.text


def heard(desk):
    chunks = []
    desk.app.audio.output = chunks.append
    return chunks


def test_a_tune_sounds_at_its_pitch_for_its_length(tmp_path):
    desk = playing(tmp_path, "@.a", a="#end\n:touch\n#play qa")
    chunks = heard(desk)
    desk.press("right", gap=1)
    wave = np.concatenate([chunk for chunk in chunks if len(chunk) == BEAT_SAMPLES])
    assert len(wave) == 8 * BEAT_SAMPLES
    assert np.abs(np.fft.rfft(wave)).argmax() * RATE / len(wave) == pytest.approx(430, abs=2)


def test_a_drum_sounds_for_14_ms(tmp_path):
    desk = playing(tmp_path, "@.a", a="#end\n:touch\n#play 1")
    chunks = heard(desk)
    desk.press("right")
    assert chunks[-1].nonzero()[0].max() / RATE == pytest.approx(0.014, abs=0.001)


def test_steps_click_until_b_is_pressed(tmp_path):
    desk = playing(tmp_path)
    chunks = heard(desk)
    desk.press("right", "right", "b", "right")
    assert len(chunks) == 2
