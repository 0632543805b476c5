"""The news as an adventurer reads it: spoken to the player, and coloured by who got the worst of it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import accumulate

from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.prose import capital, plural_verb
from zztpp.fortress.site.log import LogEntry
from zztpp.tiles import CellScreen
from zztpp.ui.toolkit.layout import Rect
from zztpp.ui.toolkit.list_view import Line, Piece, flowed

OLD, FRESH, DEALT, SUFFERED, WARNING = 0x07, 0x0F, 0x0A, 0x0C, 0x0E
WARNINGS = {"wound up", "called for help", "spotted", "yielded", "lost heart", "boasted"}
WOUNDINGS = {"struck", "burnt", "wrestled", "automaton dented"}
SUFFERINGS = {"stunned", "died", "dropped weapon"}
"""Kinds of event. Whoever is named first deals a wounding, and undergoes a suffering."""


def _after_you(phrase: str) -> str:
    """Make a phrase such as "slashes the goblin" or "has died" follow "you"."""
    return re.sub(r"^(\w+?)(?:(?<=sh|ch|ss|go)e)?s\b", r"\1", plural_verb(phrase))


def to_the_player(text: str, name: str) -> str:
    """Put "you" for the adventurer's name, except in what is spoken, and make a verb after it agree."""
    if text.startswith(f"{name} "):
        text = f"You {_after_you(text.removeprefix(f'{name} '))}"
    outside_speech = rf"""(?<!You are )\b{re.escape(name)}('s)?\b(?=[^"]*(?:"[^"]*"[^"]*)*$)"""
    return capital(re.sub(outside_speech, lambda found: "your" if found[1] else "you", text))


def _party(adventure: Adventure) -> tuple[str, ...]:
    """Name the adventurer and its companions, living and fallen."""
    world, folk = adventure.world, adventure.journey.folk
    figures = (adventure.journey.figure, *(one.figure for one in folk.companions), *folk.fallen)
    return tuple(world.say(world.history.figures[number].name) for number in figures)


def _colour(entry: LogEntry, party: tuple[str, ...]) -> int:
    is_first, is_named = entry.text.startswith(party), any(name in entry.text for name in party)
    if (entry.kind in SUFFERINGS and is_first) or (entry.kind in WOUNDINGS and is_named and not is_first):
        return SUFFERED
    if (entry.kind in WOUNDINGS and is_first) or entry.kind in SUFFERINGS:
        return DEALT
    return WARNING if entry.kind in WARNINGS or entry.level == "alert" else FRESH


def worded(adventure: Adventure, entries: Sequence[LogEntry]) -> list[Piece]:
    name, party = adventure.world.say(adventure.figure.name), _party(adventure)
    return [Piece(to_the_player(entry.text, name), _colour(entry, party)) for entry in entries]


def index_after(news: Sequence[LogEntry], entry: LogEntry | None) -> int:
    return next((index + 1 for index in reversed(range(len(news))) if news[index] is entry), 0)


def news_lines(adventure: Adventure, last_read: LogEntry | None, width: int, rows: range) -> list[Line]:
    """Give all that is new since an entry, after older news if there is room. `rows` bounds how many lines.

    If even the most rows will not hold what is new, the first says so.
    """
    news = adventure.journey.news
    start = index_after(news, last_read)
    old = [
        piece._replace(colour=OLD) for piece in worded(adventure, news[max(start - rows.start, 0) : start])
    ]
    old_lines, new_lines = (
        [line for piece in pieces for line in flowed([piece], width, indent=1)]
        for pieces in (old, worded(adventure, news[start:]))
    )
    if len(new_lines) > rows[-1]:
        left_out = len(new_lines) - rows[-1] + 1
        return [[Piece(f"▲ {left_out} more lines: see A", WARNING)], *new_lines[left_out:]]
    return ([Line()] * rows.start + old_lines + new_lines)[-max(rows.start, len(new_lines)) :]


def draw_strip(screen: CellScreen, area: Rect, lines: list[Line], background: int) -> Rect:
    """Write lines along the bottom of an area, and return what is left of it."""
    rest, strip = area.split_bottom(len(lines))
    strip.fill(screen, background)
    for row, line in zip(strip.rows, lines, strict=False):
        for start, piece in zip(
            accumulate((len(piece.text) for piece in line), initial=1), line, strict=False
        ):
            screen.write(strip.left + start, row, piece.text, background | piece.colour & 0x0F)
    return rest
