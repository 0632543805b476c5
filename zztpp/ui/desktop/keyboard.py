"""pygame's key events as our names of keys."""

from __future__ import annotations

import pygame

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


def held_name(code: int) -> str:
    return _HELD_NAMES.get(code) or _CHARACTERS.get(code) or str(code)


def modifiers(mods: int) -> str:
    # AltGr types characters. Windows reports it as the right Alt, with Ctrl.
    if mods & pygame.KMOD_MODE or (mods & pygame.KMOD_RALT and mods & pygame.KMOD_CTRL):
        mods &= pygame.KMOD_SHIFT
    ctrl = pygame.KMOD_CTRL | pygame.KMOD_GUI
    masks = (("ctrl+", ctrl), ("alt+", pygame.KMOD_LALT), ("shift+", pygame.KMOD_SHIFT))
    return "".join(name for name, mask in masks if mods & mask)


def is_command(mods: int) -> bool:
    """Whether a character key, pressed with these modifiers, is a command instead of text."""
    return modifiers(mods) not in ("", "shift+")


def key_name(code: int, mods: int) -> str | None:
    """None for a plain character, which comes as text, in the keyboard's own layout."""
    name = NAMES.get(code)
    if code in KEYPAD and (mods & pygame.KMOD_SHIFT or not mods & pygame.KMOD_NUM):
        name = KEYPAD[code]
    elif name is None and is_command(mods):
        name = _CHARACTERS.get(code)
    return name and modifiers(mods) + name
