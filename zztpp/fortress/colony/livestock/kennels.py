"""Dogs. One keeps guard at each kennel, and the others follow those whose work is most dangerous."""

from __future__ import annotations

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.schedule import every
from zztpp.fortress.site.buildings.behaviours import described
from zztpp.fortress.site.buildings.kinds import BUILDINGS, building_kind
from zztpp.fortress.site.creatures import ai
from zztpp.fortress.site.creatures.tactics import tactic
from zztpp.fortress.site.entities import Building, Creature, settler
from zztpp.fortress.site.scene import Scene

from .herds import dogs, is_grown

KENNEL = BUILDINGS.declare("kennel", one_at_a_time=True)
OUTDOOR_LABOURS = ("hunting", "herding", "felling", "fishing")
SIGHT, HEEL, FURTHEST_CHASE, RESTING_TURNS = 5, 3, 10, 8


@every(DAY // 4)
def give_dogs_their_duties(fort: Fort) -> None:
    """The oldest dogs take the kennels. Pups stay at the meeting place."""
    if not (pack := dogs(fort)):
        return
    is_ours = building_kind(fort.raws, KENNEL.name) is KENNEL
    kennels = fort.buildings.built(KENNEL.name) if is_ours else []
    masters = sorted(
        fort.dwarves.values(),
        key=lambda one: (
            -sum(labour in settler(one).labours for labour in OUTDOOR_LABOURS),
            not settler(one).drafted,
        ),
    )
    for dog in pack:
        if is_grown(fort, dog) and kennels:
            dog.tactic, dog.aim = keep_guard.name, kennels.pop(0).cell
        elif is_grown(fort, dog) and masters:
            dog.tactic, dog.aim = follow_master.name, masters.pop(0).id
        else:
            dog.tactic, dog.aim = keep_guard.name, fort.home


@tactic("dog's post", "keeping guard")
def keep_guard(scene: Scene, dog: Creature) -> bool:
    """`aim` is a cell."""
    return _stay_near(scene, dog, dog.aim, 1)


@tactic("dog's master", "following its master")
def follow_master(scene: Scene, dog: Creature) -> bool:
    """`aim` is a dwarf's id."""
    master = scene.creatures.get(dog.aim)
    return master is not None and _stay_near(scene, dog, master.cell, HEEL)


def _stay_near(scene: Scene, dog: Creature, cell: int, within: int) -> bool:
    """Go for any foe or fierce beast that comes near, but never chase it far."""
    if not isinstance(scene, Fort):
        return False
    creatures, far = scene.creatures, scene.ground.distance(dog.cell, cell)
    enemy = _enemy_near(scene, dog) if far <= FURTHEST_CHASE or dog.attacker else None
    if enemy and ai.strike_or_chase(scene, dog, enemy):
        dog.thinks_at = 0
    elif scene.world.now < dog.thinks_at:
        if dog.path:
            creatures.carry_on_walking(dog)
    elif far <= within or not creatures.stride(dog, dog.goal if len(dog.path) > FURTHEST_CHASE else cell):
        ai.stroll(scene, dog)
        creatures.wait(dog, RESTING_TURNS)
    return True


def _enemy_near(fort: Fort, dog: Creature) -> Creature | None:
    if fort.creatures.any_foe_awake() and (foe := ai.nearest_of(fort, dog, ai.FOES, SIGHT)):
        return foe
    species = fort.raws.creatures
    fierce = (one for one in fort.creatures.sides["wild"].values() if species[one.species].temper == "fierce")
    return ai.closest(fort, dog, fierce, SIGHT)


@described(KENNEL.id)
def describe_kennel(scene: Scene, kennel: Building) -> str:
    has_dog = not isinstance(scene, Fort) or any(dog.aim == kennel.cell for dog in dogs(scene))
    return "kennel" if has_dog or not kennel.built else "kennel (no dog to spare; caravans sell them)"
