"""Requests to caravans. One that leaves the depot takes the list, and brings the goods next time."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.content.raws import Raws
from zztpp.fortress.history.records import Group
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import listed
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import ROUTINE, Cause
from zztpp.fortress.site.scene import Scene

from .records import Request
from .wares import materials_of

MOST_NAMED = 3


@dataclass
class RequestsTaken(Event):
    topic, weight = "trade", ROUTINE
    group: Group
    requests: list[Request]

    def announcement(self, scene: Scene) -> Announcement:
        goods = [request_words(scene.raws, request) for request in self.requests]
        goods = goods[:MOST_NAMED] + ["more"] * (len(goods) > MOST_NAMED)
        return Announcement(
            f"{scene.world.say(self.group.name)} has promised to bring {listed(goods)} next time."
        )


def request_words(raws: Raws, request: Request) -> str:
    kind = request.kind if request.count == 1 else raws.plural(request.kind)
    return f"{request.count} {request.material} {kind}"


def obtainable(raws: Raws) -> list[str]:
    """List the kinds that merchants can get: whatever is made or has a source."""
    kinds = (kind for kind, facts in raws.items.items() if facts.source or kind in raws.recipes_for)
    return [kind for kind in kinds if materials_offered(raws, kind)]


def materials_offered(raws: Raws, kind: str) -> list[str]:
    """The rarest materials are not for sale."""
    dearest = raws.tuning.industries.dearest_request
    return [name for name in materials_of(raws, kind) if raws.all_materials[name].value <= dearest]


def request(fort: Fort, kind: str, material: str, count: int) -> None:
    """Put something on the list, in place of any earlier request for it. A count of 0 takes it off."""
    raws, industries = fort.raws, fort.colony.industries
    tuning = raws.tuning.industries
    if kind not in obtainable(raws):
        raise Refused(f"Merchants cannot get {raws.plural(kind)}.")
    offered = materials_offered(raws, kind)
    material = material or offered[0]
    if material not in offered:
        raise Refused(f"Merchants have {raws.plural(kind)} only of {listed(offered)}.")
    if not 0 <= count <= tuning.largest_request:
        raise Refused(f"A request is for 0 to {tuning.largest_request}.")
    others = [old for old in industries.requests if (old.kind, old.material) != (kind, material)]
    if count and len(others) >= tuning.most_requests:
        raise Refused(f"A caravan takes at most {tuning.most_requests} requests.")
    industries.requests = [*others, Request(kind, material, count)] if count else others


def hand_over_requests(fort: Fort, group: Group, cause: Cause | None) -> None:
    industries = fort.colony.industries
    if industries.requests:
        industries.promised[group.id], industries.requests = industries.requests, []
        post(fort, RequestsTaken(group, industries.promised[group.id], cause=cause))


def load_requests(fort: Fort, merchant: Creature, group: Group) -> None:
    """Give a merchant what its people promised."""
    industries = fort.colony.industries
    industries.fetched = [
        number for number in industries.fetched if number in fort.items and not fort.items[number].owned
    ]
    for promise in industries.promised.pop(group.id, ()):
        for _ in range(promise.count):
            fort.items.give(merchant, item := fort.items.new(promise.kind, promise.material))
            industries.fetched.append(item.id)
