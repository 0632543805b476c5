"""Judging what belongs to the whole game: its flags, keys and counters."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from math import inf
from typing import NamedTuple

from zztpp.formats import Tile, World
from zztpp.zzt.classic.torches import TORCH_TICKS
from zztpp.zzt.elements.items import BLACK_KEY, ENERGIZER_TICKS, GEM_SCORE
from zztpp.zzt.rulesets import ruleset_of
from zztpp.zzt.state.kinds import Kind
from zztpp.zzt.super.kinds import SuperKind
from zztpp.zzt.tools.wording import KEY_COLOURS, key_number, listed

from .contents import Contents
from .findings import Finding, Verdict
from .powers import CONVEYORS, Powers
from .scripts import together

LONGEST_TYPED_FLAG = 10
"""The cheat prompt holds this many characters after its +."""
LARGEST_COUNTER = 0x7FFF


class Played(NamedTuple):
    """This is a board that play may have been on."""

    old: Powers
    new: Contents


def audit_world(
    world: World, save: World, boards: Sequence[Powers], played: Sequence[Played]
) -> Iterator[Finding]:
    yield from _flags(world, save, boards, played)
    yield from _keys(world, save, played)
    yield from _counters(world, save, played)
    yield from _score(world, save, played)
    yield from _timers(world, save, played)


def _flags(
    world: World, save: World, boards: Sequence[Powers], played: Sequence[Played]
) -> Iterator[Finding]:
    script = together(board.old.script for board in played)
    for flag in dict.fromkeys(save.flags):
        if not flag or flag in world.flags or flag in script.sets:
            continue
        setters = [number for number, board in enumerate(boards) if flag in board.script.sets]
        why = f"only board {listed(setters)} sets it, unvisited" if setters else "no program sets it"
        can_be_typed = len(flag) <= LONGEST_TYPED_FLAG and all(" " <= c <= "\x7f" for c in flag)
        if can_be_typed and flag == flag.upper():
            yield Finding(Verdict.CHEAT, None, f"flag {flag} is set, and {why} (+{flag})")
        else:
            yield Finding(Verdict.IMPOSSIBLE, None, f"flag {flag} is set; {why}, and no cheat can")
    # With every slot in use, a new flag takes the last one (eleventh_flag).
    kept = world.flags[:-1] if script.sets else world.flags
    for flag in dict.fromkeys(kept):
        if flag and flag not in save.flags and flag not in script.clears:
            yield Finding(Verdict.CHEAT, None, f"flag {flag} is cleared, and no program clears it (-{flag})")


def _gone(played: Sequence[Played], kind: int, wanted: Callable[[Tile], bool] = bool) -> float:
    """Return the most tiles of a kind that the player can have used up."""
    total = 0
    for old, new in played:
        made = (tile for tile in old.made_in_colour if tile.element == kind)
        is_in_doubt = bool(old.tile_doubt) and (old.has(kind) or bool(old.doubt)) and new is not old
        if kind in old.made or is_in_doubt or any(map(wanted, made)):
            return inf
        tiles = [tile for tile in {*old.tiles, *new.tiles} if tile.element == kind and wanted(tile)]
        total += max(0, sum(old.tiles[tile] - new.tiles[tile] for tile in tiles))
    return total


def _of_colour(number: int) -> Callable[[Tile], bool]:
    return lambda tile: key_number(*tile) == number


def _doors_opened(played: Sequence[Played], number: int) -> int:
    """Return the fewest doors of a colour that keys must have opened."""
    total, is_wanted = 0, _of_colour(number)
    for old, new in played:
        if not (
            Kind.DOOR in old.script.changes or old.script.uses("PUT") or old.shuffles_tiles or old.tile_doubt
        ):
            doors = [tile for tile in old.tiles if tile.element == Kind.DOOR and is_wanted(tile)]
            total += max(0, sum(old.tiles[tile] - new.tiles[tile] for tile in doors))
    return total


def _keys(world: World, save: World, played: Sequence[Played]) -> Iterator[Finding]:
    sums = {}
    for number, (had, has) in enumerate(zip(world.keys, save.keys, strict=True), start=1):
        opened, found = _doors_opened(played, number), bool(had) + _gone(played, Kind.KEY, _of_colour(number))
        if opened + bool(has) > found:
            sums[KEY_COLOURS[number]] = f"{found} found, {opened} used on doors, {int(bool(has))} held"
    if sums:
        what = f"more keys were held or used than found: {', '.join(sums)} (KEYS)"
        yield Finding(Verdict.CHEAT, None, what, tuple(f"{colour}: {line}" for colour, line in sums.items()))


def _counters(world: World, save: World, played: Sequence[Played]) -> Iterator[Finding]:
    ruleset, gives = ruleset_of(world), together(board.old.script for board in played).gives
    gems = _gone(played, Kind.GEM)
    # A black key is kept in the count of gems (black_key).
    has_black_key = any(_gone(played, kind, _of_colour(BLACK_KEY)) for kind in (Kind.KEY, Kind.DOOR))
    gains = {
        "health": gems * ruleset.health_per_gem,
        "ammo": _gone(played, Kind.AMMO) * ruleset.shots_per_box,
        "gems": inf if has_black_key else gems,
        "torches": _gone(played, Kind.TORCH),
        "stones": _gone(played, SuperKind.STONE),
    }
    for counter, gain in gains.items():
        most, now = max(getattr(world, counter), 0) + gain, getattr(save, counter)
        if now > most and counter not in gives and ruleset.layout.stores(counter):
            cheat = "Z" if counter == "stones" else counter.upper()
            what = f"{counter} is {now}, and what was picked up gives at most {most} ({cheat})"
            yield Finding(Verdict.CHEAT, None, what)


def _was_energized(world: World, played: Sequence[Played]) -> bool:
    return world.energizer_ticks > 0 or _gone(played, Kind.ENERGIZER) > 0


def _score(world: World, save: World, played: Sequence[Played]) -> Iterator[Finding]:
    """No cheat gives points."""
    script, table = together(board.old.script for board in played), ruleset_of(world).elements
    scoring = [element.id for element in table if element.score]
    # A centipede's head may have been shot as a segment, which is worth more.
    worth = {kind: table.score[Kind.SEGMENT if kind == Kind.HEAD else kind] for kind in scoring}
    most = (
        world.score + GEM_SCORE * _gone(played, Kind.GEM) + sum(worth[k] * _gone(played, k) for k in scoring)
    )
    # Whatever hits an energized player scores for another creature (energized_scores_the_next_stat).
    # A conveyor can leave the player's stat on a creature, which no shot then kills (conveyor_swaps_stats).
    is_immortal = any(board.old.has(*CONVEYORS) and board.old.has(*scoring) for board in played)
    if "score" in script.gives or is_immortal or _was_energized(world, played):
        most = inf
    if save.score > most:
        what = f"the score is {save.score}, and what was taken and killed gives at most {most}"
        yield Finding(Verdict.IMPOSSIBLE, None, what)
    elif save.score < world.score and "score" not in script.takes and most <= LARGEST_COUNTER:
        yield Finding(Verdict.IMPOSSIBLE, None, f"the score fell to {save.score}, and nothing takes points")


def _timers(world: World, save: World, played: Sequence[Played]) -> Iterator[Finding]:
    limits = {
        "torch": (save.torch_ticks, max(world.torch_ticks, TORCH_TICKS)),
        "energizer": (
            save.energizer_ticks,
            max(world.energizer_ticks, ENERGIZER_TICKS if _gone(played, Kind.ENERGIZER) else 0),
        ),
    }
    for name, (now, most) in limits.items():
        if now > most:
            yield Finding(
                Verdict.IMPOSSIBLE, None, f"the {name} has {now} ticks left, and can have {most} at most"
            )
