"""Each back end, in a process of its own, is ended in every way that cannot ask the user."""

import os
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pytest

from tests.real_window import PATIENCE, needs_x, x_server

pty = pytest.importorskip("pty")

PROGRAM = """
import sys
from pathlib import Path
from zztpp.interruption import Interrupted
from zztpp.ui.toolkit.app import View

back_end, folder = sys.argv[1], Path(sys.argv[2])

class Work(View):
    def opened(self):
        self.app.push(Broken())

    def keep_work(self, after_error):
        with (folder / "kept").open("a") as file:
            file.write(f"after_error={after_error}")

class Broken(View):
    frames = 0

    def draw(self, screen):
        self.frames += 1
        screen.write(0, 0, str(self.frames), 7)
        if self.frames == 2:
            (folder / "ready").touch()
        if (folder / "fail").exists():
            raise OSError("a bug in drawing")

    def key(self, key):
        raise ValueError("a bug in a command")

    def holds_up_quitting(self):
        return True

    def keep_work(self, after_error):
        raise ValueError("a bug in keeping")

try:
    if back_end == "terminal":
        from zztpp.ui.backends.terminal import run_in_terminal as run
    else:
        from zztpp.ui.backends.desktop import run_in_window as run
    run(Work())
except Interrupted as interrupted:
    sys.exit(interrupted.exit_code)
"""


class Running:
    def __init__(self, back_end, folder, env):
        self.folder, self.hung_up = folder, False
        self.terminal, its_end = pty.openpty()
        os.set_blocking(self.terminal, False)
        self.process = subprocess.Popen(
            [sys.executable, "-c", PROGRAM, back_end, folder],
            cwd=Path(__file__).parents[3],
            env=os.environ | {"COLUMNS": "80", "LINES": "25", "SDL_AUDIODRIVER": "dummy"} | env,
            stdin=its_end,
            stdout=its_end,
            stderr=subprocess.PIPE,
            text=True,
            # A shell's background job inherits an ignored SIGINT, and nohup's an ignored SIGHUP.
            preexec_fn=lambda: [signal.signal(n, signal.SIG_DFL) for n in (signal.SIGINT, signal.SIGHUP)],
        )
        os.close(its_end)

    def wait_until(self, happened):
        deadline = time.monotonic() + PATIENCE
        while not happened():
            assert time.monotonic() < deadline
            if not self.hung_up:
                with suppress(OSError):
                    os.read(self.terminal, 1 << 16)
            time.sleep(0.02)

    def hang_up(self):
        if not self.hung_up:
            os.close(self.terminal)
        self.hung_up = True

    def outcome(self):
        self.wait_until(lambda: self.process.poll() is not None)
        return self.process.returncode, (self.folder / "kept").read_text()


@contextmanager
def running(back_end, folder, **env):
    program = Running(back_end, folder, {"SDL_VIDEODRIVER": "dummy"} | env)
    with program.process:
        try:
            program.wait_until((folder / "ready").exists)
            yield program
        finally:
            program.process.kill()
            program.hang_up()


@pytest.mark.parametrize("back_end", ["window", "terminal"])
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_keeps_the_work_of_every_view(back_end, name, tmp_path):
    with running(back_end, tmp_path) as program:
        program.process.send_signal(signal.Signals[name])
        assert program.outcome() == (128 + signal.Signals[name], "after_error=False")
        assert "a bug in keeping" in program.process.stderr.read()


@pytest.mark.parametrize("back_end", ["window", "terminal"])
def test_an_exception_keeps_the_work_and_is_then_reported(back_end, tmp_path):
    with running(back_end, tmp_path) as program:
        (tmp_path / "fail").touch()
        assert program.outcome() == (1, "after_error=True")
        assert program.process.stderr.read().endswith("OSError: a bug in drawing\n")


def test_an_exception_in_a_terminal_key_ends_the_program(tmp_path):
    with running("terminal", tmp_path) as program:
        os.write(program.terminal, b"x")
        assert program.outcome() == (1, "after_error=True")
        assert program.process.stderr.read().endswith("ValueError: a bug in a command\n")


def test_a_terminal_that_hangs_up_keeps_the_work(tmp_path):
    with running("terminal", tmp_path) as program:
        program.hang_up()
        assert program.outcome() == (129, "after_error=False")


@needs_x
def test_a_lost_display_keeps_the_work(tmp_path):
    with ExitStack() as server:
        display = server.enter_context(x_server())
        with running("window", tmp_path, SDL_VIDEODRIVER="x11", DISPLAY=display) as program:
            server.close()
            assert program.outcome() == (129, "after_error=False")
