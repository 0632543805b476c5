"""The pasts that an adventurer can have. Each is a part in a real event, as a dwarf's memory is."""

from __future__ import annotations

import re
from collections.abc import Iterator

from zztpp.fortress.colony.people.memories import A_TRADE, FIGHTING, MEMORIES, OLD_TALE, MemoryKind, Youth
from zztpp.fortress.history.narration import SLOTS, Narrator, plain
from zztpp.fortress.history.records import Event, Figure, Site
from zztpp.fortress.history.scribe import ADULT_AGE
from zztpp.fortress.prose import capital, counted
from zztpp.fortress.site.people import Memory
from zztpp.fortress.world import World

YOUNGEST = ADULT_AGE + 4
PRIME_OF_LIFE = 0.6
"""No past makes an adventurer older than this share of its race's lifespan."""
SOLDIER = "soldier"
RELATIVES = ("father", "mother", "brother", "sister")


def pasts_in(world: World, town: Site, race: str) -> list[Memory]:
    """List the pasts that someone from a town could have, one for each effect, the most telling first."""
    youth, latest = Youth(world, [town.id], town.owner), dict[str, Event]()
    oldest = max(world.raws.creatures[race].lifespan * PRIME_OF_LIFE, YOUNGEST)
    for event in reversed(world.history.events):
        for kind in MEMORIES.values():
            if event.actor is None or kind.name in latest or not any(event.facts is k for k in kind.events):
                continue
            is_own_race = (kind.hates or kind.fears) and world.history.figures[event.actor].race == race
            is_recent = kind is OLD_TALE or world.year - event.year + kind.ages.start <= oldest
            if is_recent and not is_own_race and kind.touches(youth, event):
                latest[kind.name] = event
    pasts = [_memory(world, MEMORIES[name], event) for name, event in latest.items()]
    by_effect: dict[tuple[str, ...], Memory] = {}
    for past in sorted(pasts, key=lambda past: _appeal(world, past), reverse=True):
        by_effect.setdefault(tuple(consequences(world, past)), past)
    return [past for effects, past in by_effect.items() if effects]


def _appeal(world: World, past: Memory) -> tuple[bool, bool, bool, int]:
    kind = MEMORIES[past.kind]
    return wrongdoer(world, past) is not None, not kind.fears, kind.teaches == FIGHTING, kind.weight


def _memory(world: World, kind: MemoryKind, event: Event) -> Memory:
    about = RELATIVES[event.id % len(RELATIVES)] if "{about}" in kind.wording else kind.teaches
    if about == A_TRADE:
        made = None if event.treasure is None else world.history.treasures[event.treasure].kind
        crafts = [recipe.labour for recipe in world.raws.recipes.values() if recipe.makes == made]
        trades = crafts or world.raws.trades or [""]
        about = trades[event.id % len(trades)]
    foes = world.history.figures[event.actor or 0].race if kind.hates or kind.fears else ""
    return Memory(kind.name, event.id, about, foes)


def birth_year(world: World, past: Memory) -> int:
    """Return the latest year of birth that fits a past."""
    kind, latest = MEMORIES[past.kind], world.year - YOUNGEST
    return (
        latest if kind is OLD_TALE else min(world.history.events[past.event].year - kind.ages.start, latest)
    )


def wrongdoer(world: World, past: Memory) -> Figure | None:
    """Return whoever a past has left the adventurer to be avenged on, if that one still lives."""
    actor = world.history.events[past.event].actor
    figure = None if actor is None else world.history.figures[actor]
    return figure if figure and MEMORIES[past.kind].hates and figure.death is None else None


def past_in_words(world: World, past: Memory, own: str) -> str:
    """Tell a past as it follows "you" or "she". `own` is "your" or "her"."""
    kind, event, narrator = MEMORIES[past.kind], world.history.events[past.event], Narrator(world)

    def fill(slot: re.Match[str]) -> str:
        filling = SLOTS[slot[1]](narrator, event)
        return filling if isinstance(filling, str) else plain(filling)

    text = re.sub(r"\{(\w+)\}", fill, kind.wording.replace("{own}", own).replace("{about}", past.about))
    return re.sub("^was ", "were ", text) if own == "your" else text


def past_as_sentence(world: World, past: Memory, who: str, own: str) -> str:
    when = "" if past.kind == OLD_TALE.name else f"in {world.history.events[past.event].year}, "
    return capital(f"{when}{who} {past_in_words(world, past, own)}.")


def consequences(world: World, past: Memory) -> Iterator[str]:
    """Say what a past changes in play."""
    kind, tuning, foes = MEMORIES[past.kind], world.raws.tuning.lives, world.raws.plural(past.foes)
    if kind.hates:
        yield f"You fight {foes} {counted(tuning.hatred_levels, 'level')} better."
    if enemy := wrongdoer(world, past):
        home = world.say(world.history.sites[enemy.home].name)
        yield f"{world.say(enemy.name)} lives at {home}; revenge scores {tuning.vengeance_points} points."
    if kind.fears:
        yield f"You fight {foes} {counted(tuning.fear_levels, 'level')} worse."
    if kind.teaches and past.about:
        yield f"It taught you {counted(tuning.past_levels, 'level')} of {past.about}."
    if coins := savings(world, past):
        yield f"You have saved {counted(coins, 'coin')}."
    if welcome(world, past):
        yield "People know you, and think the better of you."


def savings(world: World, past: Memory) -> int:
    return world.raws.tuning.lives.past_coins if MEMORIES[past.kind].teaches not in ("", FIGHTING) else 0


def welcome(world: World, past: Memory) -> int:
    """A past that taught nothing, and left neither an enemy nor dreams of war, was spent among people."""
    kind = MEMORIES[past.kind]
    return 0 if past.foes or kind.teaches or kind.wish == SOLDIER else world.raws.tuning.lives.past_welcome
