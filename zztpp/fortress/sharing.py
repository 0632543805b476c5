"""A ruin by itself, to be merged into other copies of its world."""

from __future__ import annotations

import copy
import hashlib

from msgspec import Struct

from .campaign import Campaign
from .colony.fort import Fort
from .envelope import SITE_MARK, encode, seal, unseal
from .history.legends import Legends
from .history.records import FORTRESS, Site
from .history.scribe import Scribe
from .history.telling import Link, plain
from .legacy import Score
from .local.ground import Ground
from .local.scene import PackedScene
from .problems import Refused
from .soundness import check_names, check_scene, need
from .world import World


class SiteFile(Struct):
    world: str
    """A digest of what is the same in every copy of its world."""
    ruin: PackedScene
    scores: list[Score]


def _identity(world: World) -> str:
    land = world.land
    return hashlib.sha256(
        encode((world.seed, land.fields["elevation"], world.raws.stuff_names, world.name))
    ).hexdigest()


def choose_ruin(campaign: Campaign, name: str = "") -> int:
    """The site of that name in either language, or else the latest."""
    world, ruins = campaign.world, campaign.legacy.ruins
    names = {
        number: [world.say(world.history.sites[number].name, native).lower() for native in (False, True)]
        for number in ruins
    }
    if found := [number for number in ruins if not name or name.lower() in names[number]]:
        return found[-1]
    if ruins:
        raise Refused(
            f"it has no ruin called {name}, only {', '.join(known[0].title() for known in names.values())}"
        )
    raise Refused("it has no ruin" + "; its fortress is still in play" * isinstance(campaign.game, Fort))


def export_site(campaign: Campaign, site: int) -> bytes:
    """Another copy has had another history, so every link to this one's is cut. Names are kept."""
    world = campaign.world
    ruin = copy.deepcopy(campaign.legacy.ruins[site])
    scores = copy.deepcopy([s for s in campaign.legacy.scores if (s.sort, s.subject) == ("fortress", site)])
    for creature in ruin.creatures:
        creature.figure = creature.home = None
    for item in (*ruin.items, *(piece for building in ruin.buildings for piece in building.pieces)):
        item.treasure, item.origin, item.recovered = None, 0 if item.origin == site else None, False
    foundings = [event for event in world.history.events if event.kind == "embark" and event.site == site]
    for event in foundings[:1]:
        scores[0].story = [
            plain(text) for text in Legends(world).page(Link("event", event.id)).paragraphs if text
        ]
    for score in scores:
        score.unlocked, score.points = [], 0
    ruin.site = None
    return seal(SITE_MARK, SiteFile(_identity(world), ruin, scores))


def import_site(campaign: Campaign, data: bytes) -> Site:
    """If it is refused, nothing has changed."""
    world, contents = campaign.world, unseal(SITE_MARK, data, SiteFile)
    ruin, scores, history = contents.ruin, contents.scores, world.history
    if contents.world != _identity(world):
        raise Refused("it is from another world")
    # A race that a wizard made in one copy does not exist in another.
    strangers = [
        c
        for c in ruin.creatures
        if c.species not in world.raws.creatures or (c.name and c.name.language not in world.lexicons)
    ]
    ruin.creatures = [creature for creature in ruin.creatures if creature not in strangers]
    ruin.items = [
        item for item in ruin.items if not any(item.id in stranger.carried for stranger in strangers)
    ]
    check_scene(world, ruin)
    Ground.unpack(world.raws, ruin.ground)
    need(
        scores and all(score.ended is not None and score.sort == "fortress" for score in scores),
        "it has no record",
    )
    check_names(world, (score.name for score in scores))
    in_play = isinstance(campaign.game, Fort) and campaign.game.plot.overlaps(ruin.plot)
    if why := "it overlaps the fortress in play" if in_play else campaign.obstacle(ruin.plot):
        raise Refused(why)
    site = Site(len(history.sites), scores[0].name, FORTRESS, ruin.plot.square, world.year)
    history.sites.append(site)
    site.ruined, ruin.site = Scribe(world, world.dice("import")).record("fall", site).id, site.id
    for item in ruin.items:
        item.origin = None if item.origin is None else site.id
    for score in scores:
        score.subject, score.square = site.id, site.square
    campaign.legacy.ruins[site.id] = ruin
    campaign.legacy.scores += scores
    return site
