import asyncio
import io
import os
import re
import sys

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.data_structures import Size
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output.vt100 import Vt100_Output

from zztpp.ui.backends.terminal import show_in_terminal
from zztpp.ui.backends.terminal_keys import backspace_is_ctrl_h
from zztpp.ui.toolkit.app import View


class Listener(View):
    def __init__(self):
        self.keys = []

    def draw(self, screen):
        screen.write(0, 0, "\x1b]0;owned\x07\r\0", 0x1E)
        for glyph in range(256):
            screen.put(glyph % 64, 1 + glyph // 64, glyph, 7)

    def key(self, key):
        self.keys.append(f"paste {self.app.clipboard.get()}" if key == "ctrl+v" else key)
        if key in ("q", "f10"):
            self.close()


def send(view, sent, **options):
    """Run the view until the keys close it. Returns what was written to the terminal."""
    written = io.StringIO()
    output = Vt100_Output(written, lambda: Size(25, 80), enable_cpr=False)

    async def session(pipe):
        shown = asyncio.ensure_future(show_in_terminal(view, **options))
        while "owned" not in written.getvalue():
            await asyncio.sleep(0.01)
        pipe.send_text(sent)
        await shown

    with create_pipe_input() as pipe, create_app_session(pipe, output):
        asyncio.run(asyncio.wait_for(session(pipe), 20))
    return written


def heard(sent, view=None, **options):
    view = view or Listener()
    send(view, sent + "\x1b[21~", **options)
    return view.keys[:-1]


@pytest.mark.parametrize(
    ("sent", "keys"),
    [
        ("\x1bt\x1b-\x1bT", ["alt+t", "alt+-", "alt+t"]),
        (
            "\x1b[1;3A\x1b[1;4A\x1b[1;4B\x1b[1;4C",
            ["alt+up", "alt+shift+up", "alt+shift+down", "alt+shift+right"],
        ),
        ("\x1b\x1b[D\x1b\x13", ["alt+left", "ctrl+alt+s"]),
        ("\x1b[1;5Ea", ["a"]),
        ("\b\x7f", ["ctrl+h", "backspace"]),
        ("\x1b[200~q\r\x03з\x1b[201~", ["paste q\r\x03з"]),
        ("\x1b\x1b[200~a\x1b[201~", ["escape", "paste a"]),
        ("зЗЮ\x1bеπé", ["p", "P", ">", "alt+t", "p", "é"]),
    ],
)
def test_what_a_terminal_sends_arrives_under_our_names(sent, keys):
    assert heard(sent) == keys


def test_escape_alone_is_escape():
    view = Listener()
    view.key = lambda key: (view.keys.append(key), view.close())
    send(view, "\x1b")
    assert view.keys == ["escape"]


def test_ctrl_h_is_backspace_where_the_terminal_says_so(monkeypatch):
    termios = pytest.importorskip("termios")
    ours, theirs = os.openpty()
    with os.fdopen(ours), os.fdopen(theirs) as terminal:
        monkeypatch.setattr(sys, "stdin", terminal)
        assert not backspace_is_ctrl_h()
        settings = termios.tcgetattr(terminal)
        settings[-1][termios.VERASE] = b"\b"
        termios.tcsetattr(terminal, termios.TCSANOW, settings)
        assert heard("\b", ctrl_h_erases=backspace_is_ctrl_h()) == ["backspace"]


def test_ctrl_c_quits_unless_the_view_copies():
    game, editor = Listener(), Listener()
    editor.copies = True
    send(game, "\x03")
    assert (game.keys, heard("\x03", editor)) == ([], ["ctrl+c"])


def test_keys_come_in_and_only_pictures_go_out():
    view = Listener()
    written = send(view, "\x1b[A\x1b[1;2C\r\x7f \x1bORq")
    assert view.keys == ["up", "shift+right", "enter", "backspace", " ", "f3", "q"]
    text = re.sub(r"\x1b\[[\d;?]*[A-Za-z]|\r|\n|\x08", "", written.getvalue())
    assert "←]0;owned•♪" in text
    assert text.isprintable()


@pytest.mark.parametrize(("sent", "focus"), [("\x1b[O", False), ("\x1b[O\x1b[I", True), ("\x1b[Oa", True)])
def test_the_terminal_is_asked_to_report_its_focus_and_a_key_shows_that_it_is_back(sent, focus):
    view = Listener()
    view.wheel = lambda _lines: view.close()
    written = send(view, sent + "\x1b[<64;1;1M").getvalue()
    assert (view.app.has_focus, set(view.keys) <= {"a"}) == (focus, True)
    assert written.index("\x1b[?1004h") < written.index("\x1b[?1004l")
