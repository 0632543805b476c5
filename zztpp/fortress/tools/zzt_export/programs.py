"""The ZZT-OOP programs of an exported ruin: levers, gates, journals, relics and the chronicler."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Sequence

from zztpp.fortress.prose import counted, listed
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
COUNT_A_TALE = "#give torches 1\n#give score 100\n#play tceg"
RELIC = f"@{{title}}\n#end\n:touch\n#zap touch\n{COUNT_A_TALE}\n:touch\n{{text}}"
CHRONICLER = """@The chronicler
#end
:touch
#zap touch
{task}
#end
:touch
{takings}
#give score 1000
#play icegs+c
{ending}
$The End
/i
#endgame
#end
{otherwise}"""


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


def journal(lines: Iterable[str], is_a_tale: bool = False) -> bytes:
    """Return the program of a scroll that shows these lines, whatever they begin with."""
    return _encode("\n".join(["@Journal", *[COUNT_A_TALE] * is_a_tale, _text(lines)]))


def relic(title: str, lines: Iterable[str]) -> bytes:
    """Return the program of an object that tells its tale at every touch, and counts it at the first."""
    return _encode(RELIC.format(title=_printable(title)[:TEXT_WIDTH], text=_text([*lines, ""])))


def chronicler(site: str, tales: int, gems: int, hints: Sequence[str], ending: Iterable[str]) -> bytes:
    """Return the program of the one who sets the goal, and ends the game once it is met."""
    wants = listed([counted(*want) for want in ((tales, "tale"), (gems, "goblet")) if want[0]])
    task = [
        f"I have come to write the story of {site}, and dare not go in. Bring me {wants or 'word'}.",
        "",
        "Touch its dead, its carvings and whatever else can speak, and read its last journal. "
        "Your torches count the tales, and your gems the goblets.",
        *(["", "Where the tales lie:", *hints] if hints else []),
    ]
    last_words = _text(["You have done it! Now it can all be told.", "", *ending])
    takings = [f"#take torches {tales} wait"] * bool(tales)
    takings += [f"#take gems {gems} {'refund' if tales else 'wait'}"] * bool(gems)
    refund = [":refund", f"#give torches {tales}"] * bool(tales and gems)
    otherwise = [*refund, ":wait", _text(task)] if takings else []
    parts = {"takings": "\n".join(takings), "otherwise": "\n".join(otherwise)}
    return _encode(CHRONICLER.format(task=_text(task), ending=last_words, **parts))


def _text(lines: Iterable[str]) -> str:
    wrapped = (part for line in lines for part in textwrap.wrap(_printable(line), TEXT_WIDTH) or [""])
    # The leading space keeps ZZT from taking a line for a command, a label, a link or a heading.
    return "\n".join(f" {part}" for part in wrapped)


def _printable(line: str) -> str:
    """Replace what a program cannot hold. That includes ♪, which is stored as the byte that ends a line."""
    return "".join(letter if letter.isprintable() and letter != "♪" else "?" for letter in line)


def _encode(text: str) -> bytes:
    return b"".join(encode(line) + b"\r" for line in text.split("\n"))
