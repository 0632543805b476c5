"""How quickly the fortress's window answers at top speed, with 200 dwarves. Needs Linux and Xvfb.

The game's own loop runs in a real window. A thread posts a key at random moments, and the time is taken from
then until the frame that shows its result has been handed to the X server. Arrow keys with Shift scroll the
map, so each of those frames is drawn nearly whole.

Usage: python -m benchmarks.fortress_window [WIDTHxHEIGHT ...]
"""

import os
import random
import statistics
import sys
import threading
import time

import pygame

from tests.real_window import x_server
from zztpp.fortress.colony.ticking import tick
from zztpp.fortress.content.loading import read_raws
from zztpp.fortress.tools.bench import HALL_LEVEL, busy_fortress
from zztpp.ui.backends.desktop.loop import Desktop
from zztpp.ui.fortress.colony.fort_view import FortView

SIDE, DEPTH, WARM_UP_TICKS, PRESSES = 192, 32, 300, 80


class EndlessView(FortView):
    """It runs the whole game, but is never saved or paused."""

    def step(self) -> None:
        tick(self.fort)


def spread(seconds: list[float]) -> str:
    median, high = statistics.median(seconds), statistics.quantiles(seconds, n=20)[-1]
    return f"median {median * 1000:.0f} ms, 95% {high * 1000:.0f} ms"


def measure(view: FortView, size: tuple[int, int]) -> None:
    desktop = Desktop(view)
    desktop.display.window.size = size
    for _ in range(5):
        desktop.wait(desktop.frame())
    view.paused, view.speed = False, 0
    view.change_speed(99)
    waits, drawings, efforts, shown = [], [], [], threading.Event()
    drawn_at = show_began = effort_before = 0.0
    place = view.x
    screen, show = desktop.app.screen, desktop.display.show

    def timed_screen():
        nonlocal show_began, effort_before
        show_began, effort_before = time.perf_counter(), time.thread_time()
        return screen()

    def timed_show(*arguments):
        nonlocal drawn_at, place
        show(*arguments)
        drawings.append(time.perf_counter() - show_began)
        efforts.append(time.thread_time() - effort_before)
        if view.x != place:
            place, drawn_at = view.x, time.perf_counter()
            shown.set()

    def press_keys() -> None:
        dice = random.Random(1)
        for number in range(PRESSES):
            time.sleep(dice.uniform(0.05, 0.2))
            key, began = pygame.K_RIGHT if (number + 7) // 14 % 2 else pygame.K_LEFT, time.perf_counter()
            shown.clear()
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(pygame.Event(kind, key=key, mod=pygame.KMOD_LSHIFT, scancode=0))
            assert shown.wait(10), "a key had no effect"
            waits.append(drawn_at - began)

    desktop.app.screen, desktop.display.show = timed_screen, timed_show
    typist, began, first_tick = threading.Thread(target=press_keys), time.monotonic(), view.fort.world.now
    typist.start()
    while typist.is_alive():
        desktop.wait(desktop.frame())
    seconds = time.monotonic() - began
    ticks = view.fort.world.now - first_tick
    print(f"{size[0]}x{size[1]}, {view.shown[0]}x{view.shown[1]} tiles:")
    print(f"  key to screen: {spread(waits)}\n  drawing a frame: {spread(drawings)}")
    print(f"  the processor's time for that: {spread(efforts)}")
    print(f"  {len(drawings) / seconds:.0f} frames and {ticks / seconds:.0f} ticks a second")
    pygame.quit()


def main() -> None:
    fort = busy_fortress(read_raws(), SIDE, DEPTH)
    for size in sys.argv[1:] or ["1280x700", "2560x1440"]:
        view = EndlessView(fort, None)
        view.z = fort.entrance // fort.ground.up + HALL_LEVEL
        view.x = SIDE // 2
        for _ in range(WARM_UP_TICKS):
            view.step()
        with x_server(size) as display:
            os.environ["DISPLAY"] = display
            width, height = map(int, size.split("x"))
            measure(view, (width, height))


if __name__ == "__main__":
    main()
