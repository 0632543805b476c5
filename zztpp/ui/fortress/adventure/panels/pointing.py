"""What an adventurer's screen says about whoever and whatever is pointed at."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.fortress import bodies
from zztpp.fortress.adventure.combat import morale, walking
from zztpp.fortress.adventure.combat.danger import is_hostile
from zztpp.fortress.adventure.combat.footing import held_by, holder_of, is_narrow
from zztpp.fortress.adventure.lives.reading import read_here
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.prose import capital, listed
from zztpp.fortress.site.automatons.stands import stand_of
from zztpp.fortress.site.creatures import ai
from zztpp.fortress.site.creatures.footwork import is_within_reach
from zztpp.fortress.site.creatures.shooting import can_shoot, has_shot_at
from zztpp.fortress.site.creatures.tactics import TACTICS
from zztpp.fortress.site.creatures.tiring import tiredness
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.map.terrain import TERRAIN
from zztpp.ui.fortress.descriptions import cell_lines, creature_name
from zztpp.ui.fortress.site_picture import find_on
from zztpp.ui.toolkit.list_view import Line, Piece
from zztpp.ui.toolkit.styles import DIM, GOOD, LINK

from .townsfolk import old_fortress, trade_in_town

STROLLING = "strolling"
SKILLS = ((11, "a master"), (7, "a veteran"), (4, "trained"))
"""The least skill at fighting for which each is said."""


def doing(adventure: Adventure, creature: Creature) -> str:
    """Say in a word or two what a creature is doing, as far as it matters to the adventurer."""
    place, hero = adventure.here, adventure.hero
    if creature.stunned > place.world.now:
        return "senseless"
    if creature.stance:
        return creature.stance
    if holder_of(place, creature):
        return "held"
    if creature.side != "hero" and held_by(place, creature) is hero:
        return "holds you"
    if (stand := stand_of(place, creature)) and stand.state.stopped:
        return "stopped"
    if is_hostile(place, creature, hero) and not (creature.tactic and not creature.attacker):
        if hero.unseen:
            return "unaware"
        if is_within_reach(place, creature, hero):
            return "fighting"
        if can_shoot(place, creature) and has_shot_at(place, creature, hero):
            return "shooting"
        if not creature.tactic:
            return _errand(creature, hero)
    if creature.tactic:
        return TACTICS[creature.tactic].doing
    if creature.side == "wild":
        return "startled" if creature.attacker else "wandering"
    return "leaving" if 0 < creature.leaves < place.world.now else STROLLING


def _errand(enemy: Creature, hero: Creature) -> str:
    sight = ai.BEAST_SIGHT if enemy.side == "wild" else ai.GUARDS_SIGHT
    if enemy.attacker or enemy.errand == "raid" or ai.apart(enemy, hero) <= sight:
        return "coming"
    return "hunting" if enemy.side == "wild" else "on guard"


def state_of(adventure: Adventure, creature: Creature) -> Iterator[str]:
    """Give what a creature is doing, and then all that a fighter would notice about it."""
    place = adventure.here
    yield doing(adventure, creature)
    yield from [words for least, words in SKILLS if creature.skill("fighting") >= least][:1]
    if creature.side in ("foe", "wild") and morale.is_shaken(place, creature):
        yield "shaken"
    yield from filter(None, [tiredness(place, creature), "bleeding" * bool(creature.bleeding)])
    if stand := stand_of(place, creature):
        yield f"{stand.state.damage / place.raws.tuning.automatons.toughness:.0%} broken"


def about_creature(adventure: Adventure, creature: Creature) -> str:
    place = adventure.here
    if creature is adventure.hero:
        return "You"
    arms = [
        item.product
        for item in place.items.carried_by(creature)
        if place.raws.items[item.kind].goods == "arms"
    ]
    name = " ".join(filter(None, [creature_name(place, creature), trade_in_town(adventure, creature)]))
    sentences = [f"{name}: {', '.join(state_of(adventure, creature))}"]
    sentences += [f"Once of {home}"] if (home := old_fortress(adventure, creature)) else []
    sentences += [f"Has {listed(list(dict.fromkeys(arms)))}"] if arms else []
    sentences += [capital("; ".join(wounds))] if (wounds := bodies.wounds(creature.parts)) else []
    return ". ".join(sentences)


def _sentences(facts: Iterator[tuple[str, int]]) -> Line:
    return [
        Piece(f"{text} " if text.endswith((":", ".", "!", '"')) else f"{text}. ", colour)
        for text, colour in facts
    ]


def _facts(
    adventure: Adventure, cell: int, visible: set[int], about: list[Creature]
) -> Iterator[tuple[str, int]]:
    place, hero = adventure.here, adventure.hero
    x, y, z = place.ground.place_of(cell)
    for other in about:
        if (other.x, other.y) == (x, y) and other.z > z:
            yield f"Above: {about_creature(adventure, other)}", GOOD
        elif (other.x, other.y) == (x, y) and other.z < z and place.ground.resting_place(cell) != other.cell:
            yield f"Below: {about_creature(adventure, other)}", GOOD
    if cell in visible:
        lines = cell_lines(place, cell, lambda creature: about_creature(adventure, creature))
        yield from (line for line in lines if line[0] != "You")
        yield from ((tale, LINK) for tale in read_here(adventure, cell)[:1])
        if cell == hero.cell and place.ground.components[cell] and is_narrow(place, cell) and about:
            yield "Narrow: few can get at you here", GOOD
    elif walking.is_known(adventure, cell):
        yield f"Out of sight. You remember: {_remembered(adventure, cell)}", DIM
    else:
        yield "You have not seen this", DIM


def _remembered(adventure: Adventure, cell: int) -> str:
    """Name what the map still shows on a tile that is out of sight."""
    place, is_seen = adventure.here, cell in adventure.journey.seen
    if is_seen and (find := find_on(place, cell)):
        return place.describe(find)
    building = place.buildings.at.get(cell)
    return (
        building.kind
        if is_seen and building and building.built
        else TERRAIN[place.ground.elements[cell]].name
    )


def about_tile(adventure: Adventure, cell: int, visible: set[int], about: list[Creature]) -> Line:
    """Describe a tile. `about` is everyone in sight, of whom some may be above it or below it."""
    return _sentences(_facts(adventure, cell, visible, about))
