"""The favours that a fortress of rank can ask of its realm, each once a year."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from zztpp.fortress.calendar import DAY, date
from zztpp.fortress.colony import orders
from zztpp.fortress.colony.dwarves.population import Origin, new_dwarf
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.neighbours import WAR_GOODWILL, in_reach
from zztpp.fortress.colony.schedule import every
from zztpp.fortress.colony.threats.blockade import besiegers, turned_back
from zztpp.fortress.colony.trade import PARTY, send_caravan
from zztpp.fortress.content.tuning.plans import FavourName
from zztpp.fortress.history.records import Site
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import a, capital, counted, listed
from zztpp.fortress.site.creatures.ai import edge_cell
from zztpp.fortress.site.creatures.outfits import arm
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.scene import Scene

from .dues import living_realm
from .requirements import rank_of


class Favour(NamedTuple):
    words: Callable[[Fort], str]
    grant: Callable[[Fort, Site], object]
    """It is given the site of the realm that is asked."""
    objection: Callable[[Fort], str] = lambda fort: ""


@dataclass
class CaravanSentFor(Event):
    topic = "trade"
    home: Site

    def announcement(self, scene: Scene) -> Announcement:
        days = counted(scene.raws.tuning.plans.caravan_days, "day")
        return Announcement(
            f"A caravan has been sent for from {scene.world.say(self.home.name)}, and is due in {days}."
        )


@dataclass
class VeteransArrived(Event):
    veterans: list[Creature]
    home: Site

    def announcement(self, scene: Scene) -> Announcement:
        names = listed([scene.name_of(veteran) for veteran in self.veterans])
        text = f"{scene.world.say(self.home.name)} has sent {names}, in armour, to serve in the guard."
        return Announcement(text, self.veterans[0].cell)


@dataclass
class RealmMarched(Event):
    topic = "threat"
    until: int

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement(
            f"The realm's army takes the field. No new danger will set out before {date(self.until)}."
        )


def _send_for_caravan(fort: Fort, home: Site) -> None:
    fort.colony.standing.caravan_due = fort.world.now + fort.raws.tuning.plans.caravan_days * DAY
    post(fort, CaravanSentFor(home, cause=fort.colony.standing.rise))


@every(DAY)
def bring_summoned_caravan(fort: Fort) -> None:
    """It waits for any other to leave."""
    standing = fort.colony.standing
    if 0 < standing.caravan_due <= fort.world.now and not fort.colony.caravans:
        standing.caravan_due = 0
        if (realm := living_realm(fort)) and (home := _seat(fort)) and not turned_back(fort, "a caravan"):
            send_caravan(fort, realm, home)


def _call_veterans(fort: Fort, home: Site) -> None:
    tuning, entry, rise = fort.raws.tuning.plans, edge_cell(fort, fort.home), fort.colony.standing.rise
    count = min(tuning.veterans, home.population - 1, fort.raws.tuning.most_settlers - len(fort.dwarves))
    veterans = [new_dwarf(fort, entry, [], Origin(home, cause=rise)) for _ in range(count)]
    home.population -= count
    arrival = post(fort, VeteransArrived(veterans, home, cause=rise))
    for veteran in veterans:
        fort.people[veteran.id].arrival = arrival
        arm(fort, veteran, armoured=True)
        veteran.learn("fighting", tuning.veterans_skill)
        for item in fort.items.carried_by(veteran):
            fort.stock.acquire(item, "brought")
        orders.draft(fort, veteran, True)


def _why_no_veterans(fort: Fort) -> str:
    if len(fort.dwarves) >= fort.raws.tuning.most_settlers:
        return "the fortress is full"
    return "" if edge_cell(fort, fort.home) else "they would find no way in"


def _keep_the_peace(fort: Fort, home: Site) -> None:
    threats = fort.colony.threats
    threats.peace_until = max(threats.peace_until, fort.world.now + fort.raws.tuning.plans.peace_days * DAY)
    post(fort, RealmMarched(threats.peace_until, cause=fort.colony.standing.rise))


FAVOURS: dict[FavourName, Favour] = {
    "caravan": Favour(lambda fort: "Send for a caravan, in any season", _send_for_caravan),
    "veterans": Favour(
        lambda fort: f"Call {counted(fort.raws.tuning.plans.veterans, 'armoured veteran')} to join the guard",
        _call_veterans,
        _why_no_veterans,
    ),
    "peace": Favour(
        lambda fort: (
            f"Have the realm keep new dangers off for {counted(fort.raws.tuning.plans.peace_days, 'day')}"
        ),
        _keep_the_peace,
    ),
}


def _seat(fort: Fort) -> Site | None:
    """Return the nearest site of the realm that can spare anyone."""
    realm = living_realm(fort)
    return next(
        (site for site in in_reach(fort)[1] if realm and site.owner == realm.id and site.population > PARTY),
        None,
    )


def why_not_granted(fort: Fort, name: FavourName) -> str:
    """Say why a favour cannot be asked now, if it cannot."""
    standing, now, realm = fort.colony.standing, fort.world.now, living_realm(fort)
    rank_name, rank = rank_of(fort)
    asked = standing.favours_asked.get(name)
    if name not in rank.favours:
        return f"{a(rank_name)} cannot ask for that"
    if not (realm and _seat(fort)):
        return "the realm has no town left within reach"
    if realm.goodwill <= WAR_GOODWILL:
        return "the realm is at war with the fortress"
    if standing.in_arrears:
        return "the due is in arrears"
    if now < standing.offended_until:
        return f"a noble's demand was missed; not before {date(standing.offended_until)}"
    if asked is not None and now < (again := asked + fort.raws.tuning.plans.favour_days * DAY):
        return f"not again before {date(again)}"
    return "no messenger can get through the siege" if besiegers(fort) else FAVOURS[name].objection(fort)


def ask_favour(fort: Fort, name: FavourName) -> None:
    if why := why_not_granted(fort, name):
        raise Refused(f"{capital(why)}.")
    home = _seat(fort)
    assert home
    fort.colony.standing.favours_asked[name] = fort.world.now
    FAVOURS[name].grant(fort, home)
