"""From a key press to the window's pixels, in the editor. Needs a display.

Usage: python -m benchmarks.editor WORLD
"""

import os
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from zztpp.editor.board.view import EditorView
from zztpp.editor.model.document import open_or_create
from zztpp.ui.backends.desktop.loop import Desktop

ON_EVERY_BOARD = {
    "move": ["right", "down", "left", "up"],
    "plot": [" ", "p"],
    "fill": ["f"],
    "undo": ["ctrl+z", "ctrl+z"],
    "dialog": ["i", "escape", "b", "escape", "alt+s", "escape"],
    "next board": ["pagedown"],
}


def main() -> None:
    view, times = EditorView(open_or_create(Path(sys.argv[1]))), defaultdict(list)
    desktop = Desktop(view)
    editor = view.editor
    desktop.frame()

    def press(sort: str, keys: list[str]) -> None:
        for key in keys:
            began = time.perf_counter()
            desktop.app.now = time.monotonic()
            desktop.app.key(key)
            desktop.frame()
            times[sort].append((time.perf_counter() - began) * 1000)

    draft = editor.draft
    draft.go_to(0)
    for _ in draft.boards:
        longest = max(editor.board.stats, key=lambda stat: len(stat.program))
        if longest.program:
            draft.cursor = longest.x, longest.y
            press("open the longest program", ["e"])
            press("type in it", ["enter", "up", *"#send a", "escape"])
        for sort, keys in ON_EVERY_BOARD.items():
            press(sort, keys)
    press("atlas", ["f6", *["right", "down"] * 8, "escape"])
    press("world check", ["f7", "escape"])
    for sort, taken in times.items():
        late = sum(milliseconds > 16 for milliseconds in taken)
        print(
            f"{sort}: median {statistics.median(taken):.1f} ms, slowest {max(taken):.1f},",
            f"{late} of {len(taken)} over 16",
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["XDG_DATA_HOME"]:
        main()
