"""`zztpp fortress bench`: measure the speed and the memory of the simulation."""

from __future__ import annotations

import argparse
import gc
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import numpy as np

from zztpp.fortress.calendar import DAY, MONTH, YEAR
from zztpp.fortress.colony import ticking
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.content.loading import read_raws
from zztpp.fortress.site.buildings.power.pumps import PUMP
from zztpp.fortress.site.entities import settler
from zztpp.fortress.site.map.kernels import CURRENTS, EXPANDED, VISITED
from zztpp.fortress.site.map.terrain import HIDDEN
from zztpp.fortress.tools.bench import AUTOMATONS, ITEMS, busy_fortress, hard_fortress, keep_up_siege
from zztpp.fortress.tools.sandbox import read_sandbox, tick
from zztpp.ui.fortress.compiler import prepare_kernels

from . import USUAL_BENCH_TICKS
from .runs import note

ROUTE_STEPS, ROUTES = range(190, 211), 40


def bench(arguments: argparse.Namespace) -> None:
    prepare_kernels(note)
    with tempfile.TemporaryDirectory() as folder:
        for size in (129, 257):
            world = str(Path(folder) / f"{size}.world")
            seconds = _time_command("new", world, "--seed", "1", "--size", str(size))
            print(f"A {size} world with 200 years: {seconds:.1f} s{_memory(children=True)}")
        world = str(Path(folder) / "129.world")
        seconds = _time_command("run", world, "--orders", "starter", "--ticks", str(YEAR))
        print(f"A year of the starter fortress: {seconds:.0f} s")
        seconds = _time_command("run", world, "--ticks", "1")
        print(f"Start-up, loading and saving that fortress: {seconds:.1f} s")
    _settled_water()
    # The peak of memory only grows, so the smaller cases come first.
    for measure in (partial(_busy, 480, 32), _besieged, _hoarding, partial(_busy, 768, 64)):
        measure(arguments.ticks)
        gc.collect()


def _time_command(*words: str) -> float:
    """Run a fortress command in a new process, and return how many seconds it took."""
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "zztpp", "fortress", *words], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def _memory(children: bool = False) -> str:
    """Return the peak memory as words to end a line with. It is measured only on Linux."""
    if sys.platform != "linux":
        return ""
    import resource

    usage = resource.getrusage(resource.RUSAGE_CHILDREN if children else resource.RUSAGE_SELF)
    return f", {usage.ru_maxrss // 1024:,} MB at most"


def _settled_water() -> None:
    flooded_level = "\n".join(["7" * 100] * 100)
    fort = read_sandbox("\n\n".join([flooded_level] * 3), read_raws())
    # The first ticks let the water settle, and only the later ones are counted.
    for ticks in (100, 10_000):
        before = fort.ground.counts[VISITED]
        for _ in range(ticks):
            tick(fort)
    print(f"30,000 tiles of settled water: {fort.ground.counts[VISITED] - before} visited in 10,000 ticks")


def _time_tick(fort: Fort) -> float:
    start = time.perf_counter()
    ticking.tick(fort)
    return time.perf_counter() - start


def _pace(times: list[float]) -> str:
    slow = np.percentile(times, 99) * 1000
    return f"{len(times) / sum(times):,.0f} ticks a second, 99% under {slow:.1f} ms"


def _besieged(ticks: int) -> None:
    """Time a month of assault. If other than the usual ticks were asked for, its length is in proportion."""
    fort, times, dwarves, foes = hard_fortress(read_raws(), 480, 32), [], [], []
    for number in range(MONTH * ticks // USUAL_BENCH_TICKS):
        times.append(_time_tick(fort))
        if number % DAY == 0:
            keep_up_siege(fort)
        if number % 50 == 0:
            dwarves.append(len(fort.dwarves))
            foes.append(len(fort.creatures.foes_in_sight()))
    print(f"480x480x32, under siege for {len(times) / DAY:.0f} days: {_pace(times)}{_memory()}")
    print(
        f"  {np.mean(dwarves):.0f} dwarves and {np.mean(foes):.0f} foes on average, "
        f"{len(fort.colony.deaths)} dwarves killed and replaced, "
        f"{AUTOMATONS} automatons, {len(fort.buildings.built(PUMP.name))} pumps"
    )


def _hoarding(ticks: int) -> None:
    fort = busy_fortress(read_raws(), 480, 32, 10 * ITEMS)
    times = [_time_tick(fort) for _ in range(ticks)]
    print(f"480x480x32, with {len(fort.items):,} items: {_pace(times)}")


def _busy(side: int, depth: int, ticks: int) -> None:
    """Time the ticks of a crowded fortress on a map of this size."""
    fort, times, working, flowing = busy_fortress(read_raws(), side, depth), [], [], []
    for number in range(ticks):
        times.append(_time_tick(fort))
        if number % 50 == 0:
            working.append(sum(bool(settler(creature).job) for creature in fort.dwarves.values()))
            flowing.append(fort.ground.counts[CURRENTS])
    print(f"{side}x{side}x{depth}: {_pace(times)}{_memory()}")
    print(
        f"  {np.mean(working):.0f} of {len(fort.dwarves)} at work, "
        f"{len(fort.items):,} items, {np.mean(flowing):,.0f} tiles of water moving"
    )
    _routes(fort)


def _routes(fort: Fort) -> None:
    """Time routes of about 200 steps, and count the tiles searched for a route that does not exist."""
    ground, dice, times = fort.ground, fort.dice, list[float]()
    start = fort.entrance
    x, y, _ = ground.place_of(start)
    for _ in range(20_000):
        u, v = x + dice.between(-200, 200), y + dice.between(-200, 200)
        if ground.inside(u, v, 1) and len(times) < ROUTES:
            goal, began = ground.surface(u, v), time.perf_counter()
            if len(ground.route(start, goal)) in ROUTE_STEPS:
                times.append(time.perf_counter() - began)
    deep_levels = slice(8 * ground.up)
    is_hidden = (ground.planes.marks[deep_levels] & HIDDEN) > 0
    is_open = ground.planes.components[deep_levels] > 0
    sealed = np.flatnonzero(is_hidden & is_open)
    before = ground.counts[EXPANDED]
    ground.route(start, int(sealed[0]))
    print(
        f"  A 200-step route: median {np.median(times) * 1000:.2f} ms, slowest {max(times) * 1000:.2f} ms; "
        f"to a sealed cave, {ground.counts[EXPANDED] - before} tiles searched"
    )
