"""Running a fortress or a sandbox with no display."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from zztpp.cli.common import guard_output, show, with_progress
from zztpp.fortress.calendar import SEASON, date
from zztpp.fortress.campaign import Campaign
from zztpp.fortress.colony import ticking
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.leisure.idleness import IdleMeter
from zztpp.fortress.colony.threats.pace import difficulty_named, set_difficulty
from zztpp.fortress.saves.world_file import WorldFile, packed_state_hash
from zztpp.fortress.site.map.kernels import STIRS
from zztpp.fortress.story.log_file import Transcript
from zztpp.fortress.tools import sandbox
from zztpp.fortress.tools.script import NAMED_SCRIPTS, Script, named_script
from zztpp.interruption import Interruption, deferring_signals
from zztpp.storage.file_kinds import FileKind
from zztpp.storage.files import FileProblem, blaming, printable, write_file
from zztpp.storage.fortress.blueprints import files_beside
from zztpp.storage.fortress.file_names import rescued_games
from zztpp.storage.fortress.reading import load_raws, read_text
from zztpp.storage.fortress.save_files import OpenWorld, PackedWorld
from zztpp.ui.fortress.compiler import prepare_kernels


def note(text: str) -> None:
    """Tell the user something on standard error, which leaves standard output to the JSON."""
    with suppress(OSError):  # The terminal may have hung up, and the game must still be saved.
        print(printable(f"zztpp: {text}"), file=sys.stderr)


def run_orders(arguments: argparse.Namespace) -> None:
    # Whatever can be refused is refused first, since compiling is slow.
    orders = Path(arguments.orders) if arguments.orders not in (None, *NAMED_SCRIPTS) else None
    guard_output(arguments.log, FileKind.EVENT_LOG, arguments.force, arguments.world, orders)
    packed = PackedWorld.read(arguments.world)
    with packed.lock:
        script = _read_script(arguments, packed.contents)
        for rescued in rescued_games(packed.file):
            note(
                f"{rescued} holds play that was rescued; this run goes on from the last save instead. "
                f"To use it, give it to `zztpp fortress run` in place of {packed.file}; if not, delete it"
            )
        with deferring_signals() as interruption:
            if prepare_kernels(note, lambda: bool(interruption)):
                with packed.unpack() as opened:
                    _run(opened, script, arguments, interruption)


def _orders_text(source: str | None) -> str:
    """Return the text that --orders names: a file's, a named script's, or none."""
    if not source:
        return ""
    return named_script(source) if source in NAMED_SCRIPTS else read_text(Path(source))


def _read_script(arguments: argparse.Namespace, contents: WorldFile) -> Script:
    """Read the orders, and refuse a run that this world does not allow."""
    source = arguments.orders
    with blaming(source):
        script = Script(_orders_text(source), contents.world, files_beside(Path(source or "")))
    if arguments.difficulty is not None:
        with blaming(arguments.world):
            difficulty_named(contents.world.raws, arguments.difficulty)
    if contents.quest:
        raise FileProblem(arguments.world, "an adventure is in progress in this world")
    if not contents.colony and arguments.abandon and not (source or arguments.ticks):
        raise FileProblem(arguments.world, "it has no fortress to abandon")
    return script


def _run(
    opened: OpenWorld, script: Script, arguments: argparse.Namespace, interruption: Interruption
) -> None:
    """Play the fortress, founding one if need be. Then save it and print its state."""
    campaign = opened.campaign
    last_read = campaign.game.log.last_id if isinstance(campaign.game, Fort) else 0
    with blaming(arguments.world):
        fort = campaign.game if isinstance(campaign.game, Fort) else script.settle(campaign)
    if arguments.difficulty:
        set_difficulty(fort, difficulty_named(fort.raws, arguments.difficulty))
    transcript, embarked = Transcript(fort.log, last_read), fort.world.now - fort.age
    idleness = IdleMeter()
    try:
        for _ in _pass_time(opened, fort, script, arguments, interruption):
            transcript.catch_up()
            idleness.sample(fort)
        stopped = bool(interruption)
        state = _summary(campaign, fort) | {"idle_share": idleness.share}
        ending = campaign.is_over or (arguments.abandon and not stopped)
        state["fate"] = campaign.end_game().fate if ending else None
    except FileProblem:
        raise  # Saving has already failed in every place.
    except Exception:
        _rescue(opened)
        raise
    saved = _save(opened)
    if arguments.log:
        write_file(arguments.log, transcript.to_bytes(embarked))
    if stopped:
        note(f"stopped at tick {state['tick']}, and saved as {opened.file}")
        return
    print(json.dumps(state | {"state_hash": packed_state_hash(saved)}))
    if opened.file != arguments.world:
        raise FileProblem(arguments.world, f"it could not be saved, so this run is in {opened.file}")


def _pass_time(
    opened: OpenWorld, fort: Fort, script: Script, arguments: argparse.Namespace, interruption: Interruption
) -> Iterator[None]:
    """Give the orders and run the ticks, yielding after each and saving each season. A signal stops it."""
    source = arguments.orders
    due = fort.world.now if source else None
    for _ in with_progress(range(arguments.ticks), "Running"):
        if fort.world.now == due:
            due = script.apply(fort, lambda why: note(f"{source}: {why}"))
        ticking.tick(fort)
        yield
        if interruption or not fort.dwarves:
            break
        if fort.world.now % SEASON == 0:
            _save(opened)
    if source and not arguments.ticks:
        script.apply(fort, lambda why: note(f"{source}: {why}"))


def _summary(campaign: Campaign, fort: Fort) -> dict[str, object]:
    return {
        "tick": fort.age,
        "date": date(campaign.world.now),
        "fortress": campaign.world.say(campaign.score.name),
        "dwarves": len(fort.dwarves),
        "dead": len(fort.colony.deaths),
        "difficulty": fort.colony.threats.difficulty,
        "wealth": fort.colony.wealth,
        "produced": fort.colony.ledger.totals("made"),
    }


def _save(opened: OpenWorld) -> WorldFile:
    """Save the world, under another name if its own file cannot be written."""
    try:
        return opened.save()
    except FileProblem as problem:
        try:
            saved = opened.save_as_copy()
        except FileProblem as second:
            outcome = f"nor could a copy be written ({second}), so the play since its last save is lost"
            raise FileProblem(problem.file, f"{problem.cause}; {outcome}") from second
        note(f"{problem}; saving as {opened.file} instead")
        return saved


def _rescue(opened: OpenWorld) -> None:
    """Keep the play after an error. A file that cannot be written must not hide that error."""
    try:
        if rescued := opened.rescue():
            note(f"the play since the last save was rescued as {rescued}")
    except FileProblem as problem:
        note(f"the play since the last save could not be kept: {problem}")


def run_sandbox(arguments: argparse.Namespace) -> None:
    raws, text = load_raws(arguments.data), read_text(arguments.file)
    with blaming(arguments.file):
        sandbox.read_levels(text)  # A bad drawing is refused before the wait for the compiler.
    prepare_kernels(note)
    with blaming(arguments.file):
        fort = sandbox.read_sandbox(text, raws)
    if arguments.ticks is None:
        from zztpp.ui.fortress.colony.fort_view import FortView

        show(FortView(fort, None), arguments)
        return
    for _ in with_progress(range(arguments.ticks), "Running"):
        if not fort.ground.counts[STIRS] and not fort.stats:
            break
        sandbox.tick(fort)
    print(sandbox.draw_sandbox(fort), end="")
