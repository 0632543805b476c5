"""The ZZT-OOP programs of an exported ruin: levers, gates and journals."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Sequence

from zztpp.tiles.cp437 import encode

TEXT_WIDTH = 41
LEVER = "@Lever\n#end\n:touch\n#char 162\n{effect}"
SHUT_GATE = """@{name}
:wait
{waiting}
:touch
${name}
 It is shut fast.{hint}
!open;Put your back into it
!wait;Leave it
#wait
:open
#die"""
OPEN_GATE = "@Floodgate\n#end\n:touch\nThe floodgate stands open."


def lever(flag: str | None, listeners: Sequence[str]) -> bytes:
    """Return the program of a lever. It may set a flag, and send `on` to the automatons of these names."""
    commands = [f"#set {flag}"] * bool(flag) + [f"#send {name}:on" for name in dict.fromkeys(listeners)]
    words = "Somewhere, stone grinds on stone." if commands else "It moves, but nothing else does."
    effect = "\n".join([*commands, words])
    return _encode(LEVER.format(effect=effect))


def shut_gate(name: str, flags: Sequence[str]) -> bytes:
    """Return the program of a gate that opens when it is heaved, or when any of the flags is set."""
    if not flags:
        return _encode(SHUT_GATE.format(name=name, waiting="#end", hint=""))
    waiting = "\n".join(["/i", *(f"#if {flag} open" for flag in flags), "#wait"])
    return _encode(SHUT_GATE.format(name=name, waiting=waiting, hint="\n A lever somewhere works it."))


def open_gate() -> bytes:
    return _encode(OPEN_GATE)


def journal(lines: Iterable[str]) -> bytes:
    """Return the program of a scroll that shows these lines, whatever they begin with."""
    wrapped = (part for line in lines for part in textwrap.wrap(_printable(line), TEXT_WIDTH) or [""])
    # The leading space keeps ZZT from taking a line for a command, a label, a link or a heading.
    return _encode("\n".join(["@Journal", *(f" {part}" for part in wrapped)]))


def _printable(line: str) -> str:
    """Replace what a program cannot hold. That includes ♪, which is stored as the byte that ends a line."""
    return "".join(letter if letter.isprintable() and letter != "♪" else "?" for letter in line)


def _encode(text: str) -> bytes:
    return b"".join(encode(line) + b"\r" for line in text.split("\n"))
