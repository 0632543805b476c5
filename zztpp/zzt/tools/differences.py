"""The differences between two worlds. Junk bytes, and how a thing is spelt in the file, do not count."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from difflib import unified_diff
from typing import Literal

from zztpp.formats import Board, Tile, World, layout_of
from zztpp.formats.board import unpack
from zztpp.formats.records import ENCODING
from zztpp.tiles.cp437 import GLYPHS
from zztpp.tiles.directions import SIDE_NAMES
from zztpp.zzt.elements.centipede import ORPHAN
from zztpp.zzt.rulesets import ruleset_of
from zztpp.zzt.state.kinds import COLOUR_NAMES, Kind
from zztpp.zzt.state.stat import NO_LINK

from .diff_boards import match_boards, moved_boards
from .stat_matching import match_stats, traits_of

Value = int | str | None
COUNTERS = "health", "ammo", "gems", "torches", "score", "torch_ticks", "energizer_ticks", "time_passed"
MOST_LINES_ALIGNED = 2000
MOVED = "moved"


@dataclass(frozen=True)
class Difference:
    """`a` and `b` are the two values, or None where a world has no such thing."""

    part: Literal["world", "board", "tile", "stat"]
    field: str
    a: Value
    b: Value
    board: int | None = None
    """This is its number in the first world, or in the second if only that has it."""
    stat: int | None = None
    name: str = ""
    """This is the name of the stat's element, or the title of a board that moved."""
    at_a: tuple[int, int] | None = None
    at_b: tuple[int, int] | None = None
    lines: tuple[str, ...] = ()
    """For a program, this is a unified diff."""

    def __str__(self) -> str:
        x, y = self.at_a or self.at_b or (0, 0)
        details = {"tile": f" at {x},{y}", "stat": f" stat {self.stat} ({self.name} at {x},{y})"}
        where = "world" if self.board is None else f"board {self.board}{details.get(self.part, '')}"
        if self.field == MOVED:
            return f"{where}: moved to {self.b}: {self.name}"
        if self.a is None or self.b is None:
            what = self.b if self.a is None else self.a
            return f"{where}: {self.field} {'added' if self.a is None else 'removed'}: {what}"
        is_same_number = self.a == self.b and isinstance(self.a, int)
        note = ", which is now another board" if is_same_number else ""
        return f"{where}: {self.field}: {self.a} -> {self.b}{note}"


def tile_name(tile: Tile, board: Board) -> str:
    elements = ruleset_of(board).elements
    is_known = tile.element < elements.first_text + len(COLOUR_NAMES)
    name = elements[tile.element].name if is_known else f"Element {tile.element}"
    is_text = tile.element >= elements.first_text
    return f"{name} {GLYPHS[tile.colour]!r}" if is_text else f"{name} {tile.colour:02X}"


def link_name(link: int) -> str:
    special = {NO_LINK: "none", ORPHAN: "0xFFFE (the mark of a segment with no leader)"}
    return special.get(link, f"stat {link}")


def _differing_fields(a: Mapping[str, Value], b: Mapping[str, Value]) -> Iterator[tuple[str, Value, Value]]:
    return ((field, a[field], b[field]) for field in a if a[field] != b[field])


def _header_fields(world: World) -> dict[str, Value]:
    return {
        "name": world.name,
        **{name: getattr(world, name) for name in (*COUNTERS, "time_mark", "stones")},
        **{f"{name.lower()}_key": int(bool(key)) for name, key in zip(COLOUR_NAMES, world.keys, strict=True)},
        "saved_game": int(bool(world.saved_game)),
    }


def _board_fields(board: Board) -> dict[str, Value]:
    settings = board.settings
    return {
        "title": board.title,
        **{
            name: getattr(settings, name)
            for name in ("max_shots", "time_limit", "entry_x", "entry_y", "message", "camera_x", "camera_y")
        },
        **{name: int(bool(getattr(settings, name))) for name in ("dark", "reenter")},
    }


