"""Running a fortress or a sandbox with no display."""

from __future__ import annotations

import argparse
import json
import sys
from pathlib import Path

from zztpp.cli.common import show, with_progress
from zztpp.fortress import sandbox
from zztpp.fortress.calendar import SEASON, date
from zztpp.fortress.colony import arrivals, running
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.local.compiling import warm_up
from zztpp.fortress.local.kernels import STIRS
from zztpp.fortress.script import Script, starter
from zztpp.fortress.worldfile import state_hash
from zztpp.storage.files import FileProblem, blaming, printable
from zztpp.storage.fortress_files import Keeper, load_raws, read_text


def note(text: str) -> None:
    print(printable(f"zztpp: {text}"), file=sys.stderr)


def run_orders(arguments: argparse.Namespace) -> None:
    warm_up(note)
    keeper, source = Keeper.open(arguments.world), arguments.orders
    campaign = keeper.campaign
    with blaming(source):
        script = Script(
            starter() if source == "starter" else read_text(Path(source)) if source else "", campaign.world
        )
    with blaming(arguments.world):
        if campaign.game is None and arguments.abandon and not (source or arguments.ticks):
            raise FileProblem(arguments.world, "it has no fortress to abandon")
        fort = campaign.game if isinstance(campaign.game, Fort) else script.settle(campaign)
    due = campaign.world.now if source else None
    for _ in with_progress(range(arguments.ticks), "Running"):
        if campaign.world.now == due:
            due = script.apply(fort, lambda why: note(f"{source}: {why}"))
        running.tick(fort)
        if not fort.settlers:
            break
        if not campaign.world.now % SEASON:
            keeper.save()
    if source and not arguments.ticks:
        script.apply(fort, lambda why: note(f"{source}: {why}"))
    state = {
        "tick": arrivals.age(fort),
        "date": date(campaign.world.now),
        "fortress": campaign.world.say(campaign.score.name),
        "dwarves": len(fort.settlers),
        "dead": len(fort.colony.deaths),
        "wealth": fort.colony.wealth,
        "produced": fort.colony.ledger.totals("made"),
        "fate": campaign.end_game().fate if arguments.abandon or campaign.is_over else None,
    }
    keeper.save()
    print(json.dumps(state | {"state_hash": state_hash(campaign)}))


def run_sandbox(arguments: argparse.Namespace) -> None:
    raws, text = load_raws(arguments.data), read_text(arguments.file)
    warm_up(note)
    with blaming(arguments.file):
        fort = sandbox.read_sandbox(text, raws)
    if arguments.ticks is None:
        from zztpp.ui.fortress.fort_view import FortView

        show(FortView(fort, None), arguments)
        return
    for _ in with_progress(range(arguments.ticks), "Running"):
        if not fort.ground.counts[STIRS] and not fort.stats:
            break
        sandbox.tick(fort)
    print(sandbox.draw_sandbox(fort), end="")
