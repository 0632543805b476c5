"""From a key press to the window's pixels, in the editor. Needs a display as large as the window.

Usage: python -m benchmarks.editor WORLD [--window 1920x1080] [--smaller-text] [--cpu]
"""

import argparse
import os
import statistics
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from zztpp.editor.board.view import EditorView
from zztpp.editor.model.document import open_or_create
from zztpp.ui.backends.desktop.loop import Desktop

ON_EVERY_BOARD = {
    "move": ["right", "down", "left", "up"],
    "leap": ["alt+down"] * 4 + ["alt+up"] * 4,
    "plot": [" ", "p"],
    "fill": ["f"],
    "undo": ["ctrl+z", "ctrl+z"],
    "dialog": ["i", "escape", "b", "escape", "alt+s", "escape", "m", "escape"],
    "next board": ["pagedown"],
}
PAUSE_SECONDS = 0.15
BETWEEN_KEYS = "a frame between keys, which a key would wait for"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("world", type=Path)
    parser.add_argument("--window", default="1920x1080", help="its size in pixels")
    parser.add_argument("--smaller-text", action="store_true", help="as after Ctrl+-")
    parser.add_argument("--cpu", action="store_true", help="count this process's time, on a busy machine")
    arguments = parser.parse_args()
    clock = time.process_time if arguments.cpu else time.perf_counter
    view, times = EditorView(open_or_create(arguments.world)), defaultdict(list)
    desktop = Desktop(view)
    desktop.display.window.size = tuple(map(int, arguments.window.split("x")))
    desktop.wait(time.monotonic() + 0.5)
    desktop.frame()
    if arguments.smaller_text:
        desktop.display.change_zoom(-1, True)
    desktop.frame()
    editor = view.editor

    def press(sort: str, keys: list[str]) -> None:
        for key in keys:
            began = clock()
            desktop.app.now = time.monotonic()
            desktop.app.key(key)
            desktop.frame()
            times[sort].append((clock() - began) * 1000)

    def pause() -> None:
        """Let the editor do all that it does between keys, such as checking the world."""
        time.sleep(PAUSE_SECONDS)
        is_busy = True
        while is_busy:
            began = clock()
            desktop.frame()
            times[BETWEEN_KEYS].append((clock() - began) * 1000)
            is_busy = view.is_busy and view.on_top

    draft = editor.draft
    draft.go_to(0)
    pause()
    for _ in draft.boards:
        longest = max(editor.board.stats, key=lambda stat: len(stat.program))
        if longest.program:
            draft.cursor = editor.clamped(longest.x, longest.y)
            press("open the longest program", ["e"])
            press("type in it", ["enter", "up", *"#send a", "enter", "escape"])
            pause()
        for sort, keys in ON_EVERY_BOARD.items():
            press(sort, keys)
    press("atlas", ["f6", *["right", "down"] * 8, "+", "f2", "-", "-", "escape"])
    press("world check", ["f7", "escape"])
    print("{}x{} cells".format(*desktop.app.room))
    for sort, taken in times.items():
        late = sum(milliseconds > 16 for milliseconds in taken)
        print(
            f"{sort}: median {statistics.median(taken):.1f} ms, slowest {max(taken):.1f},",
            f"{late} of {len(taken)} over 16",
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["XDG_DATA_HOME"]:
        main()
