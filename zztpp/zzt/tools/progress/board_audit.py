"""Judging one board of a save by what play can do to that board of the world."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile, zip_longest
from typing import NamedTuple

from zztpp.formats import Tile
from zztpp.oop.program import with_labels_restored
from zztpp.tiles.arithmetic import BYTE
from zztpp.tiles.directions import SIDE_NAMES
from zztpp.zzt.state.kinds import Kind
from zztpp.zzt.tools.differences import line_diff
from zztpp.zzt.tools.wording import at_places, counted, name_of, noun_for

from .contents import Contents, Spot, spots_that_differ
from .findings import Finding, Verdict
from .powers import CENTIPEDE, CONVEYORS, Powers
from .scripts import marks_can_explain

_SETTINGS = {"max_shots": "the limit on shots", "time_limit": "the time limit"}
_TIMER_SPOTS = (0, 0), (0, BYTE), (BYTE, 0)
"""The message timer can be handed an object's step north or west (rules_follow_the_slot)."""
_DUPLICATOR_CYCLES = range(3 * (9 - BYTE), 3 * 9 + 1, 3)


class Elsewhere(NamedTuple):
    """This is what the other boards of a world can do to one."""

    has_duplicators: bool
    """One that sends the player through a passage ends its turn on a stat of the new board."""
    can_break_the_ring: bool
    """A hole in the edge of one board is there on all the others (one_ring)."""

    @classmethod
    def of(cls, boards: Sequence[Powers]) -> Elsewhere:
        return cls(any(board.has(Kind.DUPLICATOR) for board in boards), any(map(_can_break_the_ring, boards)))


def _can_break_the_ring(board: Powers) -> bool:
    """A #put that is handed on to the message timer lands on the ring, and a torn centipede leaps it."""
    can_tear = board.has(*CENTIPEDE) and (board.script.uses("GO") or bool(board.unsteady))
    return bool(board.tile_doubt) or board.has(Kind.BLINK_WALL) or board.put_spots is None or can_tear


def audit_board(number: int, old: Powers, new: Contents, elsewhere: Elsewhere) -> Iterator[Finding]:
    """Yield what plain play does not explain about a board."""
    escaped = [] if new.board.damage else _escaped(old, new)
    if escaped:
        what = f"something is outside the board, {at_places(escaped)}"
        if elsewhere.can_break_the_ring:
            yield Finding(Verdict.UNJUDGED, number, f"{what} (but a quirk or ZAP can break its edge)")
        else:
            yield Finding(Verdict.CHEAT, number, f"{what} (ZAP)")
    for findings, doubt in _examine(old, new, elsewhere):
        for finding in findings:
            if finding.verdict is Verdict.CHEAT:
                yield from [] if doubt else [finding._replace(board=number)]
            elif reason := doubt or (escaped and "something has left the board, and walks on memory"):
                yield Finding(Verdict.UNJUDGED, number, f"{finding.what} (but {reason})", finding.lines)
            else:
                yield finding._replace(board=number)


def _examine(old: Powers, new: Contents, elsewhere: Elsewhere) -> list[tuple[Iterable[Finding], str]]:
    """Return the findings of each check, with the reason, if there is one, why they prove nothing."""
    if new.board.damage:
        return [([_impossible(f"it is damaged: {new.board.damage}")], old.doubt)]
    if old.board.damage:
        return [([_impossible("it has changed")], old.doubt)]
    origins = _origins(old, new)
    return [
        (_settings(old, new), old.doubt),
        (_programs(old, new, origins), old.program_doubt),
        (_objects(old, new, origins, elsewhere.has_duplicators), old.tile_doubt or old.program_doubt),
        (_blank_objects(old, new), old.tile_doubt or old.program_doubt),
        (_passages(old, new), old.tile_doubt),
        (_creatures(old, new, elsewhere.has_duplicators), old.tile_doubt),
        (_tiles(old, new), old.tile_doubt),
    ]


def _impossible(what: str, lines: tuple[str, ...] = ()) -> Finding:
    return Finding(Verdict.IMPOSSIBLE, None, what, lines)


def _escaped(old: Contents, new: Contents) -> list[Spot]:
    """Return where stats have gone through a hole in the board's edge, such as the cheat ZAP makes."""
    known = {*_TIMER_SPOTS, *((stat.x, stat.y) for stat in old.stats), old.entry}
    spots = {*((stat.x, stat.y) for stat in new.stats), new.entry} - known
    return sorted(spot for spot in spots if not new.board.has_place(*spot))


