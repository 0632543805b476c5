"""An automaton's program as ZZT 3.2 can run it.

Most lines stay as they are. A word that only automatons know becomes the nearest that ZZT has, and a command
that did nothing in the fortress does nothing there either, so that no program gains a power.
"""

from __future__ import annotations

from zztpp.fortress.site.automatons.language import DIALECT
from zztpp.fortress.site.automatons.speech import spoken
from zztpp.oop.outline import Line, outline
from zztpp.oop.program import NAME_MARK
from zztpp.oop.reader import Role, Token

NEVER, ALWAYS = "never", "not never"
"""ZZT takes the word for a flag, which nothing sets."""
CONDITIONS = {
    "INTRUDER": "alligned",
    "NEAR": "alligned",
    "FRIEND": "contact",
    "HOME": ALWAYS,
    **dict.fromkeys(("CARAVAN", "ARMY", "ALARM", "WATER", "DEEP", "ON", "ENERGIZED", "ANY"), NEVER),
}
ARGUMENTS = Role.NUMBER, Role.BOUND, Role.KIND
"""The roles of what may follow a condition's word and belong to it."""
LONGEST_TEXT = 48


def for_zzt(source: bytes, name: str, is_loaded: bool) -> bytes:
    """Translate a program. If the automaton has a `name` of its own, that is the object's."""
    source = source.partition(b"\0")[0].removesuffix(b"\r")
    read = zip(source.split(b"\r"), outline(source + b"\r", DIALECT), strict=False)
    lines = [_translate(text.decode("cp437"), line, is_loaded).encode("cp437") for text, line in read]
    if name:
        lines[: source.startswith(NAME_MARK)] = [NAME_MARK + name.encode()]
    return b"\r".join([*lines, b""])


def _translate(text: str, line: Line, is_loaded: bool) -> str:
    conditions = CONDITIONS | {"BOLTS": ALWAYS if is_loaded else NEVER}
    done, translated, is_in_condition = 0, "", False
    for token, following in zip(line.tokens, [*line.tokens[1:], None], strict=False):
        if token.role is Role.TEXT:
            # Two lines in one turn would open a window, from which a loop would never let the player go.
            words = spoken(token.text).strip()[:LONGEST_TEXT]
            return f'{translated}{text[done : token.start]}"{words}"\r/i'
        if token.role is Role.COMMAND and _does_nothing(token, following, is_loaded):
            return f"{translated}{text[done : token.start]}idle"
        if is_in_condition and token.role in ARGUMENTS:
            done = token.end
            continue
        is_in_condition = token.role is Role.KEYWORD and token.text in conditions
        if new := conditions[token.text] if is_in_condition else _other_word(token):
            translated, done = translated + text[done : token.start] + new, token.end
    return translated + text[done:]


def _does_nothing(command: Token, following: Token | None, is_loaded: bool) -> bool:
    if command.text in ("GIVE", "TAKE"):
        return not following or following.role is not Role.COUNTER
    return not DIALECT.commands[command.text].has_effect or (command.text == "SHOOT" and not is_loaded)


def _other_word(token: Token) -> str:
    """No exported board has a time limit, so ZZT's count of time is free for an automaton's own."""
    if token.role is Role.COUNTER:
        return "time"
    return "rnd" if (token.role, token.text) == (Role.DIRECTION, "HOME") else ""
