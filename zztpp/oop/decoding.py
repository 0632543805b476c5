"""From the bytes at a position to an action."""

from __future__ import annotations

from collections.abc import Callable

from zztpp.formats.records import ENCODING
from zztpp.zzt.display.text_window import LINE_ROOM, MOST_LINES
from zztpp.zzt.state.stat import HALTED

from .commands import COMMANDS, send_action, try_to_move
from .directions import read_direction
from .reader import CR, LABEL_MARK, Reader, Role
from .run import NEW_STEP, ONWARD, SAME_STEP, STOP, Action, Decoded, Run, then

_SKIPPED_LINES = {":": Role.LABEL, "'": Role.COMMENT, "@": Role.NAME}


def read_step(reader: Reader) -> tuple[Action, int]:
    """The action that starts here, which need not be the start of a line, and its count of commands."""
    first = chr(reader.fetch())
    if first == "\0":
        return then(STOP), 0
    if first == "\r":
        return _blank_line, 0
    if first in _SKIPPED_LINES or first in "#/?":
        reader.mark(Role.MARK)
    if first in _SKIPPED_LINES:
        start = reader.position - 1
        reader.rest_of_line()
        reader.mark(_SKIPPED_LINES[first])
        # The mark is looked at each time, as #zap and #restore change it.
        return lambda run: SAME_STEP if run.stat.program.text[start] == LABEL_MARK else ONWARD, 0
    if first in "/?":
        return _read_move(reader, insists=first == "/"), 0
    if first == "#":
        if reader.position == len(reader.text):
            reader.complain("a # at the very end hangs ZZT")
            return _endless, 0
        return read_command(reader)
    reader.position -= 1
    line = reader.rest_of_line()[:LINE_ROOM].decode(ENCODING)
    reader.mark(Role.TEXT)

    def say(run: Run) -> int:
        _add_line(run, line)
        return ONWARD

    return say, 0


def read_command(reader: Reader) -> tuple[Action, int]:
    word = reader.word()
    if word == "THEN":
        reader.mark(Role.KEYWORD)
        word = reader.word()
    if not word:
        return then(NEW_STEP), 0
    if word in COMMANDS:
        reader.mark(Role.COMMAND)
        return COMMANDS[word](reader), 1
    reader.mark(Role.SENT_BARE)
    return send_action(word, is_bare=True), 1


def decode(read: Callable[[Reader], tuple[Action, int]], text: bytes, position: int) -> Decoded:
    reader = Reader(text, position)
    action, count = read(reader)
    if reader.failed_at is None:
        return action, reader.position, reader.last, count

    def fail_first(run: Run) -> int:
        for error in reader.errors:
            run.raise_error(error)
        return action(run)

    return fail_first, reader.failed_at, reader.last, count


def _add_line(run: Run, line: str) -> None:
    if len(run.lines) < MOST_LINES:
        run.lines.append(line)
    else:
        run.game.note(f"A window holds only {MOST_LINES} lines.")


def _blank_line(run: Run) -> int:
    # QUIRK(jump_adds_a_blank_line): a jump lands on the CR before its label, so one line of text and
    # then a jump make a window instead of a message.
    if run.lines:
        _add_line(run, "")
    return ONWARD


def _endless(run: Run) -> int:
    run.game.note("A program ends in a lone #.")
    run.stat.position = HALTED
    return STOP


def _read_move(reader: Reader, insists: bool) -> Action:
    heading = read_direction(reader)
    is_bad = bool(reader.errors)

    def move(run: Run) -> int:
        dx, dy = heading(run)
        if is_bad:
            # QUIRK(bad_slash_repeats_its_error): the retry overwrites the halt.
            run.retry = insists
            return STOP
        if (dx or dy) and not try_to_move(run, dx, dy):
            run.retry = insists
        stat = run.stat
        run.last = stat.program.byte_at(stat.position)
        if run.last == CR:
            stat.position += 1
        return STOP

    return move
