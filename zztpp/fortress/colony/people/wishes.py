"""Every wish: who can have it, how it is pursued, and what fulfils it."""

from __future__ import annotations

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.events.milestones import MASTERS_SKILL
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.government.office import is_mayor
from zztpp.fortress.colony.minds.artifacts import ArtifactMade
from zztpp.fortress.colony.rooms.owners import own_room
from zztpp.fortress.colony.rooms.worth import FINE, grade, in_words
from zztpp.fortress.colony.society import relations
from zztpp.fortress.colony.society.family.courtship import could_love, is_single
from zztpp.fortress.colony.society.family.weddings import Married
from zztpp.fortress.colony.society.relations import CHILD, FRIEND, LOVED, PARTNERS, SPOUSE, those, warmth
from zztpp.fortress.site.creatures.lifecycle import Died, introduce
from zztpp.fortress.site.entities import Creature, settler
from zztpp.fortress.site.events import post, reacts
from zztpp.fortress.site.log import Cause, from_history
from zztpp.fortress.site.people import Person, Wish

from .exploring import CavernsHeard, Explored, VeinFound, go_exploring, is_in_caverns, nearest_cavern
from .hopes import fulfil, take_up
from .memories import FIGHTING, MEMORIES
from .pasts import fear_of, memories_of
from .pursuits import call_on, go_to_carve, go_to_practise
from .traits import COWARD, VENGEFUL, has_trait
from .wish_table import A_CHILD, Proof, Wisher, WishKind, begin_hoping, declare, wishes_for

LEVELS_TO_GO, TAUGHT, TRAINED = 3, 8, 6
"""Levels of skill."""
TRUE_FRIENDSHIP, TESTED_BY_A_DEED, TESTED_BY_TIME = 90, 20, 420 * DAY
"""It takes this warmth on both sides, and a deed that warmed so much, or else so long since the wish."""
VOW_CHANCE = 0.4
"""The chance that one who is not vengeful swears to avenge a loved one."""


def _best_skill(dwarf: Creature, names: list[str]) -> str:
    return max((name for name in names if dwarf.skill(name)), key=dwarf.skill, default="")


def _tied(wisher: Wisher, *kinds: str) -> list[Person]:
    """List those in the fortress who are one of these to the wisher."""
    others = (wisher.people[other] for other, tie in wisher.person.ties.items() if tie.relation in kinds)
    return [other for other in others if other.left is None]


def _practise(fort: Fort, dwarf: Creature, wish: Wish) -> bool:
    return go_to_practise(fort, dwarf, wish.about)


def _drill(fort: Fort, dwarf: Creature, wish: Wish) -> bool:
    return go_to_practise(fort, dwarf, FIGHTING)


# To master a craft.


def _choose_craft(wisher: Wisher, wish: Wish) -> bool:
    dwarf, wish.goal = wisher.dwarf, MASTERS_SKILL
    unmastered = [name for name in wisher.world.raws.trades if dwarf.skill(name) <= wish.goal - LEVELS_TO_GO]
    wish.about = _best_skill(dwarf, unmastered)
    return bool(wish.about)


def _has_mastered(fort: Fort, dwarf: Creature, wish: Wish) -> Proof | None:
    return Proof(f"has become a master of {wish.about}") if dwarf.skill(wish.about) >= wish.goal else None


declare(
    WishKind(
        "craft",
        "to master {about}",
        "Allow {them} {about}, and order plenty of that work. It takes a skill of {goal}.",
        _practise,
        _has_mastered,
        _choose_craft,
    )
)


# To make a masterwork.


def _choose_art(wisher: Wisher, wish: Wish) -> bool:
    raws = wisher.world.raws
    arts = [recipe.labour for recipe in raws.recipes.values() if raws.items[recipe.makes].graded]
    wish.about = _best_skill(wisher.dwarf, [art for art in arts if not raws.labours[art].common])
    return bool(wish.about)


