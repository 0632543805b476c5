"""Word wrap that never damages a command, nor makes one."""

from __future__ import annotations

from zztpp.editor.program.script import Script

MARKS = tuple("#/?:'@!$")
"""A line that starts with one of these is not plain text."""


def _is_prose(line: str) -> bool:
    return bool(line.strip()) and not line.startswith(MARKS)


def _break_in(line: str, width: int) -> int | None:
    """Return the last space at which a line can break without starting a command, or None."""
    spaces = (at for at in range(min(width, len(line) - 1), 0, -1) if line[at] == " " and line[:at].strip())
    return next((at for at in spaces if not line[at + 1 :].startswith(MARKS)), None)


def wrap(script: Script, width: int) -> None:
    """Wrap the cursor's line. Words pushed off ahead of the cursor join the next line, which wraps too."""
    row = script.row
    while width and len(line := script.document.lines[row]) > width and _is_prose(line):
        if (space := _break_in(line, width)) is None:
            return
        start, end = script.line_span(row)
        next_line = "".join(script.document.lines[row + 1 : row + 2])
        moved = "\n" + line[space + 1 :]
        if script.cursor <= start + space and _is_prose(next_line):
            # A space takes the place of the line feed, which joins the moved words to the next line.
            moved, end = moved + " ", end + 1
        script.replace(start + space, end, moved, script.cursor, group="typing")
        row += 1
