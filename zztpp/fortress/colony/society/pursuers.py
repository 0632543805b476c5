"""The figures of history who follow a migrant here, with a grudge."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.schedule import every
from zztpp.fortress.colony.threats.armies import send_army
from zztpp.fortress.colony.threats.enemies import hostile_sites, raiders_drawn
from zztpp.fortress.history import event_kinds
from zztpp.fortress.history.records import Figure, Site
from zztpp.fortress.history.scribe import ADULT_AGE
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Announcement, Event, Feelings, post
from zztpp.fortress.site.log import MAJOR, from_history
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.site.thoughts import thought_kind

from .records import Pursuit

FEWEST_DAYS, MOST_DAYS = 56, 112
"""How long a pursuer takes to find out where its quarry is."""
MOST_FOLLOWERS = 4
HUNTED = thought_kind("hunted", "is hunted by {}", -10, "the end of the pursuer")


@dataclass
class Pursued(Event):
    topic = "threat"
    weight = MAJOR
    quarry: Creature
    pursuer: Figure

    def announcement(self, scene: Scene) -> Announcement:
        pursuer = scene.world.say(self.pursuer.name)
        lair = scene.world.say(scene.world.history.sites[self.pursuer.home].name)
        return Announcement(
            f"On the road here, {scene.name_of(self.quarry)} killed a follower of the {self.pursuer.race} "
            f"{pursuer} of {lair}, who has sworn to come for revenge.",
            self.quarry.cell,
            advice="Soldiers and traps will be needed.",
        )

    def thoughts(self, scene: Scene) -> Feelings:
        yield self.quarry, HUNTED(scene.world.say(self.pursuer.name))


def bring_pursuer(fort: Fort, migrant: Creature, home: Site) -> bool:
    """Have a migrant wrong a hostile figure on the way here. Returns whether there was one to wrong.

    One who already hates someone of the migrant's people is the likeliest to have waylaid them.
    """
    world, history, figure = fort.world, fort.world.history, fort.figure_of(migrant)
    lair = next((site for site in hostile_sites(fort) if site.population > MOST_FOLLOWERS), None)
    chiefs = [one for one in history.residents(lair) if world.year - one.born >= ADULT_AGE] if lair else []
    if not (figure and lair and chiefs) or fort.colony.society.pursuits:
        return False

    def old_wrong(chief: Figure) -> int | None:
        wrongs = (event for foe, event in chief.grudges.items() if history.figures[foe].group == home.owner)
        return next(wrongs, None)

    pursuer = max(chiefs, key=lambda chief: (old_wrong(chief) is not None, chief.motives.get("revenge", 0)))
    lair.population -= 1
    wrong = fort.scribe.record(event_kinds.WAYLAY, home, figure, other=pursuer, cause=old_wrong(pursuer))
    pursuer.grudges[figure.id] = wrong.id
    warning = post(fort, Pursued(migrant, pursuer, cause=from_history(wrong.id)))
    sets_out = world.now + fort.dice.between(FEWEST_DAYS, MOST_DAYS) * DAY
    fort.colony.society.pursuits.append(Pursuit(pursuer.id, migrant.id, sets_out, warning))
    return True


@every(DAY)
def pursue(fort: Fort) -> None:
    """A pursuer sets out when no other army is abroad, unless it or its quarry is gone by then."""
    history, pursuits = fort.world.history, fort.colony.society.pursuits
    for pursuit in [pursuit for pursuit in pursuits if pursuit.sets_out <= fort.world.now]:
        pursuer = history.figures[pursuit.pursuer]
        lair = history.sites[pursuer.home]
        if pursuit.quarry not in fort.dwarves or pursuer.death is not None or lair not in hostile_sites(fort):
            pursuits.remove(pursuit)
        elif not (pursuer.away or fort.colony.armies):
            pursuits.remove(pursuit)
            followers = min(raiders_drawn(fort) // 2, MOST_FOLLOWERS, lair.population)
            send_army(fort, lair, pursuer, followers, "raid", cause=pursuit.cause)