MASTERWORK = declare(
    WishKind(
        "masterwork",
        "to make a masterwork",
        "Give {them} {about} to do and keep {them} happy. If a strange mood comes, find what it asks for.",
        _practise,
        shape=_choose_art,
    )
)


@reacts(ArtifactMade, on=Fort)
def fulfil_wish_for_masterwork(fort: Fort, event: ArtifactMade) -> None:
    if wishes_for(fort, event.crafter, MASTERWORK):
        fulfil(fort, event.crafter, Proof("has made a masterwork", event.id))


# To teach a pupil.


def _choose_subject(wisher: Wisher, wish: Wish) -> bool:
    wish.about, wish.goal = _best_skill(wisher.dwarf, wisher.world.raws.trades), TAUGHT
    return wisher.dwarf.skill(wish.about) >= MASTERS_SKILL


def _teach(fort: Fort, dwarf: Creature, wish: Wish) -> bool:
    """The first who is allowed the labour and has much to learn becomes the pupil, while they stay so."""
    learners = [other for other in fort.dwarves.values() if wish.about in settler(other).labours]
    pupils = [other for other in learners if other.id == wish.pupil]
    pupils = pupils or [other for other in learners if other.skill(wish.about) <= wish.goal - LEVELS_TO_GO]
    if pupil := max(pupils, key=lambda other: warmth(fort, dwarf, other), default=None):
        wish.pupil = pupil.id
    return call_on(fort, dwarf, [pupil] if pupil else [], "teaching", lambda other: 0, wish.about)


def _has_taught(fort: Fort, dwarf: Creature, wish: Wish) -> Proof | None:
    pupil = fort.dwarves.get(wish.pupil)
    if pupil and pupil.skill(wish.about) >= wish.goal:
        return Proof(f"has taught {wish.about} to {fort.name_of(pupil)}")
    return None


declare(
    WishKind(
        "pupil",
        "to teach {about} to a pupil",
        "Allow a novice {about}, and leave {them} free time to teach.",
        _teach,
        _has_taught,
        _choose_subject,
    )
)


# To marry, and to have a child.


def _court(fort: Fort, dwarf: Creature, wish: Wish) -> bool:
    matches = those(fort, dwarf, *PARTNERS) or [
        other for other in fort.dwarves.values() if is_single(fort, other) and could_love(fort, dwarf, other)
    ]
    return call_on(fort, dwarf, matches, "courting", lambda other: warmth(fort, dwarf, other))


def _has_married(fort: Fort, dwarf: Creature, wish: Wish) -> Proof | None:
    for spouse in those(fort, dwarf, SPOUSE):
        weddings = (entry for entry in fort.log.about(dwarf.id) if entry.kind == Married.kind)
        own = [entry.id for entry in weddings if spouse.id in entry.who[:2]]
        return Proof(f"is married to {fort.name_of(spouse)}", own[-1] if own else None)
    return None


def _has_had_child(fort: Fort, dwarf: Creature, wish: Wish) -> Proof | None:
    for child in (fort.people[child.id] for child in those(fort, dwarf, CHILD)):
        if child.born >= wish.since:
            return Proof(f"has a child, {fort.name_of(child)}", child.arrival)
    return None


declare(
    WishKind(
        "marriage",
        "to marry",
        "Leave {them} free time, and make a tavern to meet in. Wealth draws migrants to choose from.",
        _court,
        _has_married,
        lambda wisher, wish: not _tied(wisher, SPOUSE),
    )
)
declare(
    WishKind(
        A_CHILD,
        "to have a child",
        "Keep the couple happy, with beds to sleep in and free time together.",
        lambda fort, dwarf, wish: call_on(
            fort, dwarf, those(fort, dwarf, SPOUSE), "calling on", lambda other: 0
        ),
        _has_had_child,
        lambda wisher, wish: bool(_tied(wisher, SPOUSE)) and not _tied(wisher, CHILD),
    )
)


