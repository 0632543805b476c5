"""CPU time of one tick and its frame in the window, and the share of it that notes ignored messages.

SDL_VIDEODRIVER=dummy python benchmarks/play_frames.py WORLD...
"""

import sys
import time
from pathlib import Path

from zztpp.storage.sources import open_world
from zztpp.ui.backends.desktop.loop import Desktop
from zztpp.ui.zzt.rewind_view import RewindView
from zztpp.zzt.replay.cases import Case

TICKS, MOST_BOARDS = 100, 10
WALK = ["left"] * 10 + ["up"] * 10 + ["right"] * 10 + ["down"] * 10


def milliseconds_a_tick(desktop, world, notes_messages):
    boards, started = range(1, min(len(world.boards), MOST_BOARDS + 1)), time.process_time()
    app = desktop.app
    for board in boards:
        view = RewindView(Case(board=board).begin(world))
        if not notes_messages:
            view._see_message = None
        app.push(view)
        for tick in range(TICKS):
            view.step("escape" if view.reading else WALK[tick % len(WALK)])
            view.drop_effects()
            desktop.display.show(app.screen(), app.looks, blinked_off=False)
        view.close()
    return (time.process_time() - started) * 1000 / (TICKS * len(boards))


if __name__ == "__main__":
    worlds = {name: open_world(Path(name)).world for name in sys.argv[1:]}
    desktop = Desktop(RewindView(Case().begin(worlds[sys.argv[1]])))
    for name, world in worlds.items():
        without, noting = (
            min(milliseconds_a_tick(desktop, world, on) for _ in range(3)) for on in (False, True)
        )
        print(f"{name}: {noting:.2f} ms a tick and frame; {without:.2f} ms without noting ignored messages")