def _settings(old: Powers, new: Contents) -> Iterator[Finding]:
    was, now = old.settings, new.settings
    if old.board.title != new.board.title:
        what = f'its title is "{new.board.title}", not "{old.board.title}"'
        # To a player who stands in a hole in the west edge, the title's letters are the next tiles.
        letters = zip_longest(old.board.title, new.board.title)
        is_zapped = all(after == before or (before and after == "\0") for before, after in letters)
        yield Finding(Verdict.CHEAT, None, f"{what} (ZAP)") if is_zapped else _impossible(what)
    for side, before, after in zip(SIDE_NAMES, was.exits, now.exits, strict=True):
        if before != after:
            targets = [f"board {target}" if target else "nowhere" for target in (after, before)]
            yield _impossible(f"its {side.lower()} exit leads to {targets[0]}, not to {targets[1]}")
    for setting, words in _SETTINGS.items():
        if getattr(was, setting) != getattr(now, setting):
            yield _impossible(f"{words} is {getattr(now, setting)}, not {getattr(was, setting)}")
    if bool(was.reenter) != bool(now.reenter):
        yield _impossible(f"re-entering when hurt is turned {'on' if now.reenter else 'off'}")
    if bool(was.dark) != bool(now.dark):
        what = "it is dark, and was lit (DARK)" if now.dark else "it is lit, and was dark (-DARK)"
        yield Finding(Verdict.CHEAT, None, what)


# Programs


def _origins(old: Powers, new: Contents) -> dict[bytes, set[bytes]]:
    """Map each program of the save to those of the world that it can have come from."""
    scripts = dict(zip(old.programs, old.scripts, strict=True))
    return {
        now: {
            was for was, own in scripts.items() if was == now or marks_can_explain(was, now, own, old.script)
        }
        for now in dict.fromkeys(new.programs)
        if now
    }


def _programs(old: Powers, new: Contents, origins: dict[bytes, set[bytes]]) -> Iterator[Finding]:
    for program, sources in origins.items():
        if not sources:
            yield _strange_program(old, new, new.programs.index(program))
    if old.copied.isdisjoint(kind for kind, text in zip(old.kinds, old.programs, strict=True) if text):
        had = Counter(map(with_labels_restored, old.programs))
        have = Counter(with_labels_restored(min(origins[text])) for text in new.programs if origins.get(text))
        binders = sum(bool(script.binds) for script in old.scripts)
        for program, count in have.items():
            # With RESTART zapped, programs that differ only in their second byte cannot be told apart.
            alike = sum(n for text, n in had.items() if (text[:1], text[2:]) == (program[:1], program[2:]))
            if count > alike + binders * old.can_be_bound_to(program):
                first = old.stats[list(map(with_labels_restored, old.programs)).index(program)]
                yield _impossible(
                    f"{count} things have the program of {name_of(first, program)}, not {alike}"
                )


def _strange_program(old: Powers, new: Contents, index: int) -> Finding:
    """Word a program that comes from none of the world's, and compare it with the likeliest one."""
    program, stat = new.programs[index], new.stats[index]
    name, lines = name_of(stat, program, noun_for(new.elements, new.kinds[index])), set(program.split(b"\r"))

    def likeness(other: int) -> float:
        theirs = set(old.programs[other].split(b"\r"))
        is_in_place = (old.stats[other].x, old.stats[other].y) == (stat.x, stat.y)
        return len(lines & theirs) / len(lines | theirs) + is_in_place / 2

    closest = max((other for other, text in enumerate(old.programs) if text), key=likeness, default=None)
    if closest is None or likeness(closest) < 1 / 2:
        return _impossible(f"{name} has a program that the board never had", line_diff(b"", program))
    was = old.programs[closest]
    if with_labels_restored(was) == with_labels_restored(program):
        return _impossible(f"{name} has a label that no #zap or #restore changes", line_diff(was, program))
    lines_changed = line_diff(with_labels_restored(was), with_labels_restored(program))
    return _impossible(f"the program of {name} was edited", lines_changed)


# Stats


def _lone_stats(board: Contents, *kinds: int) -> Iterator[int]:
    """Yield the stats on these elements, apart from the player and any that share a tile."""
    for index, *others in board.stats_at.values():
        if index and not others and board.kinds[index] in kinds:
            yield index


