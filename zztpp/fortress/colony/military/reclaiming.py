"""Dwarves who reclaim an occupied ruin come armed. With bare hands they would be dead in three days."""

from __future__ import annotations

from zztpp.fortress.colony.embarking import Embarked
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.site.creatures.outfits import arm, give_shield
from zztpp.fortress.site.events import reacts

from . import squads
from .records import Duty

SQUAD_NAME = "Reclaimers"


@reacts(Embarked, on=Fort)
def arm_the_reclaimers(fort: Fort, event: Embarked) -> None:
    """Their squad is off duty, so they work as any founders do, and keep their arms by them.

    They have half the skill of the realm's veterans.
    """
    if event.its_fall is None or not fort.creatures.sides["foe"]:
        return
    squad = squads.form_squad(fort, SQUAD_NAME)
    squads.command(fort, squad, Duty.OFF)
    for founder in event.founders:
        brought = set(founder.carried)
        arm(fort, founder, armoured=True)
        give_shield(fort, founder)
        founder.learn("fighting", fort.raws.tuning.plans.veterans_skill // 2)
        for item in fort.items.carried_by(founder):
            if item.id not in brought:
                fort.stock.acquire(item, "start")
        squads.enlist(fort, founder, squad)
