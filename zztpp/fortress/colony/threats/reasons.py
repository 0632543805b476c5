"""Why an enemy comes: a grudge, a war, an artifact's fame, or else the fortress's wealth."""

from __future__ import annotations

from collections import Counter

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.neighbours import WAR_GOODWILL, home_realm
from zztpp.fortress.colony.records import Reason
from zztpp.fortress.colony.trade import CaravanLeaving, WarDeclared
from zztpp.fortress.history import event_kinds
from zztpp.fortress.history.records import Figure, Site
from zztpp.fortress.site.entities import Item
from zztpp.fortress.site.events import Event
from zztpp.fortress.site.log import Cause, from_history


def reason_for(fort: Fort, home: Site, leader: Figure | None, errand: str) -> Reason:
    """Find the strongest reason that is true. A thief cares only for what there is to take."""
    hatred = (_grudge(fort, home, leader) or _war(fort, home)) if errand == "raid" else None
    return hatred or _fame(fort) or _wealth(fort)


def _grudge(fort: Fort, home: Site, leader: Figure | None) -> Reason | None:
    """Someone in their home hates one of the fortress's people. The leader counts first."""
    history, say = fort.world.history, fort.world.say
    ours = {dwarf.figure for dwarf in fort.dwarves.values()}
    for avenger in [*filter(None, [leader]), *history.residents(home)]:
        for foe, wrong in avenger.grudges.items():
            if foe in ours:
                event, hated = history.events[wrong], say(history.figures[foe].name)
                words = f"for revenge on {hated}"
                if event.facts.is_killing and event.other is not None:
                    words = f"to avenge {say(history.figures[event.other].name)}, whom {hated} slew"
                return Reason(words, from_history(wrong), "revenge")
    return None


def _war(fort: Fort, home: Site) -> Reason | None:
    realm = home_realm(fort)
    if home.owner is None or not realm:
        return None
    group = fort.world.history.groups[home.owner]
    if group.goodwill <= WAR_GOODWILL:
        return Reason("to punish the wrongs done to their people", _latest(fort, WarDeclared), "safety")
    if realm.id in group.wars:
        words = f"to carry on the war with {fort.world.say(realm.name)}"
        return Reason(words, from_history(group.wars[realm.id]), "power")
    return None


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


def _fame(fort: Fort) -> Reason | None:
    if (artifact := famous_treasure(fort)) and artifact.name:
        words = f"for the famous {artifact.kind} {fort.world.say(artifact.name)}"
        return Reason(words, making_of(fort, artifact))
    return None


def _wealth(fort: Fort) -> Reason:
    """They have heard of what the fortress has most of, by worth, from merchants if any have come."""
    worth = Counter[tuple[str, str]]()
    for item in fort.items.values():
        if item.owned:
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
