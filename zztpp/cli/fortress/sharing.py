"""The commands that export and import fortress worlds and ruins."""

from __future__ import annotations

import argparse

from zztpp.cli.common import guard_output
from zztpp.fortress.saves.container import SITE_MARK
from zztpp.storage.file_kinds import FileKind, kind_of_file
from zztpp.storage.files import FileProblem, blaming, printable, read_file
from zztpp.storage.fortress import exports
from zztpp.storage.fortress.reading import read_campaign
from zztpp.storage.fortress.save_files import OpenWorld


def export(arguments: argparse.Namespace) -> None:
    kind = FileKind.FORTRESS_WORLD if arguments.site is None else FileKind.FORTRESS_SITE
    guard_output(arguments.output, kind, arguments.force, arguments.world)
    if not arguments.force and kind_of_file(arguments.output) is FileKind.FORTRESS_WORLD:
        raise FileProblem(arguments.output, "it is a fortress world; --force replaces it")
    campaign = read_campaign(arguments.world)
    with blaming(arguments.world):
        if arguments.site is None:
            exports.export_world(campaign, arguments.output)
        else:
            exports.export_site(campaign, arguments.output, arguments.site)


def import_file(arguments: argparse.Namespace) -> None:
    """Add an exported ruin to a world, or copy an exported world to a new file."""
    data = read_file(arguments.file)
    if data.startswith(SITE_MARK):
        with OpenWorld.open(arguments.world) as opened:
            report = exports.import_site(opened.campaign, data, arguments.file)
            opened.save()
        print(printable(report))
        return
    campaign = read_campaign(arguments.file)
    with blaming(arguments.world):
        if arguments.world.exists():
            raise FileProblem(arguments.world, "it exists, and a world is imported only as a new file")
    with blaming(arguments.file):
        if arguments.overseer is not None:
            campaign.take_over(arguments.overseer)
    OpenWorld.create(arguments.world, campaign).close()


def export_zzt(arguments: argparse.Namespace) -> None:
    guard_output(arguments.output, FileKind.WORLD, arguments.force, arguments.world)
    with blaming(arguments.world):
        report = exports.export_zzt(read_campaign(arguments.world), arguments.output, arguments.site)
    print(printable(report))
