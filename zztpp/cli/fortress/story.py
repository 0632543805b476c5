"""`zztpp fortress story`: a fortress's story as text, or as a web page."""

from __future__ import annotations

import argparse

from zztpp.cli.common import guard_output
from zztpp.fortress.saves.validation import check_scene
from zztpp.fortress.story.annals import annals_of, choose_fortress
from zztpp.fortress.story.plain_text import story_lines
from zztpp.storage.file_kinds import FileKind
from zztpp.storage.files import blaming, printable
from zztpp.storage.fortress.reading import read_contents


def tell_story(arguments: argparse.Namespace) -> None:
    guard_output(arguments.output, FileKind.STORY, arguments.force, arguments.world)
    contents = read_contents(arguments.world)
    world, legacy = contents.world, contents.legacy
    with blaming(arguments.world):
        if contents.scene:
            check_scene(world, contents.scene, contents.colony)
        score = choose_fortress(world, legacy, arguments.site, arguments.nth)
        annals = annals_of(world, legacy, score, contents.scene, contents.colony)
        if arguments.output:
            from zztpp.ui.fortress.story.page import write_page  # Text needs no pictures.

            write_page(annals, arguments.output)
            return
    for line in story_lines(annals):
        print(printable(line))
