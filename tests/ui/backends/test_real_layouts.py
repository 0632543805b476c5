"""Keyboard layouts in a real window. Keys are given as X keycodes, which name places on the keyboard."""

import shutil

import pytest

from tests.real_window import RealWindow, needs_x, x_server

pytestmark = [needs_x, pytest.mark.skipif(not shutil.which("setxkbmap"), reason="needs setxkbmap")]
KEYCODES = {
    **dict(zip("qwertyuiop", range(24, 34), strict=True)),
    **dict(zip("asdfghjkl", range(38, 47), strict=True)),
    **dict(zip("zxcvbnm", range(52, 59), strict=True)),
    "ctrl": 37,
    "right_alt": 108,
}


def at(*keys):
    return ["+".join(str(KEYCODES[part]) for part in key.split("+")) for key in keys]


def test_a_game_is_played_and_saved_on_a_russian_layout(tmp_path):
    with x_server() as display, RealWindow(display, tmp_path) as window:
        window.see("LANTERN")
        window.set_layout("ru")
        window.press(*at("p"))
        window.see("Pausing...")
        window.press(*at("ctrl+q"))
        window.see("End this game?")
        window.press(*at("n"))
        window.see("End this game?", there=False)
        window.press("Down", *at("s"))
        window.see("Save game:")
        window.press(*at(*"one"), "Return")
        window.see("ONE.SAV")


def test_altgr_types_and_a_plain_right_alt_is_alt(tmp_path):
    with x_server() as display, RealWindow(display, tmp_path, "edit") as window:
        window.enlarge_text_until("Undo")
        window.set_layout("de")
        window.press("Down", "F4", *at("a", "right_alt+q", "b"))
        window.see("a@b")
        window.press("Escape")
        window.set_layout("ru")
        window.press(*at("right_alt+t"))
        window.see("Health:")
