"""Why an enemy comes, and what it wants: revenge, a war, an artifact, a child, or the fortress's wealth."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.neighbours import WAR_GOODWILL, home_realm
from zztpp.fortress.colony.records import Reason
from zztpp.fortress.colony.trade import CaravanLeaving, WarDeclared
from zztpp.fortress.history import event_kinds
from zztpp.fortress.history.records import Figure, Site
from zztpp.fortress.history.site_kinds import CAMP
from zztpp.fortress.site.entities import Item
from zztpp.fortress.site.events import Event
from zztpp.fortress.site.log import Cause, from_history

LOOT, ARTIFACT, CHILD, HEAD, BLOOD, CONQUEST = "loot", "artifact", "child", "head", "blood", "conquest"
"""The names of the wants in `field/wants.py`."""
NOT_TALKED_OF = ("stone", "wood")
"""Nobody marches for these goods, however much of them there is."""


class Purpose(NamedTuple):
    reason: Reason
    want: str
    quarry: int = 0
    """The id of the dwarf or the item that is wanted."""


def reason_for(fort: Fort, home: Site, leader: Figure | None, errand: str) -> Reason:
    """Find the strongest reason that is true. A thief cares only for what there is to take."""
    return (
        strongest_purpose(fort, home, leader) if errand == "raid" else _fame(fort) or _wealth(fort)
    ).reason


def strongest_purpose(fort: Fort, home: Site, leader: Figure | None) -> Purpose:
    return _grudge(fort, home, leader) or _war(fort, home) or _fame(fort) or _wealth(fort)


def purpose_behind(fort: Fort, reason: Reason) -> Purpose:
    """Say what an army wants, when a petition has given it its reason."""
    if (fame := _fame(fort)) and reason.cause is not None and fame.reason.cause == reason.cause:
        return fame._replace(reason=reason)
    return Purpose(reason, LOOT if reason.motive == "wealth" else BLOOD)


def choose_purpose(fort: Fort, home: Site, leader: Figure | None, size: int, is_siege: bool) -> Purpose:
    """Draw one of the purposes that are true, and not the last army's. A small band only robs.

    Those whose last attack failed want revenge for it.
    """
    if is_siege:
        reason = (_payback(fort, home) or _war(fort, home) or _wealth(fort)).reason
        return Purpose(reason, CONQUEST)
    purposes = [_fame(fort), _child(fort), _wealth(fort)]
    last = [force.want for force in fort.colony.threats.forces[-1:]]
    if size >= fort.raws.tuning.sieges.least_for_blood:
        if (payback := _payback(fort, home)) and payback.want not in last:
            return payback
        purposes += [_grudge(fort, home, leader), _war(fort, home)]
    true = list(filter(None, purposes))
    return fort.dice.pick([purpose for purpose in true if purpose.want not in last] or true)


def _payback(fort: Fort, home: Site) -> Purpose | None:
    grudge = fort.colony.threats.grudges.get(home.owner or 0)
    if not grudge or not grudge.is_sore:
        return None
    if slayer := fort.dwarves.get(grudge.slayer):
        words = f"for the head of {fort.name_of(slayer)}, who cut them down last time"
        return Purpose(Reason(words, grudge.cause, "revenge"), HEAD, slayer.id)
    words = "to avenge their dead" if grudge.dead else "to punish the fortress that shut them out"
    return Purpose(Reason(words, grudge.cause, "revenge"), BLOOD)


def _grudge(fort: Fort, home: Site, leader: Figure | None) -> Purpose | None:
    """Someone in their home hates one of the fortress's people. The leader counts first."""
    history, say = fort.world.history, fort.world.say
    ours = {dwarf.figure: dwarf.id for dwarf in fort.dwarves.values()}
    for avenger in [*filter(None, [leader]), *history.residents(home)]:
        for foe, wrong in avenger.grudges.items():
            if foe in ours:
                event, hated = history.events[wrong], say(history.figures[foe].name)
                words = f"for revenge on {hated}"
                if event.facts.is_killing and event.other is not None:
                    words = f"to avenge {say(history.figures[event.other].name)}, whom {hated} slew"
                return Purpose(Reason(words, from_history(wrong), "revenge"), HEAD, ours[foe])
    return None


def _war(fort: Fort, home: Site) -> Purpose | None:
    realm = home_realm(fort)
    if home.owner is None or not realm:
        return None
    group = fort.world.history.groups[home.owner]
    if group.goodwill <= WAR_GOODWILL and home.facts is not CAMP:
        words = "to punish the wrongs done to their people"
        return Purpose(Reason(words, _latest(fort, WarDeclared), "safety"), BLOOD)
    if realm.id in group.wars:
        words = f"to carry on the war with {fort.world.say(realm.name)}"
        return Purpose(Reason(words, from_history(group.wars[realm.id]), "power"), BLOOD)
    return None


def _child(fort: Fort) -> Purpose | None:
    """They have heard of the youngest."""
    children = [number for number in fort.colony.society.children if number in fort.dwarves]
    if not children or "ransom" not in fort.raws.petitions:
        return None
    child = max((fort.people[number] for number in sorted(children)), key=lambda person: person.born)
    words = f"to take the child {fort.name_of(child)} for ransom"
    return Purpose(Reason(words, child.arrival), CHILD, child.id)


def famous_treasure(fort: Fort) -> Item | None:
    """Return the most valuable of the fortress's artifacts that lie where they could be taken."""
    artifacts = (item for item in fort.items.values() if item.treasure is not None and item.name)
    loose = (item for item in artifacts if item.owned and item.cell and not item.job)
    return max(loose, key=lambda item: item.value(fort.raws), default=None)


def making_of(fort: Fort, artifact: Item) -> Cause | None:
    """Return the event in which an artifact was made, here or in the world's history."""
    for record in fort.colony.minds.artifacts:
        if record.item == artifact.id and record.making:
            return record.making
    events = (event for event in reversed(fort.world.history.events) if event.facts is event_kinds.MAKE)
    return next((from_history(event.id) for event in events if event.treasure == artifact.treasure), None)


def _fame(fort: Fort) -> Purpose | None:
    if (artifact := famous_treasure(fort)) and artifact.name:
        words = f"for the famous {artifact.kind} {fort.world.say(artifact.name)}"
        return Purpose(Reason(words, making_of(fort, artifact)), ARTIFACT, artifact.id)
    return None


def _wealth(fort: Fort) -> Purpose:
    return Purpose(_talk_of_wealth(fort), LOOT)


def _talk_of_wealth(fort: Fort) -> Reason:
    """They have heard of what the fortress has most of, by worth, from merchants if any have come."""
    worth = Counter[tuple[str, str]]()
    for item in fort.items.values():
        if item.owned and fort.raws.items[item.kind].goods not in NOT_TALKED_OF:
            worth[item.material, item.kind] += item.value(fort.raws)
    if not worth:
        return Reason(cause=fort.colony.embarked)
    material, kind = max(worth, key=worth.__getitem__)
    goods = f"{material} {fort.raws.items[kind].plural or kind + 's'}"
    if gossip := _latest(fort, CaravanLeaving):
        return Reason(f"for the {goods} that the merchants talk of", gossip)
    return Reason(f"for the fortress's {goods}", fort.colony.embarked)


def _latest(fort: Fort, event: type[Event]) -> Cause | None:
    return next((entry.id for entry in reversed(fort.log.entries) if entry.kind == event.kind), None)
