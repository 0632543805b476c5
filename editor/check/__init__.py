"""The world check: what would go wrong in ZZT or Super ZZT, or not as its author meant."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache

from zztpp.editor.check import rules
from zztpp.editor.check.findings import ERROR, WARNING, Finding
from zztpp.editor.check.flags import check_flags, check_room_for_flags, gather_flags
from zztpp.editor.check.help_files import SHIPPED_WITH_ZZT, ReadFile, files_behind, files_in_folder
from zztpp.editor.check.repeats import without_repeats
from zztpp.editor.check.routes import check_routes
from zztpp.editor.check.silences import Silence, unsilenced
from zztpp.editor.check.survey import Survey
from zztpp.editor.model.games import USUAL_GAME, GameFacts, game_of
from zztpp.formats import Board, World
from zztpp.storage.files import Place
from zztpp.storage.sources import Source

__all__ = [
    "ERROR",
    "WARNING",
    "Finding",
    "check_lone_board",
    "check_source",
    "check_surveys",
    "check_world",
    "help_files_of",
    "silences_of",
]


def check_world(
    world: World, folder: Place | None = None, *, is_save: bool = False, with_idioms: bool = False
) -> list[Finding]:
    """Return what is found in a world, sorted by board, stat and line.

    Help files are looked for only if the world's `folder` is given.
    """
    game = game_of(world)
    surveys = [Survey(board, game) for board in world.boards]
    return check_surveys(world, surveys, game, folder, is_save=is_save, with_idioms=with_idioms)


def check_source(source: Source, *, with_idioms: bool = False) -> list[Finding]:
    """Check a world or a saved game that has been opened, with the help files beside it."""
    return check_world(source.world, source.folder, is_save=source.is_save, with_idioms=with_idioms)


def help_files_of(source: Source) -> list[Place]:
    """List the files beside a world that its links open, and that the links in those files open."""
    game, read = game_of(source.world), cache(files_in_folder(source.folder))
    linked = {name for board in source.world.boards for name, _ in Survey(board, game).file_links}
    names = {name for first in linked for name, _, _ in files_behind(first, read)}
    return [file for name in sorted(names) if (file := source.beside(name))]


def check_lone_board(board: Board, number: int = 0, *, with_idioms: bool = False) -> list[Finding]:
    """Return what can be found in a board without the rest of its world."""
    survey = Survey(board, game_of(board))
    found = (
        replace(finding, board=number)
        for finding in survey.findings
        if _is_wanted(finding, False, with_idioms)
    )
    return _reported(found, [silence._replace(board=number) for silence in survey.silences])


def check_surveys(
    header: World,
    surveys: Sequence[Survey],
    game: GameFacts,
    folder: Place | None = None,
    *,
    is_save: bool = False,
    with_idioms: bool = False,
) -> list[Finding]:
    """Check a world whose boards have been surveyed. This is the quick part of the check."""
    found = [
        replace(finding, board=number)
        for number, survey in enumerate(surveys)
        for finding in survey.findings
        if _is_wanted(finding, is_save, with_idioms)
    ]
    found += (
        finding
        for finding in _world_faults(header, surveys, game)
        if _is_wanted(finding, is_save, with_idioms)
    )
    # A saved game is seldom kept beside its world's files.
    if folder is not None and not is_save:
        found += _missing_files(surveys, cache(files_in_folder(folder)), game)
    return _reported(found, silences_of(surveys))


def silences_of(surveys: Sequence[Survey]) -> list[Silence]:
    return [
        silence._replace(board=number) for number, survey in enumerate(surveys) for silence in survey.silences
    ]


def _is_wanted(finding: Finding, is_save: bool, with_idioms: bool) -> bool:
    rule = rules.RULES[finding.rule]
    return with_idioms or not (rule.is_idiom or (is_save and rule.upset_by_play))


def _reported(findings: Iterable[Finding], silences: Iterable[Silence]) -> list[Finding]:
    return sorted(without_repeats(sorted(unsilenced(findings, silences), key=_position)), key=_position)


def _position(finding: Finding) -> list[int]:
    """Return a sort key that puts a finding about a whole world or board before those about its parts."""
    return [-1 if part is None else part for part in (finding.board, finding.stat, finding.line)]


def _world_faults(header: World, surveys: Sequence[Survey], game: GameFacts) -> Iterator[Finding]:
    count, layout = len(surveys), game.layout
    if count > layout.most_boards:
        yield rules.LIMIT.finding(
            f"{count} boards; {layout.name} has room for {layout.most_boards}", "boards", ERROR
        )
    if not 0 <= header.current_board < count:
        message = f"play starts on board {header.current_board}, which does not exist"
        yield rules.MISSING_BOARD.finding(message, "start", ERROR)
    yield from check_routes([survey.ways for survey in surveys], header.current_board)
    flags = gather_flags((survey.flag_places for survey in surveys), header.flags)
    yield from check_room_for_flags(list(flags.values()), game)
    if not any(survey.board.damage for survey in surveys):
        yield from check_flags(flags, set().union(*(survey.typed_flags for survey in surveys)), game)


def _missing_files(surveys: Sequence[Survey], read: ReadFile, game: GameFacts) -> Iterator[Finding]:
    """Report each missing or empty file once, at the first link that leads to it."""
    seen = set(SHIPPED_WITH_ZZT if game is USUAL_GAME else ())
    for number, survey in enumerate(surveys):
        for first, finding in survey.file_links:
            for name, linked_from, data in () if first in seen else files_behind(first, read):
                if not data and name not in seen:
                    cause = "is not beside the world" if data is None else "is empty"
                    link = f"{linked_from} links to" if linked_from else "the link opens"
                    message = f"{link} {name}, which {cause}"
                    yield replace(finding, board=number, message=message, subject=rules.as_subject(name))
                seen.add(name)
