"""Passing worlds and ruins on."""

from __future__ import annotations

import argparse

from zztpp.cli.common import guard_output
from zztpp.fortress.envelope import SITE_MARK
from zztpp.storage.file_kinds import FileKind, kind_of_file
from zztpp.storage.files import FileProblem, blaming, printable, read_file
from zztpp.storage.fortress_files import Keeper


def export(arguments: argparse.Namespace) -> None:
    kind = FileKind.FORTRESS_WORLD if arguments.site is None else FileKind.FORTRESS_SITE
    guard_output(arguments.output, kind, arguments.force, arguments.world)
    if not arguments.force and kind_of_file(arguments.output) is FileKind.FORTRESS_WORLD:
        raise FileProblem(arguments.output, "it is a fortress world; --force replaces it")
    keeper = Keeper.open(arguments.world)
    if arguments.site is None:
        keeper.export_world(arguments.output)
    else:
        keeper.export_site(arguments.output, arguments.site)


def take_in(arguments: argparse.Namespace) -> None:
    data = read_file(arguments.file)
    if data.startswith(SITE_MARK):
        print(printable(Keeper.open(arguments.world).import_site(data, arguments.file)))
        return
    keeper = Keeper.open(arguments.file)
    with blaming(arguments.world):
        if arguments.world.exists():
            raise FileProblem(arguments.world, "it exists, and a world is imported only as a new file")
    with blaming(arguments.file):
        if arguments.overseer is not None:
            keeper.campaign.take_over(arguments.overseer)
    keeper.export_world(arguments.world)


def export_zzt(arguments: argparse.Namespace) -> None:
    guard_output(arguments.output, FileKind.WORLD, arguments.force, arguments.world)
    Keeper.open(arguments.world).export_zzt(
        arguments.output, lambda text: print(printable(text)), arguments.site
    )