def _objects(
    old: Powers, new: Contents, origins: dict[bytes, set[bytes]], world_has_duplicators: bool
) -> Iterator[Finding]:
    """Each object must be one of the world's, in a place and a state that its program can bring about."""
    for index in _lone_stats(new, Kind.OBJECT):
        sources = origins.get(new.programs[index], set())
        is_bound = any(map(old.can_be_bound_to, sources))
        candidates = [
            other
            for other in range(1, len(old.stats))
            if old.programs[other] in sources or (is_bound and old.scripts[other].binds)
        ]
        faults = (_object_fault(old, other, new, index, world_has_duplicators) for other in candidates)
        if candidates and len(found := list(takewhile(bool, faults))) == len(candidates):
            yield _impossible(f"{name_of(new.stats[index], new.programs[index])} {min(found)}")


def _blank_objects(old: Powers, new: Contents) -> Iterator[Finding]:
    """An object loses its program only by binding to a stat that has none, or by becoming a new object."""
    # The original can also take a stat with no program for the holder of an object's, and so lose that.
    blank = [i for i in _lone_stats(new, Kind.OBJECT) if not new.programs[i] and not new.stats[i].bound_to]
    could_be_blank = sum(
        not program and (kind == Kind.OBJECT or old.elements.walkable[kind] or bool(old.settings.reenter))
        for kind, program in zip(old.kinds, old.programs, strict=True)
    )
    is_made = any(phrase.kind == Kind.OBJECT for phrase in old.script.makes)
    is_endless = is_made or old.can_be_bound_to(b"") or (could_be_blank and Kind.OBJECT in old.copied)
    if could_be_blank < len(blank) and old.counts[Kind.OBJECT] and not is_endless:
        spots = [(new.stats[index].x, new.stats[index].y) for index in blank]
        spots.sort(key=lambda spot: not any(old.programs[i] for i in old.stats_at.get(spot, ())))
        yield _impossible(
            f"{counted(len(blank) - could_be_blank, 'more object')} with no program, {at_places(spots)}"
        )


def _object_fault(old: Powers, origin: int, new: Contents, index: int, world_has_duplicators: bool) -> str:
    """Say why an object of the save cannot be this stat of the world, or return nothing if it can."""
    was, now, script = old.stats[origin], new.stats[index], old.script_for(origin)
    is_copy = old.kinds[origin] in old.copied
    if origin in old.unsteady or old.kinds[origin] != Kind.OBJECT or is_copy:
        return ""
    if (was.x, was.y) != (now.x, now.y) and not old.can_move(origin):
        return f"was {at_places([(was.x, was.y)])}, and nothing can move it"
    if world_has_duplicators and not now.p1 and now.cycle in _DUPLICATOR_CYCLES:
        return ""
    if now.p1 not in {was.p1, *script.glyphs}:
        return f"shows character {now.p1}, which no #char gives it"
    if now.cycle not in {was.cycle, *script.cycles}:
        return f"has cycle {now.cycle}, which no #cycle gives it"
    return ""


def _passages(old: Powers, new: Contents) -> Iterator[Finding]:
    passages = [index for index, kind in enumerate(old.kinds) if kind == Kind.PASSAGE]
    strays = [i for i in passages if i in old.unsteady or Kind.PASSAGE in old.copied or old.shuffles_tiles]
    anywhere = {old.stats[index].p3 for index in strays}
    if old.is_endless(Kind.PASSAGE):
        anywhere.add(0)
    if old.settings.reenter:
        # The passage's tile can be carried onto any other stat.
        anywhere |= {0, *(stat.p3 for index, stat in enumerate(old.stats) if index not in passages)}
    if old.has(Kind.BLINK_WALL) and (old.is_endless(Kind.PASSAGE) or not old.unsteady.isdisjoint(passages)):
        # A blink wall that destroys an earlier stat sets its countdown in the next slot.
        anywhere |= {(2 * stat.p2 + 1) & BYTE for stat in new.stats}
    for index in _lone_stats(new, Kind.PASSAGE):
        stat = new.stats[index]
        here = [old.stats[other].p3 for other in old.stats_at.get((stat.x, stat.y), ()) if other in passages]
        if here and stat.p3 not in anywhere.union(here):
            name = name_of(stat, b"", "passage")
            yield _impossible(f"{name} leads to board {stat.p3}, not to board {here[-1]}")
        elif stat.p3 not in anywhere.union(old.stats[other].p3 for other in passages) and passages:
            yield _impossible(f"{name_of(stat, b'', 'passage')} leads to board {stat.p3}, as none there did")


