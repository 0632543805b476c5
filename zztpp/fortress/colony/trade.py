"""Caravans, and barter at the depot."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from zztpp.fortress.arithmetic import power
from zztpp.fortress.calendar import DAY, MONTH, YEAR
from zztpp.fortress.history import event_kinds
from zztpp.fortress.history.records import Group, Site
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import counted, listed
from zztpp.fortress.site.creatures.ai import edge_cell
from zztpp.fortress.site.creatures.lifecycle import Died
from zztpp.fortress.site.creatures.outfits import arm
from zztpp.fortress.site.entities import Creature, Item
from zztpp.fortress.site.events import Announcement, Event, post, reacts
from zztpp.fortress.site.log import MAJOR, ROUTINE, Cause
from zztpp.fortress.site.scene import Scene

from .fort import Fort
from .industries.records import Request
from .industries.requests import hand_over_requests, load_requests
from .industries.wares import load_wares
from .livestock.arrivals import unpack_animal
from .neighbours import WAR_GOODWILL, in_reach
from .records import Caravan
from .schedule import DAWN, HOUR, every
from .threats.blockade import turned_back

KIN_MONTH, OTHERS_MONTHS, STAY_DAYS, TRADING_DAYS = 6, (1, 3, 4, 7, 2, 5), 24, 60
MARKUP, SCARCITY, GLUT = 1.2, 1.5, 0.95
FEWEST_GOODS, KINDS_NAMED = 5, 3
USUAL_GOODS, GOODS_A_GOODWILL, PROFIT_A_GOODWILL, BEST_GOODWILL = 60, 1.5, 25, 60
PARTY = 3
"""A merchant and its guards."""
ROBBERY, MURDER, MISHAP = 35, 15, 5
"""The goodwill that is lost by each. A mishap is a guest's death that no dwarf caused."""
WARY_GOODWILL = -20
"""Only what the fortress itself does to strangers, or robbery, takes goodwill below this."""


def _chief_goods(scene: Scene, amounts: Counter[str]) -> str:
    """Name the kinds of which there is most, as in "logs, bars, anvils and more"."""
    kinds = [scene.raws.plural(kind) for kind, _ in amounts.most_common(KINDS_NAMED)]
    return listed(kinds + ["more"] * (len(amounts) > KINDS_NAMED)) or "nothing"


@dataclass
class CaravanArrived(Event):
    topic, weight = "trade", ROUTINE
    merchant: Creature
    home: Site

    def announcement(self, scene: Scene) -> Announcement:
        people = scene.raws.plural(self.merchant.species)
        text = f"A caravan of {people} from {scene.world.say(self.home.name)} has arrived."
        if scene.buildings.nearest("depot", self.merchant.cell):  # Its unpacking is the news.
            return Announcement(text, self.merchant.cell, "detail")
        return Announcement(text, self.merchant.cell, advice="It needs a depot to trade at.")


@dataclass
class CaravanUnpacked(Event):
    topic = "trade"
    merchant: Creature

    def announcement(self, scene: Scene) -> Announcement:
        home = scene.world.history.sites[self.merchant.home].name if self.merchant.home is not None else None
        whence = f" from {scene.world.say(home)}" if home else ""
        worth: Counter[str] = Counter()
        for item in scene.items.carried_by(self.merchant):
            worth[item.kind] += item.value(scene.raws)
        text = f"The merchants{whence} have unpacked {_chief_goods(scene, worth)}, and are ready to trade."
        return Announcement(text, self.merchant.cell, "alert", weight=0)


@dataclass
class CaravanLeaving(Event):
    topic, weight = "trade", ROUTINE
    caravan: Caravan
    group: Group

    def announcement(self, scene: Scene) -> Announcement:
        caravan, who = self.caravan, f"The caravan of {scene.world.say(self.group.name)}"
        if not (bought := sum(caravan.bought.values())):
            return Announcement(f"{who} has left without trading.")
        goods = _chief_goods(scene, Counter(caravan.bought))
        deal = f"having bought {counted(bought, 'item')} ({goods}) and sold {caravan.sold:,}"
        pleased = " Its profit will make the next one larger." if caravan.profit >= PROFIT_A_GOODWILL else ""
        return Announcement(f"{who} has left, {deal}.{pleased}")


@dataclass
class CaravanLost(Event):
    topic = "trade"

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement("With its merchant dead, the caravan trades no more. The next will be smaller.")


