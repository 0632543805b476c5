"""The table of what becomes of each script in five years at `normal`.

`python -m tests.fortress.outcomes FOLDER` plays on every core, and prints it. Runs that are in the folder
already are not played again, and `ZZTPP_RUNS=FOLDER .ci/soak` tests those same runs.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from multiprocessing import get_context
from pathlib import Path

from tests.fortress.long_runs import SCRIPTS, SEEDS, outcome
from zztpp.fortress.calendar import DAY, YEAR

LEGEND = """\
Each cell has the dwarves alive and dead when the run stopped, and the year. A star marks a fortress that
fell, or had lost half of all its dwarves. The starter is played for three years, and then until a threat
has killed someone."""


def play_all(folder, scripts=SCRIPTS, seeds=SEEDS, processes=None):
    """Return the figures of each script's runs, playing those that the folder lacks."""
    with ProcessPoolExecutor(processes, get_context("spawn")) as pool:
        runs = {run: pool.submit(outcome, folder, *run) for run in product(scripts, seeds)}
        return {script: [runs[script, seed].result() for seed in seeds] for script in scripts}


def _cell(run):
    star = "" if run["halved"] is None else " *"
    return f"{run['alive']}/{run['dead']} y{run['days'] * DAY / YEAR:.1f}{star}"


def _span(numbers):
    known = [number for number in numbers if number is not None]
    return " to ".join(map(str, sorted({min(known), max(known)}))) if known else "none"


def table(runs):
    """Return the outcomes and the pace as Markdown."""
    seeds = [run["seed"] for run in next(iter(runs.values()))]
    rows = [["Seed", *runs], ["---"] * (len(runs) + 1)]
    rows += [[str(seed), *(_cell(own[row]) for own in runs.values())] for row, seed in enumerate(seeds)]
    sums = {
        "Fell or lost half": lambda own: sum(run["halved"] is not None for run in own),
        "Lost someone to a threat": lambda own: sum(run["killed"] > 0 for run in own),
        "Day of the first threat": lambda own: _span(run["first threat"] for run in own),
        "Threats a year": lambda own: _span(count for run in own for count in run["threats"]),
        "Shortest peace after a killing, in days": lambda own: _span(run["peace"] for run in own),
    }
    rows += [[words, *(str(sum_up(own)) for own in runs.values())] for words, sum_up in sums.items()]
    return "\n".join([*(f"| {' | '.join(row)} |" for row in rows), "", LEGEND])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the figures, worlds and logs are kept")
    parser.add_argument("--scripts", nargs="+", choices=SCRIPTS, default=list(SCRIPTS))
    parser.add_argument("--seeds", nargs="+", type=int, default=SEEDS)
    parser.add_argument("--processes", type=int, help="one for each core, if left out")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    print(table(play_all(arguments.folder, arguments.scripts, arguments.seeds, arguments.processes)))


if __name__ == "__main__":
    main()