def _creatures(old: Powers, new: Contents, world_has_duplicators: bool) -> Iterator[Finding]:
    """A creature keeps its speed and its intelligence, unless it takes another stat's place."""
    table, is_swapped = old.elements, old.has(*CONVEYORS) or bool(old.settings.reenter)
    for kind in sorted(kind for kind in set(new.kinds) if table.score[kind] and kind in old.counts):
        kin = CENTIPEDE if kind in CENTIPEDE else (kind,)
        # A stat that has lost its tile, or never had one, can carry off a creature that steps on it.
        stats = [
            stat
            for stat, other in zip(old.stats, old.kinds, strict=True)
            if is_swapped or other in (*kin, Kind.PASSAGE) or table.walkable[other]
        ]
        cycles, wits = {stat.cycle for stat in stats}, {stat.p1 for stat in stats}
        if is_swapped or any(map(old.is_endless, kin)):
            cycles |= {table[other].cycle or 0 for other in (old.kinds_ever if is_swapped else kin)}
            cycles, wits = cycles | old.script.cycles, wits | {0, 1}
        if world_has_duplicators:
            cycles, wits = cycles.union(_DUPLICATOR_CYCLES), wits | {0}
        odd = [
            (stat.x, stat.y)
            for stat in (new.stats[index] for index in _lone_stats(new, kind))
            if stat.cycle not in cycles or not (is_swapped or stat.p1 in wits)
        ]
        if odd:
            creatures = counted(len(odd), noun_for(table, kind))
            yield _impossible(f"{creatures} with another speed or intelligence, {at_places(odd)}")


# Tiles


def _sorts(old: Powers, tiles: Iterable[Tile], with_revealed: bool = False) -> set[Tile]:
    sorts = set(map(old.sort_of, tiles))
    revealed = {Tile(Kind.NORMAL, colour) for kind, colour in sorts if kind == Kind.INVISIBLE}
    return sorts | revealed if with_revealed else sorts


def _tiles(old: Powers, new: Contents) -> Iterator[Finding]:
    made = {old.sort_of(Tile(kind)).element for kind in old.made}
    made |= {Kind.NORMAL} if Kind.INVISIBLE in made else set()
    endless = _sorts(old, old.made_in_colour, with_revealed=True)
    moving = [old.tile_of(stat) for index, stat in enumerate(old.stats) if index and old.can_move(index)]
    movable = _sorts(old, [*moving, old.stats[0].under, *(t for t in old.tiles if old.is_loose(t.element))])
    spare = Counter[Tile]()
    for tile, count in old.tiles.items():
        spare.update(dict.fromkeys(_sorts(old, [tile], with_revealed=True), count))
    for tile, count in new.tiles.items():
        spare[old.sort_of(tile)] -= count

    added, zapped = defaultdict[str, list[Spot]](list), defaultdict[str, list[Spot]](list)
    surplus = defaultdict[Tile, list[Spot]](list)
    for spot in spots_that_differ(old, new):
        before, after = _sorts(old, old.pile_at(spot), with_revealed=True), _sorts(old, new.pile_at(spot))
        for tile in new.pile_at(spot):
            sort = old.sort_of(tile)
            if sort in before or sort in endless or sort.element in made:
                continue
            if sort not in movable and not old.shuffles_tiles:
                added[noun_for(old.elements, *tile)].append(spot)
            elif spare[sort] < 0:
                surplus[sort].append(spot)
        kind = old.board[spot].element
        is_kept = not after.isdisjoint(_sorts(old, [old.board[spot]], with_revealed=True))
        if not (is_kept or old.is_loose(kind) or old.shuffles_tiles or old.can_remove(spot, kind)):
            zapped[noun_for(old.elements, kind)].append(spot)
    for noun, spots in added.items():
        yield _impossible(f"{counted(len(spots), noun)} that nothing can have put {at_places(spots)}")
    for sort, spots in surplus.items():
        things = counted(-spare[sort], noun_for(old.elements, *new.board[spots[0]]))
        yield _impossible(f"{things} too many; look {at_places(spots)}")
    replaced = {spot for spots in added.values() for spot in spots}
    for noun, spots in zapped.items():
        if spots := [spot for spot in spots if spot not in replaced]:
            yield Finding(Verdict.CHEAT, None, f"{counted(len(spots), noun)} gone {at_places(spots)} (ZAP)")
