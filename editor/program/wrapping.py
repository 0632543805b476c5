"""Word wrap that never damages a command, nor makes one."""

from __future__ import annotations

from zztpp.editor.program.script import Script

MARKS = tuple("#/?:'@!$")


def _is_prose(line: str) -> bool:
    return bool(line.strip()) and not line.startswith(MARKS)


def _break_in(line: str, width: int) -> int | None:
    """The space to break at."""
    spaces = (at for at in range(min(width, len(line) - 1), 0, -1) if line[at] == " " and line[:at].strip())
    return next((at for at in spaces if not line[at + 1 :].startswith(MARKS)), None)


def wrap(script: Script, width: int) -> None:
    """The cursor's line. Words that are pushed off it ahead of the cursor join the next line, and so on."""
    row = script.row
    while width and len(line := script.document.lines[row]) > width and _is_prose(line):
        if (space := _break_in(line, width)) is None:
            return
        start, end = script.line_span(row)
        joins = script.cursor <= start + space and _is_prose(
            "".join(script.document.lines[row + 1 : row + 2])
        )
        moved = "\n" + line[space + 1 :] + " " * joins
        script.replace(start + space, end + joins, moved, script.cursor, run="typing")
        row += 1