# To have a true friend.


def _befriend(fort: Fort, dwarf: Creature, wish: Wish) -> bool:
    others = those(fort, dwarf, FRIEND) or [
        other for other in fort.dwarves.values() if not relations.relation(fort, dwarf, other)
    ]
    return call_on(fort, dwarf, others, "calling on", lambda other: warmth(fort, dwarf, other))


def _has_true_friend(fort: Fort, dwarf: Creature, wish: Wish) -> Proof | None:
    for friend in those(fort, dwarf, FRIEND):
        tie = fort.people[dwarf.id].ties[friend.id]
        is_tested = tie.weight >= TESTED_BY_A_DEED or fort.world.now - wish.since >= TESTED_BY_TIME
        if is_tested and min(tie.warmth, warmth(fort, friend, dwarf)) >= TRUE_FRIENDSHIP:
            return Proof(f"has found a true friend in {fort.name_of(friend)}", tie.cause)
    return None


declare(
    WishKind(
        "friend",
        "to have a true friend",
        "Leave {them} free time, and make a tavern or a dining hall. It takes a year or a good deed.",
        _befriend,
        _has_true_friend,
        lambda wisher, wish: not _tied(wisher, FRIEND),
        for_children=True,
    )
)


# To be mayor.


def _canvass(fort: Fort, dwarf: Creature, wish: Wish) -> bool:
    voters = [other for other in relations.grown_dwarves(fort) if other is not dwarf]
    return call_on(fort, dwarf, [fort.dice.pick(voters)] if voters else [], "canvassing", lambda other: 0)


def _is_elected(fort: Fort, dwarf: Creature, wish: Wish) -> Proof | None:
    return Proof("is mayor", fort.colony.government.election) if is_mayor(fort, dwarf) else None


declare(
    WishKind(
        "mayor",
        "to be mayor",
        "Only a large fortress elects one, and friends vote for friends. Leave {them} free time to canvass.",
        _canvass,
        _is_elected,
    )
)


# To own a fine room.


def _has_fine_room(fort: Fort, dwarf: Creature, wish: Wish) -> Proof | None:
    room = own_room(fort, dwarf)
    return Proof(f"has {in_words(fort, room)}") if room and grade(fort, room) >= FINE else None


declare(
    WishKind(
        "room",
        "to own a fine bedroom",
        "Give {them} a bedroom in the rock to carve. Good furniture makes it fine sooner.",
        lambda fort, dwarf, wish: go_to_carve(fort, dwarf),
        _has_fine_room,
    )
)


# To be a soldier, and to avenge someone.


def _can_enlist(wisher: Wisher, wish: Wish) -> bool:
    wish.goal = max(TRAINED, wisher.dwarf.skill(FIGHTING))
    return not settler(wisher.dwarf).drafted and COWARD not in wisher.person.traits


def _is_soldier(fort: Fort, dwarf: Creature, wish: Wish) -> Proof | None:
    is_trained = settler(dwarf).drafted and dwarf.skill(FIGHTING) >= wish.goal
    return Proof("is a trained soldier") if is_trained else None


declare(
    WishKind(
        "soldier",
        "to be a soldier",
        "Draft {them}. It takes a fighting skill of {goal}.",
        _drill,
        _is_soldier,
        _can_enlist,
    )
)


def _would_fight(person: Person, race: str) -> bool:
    return COWARD not in person.traits and not fear_of(person, race)


def _recall_wrong(wisher: Wisher, wish: Wish) -> bool:
    world, person = wisher.world, wisher.person
    for memory in (memory for memory in memories_of(person) if MEMORIES[memory.kind].hates):
        victim = world.history.events[memory.event].other
        wish.about, wish.cause = memory.foes, from_history(memory.event)
        if memory.about:
            wish.whom = f"{'her' if person.female else 'his'} {memory.about}"
        elif victim is not None:
            wish.whom = world.say(world.history.figures[victim].name)
    return bool(wish.whom) and _would_fight(person, wish.about)


