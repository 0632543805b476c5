"""The installed program in a real window under Xvfb: real keys in, and pixels read back as text."""

import os
import shutil
import struct
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest

from zztpp.tiles.cp437 import GLYPHS
from zztpp.ui.toolkit.font_palette import standard_looks

PATIENCE = 30
PROGRAM = [os.environ["ZZTPP_PROGRAM"]] if "ZZTPP_PROGRAM" in os.environ else [sys.executable, "-m", "zztpp"]
needs_x = pytest.mark.skipif(
    not all(map(shutil.which, ("Xvfb", "xdotool", "xwd"))), reason="needs Xvfb, xdotool and xwd"
)


@contextmanager
def x_server(size="1280x700"):
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", f"{size}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{server.stdout.readline().decode().strip()}"
        finally:
            server.terminate()


class RealWindow:
    """The program runs in `home`, which also holds its data folder."""

    def __init__(self, display, home, *arguments):
        self.env = {k: v for k, v in os.environ.items() if not k.startswith(("SDL_", "WAYLAND"))}
        self.env |= {"DISPLAY": display, "XDG_DATA_HOME": str(home), "SDL_AUDIODRIVER": "dummy"}
        if "ZZTPP_PROGRAM" not in os.environ:
            self.env["PYTHONPATH"] = str(Path(__file__).parents[1])  # Another checkout may be installed.
        self.process = subprocess.Popen([*PROGRAM, *map(str, arguments)], env=self.env, cwd=home)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    def xdotool(self, *words):
        subprocess.run(["xdotool", *map(str, words)], env=self.env, check=True)

    def press(self, *keys):
        self.xdotool("mousemove", 640, 350, "key", "--delay", 60, *keys)

    def set_layout(self, layout):
        """Press keys by their X keycodes afterwards: xdotool would remap a key to get a named letter."""
        self.press("shift")  # Xvfb goes back to its own layout when xdotool's keyboard is first used.
        subprocess.run(["setxkbmap", layout], env=self.env, check=True)

    def pixels(self):
        dump = subprocess.run(
            ["xwd", "-root", "-silent"], env=self.env, check=True, capture_output=True
        ).stdout
        width, height = struct.unpack_from(">2I", dump, 16)
        return np.frombuffer(dump[-width * height * 4 :], np.uint8).reshape(height, width, 4)[..., 2::-1]

    def text(self):
        pixels = self.pixels()[::2, ::2].astype(int) @ [1 << 16, 1 << 8, 1]
        cells = pixels.reshape(25, 14, 80, 8).transpose(0, 2, 1, 3)
        shapes = {
            (mask != mask[0, 0]).tobytes(): glyph
            for glyph, mask in [*enumerate(standard_looks().masks)][::-1]
        }
        glyphs = [[shapes.get((cell != cell[0, 0]).tobytes(), ord("?")) for cell in row] for row in cells]
        return "\n".join("".join(GLYPHS[glyph or 32] for glyph in row) for row in glyphs)

    def see(self, wanted, there=True):
        deadline = time.monotonic() + PATIENCE
        while (wanted in (text := self.text())) != there:
            assert self.process.poll() is None, "the program ended"
            assert time.monotonic() < deadline, (
                f"waited for {wanted!r} to {'come' if there else 'go'}:\n{text}"
            )
            time.sleep(0.05)
        return text

    def enlarge_text_until(self, wanted):
        """The editor and a fortress start with smaller text than can be read back."""
        deadline = time.monotonic() + PATIENCE
        while wanted not in self.text():
            assert self.process.poll() is None and time.monotonic() < deadline
            self.press("ctrl+equal")

    def exit_code(self):
        return self.process.wait(PATIENCE)
