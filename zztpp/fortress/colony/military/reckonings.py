"""The table of what comes back, weeks later, from the way that a prisoner was treated."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from zztpp.fortress.calendar import DAY, YEAR
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.neighbours import in_reach
from zztpp.fortress.colony.records import Reason
from zztpp.fortress.colony.schedule import every
from zztpp.fortress.colony.threats.armies import send_army
from zztpp.fortress.colony.threats.enemies import champion_of
from zztpp.fortress.colony.threats.lessons import TRAPS
from zztpp.fortress.colony.threats.pace import is_at_peace
from zztpp.fortress.colony.threats.records import Grudge
from zztpp.fortress.history.records import Site
from zztpp.fortress.site.buildings.kinds import building_kind
from zztpp.fortress.site.creatures.lifecycle import introduce
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import Cause
from zztpp.fortress.site.scene import Scene

from .records import Reckoning

Rule = Callable[[Fort, Reckoning, Site], None]
RECKONINGS: dict[str, Rule] = {}
"""By the name of the rule, which is stored in saves."""
FEWEST_AVENGERS, AVENGERS_A_DEATH, MOST_COUNTED = 2, 2, 20


def reckoning(rule: Rule) -> Rule:
    RECKONINGS[rule.__name__] = rule
    return rule


@dataclass
class MercyRepaid(Event):
    topic = "threat"
    who: str
    home: Site
    days: int

    def announcement(self, scene: Scene) -> Announcement:
        home = scene.world.say(self.home.name)
        text = f"Word comes that {self.who}, who was set free, has spoken for peace in {home}."
        return Announcement(f"{text} It will hold for {self.days} days.")


@dataclass
class TrapsBetrayed(Event):
    topic = "threat"
    who: str
    home: Site

    def announcement(self, scene: Scene) -> Announcement:
        home = scene.world.say(self.home.name)
        text = f"Word comes that {self.who} has drawn a map of the traps for {home}."
        return Announcement(text, advice="Its warriors will step round them. New traps would be a surprise.")


def living_home(fort: Fort, home: int | None) -> Site | None:
    """Return a prisoner's site, if anyone there could still send a ransom or an army."""
    if home is None or not fort.site:
        return None
    return next((site for site in in_reach(fort)[1] if site.id == home and site.owner is not None), None)


def grant_truce(fort: Fort, home: Site, days: int) -> int:
    """Begin or lengthen a truce, to a year at most. Returns the days that it will now last."""
    truces, now = fort.colony.truces, fort.world.now
    until = truces[home.owner or 0] = min(max(truces.get(home.owner or 0, 0), now) + days * DAY, now + YEAR)
    return (until - now) // DAY


def expect(fort: Fort, rule: Rule, captive: Creature, cause: Cause | None, count: int = 1) -> None:
    """Set a reckoning going. Those of one kind from one site come as one."""
    if captive.home is None:
        return
    waiting, days = fort.colony.military.reckonings, fort.raws.tuning.military.reckoning_days
    for other in waiting:
        if (other.kind, other.home) == (rule.__name__, captive.home):
            other.count = min(other.count + count, MOST_COUNTED)
            return
    who = introduce(fort, captive) if captive.name else f"the captured {captive.species}"
    due = fort.world.now + fort.dice.between(days // 2, days * 3 // 2) * DAY
    waiting.append(Reckoning(rule.__name__, due, captive.home, who, cause, min(count, MOST_COUNTED)))


@reckoning
def vengeance(fort: Fort, due: Reckoning, home: Site) -> None:
    count = min(FEWEST_AVENGERS + AVENGERS_A_DEATH * due.count, home.population)
    reason = Reason(f"to avenge {due.who}, who was put to death", due.cause, "revenge")
    send_army(fort, home, champion_of(fort, home), count, "raid", reason)


@reckoning
def gratitude(fort: Fort, due: Reckoning, home: Site) -> None:
    days = grant_truce(fort, home, fort.raws.tuning.military.mercy_truce_days)
    if grudge := fort.colony.threats.grudges.get(home.owner or 0):
        grudge.is_sore = False
    post(fort, MercyRepaid(due.who, home, days, cause=due.cause))


@reckoning
def betrayal(fort: Fort, due: Reckoning, home: Site) -> None:
    """Its people learn where every trap is. With none to tell of, it shows a thief the way in."""
    traps = [
        one.cell
        for one in fort.buildings.values()
        if one.built and building_kind(fort.raws, one.kind).is_trap
    ]
    if not traps:
        send_army(fort, home, None, 1, "steal", Reason(f"by a way that {due.who} told of", due.cause))
        return
    grudge = fort.colony.threats.grudges.setdefault(home.owner or 0, Grudge())
    grudge.traps = sorted({*grudge.traps, *traps})
    grudge.lessons = [*(lesson for lesson in grudge.lessons if lesson != TRAPS.name), TRAPS.name]
    post(fort, TrapsBetrayed(due.who, home, cause=due.cause))


@reckoning
def greed(fort: Fort, due: Reckoning, home: Site) -> None:
    send_army(fort, home, None, 1, "steal", Reason(f"to take back the ransom of {due.who}", due.cause))


@every(DAY)
def bring_reckonings(fort: Fort) -> None:
    """They wait out the peace that follows a death, and a truce with the prisoner's people."""
    waiting, now = fort.colony.military.reckonings, fort.world.now
    for due in [one for one in waiting if one.due <= now]:
        home = living_home(fort, due.home)
        is_held_back = is_at_peace(fort) or (home and fort.colony.truces.get(home.owner or 0, 0) > now)
        if not home or not is_held_back or RECKONINGS[due.kind] is gratitude:
            waiting.remove(due)
            if home:
                RECKONINGS[due.kind](fort, due, home)
