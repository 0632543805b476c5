"""Who sets, clears and tests each flag of a world, how many can be set at once, and faults in that."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from zztpp.editor.check import rules
from zztpp.editor.check.findings import Finding
from zztpp.editor.check.mentions import Mentions
from zztpp.editor.check.programs import never_set_message
from zztpp.editor.check.wiring import Wiring
from zztpp.editor.model.games import GameFacts
from zztpp.formats import Board
from zztpp.oop.reader import Role

READ_BY_THE_GAME = "SECRET", "DEBUG"
STONE_LABEL_MARK = "Z"
_TYPED = re.compile(rb"""\+ ?["']?([A-Za-z_]\w*)""")


class FlagPlace(NamedTuple):
    """A line that sets, clears or tests a flag."""

    flag: str
    role: Role
    x: int
    y: int
    stat: int
    line: int
    displaced: frozenset[str]
    """For a line that sets it: the flags that are always cleared just before."""


@dataclass
class Flag:
    """One flag's lines, each with the number of its board."""

    name: str
    is_set_at_start: bool = False
    places: dict[Role, list[tuple[int, FlagPlace]]] = field(
        default_factory=lambda: {Role.FLAG_SET: [], Role.FLAG_CLEARED: [], Role.FLAG_TESTED: []}
    )

    @property
    def can_be_set(self) -> bool:
        return self.is_set_at_start or bool(self.places[Role.FLAG_SET])

    @property
    def lasts(self) -> bool:
        return self.can_be_set and not self.places[Role.FLAG_CLEARED]

    def displaced(self, names: frozenset[str]) -> frozenset[str]:
        """Return those of these flags that are always cleared just before this one is set."""
        return names.intersection(*(place.displaced for _, place in self.places[Role.FLAG_SET]))

    def finding(self, rule: rules.Rule, role: Role, message: str) -> Finding:
        """Make a finding at the first line that has this role."""
        number, place = self.places[role][0]
        found = rule.finding(message, self.name)
        return replace(found, board=number, x=place.x, y=place.y, stat=place.stat, line=place.line)


def flag_places(board: Board, wiring: Wiring) -> list[FlagPlace]:
    """List the uses of flags in the lines of a board that could run."""
    places = []
    for index, program in wiring.programs.items():
        stat = board.stats[index]
        displaced = _cleared_before(program) if program.flags else {}
        for role, word in program.flags:
            if word.line in program.running:
                places.append(
                    FlagPlace(word.text, role, stat.x, stat.y, index, word.line, displaced[word.line])
                )
    return places


def _cleared_before(program: Mentions) -> dict[int, frozenset[str]]:
    """Return for each line the flags that the program has surely cleared on its way there, in that turn."""
    found, cleared = {}, frozenset[str]()
    for number, line in program.running.items():
        found[number] = cleared
        if line.is_entry or line.leaves or line.words(Role.DIRECTION) or "IDLE" in line.words(Role.COMMAND):
            cleared = frozenset()
        elif line.words(Role.COMMAND) == ["CLEAR"]:
            cleared = cleared.union(line.words(Role.FLAG_CLEARED))
        elif cleared:
            cleared = cleared.difference(line.words(Role.FLAG_SET))
    return found


def typed_flags(board: Board, wiring: Wiring, game: GameFacts) -> set[str]:
    """Return the flags that a board's text tells the player to type at the cheat prompt, as in "?+I"."""
    signs = _TYPED.finditer(bytes(board.colours))
    words = [sign[1] for sign in signs if board.elements[sign.start()] >= game.elements.first_text]
    for program in wiring.programs.values():
        for row, line in zip(program.rows, program.lines, strict=True):
            if b"+" in row and line.words(Role.TEXT):
                words += _TYPED.findall(row)
    return {word.upper().decode() for word in words}


def gather_flags(boards: Iterable[Iterable[FlagPlace]], starting: Iterable[str]) -> dict[str, Flag]:
    """Gather a world's flags by name, from the places on each board and the flags in its header."""
    flags = {name: Flag(name, is_set_at_start=True) for name in starting if name}
    for number, places in enumerate(boards):
        for place in places:
            if place.flag not in flags:
                flags[place.flag] = Flag(place.flag)
            flags[place.flag].places[place.role].append((number, place))
    return flags


def most_at_once(flags: Iterable[Flag]) -> int:
    """Return a bound on how many flags are set at once. Those that all displace each other count as one."""
    flags = [flag for flag in flags if flag.can_be_set]
    names = frozenset(flag.name for flag in flags)
    starting = {flag.name for flag in flags if flag.is_set_at_start}
    displaced = {flag.name: flag.displaced(names) for flag in flags}
    groups: list[set[str]] = []
    for name, others in displaced.items():
        rivals = {other for other in others if name in displaced[other] and not {name, other} <= starting}
        if group := next((group for group in groups if group <= rivals), None):
            group.add(name)
        else:
            groups.append({name})
    return len(groups)


def is_read_by_the_game(flag: str, game: GameFacts) -> bool:
    """Say whether the game looks at a flag. One that starts with Z labels Super ZZT's stones."""
    return flag in READ_BY_THE_GAME or (
        "Z" in game.language.dialect.counters and flag.startswith(STONE_LABEL_MARK)
    )


def check_flags(flags: Mapping[str, Flag], typed: Collection[str], game: GameFacts) -> Iterator[Finding]:
    """Report flags that are tested but never set, and set but never tested."""
    for name, flag in flags.items():
        is_tested = bool(flag.places[Role.FLAG_TESTED])
        if is_tested and not flag.can_be_set:
            is_typed = name in typed or name in READ_BY_THE_GAME
            rule = rules.TYPED_FLAG if is_typed else rules.UNSET_FLAG
            yield flag.finding(rule, Role.FLAG_TESTED, never_set_message(name))
        elif flag.places[Role.FLAG_SET] and not is_tested and not is_read_by_the_game(name, game):
            yield flag.finding(rules.UNTESTED_FLAG, Role.FLAG_SET, f"flag {name} is set but never tested")


def check_room_for_flags(flags: Sequence[Flag], game: GameFacts) -> Iterator[Finding]:
    lasting, room = [flag for flag in flags if flag.lasts], game.layout.flag_count
    if len(lasting) > room:
        message = f"{len(lasting)} flags are set and never cleared; {game.name} holds {room} at once"
        yield replace(lasting[room].finding(rules.TOO_MANY_FLAGS, Role.FLAG_SET, message), subject="")
