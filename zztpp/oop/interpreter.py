"""Running a program for one turn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zztpp.formats.records import ENCODING
from zztpp.zzt.display.text_window import LINE_ROOM, TextWindow, show_window
from zztpp.zzt.engine.combat import damage_stat
from zztpp.zzt.engine.messages import show_message
from zztpp.zzt.programs.phrases import place_tile
from zztpp.zzt.state.moments import Waiting
from zztpp.zzt.state.stat import HALTED

from .decoding import decode, read_command, read_step
from .messages import Message, send
from .program import NAME_MARK
from .reader import CR, Reader
from .run import CHAIN, COMMANDS_PER_RUN, NEXT_LINE, NEXT_TURN, ONWARD, SAME_STEP, Run

if TYPE_CHECKING:
    from zztpp.zzt.game import Game
    from zztpp.zzt.state.stat import Stat

OBJECT_TITLE, SCROLL_TITLE = "Interaction", "Scroll"


def run_program(game: Game, stat: Stat, title: str) -> Waiting | None:
    """If the run opens a window, the rest of it is returned to be waited on."""
    run = Run(game, stat, title)
    _perform(run)
    if len(run.lines) > 1:
        return _converse(run)
    if run.lines or run.replacement:
        _wind_up(run)
    return None


def _perform(run: Run) -> None:
    game, stat = run.game, run.stat
    if game.effort_left <= 0:
        return
    outcome, watcher = ONWARD, game.watcher
    while True:
        if watcher:
            watcher(stat)
        # The slot may hold another stat after any action, so both are looked up afresh.
        program, position = stat.program, stat.position
        if outcome == CHAIN:
            step = program.chained.get(position)
            if step is None:
                step = decode(read_command, program.text, position)
                # At the start of a line it may have read a label's mark, which can change.
                if program.byte_at(position - 1) != CR:
                    program.chained[position] = step
        else:
            if outcome != SAME_STEP:
                retry_point = position
            step = program.steps.get(position)
            if step is None:
                step = program.steps[position] = decode(read_step, program.text, position)
        action, stat.position, run.last, count = step
        run.count += count
        outcome = action(run)
        if outcome in (NEXT_LINE, NEXT_TURN):
            program, position = stat.program, stat.position
            stat.position, run.last = program.line_ends.get(position) or program.line_end(position)
        if outcome >= NEXT_TURN or (outcome <= ONWARD and run.count >= COMMANDS_PER_RUN):
            break
        game.effort_left -= 1
        if game.effort_left <= 0 and outcome != CHAIN:
            return
    if run.retry:
        stat.position = retry_point
    # QUIRK(last_line_needs_a_cr): without one its command reads the end of the text, and that halts.
    if run.last == 0:
        stat.position = HALTED


def _wind_up(run: Run) -> None:
    game, stat = run.game, run.stat
    if len(run.lines) == 1:
        show_message(game, run.lines[0])
    if run.replacement:
        # QUIRK(become_takes_the_floor_colour): the object is gone before the new tile's colour is chosen.
        x, y = stat.x, stat.y
        damage_stat(game, stat)
        place_tile(game, x, y, run.replacement)


def _converse(run: Run) -> Waiting:
    game, stat = run.game, run.stat
    while len(run.lines) > 1:
        link = yield from show_window(game, TextWindow(_title(run), run.lines), for_program=True)
        if not link or not send(game, stat, Message.parse(link)):
            break
        # QUIRK(link_forgets_die): the fresh run knows nothing of a #die that was waiting.
        run = Run(game, stat, run.title)
        _perform(run)
    _wind_up(run)


def _title(run: Run) -> str:
    text = run.stat.program.text
    if not text.startswith(NAME_MARK):
        return run.title
    return Reader(text, 1).rest_of_line()[:LINE_ROOM].decode(ENCODING) or OBJECT_TITLE
