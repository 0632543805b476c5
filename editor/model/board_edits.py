"""Tiles with their stats: placing, lifting and removing them so that every link still holds."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import NamedTuple

from zztpp.formats import Board, Stat, Tile
from zztpp.formats.records import WIDTH, on_board, owner_of
from zztpp.zzt.classic.elements import ELEMENTS
from zztpp.zzt.classic.ruleset import CENTRE, MOST_OTHER_STATS
from zztpp.zzt.state.kinds import PLAYER_COLOUR, Kind
from zztpp.zzt.state.stat import NO_LINK

Spot = tuple[int, int]
PLAYER = Tile(Kind.PLAYER, PLAYER_COLOUR)
MOST_STATS = MOST_OTHER_STATS + 2
"""The player and 151 others: one more than ZZT would add, but it runs."""


class Thing(NamedTuple):
    tile: Tile
    stat: Stat | None = None


def is_text(element: int) -> bool:
    return element >= Kind.BLUE_TEXT


def element_of(board: Board, stat: Stat) -> int:
    return board[stat.x, stat.y].element if on_board(stat.x, stat.y) else Kind.EDGE


def places_of(board: Board, element: int) -> list[Spot]:
    if element not in board.elements:
        return []
    return [(at % WIDTH + 1, at // WIDTH + 1) for at, there in enumerate(board.elements) if there == element]


def index_at(board: Board, spot: Spot) -> int | None:
    return next((index for index, stat in enumerate(board.stats) if (stat.x, stat.y) == spot), None)


def player_spot(board: Board) -> Spot:
    return board.stats[0].x, board.stats[0].y


def owner(board: Board, index: int) -> int:
    """The stat that holds this one's program."""
    found = owner_of(board.stats, index)
    return index if found is None else found


def program_of(board: Board, index: int) -> bytes:
    return board.stats[owner(board, index)].program


def name_of(board: Board, index: int) -> str:
    """Its @name, or else its element's."""
    first = program_of(board, index).partition(b"\r")[0]
    if first.startswith(b"@"):
        return first.decode("cp437")
    return ELEMENTS[element_of(board, board.stats[index])].name


def set_program(board: Board, index: int, program: bytes) -> None:
    """All who share it get it. A position in the old text means nothing in the new."""
    holder = owner(board, index)
    if program != board.stats[holder].program:
        board.stats[holder].program, board.stats[holder].bound_to = program, 0
        for other, stat in enumerate(board.stats):
            if stat.position > 0 and owner(board, other) == holder:
                stat.position = 0


def _share(board: Board, members: list[int], program: bytes) -> None:
    """The earliest holds the text, as ZZT cannot follow a binding to a later stat."""
    for index in members:
        holds = index == min(members)
        board.stats[index].program = program if holds else b""
        board.stats[index].bound_to = 0 if holds else min(members)


def _sharers(board: Board, index: int) -> list[int]:
    holder = owner(board, index)
    return [other for other in range(len(board.stats)) if other != index and owner(board, other) == holder]


def unbind(board: Board, index: int) -> None:
    """It keeps a copy of its program for itself."""
    program = program_of(board, index)
    _share(board, _sharers(board, index), program)
    _share(board, [index], program)


def bind(board: Board, index: int, other: int) -> None:
    unbind(board, index)
    _share(board, [index, other, *_sharers(board, other)], program_of(board, other))
    board.stats[index].position = 0


def renumber_stats(board: Board, order: list[int]) -> None:
    """Keep these stats, in this order."""
    new = {old: index for index, old in enumerate(order)}
    groups: dict[int, list[int]] = {}
    for old in order:
        groups.setdefault(owner(board, old), []).append(new[old])
    programs, count = [stat.program for stat in board.stats], len(board.stats)
    board.stats = [board.stats[old] for old in order]
    for holder, members in groups.items():
        _share(board, members, programs[holder])
    for stat in board.stats:
        stat.follower, stat.leader = (
            new.get(link, NO_LINK) if 0 < link < count else link for link in (stat.follower, stat.leader)
        )


