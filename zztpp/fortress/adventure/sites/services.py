"""What a tavern and a healer offer besides their wares."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from zztpp.fortress.adventure import townsfolk
from zztpp.fortress.adventure.folk import bearings
from zztpp.fortress.adventure.places import is_town
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.calendar import DAY
from zztpp.fortress.prose import counted
from zztpp.fortress.site.creatures import healing
from zztpp.fortress.site.creatures.nourishment import HUNGER, SLEEP, THIRST
from zztpp.fortress.site.entities import Creature

from .shops import Shop, pay
from .trades import HEALER, INNKEEPER

RUMOURS_A_ROUND, GOSSIP_SQUARES = 2, 14


class Service(NamedTuple):
    label: str
    about: str
    price: int
    render: Callable[[], list[str]]
    """It returns what the player is told."""


def engage(adventure: Adventure, service: Service) -> list[str]:
    pay(adventure, service.price)
    return service.render()


def _party(adventure: Adventure) -> list[Creature]:
    return list(adventure.here.creatures.sides["hero"].values())


def _stay(adventure: Adventure, days: int, extra_mending: int = 0) -> None:
    """Rest with full board."""
    for _ in range(days):
        if adventure.is_dead or adventure.here.creatures.sides["foe"]:
            return
        for guest in _party(adventure):
            healing.tend(guest)
            guest.needs_met |= dict.fromkeys((HUNGER, THIRST, SLEEP), adventure.world.now)
            if extra_mending:
                healing.clean_and_mend(guest, extra_mending)
        adventure.pass_time(DAY, resting=True)
    adventure.journey.road.is_lean = False


def _lodge(adventure: Adventure) -> list[str]:
    _stay(adventure, 1)
    return ["You eat well, and sleep in a bed."]


def _stand_a_round(adventure: Adventure) -> list[str]:
    """Drink loosens tongues: there are rumours, and somebody knows a back way into somewhere near."""
    world, secrets, here = adventure.world, adventure.journey.sites.secrets, adventure.journey.square
    told = list(dict.fromkeys(townsfolk.hear_rumour(adventure) for _ in range(RUMOURS_A_ROUND)))
    dens = [
        site
        for site in world.history.sites
        if site.id not in secrets
        and site.ruined is None
        and not site.facts.is_played
        and not is_town(world, site)
        if world.land.distance(site.square, here) <= GOSSIP_SQUARES
        and (not site.facts.is_lawless or site.population > 5)
    ]
    if den := min(dens, key=lambda site: world.land.distance(site.square, here), default=None):
        secrets.append(den.id)
        where = bearings.locate(adventure, den)
        what = f"{world.say(den.name)}, the {bearings.site_in_brief(world, den)} {where}"
        told.append(f"Late in the evening, someone tells you of a back way into {what}.")
        adventure.tell(told[-1])
    return told


def _tavern(adventure: Adventure, cost: Callable[[int], int]) -> Iterator[Service]:
    tuning = adventure.world.raws.tuning.road.towns
    beds = cost(tuning.bed * len(_party(adventure)))
    yield Service("Supper and a bed", "fed and rested", beds, partial(_lodge, adventure))
    yield Service(
        "Stand a round",
        "rumours, and a secret",
        cost(tuning.round_of_drinks),
        partial(_stand_a_round, adventure),
    )


def _open_wounds(patients: list[Creature]) -> int:
    return sum(part.open for patient in patients for part in patient.parts)


def _dress(adventure: Adventure, days: int) -> list[str]:
    _stay(adventure, 1, days)
    return ["Every wound is washed and bound. Nothing will fester."]


def _cure(adventure: Adventure, days: int) -> list[str]:
    _stay(adventure, days, adventure.world.raws.tuning.road.towns.sickbed_pace)
    left = _open_wounds(_party(adventure))
    state = f"{counted(left, 'wound is', 'wounds are')} still open" if left else "every wound has closed"
    return [f"After {counted(days, 'day')} in bed, {state}."]


def _healer(adventure: Adventure, cost: Callable[[int], int]) -> Iterator[Service]:
    raws, party = adventure.world.raws, _party(adventure)
    tuning, wounds = raws.tuning.road.towns, _open_wounds(party)
    if not wounds and not any(patient.infection for patient in party):
        return
    gain = sum(
        kind.heals for kind in raws.items.values()
    )  # A healer uses one of each dressing, as a nurse does.
    about = f"a day; ends fever, mends by {gain}"
    yield Service(
        f"Dress {counted(wounds, 'wound')}",
        about,
        cost(tuning.dressing * max(wounds, 1)),
        partial(_dress, adventure, gain),
    )
    owed = (
        healing.days_to_mend(part, raws.tuning) - part.mended
        for one in party
        for part in one.parts
        if part.open
    )
    days = min(max(math.ceil(max(owed, default=0) / (1 + tuning.sickbed_pace)), 1), tuning.longest_cure)
    yield Service(
        "Stay until mended",
        counted(days, "day"),
        cost(tuning.sickbed * days),
        partial(_cure, adventure, days),
    )


SERVICES = {INNKEEPER: _tavern, HEALER: _healer}


def services(adventure: Adventure, shop: Shop) -> list[Service]:
    offers = SERVICES.get(shop.trade)
    return list(offers(adventure, lambda price: round(price * shop.factor))) if offers else []
