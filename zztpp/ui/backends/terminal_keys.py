"""prompt_toolkit's key presses as our names of keys."""

from __future__ import annotations

import re
import sys
from collections import deque

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from .keyboard_layouts import latin_for

CTRL_H = "\b"
_NAMES = {"c-m": "enter", "c-j": "enter", "c-i": "tab", "c-h": "backspace"}
# prompt_toolkit's table has Up and Down the wrong way round for these.
_MISNAMED = {"\x1b[1;4A": "alt+shift+up", "\x1b[1;4B": "alt+shift+down"}
FOCUS_REPORTS = {"I": "focus in", "O": "focus out"}
"""A terminal sends Esc [ and one of these letters when its window gains or loses the focus."""
_SEQUENCE_PARAMETER = re.compile("[0-?]")


def backspace_is_ctrl_h() -> bool:
    """Whether the terminal's Backspace key sends Ctrl+H, so that the two cannot be told apart."""
    if sys.platform == "win32":
        return True
    import termios

    erase: bytes = termios.tcgetattr(sys.stdin)[-1][termios.VERASE]
    return erase == CTRL_H.encode()


def is_keyboard_key(key: Keys | str) -> bool:
    """Tell a real key from a click, a paste or a terminal's answer, which are named like "<this>"."""
    return not (isinstance(key, Keys) and key.value.startswith("<"))


def key_name(press: KeyPress, following: deque[KeyPress], ctrl_h_erases: bool) -> str | None:
    """Name a key, taking from `following` whatever is part of it. Return None for an unknown sequence.

    `following` holds what arrived together with the key. A terminal sends Alt+key as Esc and the key at once.
    """
    if press.key != Keys.Escape or not (following and is_keyboard_key(following[0].key)):
        return _plain_name(press, ctrl_h_erases)
    if following[0].key == Keys.Escape:
        return "escape"
    name = _plain_name(following.popleft(), ctrl_h_erases)
    if name == "[" and following:
        if following[0].data in FOCUS_REPORTS:
            return FOCUS_REPORTS[following.popleft().data]
        # The rest of a sequence such as Esc [ 1 ; 5 E must not be typed.
        while following and _SEQUENCE_PARAMETER.fullmatch(following.popleft().data):
            pass
        return None
    if len(name) == 1:
        return f"alt+{latin_for(name).lower()}"
    ctrl = "ctrl+" if name.startswith("ctrl+") else ""
    return _MISNAMED.get(press.data) or f"{ctrl}alt+{name.removeprefix(ctrl)}"


def _plain_name(press: KeyPress, ctrl_h_erases: bool) -> str:
    if not isinstance(press.key, Keys):
        return press.key
    if press.data == CTRL_H and not ctrl_h_erases:
        return "ctrl+h"
    name: str = press.key.value
    return _NAMES.get(name) or name.replace("c-", "ctrl+").replace("s-", "shift+")
