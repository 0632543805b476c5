"""The colours of a program's text, by the role that the engine's reader gives each word."""

from __future__ import annotations

from zztpp.editor.model.games import GameFacts
from zztpp.oop.dialect import Dialect
from zztpp.oop.encoding import to_bytes
from zztpp.oop.outline import read_line
from zztpp.oop.reader import Role

BLUE = 0x10
COLOURS = {
    **dict.fromkeys((Role.MARK, Role.COMMAND), 0x0A),
    **dict.fromkeys((Role.KEYWORD, Role.COUNTER, Role.DIRECTION), 0x0F),
    **dict.fromkeys((Role.COLOUR, Role.KIND, Role.NUMBER, Role.MUSIC), 0x0B),
    **dict.fromkeys((Role.FLAG_SET, Role.FLAG_CLEARED, Role.FLAG_TESTED, Role.NAME, Role.BOUND), 0x0D),
    **dict.fromkeys((Role.LABEL, Role.SENT, Role.SENT_BARE, Role.ZAPPED), 0x0C),
    Role.COMMENT: 0x03,
    Role.TEXT: 0x0E,
}
LINK_INDENT = 5
"""The text of a link starts so many columns further right than plain text."""
UNREAD = 0x07
"""This is for whatever the engine never reads, such as the rest of a line after a command."""
OVERFLOW = 0x4E
"""This is for text that does not fit in the game's window."""


def line_colours(line: str, dialect: Dialect, game: GameFacts) -> bytearray:
    """Return a colour for each character of a line."""
    colours = bytearray([BLUE | UNREAD]) * len(line)

    def paint(start: int, end: int, colour: int) -> None:
        colours[start:end] = bytes([colour]) * len(colours[start:end])

    for role, start, end, _ in read_line(to_bytes(line + "\n"), dialect).tokens:
        paint(start, end, BLUE | COLOURS[role])
        if role is Role.TEXT:
            markup = _markup_length(line[start:])
            paint(start, start + markup, BLUE | COLOURS[Role.LABEL])
            shown = game.text_width - LINK_INDENT if line[start] == "!" else game.text_width
            room = min(markup + shown, game.window.longest_line)
            paint(start + room, end, OVERFLOW)
    return colours


def _markup_length(text: str) -> int:
    """Return how much of a line of text the player does not see: the $ of a heading, or a link's !label;."""
    if text.startswith("!"):
        return text.find(";") + 1
    return 1 if text.startswith("$") else 0
