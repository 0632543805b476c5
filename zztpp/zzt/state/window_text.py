"""The text in a window, and the line that the reader has come to."""

from __future__ import annotations

from dataclasses import dataclass

LONGEST_LINK = 20


def link_of(line: str) -> str:
    """Return the message or file that a `!` line leads to."""
    return line[1 : 1 + LONGEST_LINK].partition(";")[0]


@dataclass(eq=False, repr=False)
class WindowText:
    """A line that starts with ! is a link, one with : is a place to link to, and one with $ is centred."""

    title: str
    lines: list[str]
    line: int = 1
    """This is the number of the current line, counting from 1."""
    shows_file: bool = False

    @property
    def current(self) -> str:
        return self.lines[self.line - 1]

    def move(self, lines: int) -> bool:
        """Move up or down by so many lines, and return whether the current line changed."""
        before, self.line = self.line, max(1, min(self.line + lines, len(self.lines)))
        return self.line != before

    def jump_to(self, link: str) -> bool:
        """Go to the `:` line that a link names, and return whether there is one."""
        wanted = f":{link}"[:LONGEST_LINK].upper()
        for number, line in enumerate(self.lines, start=1):
            if line.upper().startswith(wanted):
                self.line = number
                return True
        return False
