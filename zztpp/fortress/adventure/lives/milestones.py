"""The events of a life that no other rule tells of: the foes of note that it slays, and what that ends."""

from __future__ import annotations

from zztpp.fortress.adventure.hooks import Tidings, witnesses
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.history import event_kinds
from zztpp.fortress.site.creatures.lifecycle import Died, introduce
from zztpp.fortress.site.log import MAJOR, NOTABLE, TURNING_POINT


class FigureSlain(Tidings):
    topic, weight = "threat", NOTABLE


class TerrorSlain(Tidings):
    topic, weight = "threat", TURNING_POINT


class ChiefSlain(Tidings):
    topic, weight = "threat", MAJOR


class PeopleDestroyed(Tidings):
    topic, weight = "threat", TURNING_POINT


@witnesses(Died)
def mark_a_slaying(adventure: Adventure, death: Died) -> None:
    place, world, history = adventure.here, adventure.world, adventure.world.history
    if death.victim is adventure.hero:
        return
    victim = place.figure_of(death.victim)
    if victim and death.killer is adventure.hero:
        text = f"You have slain {introduce(place, death.victim)}"
        group = None if victim.group is None else history.groups[victim.group]
        if group and group.ruler == victim.id:
            adventure.announce(ChiefSlain(f"{text}, who led {world.say(group.name)}.", cause=death.id))
        elif place.scribe.role(victim) in ("dragon", "wizard"):
            adventure.announce(TerrorSlain(f"{text}, who will trouble nobody again.", cause=death.id))
        else:
            adventure.announce(FigureSlain(f"{text}.", cause=death.id))
    end = history.events[-1]
    if end.facts is event_kinds.WIPE_OUT and (end.moment, end.actor) == (world.now, None):
        end.actor = adventure.journey.figure
        name = world.say(history.groups[end.group or 0].name)
        text = f"You have destroyed {name}, who will attack nobody again."
        adventure.announce(PeopleDestroyed(text, cause=death.id))
