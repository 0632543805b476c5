"""Site files: exporting one ruin from a world, and importing it into another copy of that world."""

from __future__ import annotations

import copy
import hashlib

from msgspec import Struct

from zztpp.fortress.campaign import Campaign
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.history import event_kinds
from zztpp.fortress.history.narration import Link, plain
from zztpp.fortress.history.records import Site
from zztpp.fortress.history.scribe import Scribe
from zztpp.fortress.history.site_kinds import FORTRESS
from zztpp.fortress.history.telling.legends import Legends
from zztpp.fortress.legacy import Score
from zztpp.fortress.problems import Refused
from zztpp.fortress.site.map.ground import Ground, PackedGround
from zztpp.fortress.site.people import Past
from zztpp.fortress.site.scene import PackedScene
from zztpp.fortress.world import World

from .checks.table import require
from .container import SITE_MARK, encode, revive, seal, unseal
from .things import check_names
from .validation import check_old_stories, check_scene

MADE_HERE = 0
"""In a site file, this is the origin of each item that the fortress made itself."""


class SiteFile(Struct):
    world: str
    """A digest of what is the same in every copy of its world."""
    ruin: PackedScene
    scores: list[Score]
    material_numbers: list[str] | None
    """The materials that its map has by number. A site from the first release has no list."""


def _identity(world: World, materials: list[str] | None = None) -> str:
    """Return a digest that all copies of a world share.

    The first release mixed in the names of the `materials`, which can now differ between copies.
    """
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
    """Give a map this world's material numbers. Two copies may have gained materials in different orders."""
    ours = world.raws.material_numbers
    if lacking := [name for name in theirs if name not in ours]:
        raise Refused(f"it has a material that this world lacks: {lacking[0]}")
    require(len(set(theirs)) == len(theirs), "it lists a material twice")
    unpacked = Ground.unpack(world.raws, ground)
    new_numbers = bytes(ours.index(name) for name in theirs).ljust(256, b"\0")
    unpacked.materials[:] = unpacked.materials.translate(new_numbers)
    return unpacked.pack()


def choose_ruin(campaign: Campaign, name: str = "") -> int:
    """Return the site of the ruin with that English or native name. The default is the latest."""
    world = campaign.world
    names = {
        site: [world.say(world.history.sites[site].name, native).lower() for native in (False, True)]
        for site in campaign.legacy.ruins
    }
    if not names:
        in_play = isinstance(campaign.game, Fort)
        raise Refused("it has no ruin; its fortress is still in play" if in_play else "it has no ruin")
    matches = [site for site in names if not name or name.lower() in names[site]]
    if not matches:
        known = ", ".join(english.title() for english, _native in names.values())
        raise Refused(f"it has no ruin called {name}, only {known}")
    return matches[-1]


def export_site(campaign: Campaign, site: int) -> bytes:
    """Return the file of a ruin. Its links to history are cut, because each copy of a world has its own."""
    world = campaign.world
    ruin = copy.deepcopy(campaign.legacy.ruins[site])
    ruin.site = None
    for creature in ruin.creatures:
        creature.figure = creature.home = None
    for item in (*ruin.items, *(piece for building in ruin.buildings for piece in building.pieces)):
        item.treasure = None
        item.origin = MADE_HERE if item.origin == site else None
        item.recovered = False
    scores = copy.deepcopy(campaign.legacy.fortress_scores(site))
    for person in (*ruin.people, *(person for score in scores for person in score.people)):
        person.figure, person.past = None, Past()
    for score in scores:
        score.unlocked = []
        score.points = 0
    founding = next((e for e in world.history.events if e.site == site and e.facts.founds_fortress), None)
    if founding:
        chronicle = Legends(world).page(Link("event", founding.id))
        scores[0].story = [plain(paragraph) for paragraph in chronicle.paragraphs if paragraph]
    return seal(SITE_MARK, SiteFile(_identity(world), ruin, scores, world.raws.material_numbers))


def import_site(campaign: Campaign, data: bytes) -> Site:
    """Add the ruin in a site file to a world, and return its new site. If it is refused, nothing changes."""
    world = campaign.world
    contents = revive(unseal(SITE_MARK, data), SiteFile)
    ruin, scores = contents.ruin, contents.scores
    _check_same_world(world, contents)
    _remove_unknown_races(world, ruin)
    check_scene(world, ruin)
    their_materials = contents.material_numbers or world.raws.material_numbers
    ruin.ground = _renumber_materials(world, ruin.ground, their_materials)
    all_ended = all(score.is_fortress and score.ended is not None for score in scores)
    require(scores and all_ended, "it lacks the score of its fallen fortress")
    check_names(world, (score.name for score in scores))
    check_old_stories(world, scores)
    if isinstance(campaign.game, Fort) and campaign.game.plot.overlaps(ruin.plot):
        raise Refused("it overlaps the fortress in play")
    if obstacle := campaign.obstacle(ruin.plot):
        raise Refused(obstacle)
    return _add_ruin(campaign, ruin, scores)


def _remove_unknown_races(world: World, ruin: PackedScene) -> None:
    """Remove creatures, with what they carry, whose race a wizard made in the other copy of the world."""
    strangers = [
        c
        for c in ruin.creatures
        if c.species not in world.raws.creatures or (c.name and c.name.language not in world.lexicons)
    ]
    their_items = {item_id for stranger in strangers for item_id in stranger.carried}
    ruin.creatures = [creature for creature in ruin.creatures if creature not in strangers]
    ruin.items = [item for item in ruin.items if item.id not in their_items]


def _add_ruin(campaign: Campaign, ruin: PackedScene, scores: list[Score]) -> Site:
    """Give a ruin a site in this world's history, and link its items and scores to that."""
    world = campaign.world
    site = Site(len(world.history.sites), scores[0].name, FORTRESS.name, ruin.plot.square, world.year)
    world.history.sites.append(site)
    site.ruined = Scribe(world, world.dice("import")).record(event_kinds.FALL, site).id
    ruin.site = site.id
    for item in ruin.items:
        if item.origin is not None:
            item.origin = site.id
    for score in scores:
        score.subject = site.id
        score.square = site.square
    campaign.legacy.ruins[site.id] = ruin
    campaign.legacy.scores += scores
    return site
