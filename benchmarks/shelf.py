"""How long a shelf of 4,000 zips takes to open and to answer, beside a shelf of two. It needs no display.

Usage: python -m benchmarks.shelf
"""

import io
import os
import statistics
import tempfile
import time
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from zztpp.storage.shelves import only_game
from zztpp.storage.sources import OUR_WORLD
from zztpp.ui.toolkit.app import App
from zztpp.ui.zzt.player import Player
from zztpp.ui.zzt.shelf.view import ShelfView

RUNS = 15


def fill(folder: Path, count: int) -> None:
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write(OUR_WORLD, OUR_WORLD.name)
        archive.writestr("README.TXT", "A line of the text that came with it.\r\n" * 100)
    for number in range(count):
        (folder / f"game{number:04}.zip").write_bytes(stream.getvalue())


def milliseconds(action: Callable[[], object]) -> float:
    began = time.process_time()
    action()
    return (time.process_time() - began) * 1000


def measure(folder: Path) -> dict[str, float]:
    app = App()

    def show_list() -> None:
        assert only_game(folder) is None
        app.push(ShelfView(folder, None, Player))
        app.screen()

    def press(key: str) -> None:
        app.key(key)
        app.screen()

    def show_preview() -> None:
        app.advance(app.now + 1)
        app.screen()

    return {
        "the list": milliseconds(show_list),
        "an arrow": milliseconds(partial(press, "down")),
        "a preview": milliseconds(show_preview),
        "a letter that no name has": milliseconds(partial(press, "q")),
    }


def main() -> None:
    for count in (2, 4000):
        with tempfile.TemporaryDirectory() as folder:
            fill(Path(folder), count)
            runs = [measure(Path(folder)) for _ in range(RUNS)]
        medians = (f"{step} {statistics.median(run[step] for run in runs):.1f}" for step in runs[0])
        print(f"{count:,} zips, in ms of processor time: {', '.join(medians)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["XDG_DATA_HOME"]:
        main()