def remove_stats(board: Board, gone: Collection[int]) -> None:
    if gone:
        renumber_stats(board, [index for index in range(len(board.stats)) if index not in gone])


def beneath(board: Board, spot: Spot) -> Tile:
    """What would be left if the thing here went."""
    index = index_at(board, spot)
    if index is not None:
        return board.stats[index].under
    return board[spot] if ELEMENTS[board[spot].element].lends_background else Tile()


def lift(board: Board, spots: Collection[Spot]) -> dict[Spot, Thing]:
    """Copies, without the player. Their links count among themselves from 1, in the order of the result."""
    chosen = {
        spot: index
        for index, stat in list(enumerate(board.stats))[::-1]
        if (spot := (stat.x, stat.y)) in spots
    }
    part = board.copy()
    renumber_stats(part, [0, *sorted(index for index in chosen.values() if index)])
    things = {(stat.x, stat.y): Thing(board[stat.x, stat.y], stat) for stat in part.stats[1:]}
    for spot in spots:
        things.setdefault(spot, Thing(board.stats[0].under if spot == player_spot(board) else board[spot]))
    return things


def thing_at(board: Board, spot: Spot) -> Thing:
    """A copy that stands alone. Of the player, it is a clone."""
    index = index_at(board, spot)
    if index is None:
        return Thing(board[spot])
    alone = replace(board.stats[index], program=program_of(board, index), bound_to=0)
    return Thing(board[spot], replace(alone, follower=NO_LINK, leader=NO_LINK))


def lay(board: Board, things: Mapping[Spot, Thing], allowed: Collection[Spot] | None = None) -> int:
    """Put things down, but not on the player or off the board. Returns how many found no room for a stat."""
    fits = {spot for spot in things if on_board(*spot) and (allowed is None or spot in allowed)}
    fits.discard(player_spot(board))
    unders = {spot: beneath(board, spot) for spot in fits if things[spot].stat}
    remove_stats(board, {index for index, stat in enumerate(board.stats) if (stat.x, stat.y) in fits})
    arrivals = Board(stats=[Stat()])
    for spot, (tile, stat) in things.items():
        if stat:
            under = stat.under if unders.get(spot, Tile()).element == Kind.EMPTY else unders[spot]
            arrivals.stats.append(replace(stat, x=spot[0], y=spot[1], under=under))
        elif spot in fits:
            board[spot] = tile
    wanted = [index for index, stat in enumerate(arrivals.stats) if (stat.x, stat.y) in fits]
    shift = len(board.stats) - 1
    renumber_stats(arrivals, [0, *wanted[: max(MOST_STATS - len(board.stats), 0)]])
    for stat in arrivals.stats[1:]:
        stat.follower, stat.leader, stat.bound_to = (
            link + shift if 0 < link < len(arrivals.stats) else min(link, 0)
            for link in (stat.follower, stat.leader, stat.bound_to)
        )
        board[stat.x, stat.y] = things[stat.x, stat.y].tile
        board.stats.append(stat)
    return len(wanted) - len(arrivals.stats) + 1


def erase(board: Board, spots: Collection[Spot]) -> None:
    """A tile with a stat leaves what was beneath it."""
    unders = {(stat.x, stat.y): stat.under for stat in board.stats[::-1]}
    lay(board, {spot: Thing(unders.get(spot, Tile())) for spot in spots})


def move_player(board: Board, spot: Spot) -> None:
    player = board.stats[0]
    if spot != player_spot(board):
        under = beneath(board, spot)
        erase(board, [spot])
        if on_board(player.x, player.y):
            board[player.x, player.y] = player.under
        (player.x, player.y), player.under = spot, under
    board[spot] = PLAYER


def ensure_player(board: Board) -> None:
    """A damaged board may have lost every stat."""
    if not board.stats:
        spot = next(iter(places_of(board, Kind.PLAYER)), CENTRE)
        board.stats.append(Stat(*spot, cycle=1))
        board[spot] = PLAYER