def compare(a: World, b: World) -> list[Difference]:
    """List the differences between two worlds. There are none if they mean the same."""
    layout = layout_of(a)
    if layout is not layout_of(b):
        return [Difference("world", "game", layout.name, layout_of(b).name)]
    pairs, header_a, header_b = match_boards(a, b), _header_fields(a), _header_fields(b)
    found = [Difference("world", *values) for values in _differing_fields(header_a, header_b)]
    if pairs.get(a.current_board, a.current_board) != b.current_board:
        found.insert(0, Difference("world", "current_board", a.current_board, b.current_board))
    cleared = [flag for flag in a.flags if flag and flag not in b.flags]
    newly_set = [flag for flag in b.flags if flag and flag not in a.flags]
    found += [Difference("world", "flag", flag, None) for flag in cleared]
    found += [Difference("world", "flag", None, flag) for flag in newly_set]
    if a.flags != b.flags and not cleared and not newly_set:
        found.append(Difference("world", "flag order", ",".join(a.flags), ",".join(b.flags)))
    moved, packed_a, packed_b = moved_boards(pairs), a.boards.packed(), b.boards.packed()
    is_renumbered = any(old != new for old, new in pairs.items())
    for number, title in enumerate(a.boards.titles()):
        if number not in pairs:
            found.append(Difference("board", "board", title, None, number))
            continue
        if number in moved:
            found.append(Difference("board", MOVED, number, pairs[number], number, name=title))
        old, new = packed_a[number], packed_b[pairs[number]]
        # The same bytes lead elsewhere if the boards have other numbers.
        if old != new or (is_renumbered and not unpack(old, layout).damage):
            inside = _compare_boards(unpack(old, layout), unpack(new, layout), pairs)
            found += [replace(difference, board=number) for difference in inside]
    matched = set(pairs.values())
    added = ((number, title) for number, title in enumerate(b.boards.titles()) if number not in matched)
    return found + [Difference("board", "board", None, title, number) for number, title in added]


def _compare_boards(a: Board, b: Board, boards: Mapping[int, int]) -> Iterator[Difference]:
    if a.damage or b.damage:
        yield Difference("board", "damage", a.damage or "none", b.damage or "none")
        return
    yield from (
        Difference("board", *values) for values in _differing_fields(_board_fields(a), _board_fields(b))
    )
    for side, old, new in zip(SIDE_NAMES, a.settings.exits, b.settings.exits, strict=True):
        if (old and boards.get(old, old)) != new:
            yield Difference("board", f"{side.lower()}_exit", old, new)
    yield from _compare_stats(a, b, boards)
    for at in range(len(a.elements)):
        if a.elements[at] != b.elements[at] or a.colours[at] != b.colours[at]:
            spot = at % a.width + 1, at // a.width + 1
            yield Difference(
                "tile", "tile", tile_name(a[spot], a), tile_name(b[spot], b), at_a=spot, at_b=spot
            )


def _stat_fields(board: Board, index: int) -> dict[str, Value]:
    stat = board.stats[index]
    return {
        "place": f"{stat.x},{stat.y}",
        "step": f"{stat.step_x},{stat.step_y}",
        **{name: getattr(stat, name) for name in ("cycle", "p1", "p2", "p3", "position")},
        "under": tile_name(stat.under, board),
    }


def line_diff(a: bytes, b: bytes) -> tuple[str, ...]:
    old, new = (text.decode(ENCODING).split("\r") for text in (a, b))
    if max(len(old), len(new)) > MOST_LINES_ALIGNED:
        return ("(too many lines to compare)",)
    return tuple(unified_diff(old, new, n=1, lineterm=""))[2:]


def _compare_stats(a: Board, b: Board, boards: Mapping[int, int]) -> Iterator[Difference]:
    traits_a, traits_b = traits_of(a), traits_of(b)
    pairs, elements = match_stats(traits_a, traits_b), ruleset_of(a).elements
    owner_of = layout_of(a).owner_of
    for i, (element, x, y, program, _) in enumerate(traits_a):
        about = Difference("stat", "stat", None, None, stat=i, name=elements[element].name, at_a=(x, y))
        if i not in pairs:
            yield replace(about, a=about.name)
            continue
        j = pairs[i]
        old, new, about = a.stats[i], b.stats[j], replace(about, at_b=(b.stats[j].x, b.stats[j].y))
        values_a, values_b = _stat_fields(a, i), _stat_fields(b, j)
        if element == Kind.PASSAGE and i:
            del values_a["p3"]
            if boards.get(old.p3, old.p3) != new.p3:
                yield replace(about, field="p3", a=old.p3, b=new.p3)
        yield from (
            replace(about, field=field, a=was, b=now)
            for field, was, now in _differing_fields(values_a, values_b)
        )
        # A link that only followed its stat to another index is the same link.
        links = {"leader": (old.leader, new.leader), "follower": (old.follower, new.follower)}
        links["program of"] = owner_of(a.stats, i) or 0, owner_of(b.stats, j) or 0
        for field, (was, now) in links.items():
            if pairs.get(was, was) != now:
                yield replace(about, field=field, a=link_name(was), b=link_name(now))
        if program != (other := traits_b[j].program):
            sizes = f"{len(program)} bytes", f"{len(other)} bytes"
            yield replace(about, field="program", a=sizes[0], b=sizes[1], lines=line_diff(program, other))
    for j in sorted(set(range(len(traits_b))) - set(pairs.values())):
        name, spot = elements[traits_b[j].element].name, (traits_b[j].x, traits_b[j].y)
        yield Difference("stat", "stat", None, name, stat=j, name=name, at_b=spot)
