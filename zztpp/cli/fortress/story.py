"""`zztpp fortress story`: the story of a fortress or an adventurer as text, or as a web page."""

from __future__ import annotations

import argparse

from zztpp.cli.common import guard_output
from zztpp.fortress.problems import Refused
from zztpp.fortress.saves.adventures import check_log
from zztpp.fortress.saves.validation import check_scene
from zztpp.fortress.saves.world_file import WorldFile
from zztpp.fortress.site.log import Log
from zztpp.fortress.story.annals import Annals, annals_of, choose_fortress
from zztpp.fortress.story.life import choose_adventurer, life_annals
from zztpp.fortress.story.plain_text import story_lines
from zztpp.storage.file_kinds import FileKind
from zztpp.storage.files import blaming, printable
from zztpp.storage.fortress.reading import read_contents


def _chosen_annals(contents: WorldFile, arguments: argparse.Namespace) -> Annals:
    """Unless one is named, it is the game in progress, or else the latest."""
    world, legacy, name = contents.world, contents.legacy, arguments.adventurer
    names_fortress = bool(arguments.site or arguments.nth)
    if name is not None and names_fortress:
        raise Refused("a story is of a fortress or of an adventurer, so --adventurer must be given alone")
    games = sorted(legacy.scores, key=lambda score: score.ended is None)
    if name is None and (names_fortress or not games or games[-1].is_fortress):
        score = choose_fortress(world, legacy, arguments.site, arguments.nth)
        return annals_of(world, legacy, score, contents.scene, contents.colony)
    log = contents.quest.log if contents.quest else None
    check_log(log or Log())
    return life_annals(world, choose_adventurer(world, legacy, name or ""), log)


def tell_story(arguments: argparse.Namespace) -> None:
    guard_output(arguments.output, FileKind.STORY, arguments.force, arguments.world)
    contents = read_contents(arguments.world)
    with blaming(arguments.world):
        if contents.scene:
            check_scene(contents.world, contents.scene, contents.colony)
        annals = _chosen_annals(contents, arguments)
        if arguments.output:
            from zztpp.ui.fortress.story.page import write_page  # Text needs no pictures.

            write_page(annals, arguments.output)
            return
    for line in story_lines(annals):
        print(printable(line))