@dataclass
class KillersBlamed(Event):
    """A people goes to war with those who killed one of its own at the fortress."""

    topic = "world"
    group: Group
    enemy: Group

    def announcement(self, scene: Scene) -> Announcement:
        say, race = scene.world.say, scene.raws.plural(self.enemy.race)
        return Announcement(
            f"{say(self.group.name)} has declared war on the {race} of {say(self.enemy.name)}, "
            "for killing its people here."
        )

    def write_legend(self, scene: Scene) -> None:
        if scene.site:
            why = f"for the killing of travellers at {scene.world.say(scene.site.name)}"
            ruler = scene.scribe.living_ruler(self.group.id)
            scene.scribe.declare_war(
                self.group, self.enemy, scene.site, ruler, note=why, cause=scene.first_event()
            )


@dataclass
class WarDeclared(Event):
    topic, weight = "threat", MAJOR
    group: Group

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement(
            f"{scene.world.say(self.group.name)} has declared war over its merchants!", level="alert"
        )

    def write_legend(self, scene: Scene) -> None:
        if scene.site:
            ruler = scene.scribe.living_ruler(self.group.id)
            scene.scribe.record(
                event_kinds.FEUD,
                scene.site,
                ruler,
                group=self.group,
                motive="safety",
                cause=scene.first_event(),
            )


@every(MONTH, at=DAWN, order=2)
def send_caravans(fort: Fort) -> None:
    """The dwarves' own people come each autumn. Others who are near enough come from the second year on."""
    history, month = fort.world.history, fort.world.now % YEAR // MONTH
    roads, sites = in_reach(fort)
    near_sites = [site for site in sites if roads.days[site.square] <= TRADING_DAYS]
    for group in history.groups:
        is_kin = group.id == history.events[fort.colony.founding].group
        is_due = (
            month == KIN_MONTH
            if is_kin
            else month == OTHERS_MONTHS[group.id % len(OTHERS_MONTHS)] and fort.age >= YEAR
        )
        is_willing = (
            group.ended is None and fort.scribe.role(group) == "people" and group.goodwill > WAR_GOODWILL
        )
        home = next((site for site in (sites if is_kin else near_sites) if site.owner == group.id), None)
        if is_due and is_willing and home and home.population > PARTY:
            send_caravan(fort, group, home)


def send_caravan(fort: Fort, group: Group, home: Site) -> None:
    if turned_back(fort, "a caravan") or not (entry := edge_cell(fort, fort.colony.meeting)):
        return
    leaves = fort.world.now + STAY_DAYS * DAY
    merchant = fort.creatures.spawn(group.race, "guest", entry, home=home.id, errand="trade", leaves=leaves)
    guards = [
        fort.creatures.spawn(group.race, "guest", entry, home=home.id, errand="guard", leaves=leaves)
        for _ in range(PARTY - 1)
    ]
    for guard in guards:
        arm(fort, guard, armoured=True)
    load = max(int(USUAL_GOODS + GOODS_A_GOODWILL * group.goodwill), FEWEST_GOODS)
    sells = load_wares(fort, merchant, home, load)
    load_requests(fort, merchant, group)
    party = [merchant.id, *(guard.id for guard in guards)]
    cause = fort.colony.last_visits.get(group.id, fort.colony.embarked)
    arrival = post(fort, CaravanArrived(merchant, home, cause=cause))
    fort.colony.caravans.append(Caravan(group.id, merchant.id, party, leaves, sells, arrival=arrival))


