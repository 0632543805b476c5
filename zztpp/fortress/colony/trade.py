"""Caravans, and barter at the depot."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence

from zztpp.fortress.arithmetic import power
from zztpp.fortress.calendar import DAY, MONTH, YEAR
from zztpp.fortress.history.records import Group, Site
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.creatures.ai import edge_cell
from zztpp.fortress.site.creatures.outfits import arm
from zztpp.fortress.site.entities import Item
from zztpp.fortress.site.map.survey import survey

from .arrivals import WAR_GOODWILL, age, in_reach
from .fort import Fort
from .records import Caravan

KIN_MONTH, OTHERS_MONTHS, STAY_DAYS, TRADING_DAYS = 6, (1, 3, 4, 7, 2, 5), 24, 60
MARKUP, SCARCITY, GLUT = 1.2, 1.5, 0.95
USUAL_GOODS, GOODS_A_GOODWILL, PROFIT_A_GOODWILL, BEST_GOODWILL = 60, 1.5, 25, 60
ROBBERY, SLAIN_MERCHANT = 35, 15
YIELDS = {
    "hall": (
        "bar",
        "bar",
        "pick",
        "axe",
        "sword",
        "mail",
        "helm",
        "anvil",
        "fuel",
        "ale",
        "ale",
        "ale",
        "meal",
        "meal",
        "seed",
        "log",
    ),
    "grove": ("log", "log", "log", "plant", "plant", "plant", "seed", "barrel", "ale", "ale", "bed"),
    "town": ("meal", "meal", "ale", "ale", "ale", "plant", "plant", "seed", "log", "barrel", "spear", "bar"),
}


def send_caravans(fort: Fort) -> None:
    """Their own people come each autumn; the others hear of the place in its second year."""
    history, month = fort.world.history, fort.world.now % YEAR // MONTH
    roads, sites = in_reach(fort)
    own = history.events[fort.colony.founding].group
    for group in history.groups:
        due = (
            month == KIN_MONTH
            if group.id == own
            else month == OTHERS_MONTHS[group.id % len(OTHERS_MONTHS)] and age(fort) >= YEAR
        )
        home = next(
            (
                s
                for s in sites
                if s.owner == group.id and (group.id == own or roads.days[s.square] <= TRADING_DAYS)
            ),
            None,
        )
        if (
            due
            and home
            and home.population > 3
            and group.ended is None
            and fort.scribe.role(group) == "people"
            and group.goodwill > WAR_GOODWILL
        ):
            send_caravan(fort, group, home)


def send_caravan(fort: Fort, group: Group, home: Site) -> None:
    raws, dice = fort.raws, fort.dice
    if not (entry := edge_cell(fort, fort.colony.meeting)):
        return
    leaves = fort.world.now + STAY_DAYS * DAY
    merchant = fort.spawn(group.race, "guest", entry, home=home.id, errand="trade", leaves=leaves)
    guards = [
        fort.spawn(group.race, "guest", entry, home=home.id, errand="guard", leaves=leaves) for _ in range(2)
    ]
    for guard in guards:
        arm(fort, guard, armoured=True)
    land = survey(fort.world, home.square)
    local = {
        "wood": land.trees,
        "crop": land.crops
        + [n for n in raws.of_family("crop") if home.kind == "hall" and not raws.plants[n].biomes],
    }
    materials = {
        kind: local.get(facts.made_of, raws.of_family(facts.made_of)[:2])
        for kind, facts in raws.items.items()
    }
    kinds = [kind for kind in YIELDS.get(home.kind, YIELDS["town"]) if materials.get(kind)] or ["coin"]
    for _ in range(max(int(USUAL_GOODS + GOODS_A_GOODWILL * group.goodwill), 5)):
        kind = dice.pick(kinds)
        fort.give(merchant, fort.new_item(kind, dice.pick(materials[kind])))
    fort.colony.caravans.append(
        Caravan(
            group.id, merchant.id, [merchant.id, *(guard.id for guard in guards)], leaves, sorted(set(kinds))
        )
    )
    advice = "" if any(fort.built("depot")) else " It needs a depot to trade at."
    fort.report(
        f"A caravan of {raws.plural(group.race)} from {fort.world.say(home.name)} has arrived.{advice}", entry
    )


def mind_caravans(fort: Fort) -> None:
    for caravan in list(fort.colony.caravans):
        group, present = (
            fort.world.history.groups[caravan.group],
            [fort.creatures[n] for n in caravan.party if n in fort.creatures],
        )
        if fort.world.now <= caravan.leaves and len(present) < len(caravan.party):
            offend(fort, group, SLAIN_MERCHANT * (len(caravan.party) - len(present)))
        caravan.party = [creature.id for creature in present]
        depot = (
            fort.buildings.get(
                fort.ground.nearest(present[0].cell, {d.id: d.cell for d in fort.built("depot")})
            )
            if present
            else None
        )
        for creature in present:
            creature.goal = depot.cell if depot else fort.colony.meeting
        if fort.world.now > caravan.leaves or caravan.merchant not in caravan.party:
            group.goodwill = min(group.goodwill + caravan.profit // PROFIT_A_GOODWILL, BEST_GOODWILL)
            fort.colony.caravans.remove(caravan)
            fort.report("The caravan is leaving.")
        elif is_at_depot(fort, caravan) and not caravan.greeted:
            caravan.greeted = True
            fort.report("The merchants have unpacked, and are ready to trade.", present[0].cell, "alarm")


def offend(fort: Fort, group: Group, how_much: int) -> None:
    was, group.goodwill = group.goodwill, group.goodwill - how_much
    if was > WAR_GOODWILL >= group.goodwill and fort.site:
        ruler = next(iter(fort.scribe.ruler_over(group.id)), None)
        fort.scribe.record("feud", fort.site, ruler, group=group, motive="safety", cause=fort.colony.founding)
        fort.report(f"{fort.world.say(group.name)} has declared war over its merchants!", tone="alarm")


def is_at_depot(fort: Fort, caravan: Caravan) -> bool:
    merchant = fort.creatures.get(caravan.merchant)
    return (
        merchant is not None
        and fort.world.now <= caravan.leaves
        and any(fort.ground.distance(d.cell, merchant.cell) <= 3 for d in fort.built("depot"))
    )


def open_caravan(fort: Fort) -> Caravan:
    if caravan := next((caravan for caravan in fort.colony.caravans if is_at_depot(fort, caravan)), None):
        return caravan
    raise Refused(
        "The merchants are not at a depot."
        if fort.colony.caravans
        else "No caravan is here. One comes each autumn."
    )


def wares(fort: Fort, caravan: Caravan) -> list[Item]:
    return fort.belongings(fort.creatures[caravan.merchant])


def for_sale(fort: Fort, caravan: Caravan) -> list[Item]:
    """Ours, that lie where they can be brought to the depot."""
    components = fort.ground.components
    depot = components[fort.creatures[caravan.merchant].cell]
    return [
        i
        for i in fort.items.values()
        if i.owned and i.cell and not i.job and components[i.cell] == depot and i.value(fort.raws)
    ]


def _worth(fort: Fort, caravan: Caravan, item: Item) -> float:
    return item.value(fort.raws) * (1 if item.kind in caravan.sells else SCARCITY)


def asked(fort: Fort, caravan: Caravan, items: Sequence[Item]) -> int:
    """More than it would ever pay for them, so that no round of trades can gain."""
    return sum(math.ceil(_worth(fort, caravan, item) * MARKUP) for item in items)


def offered(fort: Fort, caravan: Caravan, items: Sequence[Item]) -> int:
    bought, total = Counter(caravan.bought), 0.0
    for item in sorted(items, key=lambda item: -item.value(fort.raws)):
        total += _worth(fort, caravan, item) * power(GLUT, bought[item.kind])
        bought[item.kind] += 1
    return int(total)


def barter(fort: Fort, caravan: Caravan, ours: Sequence[Item], theirs: Sequence[Item]) -> None:
    merchant = fort.creatures[caravan.merchant]
    offer, price = offered(fort, caravan, ours), asked(fort, caravan, theirs)
    if offer < price:
        raise Refused(f"The merchant wants {price}, and values your offer at {offer}.")
    caravan.profit += offer - sum(item.value(fort.raws) for item in theirs)
    for item in ours:
        fort.disown(item, "sold")
        fort.give(merchant, item)
        caravan.bought[item.kind] = caravan.bought.get(item.kind, 0) + 1
    for item in theirs:
        fort.drop(merchant, fort.acquire(item, "brought"))


def rob(fort: Fort, caravan: Caravan) -> None:
    merchant = fort.creatures[caravan.merchant]
    for item in wares(fort, caravan):
        fort.drop(merchant, fort.acquire(item, "brought"))
    caravan.profit, caravan.leaves = 0, fort.world.now - 1
    for number in caravan.party:
        if number in fort.creatures:
            fort.creatures[number].leaves = fort.world.now
    offend(fort, fort.world.history.groups[caravan.group], ROBBERY)
