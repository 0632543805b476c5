"""How soon the window shows the title screen, and how much of a core play takes. Needs Linux and Xvfb.

Usage: python -m benchmarks.window [WORLD]
"""

import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

from tests.real_window import RealWindow, x_server

STARTS, PLAY_SECONDS = 7, 20
SIDEBAR_BLUE = [0, 0, 0xAA]


def cpu_seconds(window: RealWindow) -> float:
    fields = Path(f"/proc/{window.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def main() -> None:
    world = [Path(name).absolute() for name in sys.argv[1:]]
    starts = []
    with x_server() as display, tempfile.TemporaryDirectory() as home:
        for _ in range(STARTS):
            began = time.monotonic()
            with RealWindow(display, home, *world) as window:
                while window.pixels()[-1, -1].tolist() != SIDEBAR_BLUE:
                    time.sleep(0.02)
                starts.append(time.monotonic() - began)
            time.sleep(0.3)
        print(f"window up: median {statistics.median(starts):.2f} s, slowest {max(starts):.2f} s")

        with RealWindow(display, home, *world) as window:
            window.see("Pick a command")
            window.press("p")
            window.see("Pausing...")
            before, began = cpu_seconds(window), time.monotonic()
            for key in ("Right", "Left") * (PLAY_SECONDS // 2):
                window.xdotool("keydown", key, "sleep", 1, "keyup", key)
            share = (cpu_seconds(window) - before) / (time.monotonic() - began)
            print(f"walking at normal speed: {share:.1%} of a core")


if __name__ == "__main__":
    main()