REVENGE = declare(
    WishKind(
        "revenge",
        "to avenge {whom} on the {races}",
        "Draft and arm {them}, to be in the fight when {races} come. A rich fortress draws enemies.",
        _drill,
        shape=_recall_wrong,
    )
)


@reacts(Died, on=Fort)
def swear_or_take_revenge(fort: Fort, event: Died) -> None:
    victim, killer = event.victim, event.killer
    if not killer:
        return
    wish = fort.people[killer.id].wish if killer.settler else None
    if wish and wish.kind == REVENGE and wish.about == victim.species and not victim.settler:
        fulfil(fort, killer, Proof(f"has killed {introduce(fort, victim)} and avenged {wish.whom}", event.id))
    elif victim.settler and killer.side == "foe" and REVENGE in fort.raws.wishes:
        _swear_revenge(fort, victim, killer.species, event.id)


def _swear_revenge(fort: Fort, victim: Creature, race: str, death: Cause | None) -> None:
    """Of those who loved the dead, one who is vengeful swears; or else the fondest may."""
    bereaved = [
        dwarf
        for dwarf in those(fort, victim, *LOVED)
        if relations.is_grown(fort, dwarf)
        and _would_fight(fort.people[dwarf.id], race)
        and not wishes_for(fort, dwarf, REVENGE)
    ]
    vengeful = [dwarf for dwarf in bereaved if has_trait(fort, dwarf, VENGEFUL)]
    if vengeful or (bereaved and fort.dice.chance(VOW_CHANCE)):
        avenger = max(vengeful or bereaved, key=lambda dwarf: warmth(fort, dwarf, victim))
        vow = Wish(REVENGE, race, whom=fort.name_of(victim), cause=death)
        take_up(fort, avenger, begin_hoping(fort.world, fort.dice, vow), is_vow=True)


# To see the caverns, and to strike ore.


def _seek_caverns(fort: Fort, dwarf: Creature, wish: Wish) -> bool:
    return go_exploring(fort, dwarf, nearest_cavern(fort, dwarf, on_foot=True))


CAVERNS = declare(
    WishKind(
        "caverns",
        "to see the caverns",
        "Dig a stair down to them, and leave the way open. Beasts live there.",
        _seek_caverns,
    )
)


@reacts(Explored, on=Fort)
def see_or_hear_caverns(fort: Fort, event: Explored) -> None:
    """One who cannot get to the caverns listens for them, and tells the player where to dig."""
    dwarf, wish = event.explorer, fort.people[event.explorer.id].wish
    if not wish or wish.kind != CAVERNS:
        return
    if is_in_caverns(fort, dwarf):
        fulfil(fort, dwarf, Proof("has stood in the caverns", wish.cause))
        return
    top = fort.ground.place_of(fort.entrance)[2]
    if not wish.goal and dwarf.z < top and (cavern := nearest_cavern(fort, dwarf, on_foot=False)):
        is_first = not any(entry.kind == CavernsHeard.kind for entry in fort.log.entries)
        wish.goal = top - fort.ground.place_of(cavern)[2]
        post(fort, CavernsHeard(dwarf, cavern, wish.goal, is_first, cause=wish.cause))


STRIKE = declare(
    WishKind(
        "strike",
        "to strike a gem or a new ore",
        "Dig long galleries on new levels, and leave {them} free time to tap at their walls.",
        lambda fort, dwarf, wish: go_exploring(fort, dwarf),
    )
)


@reacts(VeinFound, on=Fort)
def fulfil_wish_to_strike(fort: Fort, event: VeinFound) -> None:
    family = fort.raws.all_materials[event.material].family
    if wishes_for(fort, event.finder, STRIKE) and (family == "gem" or (family == "metal" and event.is_first)):
        fulfil(fort, event.finder, Proof(f"has struck {event.material}", event.id))
