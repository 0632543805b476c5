"""Faults in a board's size, tiles and stats."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from zztpp.editor.check import rules
from zztpp.editor.check.findings import ERROR, WARNING, Finding, Severity
from zztpp.editor.model.games import GameFacts
from zztpp.formats import Board
from zztpp.formats.board import packed_size
from zztpp.zzt.state.kinds import COLOUR_NAMES, Kind
from zztpp.zzt.tools.tile_masks import element_under, spots_with


def check_board(board: Board, game: GameFacts) -> Iterator[Finding]:
    """Check a board's size, elements and stats. The findings do not yet have the board's number."""
    yield from _limit_faults(board, game)
    yield from _tile_faults(board, game)
    last_bindings = _chain_ends([stat.bound_to for stat in board.stats])
    last_followers = _chain_ends([stat.follower for stat in board.stats])
    for index, stat in enumerate(board.stats):
        faults = _stat_faults(board, index, last_bindings[index], last_followers[index], game)
        for severity, message in faults:
            finding = rules.BAD_STAT.finding(message, f"{stat.x},{stat.y}", severity)
            yield replace(finding, x=stat.x, y=stat.y, stat=index)


def _limit_faults(board: Board, game: GameFacts) -> Iterator[Finding]:
    largest, most = game.layout.largest_safe_board, game.layout.most_stats
    if (size := packed_size(board, game.layout)) > largest:
        yield rules.LIMIT.finding(
            f"{size:,} bytes; over {largest:,}, {game.name} overwrites other boards", "size", ERROR
        )
    others = len(board.stats) - 1
    if others > most:
        yield rules.LIMIT.finding(
            f"{others} stats; over {most}, {game.name} overwrites its memory", "stats", ERROR
        )
    elif others == most:
        yield rules.LIMIT.finding(f"{others} stats leave no room for a shot or a message", "stats")


def _tile_faults(board: Board, game: GameFacts) -> Iterator[Finding]:
    elements = game.elements
    for element in sorted(set(board.elements)):
        if element >= elements.first_text + len(COLOUR_NAMES):
            message = f"element {element} does not exist, and touching it can crash {game.name}"
            x, y = spots_with(board, element)[0]
            yield replace(rules.BAD_TILE.finding(message, "unknown"), x=x, y=y)
    with_stats = {(stat.x, stat.y) for stat in board.stats}
    for kind in (Kind.SCROLL, Kind.SLIME):
        name = elements[kind].name.lower()
        for x, y in spots_with(board, kind):
            if (x, y) not in with_stats:
                finding = rules.BAD_TILE.finding(
                    f"a {name} with no stat crashes {game.name} if touched", name
                )
                yield replace(finding, x=x, y=y)


def _chain_ends(links: Sequence[int]) -> list[int | None]:
    """Follow each stat's links, and return the first that leads to no other stat; None if they form a ring.

    Each link is followed once, however many chains share it.
    """
    ends: dict[int, int | None] = {}
    for first in range(len(links)):
        chain, index = [], first
        while index not in ends:
            chain.append(index)
            if 0 < links[index] < len(links):
                ends[index], index = None, links[index]
            else:
                ends[index] = links[index]
        ends.update(dict.fromkeys(chain, ends[index]))
    return [ends[index] for index in range(len(links))]


def _stat_faults(
    board: Board, index: int, last_binding: int | None, last_follower: int | None, game: GameFacts
) -> Iterator[tuple[Severity, str]]:
    stat = board.stats[index]
    element = element_under(board, stat)
    if stat.x > board.width + 1 or stat.y > board.height + 1:
        yield WARNING, f"the stat is off the board, where {game.name} keeps other things"
    if element == Kind.TRANSPORTER and stat.cycle == 0:
        yield ERROR, f"a transporter with cycle 0 crashes {game.name} when it is drawn"
    if last_binding != 0:
        yield ERROR, f"it is bound to stat {stat.bound_to}, which leads to no program"
    elif stat.bound_to > index:
        yield ERROR, f"it is bound to the later stat {stat.bound_to}, which {game.name} has not yet read"
    if element == Kind.HEAD:
        if last_follower is None:
            yield ERROR, f"the centipede's links form a ring, which hangs {game.name}"
        elif last_follower not in (-1, 0):
            yield WARNING, f"the centipede is linked to stat {last_follower}, which does not exist"
