"""Making somebody of each dwarf in a fortress that was stored before dwarves had traits, pasts and wishes."""

from __future__ import annotations

from zztpp.fortress.calendar import YEAR
from zztpp.fortress.colony.people.newcomers import give_character
from zztpp.fortress.history import event_kinds
from zztpp.fortress.history.records import Event, Figure
from zztpp.fortress.site.log import from_history
from zztpp.fortress.site.people import Person
from zztpp.fortress.site.scene import PackedScene
from zztpp.fortress.world import World


def complete_people(world: World, scene: PackedScene) -> None:
    """Add those who had died or left, and give everyone a character. A newer fortress is left as it is."""
    if any(person.past for person in scene.people):
        return
    beginnings = [
        event
        for event in world.history.events
        if event.facts in (event_kinds.EMBARK, event_kinds.RECLAIM) and event.actor is not None
    ]
    founding = next((event for event in reversed(beginnings) if event.site == scene.site), None)
    if not founding:  # It is a ruin from another copy of the world.
        return
    recorded = {person.figure for person in scene.people}
    for figure in _settlers(world, founding, beginnings):
        if figure.id not in recorded:
            scene.last_id += 1
            scene.people.append(_absent_person(world, figure, scene.last_id, founding))
    creatures = {creature.id: creature for creature in scene.creatures}
    site = world.history.sites[founding.site]
    for person in scene.people:
        give_character(world, person, creatures.get(person.id), scene.people, site, founding.moment)


def _settlers(world: World, founding: Event, beginnings: list[Event]) -> list[Figure]:
    """A fortress's figures are numbered from its leader's up to that of the next fortress's leader."""
    next_leader = next((event.actor for event in beginnings if event.id > founding.id), None)
    return [
        figure for figure in world.history.figures[founding.actor : next_leader] if figure.played == "settler"
    ]


def _absent_person(world: World, figure: Figure, number: int, founding: Event) -> Person:
    """They left when they died, or when the fortress ended if that was sooner."""
    person = Person(number, figure.name, figure.id, figure.female, (figure.born - 1) * YEAR)
    endings = (event_kinds.ABANDON, event_kinds.FALL)
    for event in world.history.events[founding.id :]:
        if event.id == figure.death or (event.site == founding.site and event.facts in endings):
            person.left, person.parting = event.moment, from_history(event.id)
            person.alive = event.id != figure.death
            break
    return person
