"""pygame's key events as our names of keys."""

from __future__ import annotations

import string
import sys

import pygame

from zztpp.ui.backends.keyboard_layouts import FIRST_NON_LATIN, shifted

NAMES = {
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_ESCAPE: "escape",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_TAB: "tab",
    pygame.K_INSERT: "insert",
    pygame.K_DELETE: "delete",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_PAGEUP: "pageup",
    pygame.K_PAGEDOWN: "pagedown",
    **{getattr(pygame, f"K_F{number}"): f"f{number}" for number in range(1, 13)},
}
KEYPAD = {
    pygame.K_KP8: "up",
    pygame.K_KP2: "down",
    pygame.K_KP4: "left",
    pygame.K_KP6: "right",
    pygame.K_KP7: "home",
    pygame.K_KP1: "end",
    pygame.K_KP9: "pageup",
    pygame.K_KP3: "pagedown",
    pygame.K_KP0: "insert",
    pygame.K_KP_PERIOD: "delete",
}
_HELD_NAMES = {**NAMES, **KEYPAD, pygame.K_SPACE: "space", pygame.K_LSHIFT: "shift", pygame.K_RSHIFT: "shift"}
_CHARACTERS = {pygame.K_KP_PLUS: "+", pygame.K_KP_MINUS: "-"} | {code: chr(code) for code in range(32, 127)}
_US_CHARACTERS = {
    **dict(enumerate(string.ascii_lowercase + "1234567890", start=pygame.KSCAN_A)),
    **dict(enumerate("-=[]\\\\;'`,./", start=pygame.KSCAN_MINUS)),
}
"""The US keyboard's characters by scancode, which is a key's place whatever the layout."""
_PUNCTUATION_ON_LETTERS = {(pygame.KSCAN_Q, ord(";")), (pygame.KSCAN_Q, ord("/")), (pygame.KSCAN_W, ord("'"))}
"""The Greek and Hebrew layouts have these where Q and W would be."""
MAC_MENU_KEYS = "h", "m", "q", "w"
"""With Cmd, these hide, minimise, quit and close. SDL passes on the key as well."""


def on_mac() -> bool:
    return sys.platform == "darwin"


def modifiers(mods: int) -> str:
    if mods & pygame.KMOD_RALT:
        mods &= ~pygame.KMOD_LCTRL  # Windows can report AltGr as the right Alt with the left Ctrl.
    ctrl = pygame.KMOD_CTRL | pygame.KMOD_GUI
    masks = (("ctrl+", ctrl), ("alt+", pygame.KMOD_ALT), ("shift+", pygame.KMOD_SHIFT))
    return "".join(name for name, mask in masks if mods & mask)


class Keystroke:
    """A key going down or up. SDL reports the text that it types, if any, in the event after it."""

    def __init__(self, event: pygame.Event) -> None:
        self.code: int = event.key
        self.scancode: int = getattr(event, "scancode", 0)
        self.mods: int = event.mod

    @property
    def _non_latin(self) -> bool:
        other_script = ord(FIRST_NON_LATIN) <= self.code <= sys.maxunicode
        return other_script or (self.scancode, self.code) in _PUNCTUATION_ON_LETTERS

    @property
    def character(self) -> str:
        """The ASCII character on the key, or "". For a key of another script, it is the US keyboard's."""
        if self._non_latin:
            return _US_CHARACTERS.get(self.scancode, "")
        return _CHARACTERS.get(self.code, "")

    @property
    def held_name(self) -> str:
        return _HELD_NAMES.get(self.code) or self.character or str(self.code)

    @property
    def belongs_to_system(self) -> bool:
        return on_mac() and bool(self.mods & pygame.KMOD_GUI) and self.character in MAC_MENU_KEYS

    def special_name(self, takes_text: bool) -> str | None:
        """Name a key that types nothing, such as "shift+up". `takes_text` is the top view's."""
        # A Mac has no Num Lock, so its keypad types where text is wanted and moves elsewhere.
        types_digits = takes_text if on_mac() else self.mods & pygame.KMOD_NUM
        moves = self.code in KEYPAD and (self.mods & pygame.KMOD_SHIFT or not types_digits)
        name = KEYPAD[self.code] if moves else NAMES.get(self.code)
        return name and modifiers(self.mods) + name

    @property
    def shortcut(self) -> str | None:
        """The name of a character key with Ctrl or Alt, such as "ctrl+s"."""
        held = modifiers(self.mods)
        return held + self.character if self.character and held not in ("", "shift+") else None

    def types(self, text: str) -> bool:
        """Whether the text that came with the key is meant as text. SDL sends some with shortcuts too."""
        held = modifiers(self.mods)
        if "ctrl+" in held:
            return False
        if "alt+" not in held:
            return True
        if not text or self._is_own_character(text):
            return False  # The Alt key changed nothing, so it is no AltGr.
        # The left Option key makes a symbol of every key, and only those in ASCII outrank a shortcut.
        return bool(self.mods & pygame.KMOD_RALT) or (on_mac() and text.isascii())

    def _is_own_character(self, text: str) -> bool:
        own = chr(self.code) if self.code <= sys.maxunicode else self.character
        return text.lower() == own or (bool(self.mods & pygame.KMOD_SHIFT) and text == shifted(own))

    def latin(self, text: str) -> str:
        """Return what the key would have typed on a US keyboard, if it typed `text` in another script."""
        # On Windows the key's code is Latin whatever the layout, so only the text tells.
        if not (self._non_latin or text >= FIRST_NON_LATIN) or self.mods & pygame.KMOD_ALT:
            return text
        capital = bool(self.mods & pygame.KMOD_SHIFT)
        if self.character.isalpha() and self.mods & pygame.KMOD_CAPS:
            capital = not capital
        return (shifted(self.character) if capital else self.character) or text
