"""Where a dwarf was born, and what it lived through in the world's history before it came."""

from __future__ import annotations

from itertools import takewhile

from zztpp.fortress.calendar import YEAR, year_of
from zztpp.fortress.colony.neighbours import founders_sites
from zztpp.fortress.dice import Dice
from zztpp.fortress.history.records import Event, Figure, Site
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.people import Memory, Past, Person
from zztpp.fortress.world import World

from .memories import A_TRADE, MEMORIES, OLD_TALE, MemoryKind, Youth
from .traits import BRAVE

MOST_MEMORIES = 2
BORN_AT_HOME = 0.6
"""The chance that a dwarf was born where it set out from."""
LEVELS_TAUGHT, MOST_TAUGHT = 3, 8
RELATIVES = ("father", "mother", "brother", "sister", "uncle", "aunt")


def draw_past(
    world: World, dice: Dice, person: Person, trades: list[str], fortress: Site, home: Site | None, until: int
) -> Past:
    """Choose a birthplace, and what the dwarf lived through up to the moment `until`."""
    towns = founders_sites(world)
    home = home or min(
        towns, key=lambda site: world.land.distance(site.square, fortress.square), default=None
    )
    foundings = [event for event in world.history.events if event.facts in OLD_TALE.events]
    birthplaces = [
        site for site in _founded_by_own_race(world, foundings) if _stood(world, site, person.born)
    ]
    if home in birthplaces and dice.chance(BORN_AT_HOME):
        birthplaces = [home]
    birthplace = dice.pick(birthplaces) if birthplaces else None
    places = [site.id for site in (birthplace, home) if site]
    memories = _draw_memories(Youth(world, places, home.owner if home else None), dice, person, trades, until)
    if not memories and (tales := [event for event in foundings if event.site in places]):
        memories = [Memory(OLD_TALE.name, dice.pick(tales).id)]
    return Past(birthplace.id if birthplace else None, home.id if home else None, memories)


def draw_memories(world: World, dice: Dice, person: Person, figure: Figure) -> list[Memory]:
    """Choose what someone who has stayed at home has lived through."""
    return _draw_memories(Youth(world, [figure.home], figure.group), dice, person, [], world.now)


def _founded_by_own_race(world: World, foundings: list[Event]) -> list[Site]:
    history = world.history
    return [
        history.sites[event.site]
        for event in foundings
        if event.group is not None and history.groups[event.group].race == world.raws.founders
    ]


def _stood(world: World, site: Site, moment: int) -> bool:
    was_ruined = site.ruined is not None and world.history.events[site.ruined].moment < moment
    return site.founded <= year_of(moment) and not was_ruined


def _draw_memories(youth: Youth, dice: Dice, person: Person, trades: list[str], until: int) -> list[Memory]:
    events = youth.world.history.events
    in_lifetime = takewhile(lambda event: event.moment >= person.born, reversed(events))
    possible: dict[str, list[Event]] = {}
    memorable = {facts.name for kind in MEMORIES.values() for facts in kind.events}
    for event in in_lifetime:
        if event.moment <= until and event.actor is not None and event.facts.name in memorable:
            for kind in MEMORIES.values():
                if kind.weight and _can_leave(youth, person, event, kind):
                    possible.setdefault(kind.name, []).append(event)
    memories: list[Memory] = []
    for _ in range(min(dice.between(1, MOST_MEMORIES), len(possible))):
        name = dice.weighted(list(possible), [MEMORIES[name].weight for name in possible])
        memory = _memory_of(youth.world, dice, MEMORIES[name], dice.pick(possible.pop(name)), trades)
        if not any(_are_alike(old, memory) for old in memories):
            memories.append(memory)
    return sorted(memories, key=lambda memory: memory.event)


def _are_alike(one: Memory, other: Memory) -> bool:
    both_teach = MEMORIES[one.kind].teaches and MEMORIES[other.kind].teaches
    return bool(one.event == other.event or (one.foes and other.foes) or both_teach)


def _can_leave(youth: Youth, person: Person, event: Event, kind: MemoryKind) -> bool:
    if not any(event.facts is facts for facts in kind.events) or (kind.fears and BRAVE in person.traits):
        return False
    if (kind.fears or kind.hates) and _race_of_actor(youth.world, event) == youth.world.raws.founders:
        return False
    return (event.moment - person.born) // YEAR in kind.ages and kind.touches(youth, event)


def _race_of_actor(world: World, event: Event) -> str:
    return world.history.figures[event.actor or 0].race


def _memory_of(world: World, dice: Dice, kind: MemoryKind, event: Event, trades: list[str]) -> Memory:
    about = dice.pick(RELATIVES) if "{about}" in kind.wording else kind.teaches
    if about == A_TRADE:
        made = None if event.treasure is None else world.history.treasures[event.treasure].kind
        crafts = [recipe.labour for recipe in world.raws.recipes.values() if recipe.makes == made] or trades
        about = dice.pick(crafts) if crafts else ""
    return Memory(
        kind.name, event.id, about, _race_of_actor(world, event) if kind.fears or kind.hates else ""
    )


def memories_of(person: Person) -> list[Memory]:
    return person.past.memories if person.past else []


def learn_from_past(person: Person, dwarf: Creature) -> None:
    """Give a dwarf the skills that its past taught it."""
    for memory in memories_of(person):
        if MEMORIES[memory.kind].teaches and memory.about:
            taught = min(dwarf.skill(memory.about) + LEVELS_TAUGHT, MOST_TAUGHT)
            if taught > dwarf.skill(memory.about):
                dwarf.learn(memory.about, taught)


def fear_of(person: Person, race: str) -> Memory | None:
    """Return the memory that makes someone run from a race, unless they have since become brave."""
    fears = (memory for memory in memories_of(person) if memory.foes == race and MEMORIES[memory.kind].fears)
    return None if BRAVE in person.traits else next(fears, None)


def hatred_of(person: Person, race: str) -> Memory | None:
    return next((m for m in memories_of(person) if m.foes == race and MEMORIES[m.kind].hates), None)
