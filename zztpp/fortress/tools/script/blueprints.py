"""The orders for blueprints: stamping one, copying an area onto another, and cancelling."""

from __future__ import annotations

from collections.abc import Callable

from zztpp.fortress.colony.blueprints.copying import copy_area
from zztpp.fortress.colony.blueprints.records import Blueprint
from zztpp.fortress.colony.blueprints.stamping import cancel_stamp, stamp_at, stamp_blueprint
from zztpp.fortress.colony.blueprints.turning import mirrored, turned
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.problems import Refused
from zztpp.fortress.tools.blueprints.reading import read_blueprint
from zztpp.fortress.tools.blueprints.shipped import shipped_blueprint, shipped_files
from zztpp.fortress.world import World

from .table import Action, verb
from .words import Words


def _read_place(words: Words) -> Callable[[Fort], int]:
    """Read X Y Z, or @NAME."""
    count = 1 if words.left and words.left[0].startswith("@") else 3
    cells = Words(" ".join(words.left[:count])).cells()
    del words.left[:count]
    return lambda fort: cells(fort)[0]


def _read_turning(words: Words) -> Callable[[Blueprint], Blueprint]:
    """Read `mirror` and `turn N`. A blueprint is mirrored first, whichever is written first."""
    mirror = words.skip("mirror")
    quarters = words.number(0, 3) if words.skip("turn") else 0
    mirror = mirror or words.skip("mirror")
    return lambda blueprint: turned(mirrored(blueprint) if mirror else blueprint, quarters)


def _read_blueprint(words: Words, world: World) -> Blueprint:
    if not (words.left and words.left[0].endswith((".brd", ".zzt"))):
        # A name such as "dining hall" is more than one word.
        while len(words.left) > 1 and words.left[1][:1].isalpha():
            words.left[:2] = [" ".join(words.left[:2])]
        name = words.one_of(shipped_files(), "a .BRD or .ZZT file, or one of the game's blueprints")
        return shipped_blueprint(world.raws, name)
    file = words.text("a file")
    data = words.read_beside(file)
    try:
        return read_blueprint(world.raws, file.rpartition(".")[0].lower(), data)
    except ValueError as error:
        raise Refused(f"{file}: {error}") from error


@verb("stamp")
def _read_stamp(name: str, words: Words, world: World) -> Action:
    blueprint, place = _read_blueprint(words, world), _read_place(words)
    blueprint = _read_turning(words)(blueprint)
    return lambda fort: stamp_blueprint(fort, blueprint, place(fort))


@verb("copy")
def _read_copy(name: str, words: Words, world: World) -> Action:
    """The first corner of the area is its handle."""
    handle, cells = _read_place(Words(" ".join(words.left[:3]))), words.cells()
    words.one_of(("onto",), "the word")
    place, turn = _read_place(words), _read_turning(words)
    return lambda fort: stamp_blueprint(fort, turn(copy_area(fort, cells(fort), handle(fort))), place(fort))


@verb("unstamp")
def _read_cancelling(name: str, words: Words, world: World) -> Action:
    place = _read_place(words)

    def cancel(fort: Fort) -> None:
        if not (stamp := stamp_at(fort, place(fort))):
            raise Refused("No blueprint is being carried out there.")
        cancel_stamp(fort, stamp)

    return cancel
