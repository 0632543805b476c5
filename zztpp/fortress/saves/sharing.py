"""A ruin by itself, to be merged into other copies of its world."""

from __future__ import annotations

import copy
import hashlib

from msgspec import Struct

from zztpp.fortress.campaign import Campaign
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.history import event_kinds
from zztpp.fortress.history.legends import Legends
from zztpp.fortress.history.narration import Link, plain
from zztpp.fortress.history.records import Site
from zztpp.fortress.history.scribe import Scribe
from zztpp.fortress.history.site_kinds import FORTRESS
from zztpp.fortress.legacy import Score
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.map.ground import Ground, PackedGround
from zztpp.fortress.site.scene import PackedScene
from zztpp.fortress.world import World

from .container import SITE_MARK, encode, revive, seal, unseal
from .validation import check_names, check_scene, need


class SiteFile(Struct):
    world: str
    """A digest of what is the same in every copy of its world."""
    ruin: PackedScene
    scores: list[Score]
    material_numbers: list[str] | None
    """The materials that its map has by number. A site from the first release has no list."""


def _identity(world: World, materials: list[str] | None = None) -> str:
    """The first release mixed in the names of the materials, which copies of a world no longer share."""
    mixed_in = () if materials is None else (materials,)
    facts = (world.seed, world.land.fields["elevation"], *mixed_in, world.name)
    return hashlib.sha256(encode(facts)).hexdigest()


def _check_same_world(world: World, contents: SiteFile) -> None:
    ours = world.raws.material_numbers
    if contents.material_numbers is None:
        # It was numbered as this world was before it gained any material.
        identities = [_identity(world, ours[:count]) for count in range(len(ours) + 1)]
    else:
        identities = [_identity(world)]
    if contents.world not in identities:
        raise Refused("it is from another world")


def _renumber_materials(world: World, ground: PackedGround, theirs: list[str]) -> PackedGround:
    """Two copies of a world may have gained their materials in different orders."""
    ours = world.raws.material_numbers
    if lacking := [name for name in theirs if name not in ours]:
        raise Refused(f"it has a material that this world lacks: {lacking[0]}")
    need(len(set(theirs)) == len(theirs), "it lists a material twice")
    unpacked = Ground.unpack(world.raws, ground)
    new_numbers = bytes(ours.index(name) for name in theirs).ljust(256, b"\0")
    unpacked.materials[:] = unpacked.materials.translate(new_numbers)
    return unpacked.pack()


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
    return seal(SITE_MARK, SiteFile(_identity(world), ruin, scores, world.raws.material_numbers))


def import_site(campaign: Campaign, data: bytes) -> Site:
    """If it is refused, nothing has changed."""
    world, contents = campaign.world, revive(unseal(SITE_MARK, data), SiteFile)
    ruin, scores, history = contents.ruin, contents.scores, world.history
    _check_same_world(world, contents)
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
    ruin.ground = _renumber_materials(
        world, ruin.ground, contents.material_numbers or world.raws.material_numbers
    )
    need(
        scores and all(score.ended is not None and score.sort == "fortress" for score in scores),
        "it has no record",
    )
    check_names(world, (score.name for score in scores))
    in_play = isinstance(campaign.game, Fort) and campaign.game.plot.overlaps(ruin.plot)
    if why := "it overlaps the fortress in play" if in_play else campaign.obstacle(ruin.plot):
        raise Refused(why)
    site = Site(len(history.sites), scores[0].name, FORTRESS.name, ruin.plot.square, world.year)
    history.sites.append(site)
    site.ruined, ruin.site = Scribe(world, world.dice("import")).record(event_kinds.FALL, site).id, site.id
    for item in ruin.items:
        item.origin = None if item.origin is None else site.id
    for score in scores:
        score.subject, score.square = site.id, site.square
    campaign.legacy.ruins[site.id] = ruin
    campaign.legacy.scores += scores
    return site
