"""The names of boards: choosing them, keeping them, and writing links with them."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from itertools import chain, count

from zztpp.zzt.tools.dump.links import UNTITLED, marked_name, plain_name
from zztpp.zzt.tools.dump.records import BoardRecord

from .syntax import Form, Line, scan

NO_BOARD = "none"
NAME = re.compile(r"\w[\w.'!&+-]{0,99}")
"""A name is part of a path, so it has no slash, and does not start with a dot."""
_RESERVED = re.compile(rf"{NO_BOARD}|{UNTITLED}|damaged|con|prn|aux|nul|(com|lpt)\d")
"""Two branches may well each add an untitled board, and Windows keeps the last six for devices."""
ORDER_COMMENT = "# The boards in order, the title board first. Each has its file in boards/."


def choose_names(
    boards: Sequence[BoardRecord | str], kept: Mapping[int, str], taken: Collection[str]
) -> list[str]:
    """Name each board after its title, unless it has a name in `kept`. No new name is one of `taken`."""
    used, names = {name.lower() for name in (*taken, *kept.values())}, []
    copies: dict[str, count[int]] = {}
    for number, board in enumerate(boards):
        name = kept.get(number)
        if name is None:
            plain, marked = plain_name(board), marked_name(board)
            numbered = (f"{marked}-{copy}" for copy in copies.setdefault(marked, count(2)))
            choices = chain([] if _RESERVED.fullmatch(plain) else [plain], [marked], numbered)
            name = next(choice for choice in choices if choice not in used)
            used.add(name)
        names.append(name)
    return names


def order_text(names: Sequence[str]) -> str:
    return "\n".join([ORDER_COMMENT, *names, ""])


def read_order(text: str) -> list[str]:
    names: dict[str, str] = {}
    for line in scan(text):
        if line.form is Form.COMMENT:
            continue
        if line.form is not Form.WORDS or not NAME.fullmatch(line.key) or line.key.lower() == NO_BOARD:
            raise line.error("a line must be one board's name, of letters, digits and hyphens")
        if line.key.lower() in names:
            raise line.error(f"{line.key} is listed twice; take one of its lines out")
        names[line.key.lower()] = line.key
    return list(names.values())


def listed_names(text: str) -> list[str]:
    """Return the names in a list of boards, even if it has mistakes or a merge conflict."""
    return [name for name in map(str.strip, text.splitlines()) if NAME.fullmatch(name)]


class Links:
    """The boards of a world, as links spell them."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        self._numbers = {name.lower(): number for number, name in enumerate(names)}

    def name(self, number: int) -> str:
        return self.names[number] if 0 <= number < len(self.names) else f"#{number}"

    def number(self, line: Line) -> int:
        """Return the board that this field names."""
        name = line.value
        if re.fullmatch(r"#-?[0-9]{1,5}", name):
            number = int(name[1:])
            if 0 <= number < len(self.names):
                cause = f"{name} stands for a board that does not exist, but board {number} is now"
                raise line.error(f"{cause} {self.names[number]}: give the name of the one that is meant")
            return number
        if name.lower() not in self._numbers:
            raise line.error(f'{line.key}: the list of boards has none named "{name}"')
        return self._numbers[name.lower()]
