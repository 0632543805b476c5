"""Decoding turns the bytes at a position of a program into an action."""

from __future__ import annotations

from collections.abc import Callable

from .commands import send_action
from .dialect import Parser
from .host import HALTED
from .reader import LABEL_MARK, Role
from .run import NEW_STEP, ONWARD, SAME_STEP, STOP, Action, AnyRun, DecodedStep, do_nothing

MOST_LINES = 1024
"""A run keeps no more lines of text than this."""
_SKIPPED_LINES = {":": Role.LABEL, "'": Role.COMMENT, "@": Role.NAME}


def read_step(parser: Parser) -> tuple[Action, int]:
    """Read the step that starts here, perhaps in mid-line. Return its action and its count of commands."""
    first = chr(parser.fetch())
    if first == "\0":
        return do_nothing(STOP), 0
    if first == "\r":
        return _blank_line, 0
    if first in _SKIPPED_LINES or first in "#/?":
        parser.mark(Role.MARK)
    if first in _SKIPPED_LINES:
        return _read_skipped_line(parser, _SKIPPED_LINES[first]), 0
    if first in "/?":
        return parser.dialect.read_move(parser, first == "/"), 0
    if first == "#":
        if parser.position == len(parser.text):
            parser.complain("a # at the very end hangs ZZT")
            return _lone_hash, 0
        return read_command(parser)
    parser.position -= 1
    return _read_text(parser), 0


def read_command(parser: Parser) -> tuple[Action, int]:
    """Read what follows a #, or a command that chains. Return its action and its count of commands."""
    word = parser.word()
    if word == "THEN":
        parser.mark(Role.KEYWORD)
        word = parser.word()
    if not word:
        return do_nothing(NEW_STEP), 0
    if command := parser.dialect.commands.get(word):
        parser.mark(Role.COMMAND)
        return command.read(parser), 1
    parser.mark(Role.SENT_BARE)
    return send_action(word, is_bare=True), 1


def decode(read: Callable[[Parser], tuple[Action, int]], parser: Parser) -> DecodedStep:
    """Read a step or a command. If reading met errors, the action raises them before it acts."""
    action, count = read(parser)
    if parser.failed_at is None:
        return action, parser.position, parser.last_byte, count

    def fail_first(run: AnyRun) -> int:
        for error in parser.errors:
            run.raise_error(error)
        return action(run)

    return fail_first, parser.failed_at, parser.last_byte, count


def _read_skipped_line(parser: Parser, role: Role) -> Action:
    start = parser.position - 1
    parser.rest_of_line()
    parser.mark(role)
    # The mark is looked at each time, as #zap and #restore change it.
    return lambda run: SAME_STEP if run.actor.program.text[start] == LABEL_MARK else ONWARD


def _read_text(parser: Parser) -> Action:
    line = parser.rest_of_line()[: parser.dialect.longest_line].decode("cp437")
    parser.mark(Role.TEXT)

    def say(run: AnyRun) -> int:
        _add_line(run, line)
        return ONWARD

    return say


def _add_line(run: AnyRun, line: str) -> None:
    if len(run.lines) < MOST_LINES:
        run.lines.append(line)
    else:
        run.host.note(f"A window holds only {MOST_LINES} lines.")


def _blank_line(run: AnyRun) -> int:
    # QUIRK(jump_adds_a_blank_line): a jump lands on the CR before its label, so one line of text and
    # then a jump make a window instead of a message.
    if run.lines:
        _add_line(run, "")
    return ONWARD


def _lone_hash(run: AnyRun) -> int:
    run.host.note("A program ends in a lone #.")
    run.actor.position = HALTED
    return STOP