@every(DAY, at=DAWN + 21 * HOUR)
def mind_caravans(fort: Fort) -> None:
    """Lead each caravan to a depot, and see it off when its time is up."""
    for caravan in list(fort.colony.caravans):
        group = fort.world.history.groups[caravan.group]
        present = [fort.creatures[number] for number in caravan.party if number in fort.creatures]
        caravan.party = [creature.id for creature in present]
        depot = fort.buildings.nearest("depot", present[0].cell) if present else None
        for creature in present:
            creature.goal = depot.cell if depot else fort.colony.meeting
        if fort.world.now > caravan.leaves or caravan.merchant not in caravan.party:
            group.goodwill = min(group.goodwill + caravan.profit // PROFIT_A_GOODWILL, BEST_GOODWILL)
            fort.colony.caravans.remove(caravan)
            outcome = CaravanLeaving(caravan, group) if fort.world.now > caravan.leaves else CaravanLost()
            outcome.cause = caravan.arrival
            if departure := post(fort, outcome):
                fort.colony.last_visits[group.id] = departure
            if caravan.greeted and isinstance(outcome, CaravanLeaving) and group.goodwill > WAR_GOODWILL:
                hand_over_requests(fort, group, departure)
        elif is_at_depot(fort, caravan) and not caravan.greeted:
            caravan.greeted = True
            post(fort, CaravanUnpacked(present[0], cause=caravan.arrival))


@reacts(Died, on=Fort)
def lay_blame(fort: Fort, event: Died) -> None:
    """A dead guest's people blame whoever did it. If that was not the fortress, they only grow wary of it.

    The dwarves' own people do not make war on their kin over a killing.
    """
    history, killer = fort.world.history, event.killer
    group = _people_of(fort, event.victim)
    if event.victim.side != "guest" or not group:
        return
    is_murder = killer is not None and killer.side == "colony"
    if is_murder and group.id != history.events[fort.colony.founding].group:
        offend(fort, group, MURDER, event.id)
        return
    lowered = max(group.goodwill - (MURDER if is_murder else MISHAP), WARY_GOODWILL)
    group.goodwill = min(group.goodwill, lowered)
    enemy = _people_of(fort, killer) if killer and killer.side == "foe" else None
    if enemy and enemy is not group and enemy.id not in group.wars:
        post(fort, KillersBlamed(group, enemy, cause=event.id))


def _people_of(fort: Fort, creature: Creature) -> Group | None:
    history = fort.world.history
    owner = None if creature.home is None else history.sites[creature.home].owner
    return None if owner is None else history.groups[owner]


def offend(fort: Fort, group: Group, how_much: int, cause: Cause | None = None) -> None:
    was_at_peace = group.goodwill > WAR_GOODWILL
    group.goodwill -= how_much
    if was_at_peace and group.goodwill <= WAR_GOODWILL:
        post(fort, WarDeclared(group, cause=cause))


def is_at_depot(fort: Fort, caravan: Caravan) -> bool:
    merchant = fort.creatures.get(caravan.merchant)
    return (
        merchant is not None
        and fort.world.now <= caravan.leaves
        and any(fort.ground.distance(d.cell, merchant.cell) <= 3 for d in fort.buildings.built("depot"))
    )


def open_caravan(fort: Fort) -> Caravan:
    if caravan := next((caravan for caravan in fort.colony.caravans if is_at_depot(fort, caravan)), None):
        return caravan
    raise Refused(
        "The merchants are not at a depot."
        if fort.colony.caravans
        else "No caravan is here. One comes each autumn. K, then R, lists what to request of it."
    )


def wares(fort: Fort, caravan: Caravan) -> list[Item]:
    return fort.items.carried_by(fort.creatures[caravan.merchant])


def for_sale(fort: Fort, caravan: Caravan) -> list[Item]:
    """List the fortress's goods that lie where they can be brought to the depot."""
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
    """Price the caravan's goods. It asks more than it would ever pay, so that no round of trades can gain."""
    fetched = set(fort.colony.industries.fetched)
    markups = (_markup_on_requests(fort) if item.id in fetched else MARKUP for item in items)
    return sum(
        math.ceil(_worth(fort, caravan, item) * markup) for item, markup in zip(items, markups, strict=True)
    )


def price_on_request(fort: Fort, request: Request) -> int:
    """Return the most that a caravan would ask for what is requested of it."""
    value = Item(0, request.kind, request.material).value(fort.raws)
    return request.count * math.ceil(value * SCARCITY * _markup_on_requests(fort))


def _markup_on_requests(fort: Fort) -> float:
    return MARKUP * max(fort.raws.tuning.industries.request_price / 100, 1)


def offered(fort: Fort, caravan: Caravan, items: Sequence[Item]) -> int:
    """Price the fortress's goods. Each that the caravan buys makes the next of its kind worth less."""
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
        fort.stock.disown(item, "sold")
        fort.items.give(merchant, item)
        caravan.bought[item.kind] = caravan.bought.get(item.kind, 0) + 1
    caravan.sold += len(theirs)
    for item in theirs:
        _take_delivery(fort, caravan, item)


def _take_delivery(fort: Fort, caravan: Caravan, item: Item) -> None:
    merchant = fort.creatures[caravan.merchant]
    if not unpack_animal(fort, merchant, item, caravan.arrival):
        fort.items.drop(merchant, fort.stock.acquire(item, "brought"))


def rob(fort: Fort, caravan: Caravan) -> None:
    for item in wares(fort, caravan):
        _take_delivery(fort, caravan, item)
    caravan.profit, caravan.leaves = 0, fort.world.now - 1
    for number in caravan.party:
        if number in fort.creatures:
            fort.creatures[number].leaves = fort.world.now
    offend(fort, fort.world.history.groups[caravan.group], ROBBERY, caravan.arrival)
