"""The orders that machines offer to the player."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from zztpp.fortress.colony import orders
from zztpp.fortress.colony.alerts import Alert, Severity, standing_alert
from zztpp.fortress.colony.buildings.offers import AimedOrder, Offer, OneOf, PlainOrder, Switches, offers
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.prose import capital, counted
from zztpp.fortress.site.buildings.defences.bridges import DRAWBRIDGE
from zztpp.fortress.site.buildings.defences.covers import HATCH
from zztpp.fortress.site.buildings.defences.plates import PLATE, TREADERS, Plate, treader_word
from zztpp.fortress.site.buildings.defences.weapon_traps import WEAPON_TRAP
from zztpp.fortress.site.buildings.doors import DOOR
from zztpp.fortress.site.buildings.kinds import building_kind
from zztpp.fortress.site.buildings.levers import LEVER
from zztpp.fortress.site.buildings.power.pumps import PUMP
from zztpp.fortress.site.buildings.power.wheels import AXLE
from zztpp.fortress.site.buildings.signals import called, is_on, linked_with
from zztpp.fortress.site.entities import Building
from zztpp.fortress.site.map.terrain import FULL

from .trap_work import arm, trap_weapons


def _link_orders(fort: Fort, trigger: Building) -> Iterator[Offer]:
    yield AimedOrder(
        "Link it to a gate, a bridge or another machine",
        "Link",
        "Choose what it is to work. Each link takes a mechanism.",
        lambda cell: orders.link(fort, trigger, orders.building_at(fort, cell)),
        lambda cell: orders.link_objection(fort, trigger, fort.buildings.at.get(cell)),
    )
    if linked := linked_with(fort, trigger):
        cuts = {
            f"{number}. The {called(target)}": partial(orders.unlink, trigger, target)
            for number, target in enumerate(linked, start=1)
        }
        yield OneOf("Cut a link", "Cut the link to", cuts)
    way = "the usual way round" if trigger.state.reversed else "in reverse"
    yield PlainOrder(
        f"Have it work its links {way}", partial(orders.reverse, trigger, not trigger.state.reversed)
    )


@offers(LEVER.id)
def pull_or_link(fort: Fort, lever: Building) -> Iterator[Offer]:
    links = counted(len(lever.state.links), "link")
    yield PlainOrder(f"Pull the lever, which has {links}", lambda: orders.pull(fort, lever))
    yield from _link_orders(fort, lever)


@offers(PLATE.id)
def set_or_link(fort: Fort, building: Building) -> Iterator[Offer]:
    plate: Plate = building.state
    sorts = {treader_word(fort, sort): sort for sort in TREADERS}

    def trips(word: str) -> bool:
        return sorts[word] in plate.tripped_by

    def turn(word: str, on: bool) -> None:
        plate.tripped_by = [sort for name, sort in sorts.items() if (on if name == word else trips(name))]

    yield Switches("Choose who trips it", "This plate is tripped by", list(sorts), trips, turn)
    depths = {
        f"{depth} deep or more" if depth else "Never": partial(setattr, plate, "depth", depth)
        for depth in range(FULL + 1)
    }
    yield OneOf("Choose what water trips it", "Water trips it", depths)
    yield from _link_orders(fort, building)


@offers(DOOR.id, HATCH.id, PUMP.id, AXLE.id)
def switch_by_hand(fort: Fort, machine: Building) -> Iterator[Offer]:
    on = not is_on(fort, machine)
    word = building_kind(fort.raws, machine.kind).switch_words[on]
    yield PlainOrder(f"{capital(word)} the {machine.kind}", partial(orders.switch_by_hand, fort, machine, on))


@offers(DRAWBRIDGE.id)
def pull_its_lever(fort: Fort, bridge: Building) -> Iterator[Offer]:
    """Its lever may be far away, and there may be little time to find it."""
    for lever in linked_with(fort, bridge):
        if lever.kind == LEVER.name:
            word = DRAWBRIDGE.switch_words[lever.state.on == lever.state.reversed]
            yield PlainOrder(f"Pull its {called(lever)}, to {word} it", partial(orders.pull, fort, lever))


@offers(WEAPON_TRAP.id)
def add_a_weapon(fort: Fort, trap: Building) -> Iterator[Offer]:
    kinds = trap_weapons(fort)
    at_hand = sorted(
        {(kind, fort.items[number].material) for kind in kinds for number in fort.items.free[kind]}
    )
    choices = {
        capital(f"{material} {kind}"): partial(arm, fort, trap, kind, material) for kind, material in at_hand
    }
    choices |= {f"Any {kind}": partial(arm, fort, trap, kind) for kind in kinds}
    yield OneOf("Add a weapon", "Add to the trap", choices)


@standing_alert
def bridges_without_levers(fort: Fort) -> Iterator[Alert]:
    """One with a name may be an automaton's to work."""
    for bridge in fort.buildings.built(DRAWBRIDGE.name):
        if not bridge.name and not linked_with(fort, bridge):
            advice = "Build a lever or a plate, and press Enter on it to link it to the drawbridge."
            yield Alert("Bridge has no lever", bridge.cell, Severity.NOTICE, advice)
            return
