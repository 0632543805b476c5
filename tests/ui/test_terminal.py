import asyncio
import io
import re

from prompt_toolkit.application import create_app_session
from prompt_toolkit.data_structures import Size
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output.vt100 import Vt100_Output

from zztpp.ui.app import View
from zztpp.ui.terminal import show_in_terminal


class Listener(View):
    def __init__(self):
        self.keys = []

    def draw(self, screen):
        screen.write(0, 0, "\x1b]0;owned\x07\r\0", 0x1E)
        for glyph in range(256):
            screen.put(glyph % 64, 1 + glyph // 64, glyph, 7)

    def key(self, key):
        self.keys.append(key)
        if key == "q":
            self.close()


def test_keys_come_in_and_only_pictures_go_out():
    view, written = Listener(), io.StringIO()
    output = Vt100_Output(written, lambda: Size(25, 80), enable_cpr=False)

    async def session(pipe):
        shown = asyncio.ensure_future(show_in_terminal(view))
        while "owned" not in written.getvalue():
            await asyncio.sleep(0.01)
        pipe.send_text("\x1b[A\x1b[1;2C\r\x7f \x1bORq")
        await shown

    with create_pipe_input() as pipe, create_app_session(pipe, output):
        asyncio.run(asyncio.wait_for(session(pipe), 20))
    assert view.keys == ["up", "shift+right", "enter", "backspace", " ", "f3", "q"]
    text = re.sub(r"\x1b\[[\d;?]*[A-Za-z]|\r|\n|\x08", "", written.getvalue())
    assert "←]0;owned•♪" in text
    assert text.isprintable()
