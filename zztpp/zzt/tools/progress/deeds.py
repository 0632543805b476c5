"""What play did on one board."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field

from zztpp.formats import Stat
from zztpp.formats.records import ENCODING
from zztpp.oop.program import with_labels_restored
from zztpp.oop.reader import ZAPPED_MARK
from zztpp.zzt.state.kinds import Kind
from zztpp.zzt.tools.stat_matching import match_stats, traits_of
from zztpp.zzt.tools.wording import at_places, name_of, noun_for

from .contents import Contents, spots_that_differ
from .powers import CENTIPEDE, SLIDERS

_ITEMS = "KEY", "GEM", "AMMO", "TORCH", "ENERGIZER", "STONE", "SCROLL"
_OBSTACLES = Kind.FOREST, Kind.BREAKABLE
_PUSHED = Kind.BOULDER, *SLIDERS


@dataclass
class Deeds:
    """Things are counted by their nouns. A save does not say who removed one, so it is put down to play."""

    board: int
    title: str
    visited: bool = False
    taken: Counter[str] = field(default_factory=Counter)
    opened: Counter[str] = field(default_factory=Counter)
    killed: Counter[str] = field(default_factory=Counter)
    cleared: Counter[str] = field(default_factory=Counter)
    pushed: Counter[str] = field(default_factory=Counter)
    left: Counter[str] = field(default_factory=Counter)
    """These items, doors and creatures are still there."""
    objects: list[str] = field(default_factory=list)
    """Each says how one object has moved on."""
    zapped: list[str] = field(default_factory=list)
    restored: list[str] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    """These newly set flags are ones that a program on this board sets."""


def _things(board: Contents) -> tuple[Counter[str], ...]:
    """Count the items, the doors, the creatures and the obstacles."""
    items, doors, creatures, obstacles = groups = tuple(Counter[str]() for _ in range(4))
    for (kind, colour), count in sorted(board.tiles.items()):
        element, noun = board.elements[kind], noun_for(board.elements, kind, colour)
        if element.word in _ITEMS:
            items[noun] += count
        elif kind == Kind.DOOR:
            doors[noun] += count
        elif element.score:
            creatures["centipede part" if kind in CENTIPEDE else noun] += count
        elif kind in _OBSTACLES:
            obstacles[noun] += count
    return groups


def deeds_on(number: int, old: Contents, new: Contents, visited: bool) -> Deeds:
    before, after = _things(old), _things(new)
    deeds = Deeds(number, old.board.title, visited, left=sum(after[:3], Counter[str]()))
    if old is not new:
        deeds.taken, deeds.opened, deeds.killed, deeds.cleared = map(Counter.__sub__, before, after)
        for spot in spots_that_differ(old, new):
            if (kind := new.board[spot].element) in _PUSHED and old.board[spot].element != kind:
                deeds.pushed[noun_for(new.elements, kind)] += 1
        _note_objects(deeds, old, new)
    return deeds


def _note_objects(deeds: Deeds, old: Contents, new: Contents) -> None:
    pairs = match_stats(traits_of(old.board), traits_of(new.board))
    compared = set[tuple[int | None, int | None]]()
    for index, (was, text) in enumerate(zip(old.stats, old.programs, strict=True)):
        if not index or old.kinds[index] != Kind.OBJECT:
            continue
        name, partner = name_of(was, text), pairs.get(index)
        if partner is None or new.kinds[partner] != Kind.OBJECT:
            deeds.objects.append(f"{name} is gone")
            continue
        now, new_text = new.stats[partner], new.programs[partner]
        is_same_program = with_labels_restored(text) == with_labels_restored(new_text)
        if changes := _changes(was, now, new_text if is_same_program else b""):
            deeds.objects.append(f"{name} {', '.join(changes)}")
        # Objects that are bound together share their labels, which are told once.
        if is_same_program and (owners := (old.owners[index], new.owners[partner])) not in compared:
            compared.add(owners)
            for before, after in zip(text.split(b"\r"), new_text.split(b"\r"), strict=True):
                if before != after:
                    labels = deeds.zapped if after[0] == ZAPPED_MARK else deeds.restored
                    labels.append(f":{after[1:].decode(ENCODING).strip()} of {name}")


def _changes(was: Stat, now: Stat, program: bytes) -> list[str]:
    changes = []
    if (was.x, was.y) != (now.x, now.y):
        changes.append(f"is now {at_places([(now.x, now.y)])}")
    if was.p1 != now.p1:
        changes.append("looks different")
    # Nearly every program runs to an #end as soon as its board is entered, which is no news.
    before, line = (program.count(b"\r", 0, max(stat.position, 0) + 1) + 1 for stat in (was, now))
    if now.position > 0 and line != before:
        changes.append(f"has run on to line {line}")
    return changes
