"""Faults in what a program shows and plays: lines that do not fit, and junk in music."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from zztpp.editor.check import rules
from zztpp.editor.check.findings import ERROR, Finding
from zztpp.editor.check.mentions import Mentions
from zztpp.editor.model.games import GameFacts
from zztpp.formats.records import ENCODING
from zztpp.oop.decoding import MOST_LINES
from zztpp.oop.outline import Line
from zztpp.oop.reader import Role
from zztpp.zzt.sound.music import LONGEST_TUNE, tune

TURN_ENDING_COMMANDS = {"GO", "IDLE", "SHOOT", "THROWSTAR", "TRY"}
TEXT_INDENT, LINK_INDENT = 2, 7
"""A window writes plain text and a link's caption this far from the left of its inside."""
_NOTATION = re.compile(r"[A-G][#!]?|[TSIQHWX0-9.+\-]", re.IGNORECASE)


class Said(NamedTuple):
    line: int
    text: str


def _ends_turn(line: Line) -> bool:
    commands = line.words(Role.COMMAND)
    if commands and commands[0] == "IF":
        return False
    moves = line.words(Role.MARK)[:1] in (["/"], ["?"])
    return moves or line.leaves or not TURN_ENDING_COMMANDS.isdisjoint(commands)


def speeches(program: Mentions) -> Iterator[list[Said]]:
    """Yield the lines of text that are shown together, with the blank ones that count among them."""
    said: list[Said] = []
    for number, line in program.running.items():
        texts, commands = line.words(Role.TEXT), line.words(Role.COMMAND)
        jumps = (
            any(":" not in word for word in line.words(Role.SENT, Role.SENT_BARE)) and "IF" not in commands
        )
        is_blank = not line.tokens and number < len(program.lines)
        if said and (is_blank or jumps):
            said.append(Said(number, ""))
        if said and (jumps or _ends_turn(line)):
            yield said
            said = []
        said += [Said(number, text) for text in texts]
    if said:
        yield said


def _message_room(game: GameFacts) -> int:
    """A message is centred under the board, with a space at each end."""
    screen = game.ruleset.screen
    return 2 * (screen.width - screen.viewport.left - screen.viewport.width // 2 - 1)


def _length_fault(text: str, in_window: bool, game: GameFacts) -> Finding | None:
    window, text = game.window, text.rstrip()
    if not in_window:
        shown, room = text, _message_room(game)
    elif text.startswith("!"):
        shown, room = text[text.find(";") + 1 :], window.inner_width - LINK_INDENT
    elif text.startswith("$"):
        shown, room = text[1:], window.inner_width
    else:
        shown, room = text, window.inner_width - TEXT_INDENT
    if not in_window and len(shown) > room:
        return rules.LONG_LINE.finding(
            f"this message of {len(shown)} characters runs off the screen, which has room for {room}"
        )
    if len(shown) > room:
        return rules.LONG_LINE.finding(
            f"this line of {len(shown)} characters runs over the window's frame, which has room for {room}"
        )
    if len(text) > window.longest_line:
        lost = text[window.longest_line :].strip()
        return rules.LONG_LINE.finding(
            f'this line is cut at {window.longest_line} characters, and loses "{lost}"'
        )
    return None


def text_faults(program: Mentions, game: GameFacts) -> Iterator[Finding]:
    """Check that a program's text fits in its window, or in the message line."""
    for said in speeches(program):
        if len(said) > MOST_LINES:
            message = f"more than {MOST_LINES} lines overflow {game.name}'s window"
            yield replace(rules.LIMIT.finding(message, "window", ERROR), line=said[MOST_LINES].line)
        for number, text in said:
            if finding := _length_fault(text, len(said) > game.ruleset.message_lines, game):
                yield replace(finding, line=number)


def music_faults(program: Mentions) -> Iterator[Finding]:
    """Check that each #play holds only music."""
    for number, line in program.running.items():
        for music in line.words(Role.MUSIC):
            if message := _music_fault(music):
                yield replace(rules.BAD_MUSIC.finding(message, music[:30]), line=number)


def _music_fault(music: str) -> str:
    if junk := _NOTATION.sub("", music).replace(" ", ""):
        return f'#play skips "{"".join(dict.fromkeys(junk))}", which is not music'
    if len(tune(music.encode(ENCODING))) >= LONGEST_TUNE:
        return f"#play takes only {LONGEST_TUNE // 2} notes from one line"
    return ""
