"""What a board is called when its number will not do, and which stats lead to a board."""

from __future__ import annotations

import re
import unicodedata
import zlib

from zztpp.zzt.state.kinds import Kind

from .records import BoardRecord, StatRecord

UNTITLED, LONGEST_NAME = "untitled", 40
PASSAGE_SYMBOL = "≡"


def slug(text: str) -> str:
    """Return the words of a text as a name that suits any file system, such as "town-square"."""
    unaccented = re.sub("['\u0300-\u036f]", "", unicodedata.normalize("NFD", text.lower()))
    return "-".join(re.findall("[a-z0-9]+", unaccented))[:LONGEST_NAME].rstrip("-")


def plain_name(board: BoardRecord | str) -> str:
    return "damaged" if isinstance(board, str) else slug(board.title) or UNTITLED


def checksum(*parts: object) -> str:
    return f"{zlib.crc32(ascii(parts).encode()):08x}"


def marked_name(board: BoardRecord | str) -> str:
    """Return a name that tells boards of one title apart. It does not depend on any board's number."""
    if isinstance(board, str):
        mark = checksum(board)
    else:
        mark = checksum(board.title, board.elements, board.colours, [stat.program for stat in board.stats])
    return f"{plain_name(board)}-{mark[:4]}"


def symbol_at(board: BoardRecord, stat: StatRecord) -> str:
    """Return the symbol of a stat's tile, or "" if it is off the board."""
    is_on_board = 1 <= stat.y <= len(board.elements) and 1 <= stat.x <= len(board.elements[stat.y - 1])
    return board.elements[stat.y - 1][stat.x - 1] if is_on_board else ""


def is_passage(board: BoardRecord, stat: StatRecord) -> bool:
    """Say whether the stat's p3 is a board. In a save, the player may stand on the passage and hide it."""
    player = board.stats[0]
    is_hidden = (stat.x, stat.y) == (player.x, player.y) and player.under[0] == Kind.PASSAGE
    return stat is not player and (is_hidden or symbol_at(board, stat) == PASSAGE_SYMBOL)
