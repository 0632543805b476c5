"""The interpreter, which runs a program for one turn."""

from __future__ import annotations

from .decoding import decode, read_command, read_step
from .dialect import Dialect, Parser
from .host import HALTED, A, Host
from .program import Program
from .reader import CR
from .run import CHAIN, COMMANDS_PER_RUN, NEXT_LINE, NEXT_TURN, ONWARD, SAME_STEP, AnyRun, DecodedStep, Run


def take_turn(host: Host[A], actor: A) -> None:
    """Run the actor's program for one turn, unless it has halted, and have the host say its text."""
    if actor.position != HALTED:
        run = Run(host, actor)
        perform(run)
        finish(run)


def perform(run: AnyRun) -> None:
    """Carry out steps until one ends the turn, or the run's share of commands or the budget is spent."""
    host, actor = run.host, run.actor
    budget = host.budget
    if budget.left <= 0:
        return
    outcome, dialect, watcher = ONWARD, host.dialect, host.watcher
    while True:
        if watcher:
            watcher(actor)
        # Any action may change the actor's program as well as its position.
        program = actor.program
        position = actor.position
        if program.dialect is not dialect:
            program.use_dialect(dialect)
        if outcome == CHAIN:
            step = program.chained_steps.get(position) or _decode_chained(program, position, dialect)
        else:
            if outcome != SAME_STEP:
                retry_point = position
            try:
                step = program.steps[position]
            except KeyError:
                step = program.steps[position] = decode(read_step, Parser(program.text, position, dialect))
        action, actor.position, run.last_byte, count = step
        if count:
            run.command_count += count
        outcome = action(run)
        if outcome <= ONWARD:
            if outcome == NEXT_LINE:
                program, position = actor.program, actor.position
                actor.position, run.last_byte = program.line_ends.get(position) or program.line_end(position)
            if run.command_count >= COMMANDS_PER_RUN:
                break
        elif outcome >= NEXT_TURN:
            if outcome == NEXT_TURN:
                program, position = actor.program, actor.position
                actor.position, run.last_byte = program.line_ends.get(position) or program.line_end(position)
            break
        budget.left -= 1
        if budget.left <= 0 and outcome != CHAIN:
            return
    if run.retry:
        actor.position = retry_point
    # QUIRK(last_line_needs_a_cr): without one its command reads the end of the text, and that halts.
    if run.last_byte == 0:
        actor.position = HALTED


def finish(run: AnyRun) -> None:
    """Have the host say the run's text, and then do what a command such as #die left for the end."""
    if run.lines:
        run.host.say(run.actor, run.lines)
    if run.ending:
        run.ending()


def _decode_chained(program: Program, position: int, dialect: Dialect) -> DecodedStep:
    step = decode(read_command, Parser(program.text, position, dialect))
    # At the start of a line it may have read a label's mark, which can change, so it is not kept.
    if program.byte_at(position - 1) != CR:
        program.chained_steps[position] = step
    return step
