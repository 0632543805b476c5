"""A campaign as bytes. It is data, and its only programs are automatons', which cannot reach outside."""

from __future__ import annotations

import hashlib
import zlib
from typing import Any

import msgspec
from msgspec import Struct

from zztpp.fortress.adventure.places import Visit
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.adventure.records import Journey
from zztpp.fortress.campaign import Campaign
from zztpp.fortress.colony.events.records import Guidance
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.job_records import Job
from zztpp.fortress.colony.records import Colony
from zztpp.fortress.colony.work.table import JOBS_BY_NAME
from zztpp.fortress.legacy import Legacy
from zztpp.fortress.site.log import Log
from zztpp.fortress.site.map.ground import Ground
from zztpp.fortress.site.scene import PackedScene
from zztpp.fortress.world import World

from .adventures import check_adventure, check_remembered
from .checks.table import StoredAdventure, require
from .container import WORLD_MARK, encode, revive, seal, unseal
from .new_content import coin_new_words, merge_raws, release_new_wildlife
from .old_people import complete_people
from .validation import (
    check_legacy,
    check_people,
    check_scene,
    check_world,
)


class WorldFile(Struct):
    world: World
    legacy: Legacy
    scene: PackedScene | None = None
    colony: Colony | None = None
    jobs: list[Any] = []
    """Each kind of job has its own record, so they stay plain data until the fortress is unpacked."""
    quest: Journey | None = None
    """The adventure in progress."""


def pack(campaign: Campaign) -> WorldFile:
    contents, game = WorldFile(campaign.world, campaign.legacy), campaign.game
    if isinstance(game, Fort):
        contents.scene, contents.colony = game.pack(), game.colony
        contents.jobs = list(game.jobs.values())
    elif game:
        contents.quest = game.journey
        if game.place:  # Its log is the journey's, which is stored once.
            contents.scene = msgspec.structs.replace(game.place.pack(), log=Log())
    return contents


def to_bytes(campaign: Campaign) -> bytes:
    return seal(WORLD_MARK, pack(campaign))


def contents_of(data: bytes) -> WorldFile:
    """Read and check a world file, but leave its maps packed."""
    plain = unseal(WORLD_MARK, data)
    gained = merge_raws(plain.get("world", {}))
    contents = revive(plain, WorldFile)
    coin_new_words(contents.world, gained)
    check_world(contents.world)
    release_new_wildlife(contents.world, gained)
    check_legacy(contents.world, contents.legacy)
    check_remembered(contents.world, contents.legacy)
    for ruin in contents.legacy.ruins.values():
        complete_people(contents.world, ruin)
    if contents.scene and (contents.colony or contents.scene.site in contents.legacy.ruins):
        check_people(contents.world, contents.scene)
        complete_people(contents.world, contents.scene)
    return contents


def from_bytes(data: bytes) -> Campaign:
    return unpack(contents_of(data))


class _Tagged(Struct):
    kind: str


def _revive_job(stored: object) -> Job:
    name = revive(stored, _Tagged).kind
    require(name in JOBS_BY_NAME, f"it has a kind of job that does not exist: {name}")
    return revive(stored, JOBS_BY_NAME[name].record)


def unpack(contents: WorldFile) -> Campaign:
    """Check the game in progress and bring it to life. This runs the compiled kernels."""
    world, legacy, scene, colony, stored_jobs, quest = msgspec.structs.astuple(contents)
    jobs = [_revive_job(job) for job in stored_jobs]
    require(
        sum(score.ended is None for score in legacy.scores) == bool(colony) + bool(quest) <= 1,
        "its score list and its game in progress disagree",
    )
    campaign, place = Campaign(world, legacy), None
    if scene:
        check_scene(world, scene, colony, jobs)
        ground = Ground.unpack(world.raws, scene.ground)
        place = (
            Fort(world, scene.plot, ground, scene.site, colony)
            if colony
            else Visit(world, scene.plot, ground, scene.site)
        )
        place.unpack_things(scene)
        if isinstance(place, Fort):
            place.jobs.restore(jobs)
    if colony:
        require(
            place and place.site and 0 <= colony.founding < len(world.history.events),
            "it has a fortress with no map or no founding",
        )
        campaign.game = place if isinstance(place, Fort) else None
    elif quest:
        check_adventure(StoredAdventure(world, legacy, quest, scene), place)
        campaign.game = Adventure(world, legacy, quest, place if isinstance(place, Visit) else None)
    return campaign


def state_hash(campaign: Campaign) -> str:
    return packed_state_hash(pack(campaign))


def packed_state_hash(contents: WorldFile) -> str:
    """Hash all that play depends on. That leaves out how planes are compressed, who plays, and the guide."""
    digest = hashlib.sha256()
    for scene in filter(None, (*contents.legacy.ruins.values(), contents.scene)):
        digest.update(
            encode(msgspec.structs.replace(scene, ground=msgspec.structs.replace(scene.ground, planes=[])))
        )
        for plane in scene.ground.planes:
            digest.update(zlib.decompress(plane))
    scores = [msgspec.structs.replace(score, overseers=[]) for score in contents.legacy.scores]
    quest = contents.quest and msgspec.structs.replace(contents.quest, seen=set())
    legacy = msgspec.structs.replace(contents.legacy, ruins={}, scores=scores)
    colony = contents.colony and msgspec.structs.replace(contents.colony, guidance=Guidance())
    digest.update(encode((contents.world, legacy, colony, contents.jobs, quest)))
    return digest.hexdigest()
