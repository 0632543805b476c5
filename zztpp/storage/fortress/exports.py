"""Exporting a world, a ruin, or a fortress as a ZZT world. No export replaces a world that is open."""

from __future__ import annotations

from pathlib import Path

from zztpp.formats import build_world
from zztpp.fortress.campaign import Campaign
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.saves import sharing, world_file
from zztpp.fortress.site.map.ground import Ground
from zztpp.fortress.site.scene import Scene
from zztpp.fortress.tools.zzt_export import export
from zztpp.storage.files import blaming, write_file
from zztpp.storage.locks import Lock

DOS_NAME_LENGTH = 8


def _write_unless_open(file: Path, data: bytes) -> None:
    with Lock(file):
        write_file(file, data)


def export_world(campaign: Campaign, file: Path) -> None:
    with blaming(file):
        _write_unless_open(file, world_file.to_bytes(campaign))


def export_site(campaign: Campaign, file: Path, name: str = "") -> None:
    """Write the ruin of this name, or else the latest."""
    _write_unless_open(file, sharing.export_site(campaign, sharing.choose_ruin(campaign, name)))


def export_zzt(campaign: Campaign, file: Path, name: str = "") -> str:
    """Write the ruin of this name, or else the latest fortress. Return a report for the user."""
    scene: Scene
    if isinstance(campaign.game, Fort) and not name:
        scene = campaign.game
    else:
        ruin = campaign.legacy.ruins[sharing.choose_ruin(campaign, name)]
        scene = Scene(campaign.world, ruin.plot, Ground.unpack(campaign.world.raws, ruin.ground), ruin.site)
        scene.unpack_things(ruin)
    ascii_name = "".join(filter(str.isascii, file.stem.upper()))
    world, left_out = export.export_zzt(scene, ascii_name[:DOS_NAME_LENGTH])
    _write_unless_open(file, build_world(world))
    return (
        f"Wrote {file}, with {len(world.boards) - 1} boards and a title. "
        f"Left out: {'; '.join(left_out) or 'nothing'}."
    )


def import_site(campaign: Campaign, data: bytes, source: object) -> str:
    """Add an exported ruin to the campaign, which must then be saved. Return a report for the user."""
    with blaming(source):
        site = sharing.import_site(campaign, data)
    return f"The ruin of {campaign.world.say(site.name)} is now in this world."
