"""Try `diff --progress` on every world in a folder: on honest random games, and on edits of their saves.

    python -m tests.zzt.tools.progress.trial FOLDER

It prints each honest save that was accused, and the share of each kind of edit that was caught. It exits with
1 if any honest save was accused.
"""

import argparse
from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random

from tests.zzt.tools.progress.crowded_worlds import crowded_world
from tests.zzt.tools.progress.edits import EDITS
from tests.zzt.tools.progress.honest_games import sittings
from zztpp.formats import SUPER_ZZT, ZZT, BoardList, build_world, parse_world
from zztpp.zzt.tools.progress import Judge, Verdict

AMPLE_HEALTH = 3000


@dataclass
class Tally:
    saves: int = 0
    unjudged: int = 0
    accusations: list[str] = field(default_factory=list)
    """An honest save was called impossible, or one made with no cheat was said to need one."""
    edits: dict[str, Counter] = field(default_factory=lambda: defaultdict(Counter))
    """For each kind of edit, this counts the gravest new verdict, or None."""


def try_world(world, name, tally, games, steps, edit_rounds=1, seed=0):
    """Play from the start and from other boards, every second game with cheats."""
    random, plain_saves = Random(f"{name} {seed}"), []
    for game in range(games):
        board, cheats = (
            world.current_board if game < 2 else random.randrange(len(world.boards)),
            bool(game % 2),
        )
        start = replace(world, current_board=board, health=world.health if cheats else AMPLE_HEALTH)
        saves = [data for sitting in sittings(start, random, steps, cheats) for data in sitting.saves]
        judge = Judge(start)
        for data in saves:
            progress = judge.progress_of(parse_world(data))
            wrong = progress.judged(Verdict.IMPOSSIBLE) + ([] if cheats else progress.judged(Verdict.CHEAT))
            tally.accusations += [f"{name}, game {game}, board {f.board}: {f.what}" for f in wrong]
            tally.saves += 1
            tally.unjudged += bool(progress.judged(Verdict.UNJUDGED))
        plain_saves += [(judge, data) for data in saves[-1:] if not cheats]
    for _ in range(edit_rounds if plain_saves else 0):
        try_edits(*random.choice(plain_saves), random, tally)


def try_crowded_worlds(layout, seeds, tally):
    for seed in seeds:
        world = parse_world(build_world(crowded_world(Random(seed), layout)))
        try_world(world, f"crowded {layout.name} world {seed}", tally, games=1, steps=160, edit_rounds=0)


def try_edits(judge, data, random, tally):
    honest = parse_world(data)
    before = set(judge.progress_of(honest).findings)
    for kind, edit in EDITS.items():
        boards = BoardList(board.copy() for board in honest.boards)
        if edit(save := replace(honest, boards=boards, flags=[*honest.flags], keys=[*honest.keys]), random):
            verdicts = {finding.verdict for finding in set(judge.progress_of(save).findings) - before}
            tally.edits[kind][next((verdict for verdict in Verdict if verdict in verdicts), None)] += 1


def print_tally(tally):
    print(*tally.accusations, sep="\n")
    print(f"{tally.saves} honest saves: {len(tally.accusations)} accusations, {tally.unjudged} in doubt\n")
    print("| Edit | Made | Impossible | Cheat | Unjudged | Missed |\n|---|---|---|---|---|---|")
    for kind, counts in tally.edits.items():
        shares = " | ".join(f"{counts[verdict] / counts.total():.0%}" for verdict in (*Verdict, None))
        print(f"| {kind.capitalize()} | {counts.total()} | {shares} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--games", type=int, default=8, help="for each world")
    parser.add_argument("--steps", type=int, default=1000, help="before a save is restored, and after")
    parser.add_argument("--edits", type=int, default=5, help="of each kind, for each world")
    parser.add_argument("--crowded", type=int, default=0, help="tiny random worlds to add, for each game")
    parser.add_argument("--seed", type=int, default=0)
    arguments, tally = parser.parse_args(), Tally()
    for file in sorted(arguments.folder.iterdir()):
        if file.suffix.upper() in (".ZZT", ".SZT"):
            world = parse_world(file.read_bytes())
            if any(board.damage for board in world.boards):
                print(f"{file.name} is damaged, and is left out")
                continue
            try_world(
                world, file.name, tally, arguments.games, arguments.steps, arguments.edits, arguments.seed
            )
    for layout in (ZZT, SUPER_ZZT):
        try_crowded_worlds(layout, range(arguments.seed, arguments.seed + arguments.crowded), tally)
    print_tally(tally)
    return bool(tally.accusations)


if __name__ == "__main__":
    raise SystemExit(main())
