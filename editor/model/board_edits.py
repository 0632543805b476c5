"""Changes to one board: placing, copying and removing tiles and stats, so that the links of stats hold."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, fields, replace
from typing import NamedTuple, TypeVar

from zztpp.editor.model.games import game_of
from zztpp.formats import Board, Stat, Tile, layout_of
from zztpp.zzt.state.kinds import PLAYER_COLOUR, Kind
from zztpp.zzt.state.stat import NO_LINK

Spot = tuple[int, int]
Record = TypeVar("Record", bound=Stat)
PLAYER = Tile(Kind.PLAYER, PLAYER_COLOUR)


class Thing(NamedTuple):
    """A tile, together with its stat if it has one."""

    tile: Tile
    stat: Stat | None = None


@dataclass(slots=True)
class CopiedStat(Stat):
    """A stat that was copied off a board. It remembers what its own fields cannot say anywhere else."""

    from_board: str = ""
    """This is the title of that board."""
    partners: tuple[Spot, ...] = ()
    """The stats that shared its program, and were not copied with it, stood here."""
    leads_to: tuple[object, str] | None = None
    """For a passage, this is the draft that it was in, and the title of the board that it led to."""


def _as(record: type[Record], stat: Stat) -> Record:
    return record(**{field.name: getattr(stat, field.name) for field in fields(Stat)})


def element_of(board: Board, stat: Stat) -> int:
    """Return the element that a stat stands on. Off the board, that is the edge."""
    return board[stat.x, stat.y].element if board.has_place(stat.x, stat.y) else Kind.EDGE


def spots_of(board: Board, element: int) -> list[Spot]:
    """List the spots that hold this element, row by row."""
    found = (match.start() for match in re.finditer(re.escape(bytes([element])), board.elements))
    return [(at % board.width + 1, at // board.width + 1) for at in found]


def stat_index_at(board: Board, spot: Spot) -> int | None:
    """Return the number of the first stat at this spot, or None if there is none."""
    return next((index for index, stat in enumerate(board.stats) if (stat.x, stat.y) == spot), None)


def player_spot(board: Board) -> Spot:
    return board.stats[0].x, board.stats[0].y


def program_holder(board: Board, index: int) -> int:
    """Return the number of the stat that holds this stat's program. That is itself, unless it is bound."""
    if not board.stats[index].bound_to:
        return index
    found = layout_of(board).owner_of(board.stats, index)
    return index if found is None else found


def program_of(board: Board, index: int) -> bytes:
    return board.stats[program_holder(board, index)].program


def name_of(board: Board, index: int) -> str:
    """Return the @name in a stat's program, or else the name of its element."""
    first = program_of(board, index).partition(b"\r")[0]
    if first.startswith(b"@"):
        return first.decode("cp437")
    return game_of(board).elements[element_of(board, board.stats[index])].name


def set_program(board: Board, index: int, program: bytes) -> None:
    """Change the program of a stat and of all that share it. Those that were part-way through start again."""
    holder = program_holder(board, index)
    if program != board.stats[holder].program:
        board.stats[holder].program, board.stats[holder].bound_to = program, 0
        for other, stat in enumerate(board.stats):
            if stat.position > 0 and program_holder(board, other) == holder:
                stat.position = 0


def _share(board: Board, members: list[int], program: bytes) -> None:
    """Make these stats share a program. The first holds it, as ZZT cannot follow a binding forwards."""
    for index in members:
        holds = index == min(members)
        board.stats[index].program = program if holds else b""
        board.stats[index].bound_to = 0 if holds else min(members)


def sharers(board: Board, index: int) -> list[int]:
    """List the other stats that share this stat's program."""
    holder = program_holder(board, index)
    return [
        other
        for other in range(len(board.stats))
        if other != index and program_holder(board, other) == holder
    ]


def unbind(board: Board, index: int) -> None:
    """Give a stat its own copy of the program that it shares."""
    program = program_of(board, index)
    _share(board, sharers(board, index), program)
    _share(board, [index], program)


def bind(board: Board, index: int, other: int) -> None:
    """Make a stat share the program of another."""
    unbind(board, index)
    _share(board, [index, other, *sharers(board, other)], program_of(board, other))
    board.stats[index].position = 0


def renumber_stats(board: Board, order: list[int]) -> None:
    """Keep only these stats, in this order, and update their bindings and centipede links to match."""
    new = {old: index for index, old in enumerate(order)}
    groups: dict[int, list[int]] = {}
    for old in order:
        groups.setdefault(program_holder(board, old), []).append(new[old])
    programs, count = [stat.program for stat in board.stats], len(board.stats)
    board.stats = [board.stats[old] for old in order]
    for holder, members in groups.items():
        _share(board, members, programs[holder])

    def renumbered(link: int) -> int:
        return new.get(link, NO_LINK) if 0 < link < count else link

    for stat in board.stats:
        stat.follower, stat.leader = renumbered(stat.follower), renumbered(stat.leader)


def remove_stats(board: Board, gone: Collection[int]) -> None:
    if gone:
        renumber_stats(board, [index for index in range(len(board.stats)) if index not in gone])


def tile_beneath(board: Board, spot: Spot) -> Tile:
    """Return the tile that would be left if the thing at this spot were removed."""
    index = stat_index_at(board, spot)
    if index is not None:
        return board.stats[index].under
    return board[spot] if game_of(board).elements[board[spot].element].lends_background else Tile()


def _copied(board: Board, index: int, values: Stat, along_with: Collection[Spot]) -> CopiedStat:
    """Note in the copy of a stat which of its partners stay behind."""
    copy = _as(CopiedStat, values)
    copy.from_board = board.title
    if values.program:
        spots = ((board.stats[other].x, board.stats[other].y) for other in sharers(board, index))
        copy.partners = tuple(spot for spot in spots if spot not in along_with)
    return copy


def _partner_of(board: Board, copy: CopiedStat) -> int | None:
    """Find the stat whose program a copy should share: its old partner, or else one with the same text."""
    name = copy.program.partition(b"\r")[0]
    for spot in copy.partners if board.title == copy.from_board else ():
        # The partner's program may have been edited since, so its first line is enough.
        if (index := stat_index_at(board, spot)) and program_of(board, index).partition(b"\r")[0] == name:
            return program_holder(board, index)
    return next((n for n, stat in enumerate(board.stats) if n and stat.program == copy.program), None)


def room_for_stats(board: Board) -> int:
    """Return how many more stats fit. The game runs a board with one more than it would add itself."""
    return max(layout_of(board).most_stats + 1 - len(board.stats), 0)


def copy_things(board: Board, spots: Collection[Spot]) -> dict[Spot, Thing]:
    """Copy the things at these spots, except the player.

    The links between the copied stats count from 1, in the order of the result.
    """
    first_stat_at: dict[Spot, int] = {}
    for index, stat in enumerate(board.stats):
        if (stat.x, stat.y) in spots:
            first_stat_at.setdefault((stat.x, stat.y), index)
    part = board.copy()
    renumber_stats(part, [0, *sorted(index for index in first_stat_at.values() if index)])
    things = {}
    for stat in part.stats[1:]:
        spot = stat.x, stat.y
        things[spot] = Thing(board[spot], _copied(board, first_stat_at[spot], stat, spots))
    player = player_spot(board)
    for spot in spots:
        tile = board.stats[0].under if spot == player else board[spot]
        things.setdefault(spot, Thing(tile))
    return things


def thing_at(board: Board, spot: Spot) -> Thing:
    """Copy the thing at a spot, without its centipede links. A copy of the player is a player clone."""
    index = stat_index_at(board, spot)
    if index is None:
        return Thing(board[spot])
    alone = replace(board.stats[index], program=program_of(board, index), bound_to=0)
    alone.follower = alone.leader = NO_LINK
    return Thing(board[spot], _copied(board, index, alone, ()))


def put_things(board: Board, things: Mapping[Spot, Thing], allowed: Collection[Spot] | None = None) -> int:
    """Put things on the board, and return how many were left out for lack of room for their stats.

    Nothing is put on the player, off the board, or outside `allowed` if that is given. A copy of a bound stat
    is bound again, if its partner is on this board.
    """
    fits = {spot for spot in things if board.has_place(*spot) and (allowed is None or spot in allowed)}
    fits.discard(player_spot(board))
    unders = {spot: tile_beneath(board, spot) for spot in fits if things[spot].stat}
    remove_stats(board, {index for index, stat in enumerate(board.stats) if (stat.x, stat.y) in fits})
    # The new stats are gathered on a spare board, so that their links follow when some are left out.
    arrivals = Board(stats=[Stat()])
    for spot, (tile, stat) in things.items():
        if stat:
            floor = unders.get(spot, Tile())
            under = stat.under if floor.element == Kind.EMPTY else floor
            arrivals.stats.append(replace(stat, x=spot[0], y=spot[1], under=under))
        elif spot in fits:
            board[spot] = tile
    wanted = [index for index, stat in enumerate(arrivals.stats) if (stat.x, stat.y) in fits]
    room = room_for_stats(board)
    renumber_stats(arrivals, [0, *wanted[:room]])
    for stat in arrivals.stats[1:]:
        board[stat.x, stat.y] = things[stat.x, stat.y].tile
    _append_stats(board, arrivals.stats[1:])
    return len(wanted[room:])


def _append_stats(board: Board, stats: list[Stat]) -> None:
    """Add stats whose links count among themselves from 1, and make those links count on the board."""
    offset = len(board.stats) - 1

    def on_this_board(link: int) -> int:
        return link + offset if 0 < link <= len(stats) else min(link, 0)

    for arrival in stats:
        stat = _as(Stat, arrival)
        stat.follower, stat.leader = on_this_board(stat.follower), on_this_board(stat.leader)
        if holder := on_this_board(stat.bound_to):
            stat.bound_to = program_holder(board, holder)
        elif (
            isinstance(arrival, CopiedStat) and arrival.partners and (partner := _partner_of(board, arrival))
        ):
            stat.program, stat.bound_to = b"", partner
            if board.stats[partner].program != arrival.program:
                stat.position = min(stat.position, 0)
        board.stats.append(stat)


def erase(board: Board, spots: Collection[Spot]) -> None:
    """Empty these spots. A tile with a stat leaves what was beneath it."""
    unders = {(stat.x, stat.y): stat.under for stat in board.stats[::-1]}
    put_things(board, {spot: Thing(unders.get(spot, Tile())) for spot in spots})


def move_player(board: Board, spot: Spot) -> None:
    player = board.stats[0]
    if spot != player_spot(board):
        under = tile_beneath(board, spot)
        erase(board, [spot])
        if board.has_place(player.x, player.y):
            board[player.x, player.y] = player.under
        (player.x, player.y), player.under = spot, under
    board[spot] = PLAYER


def ensure_player(board: Board) -> None:
    """Give the board a player if it has no stats, as a damaged board may not."""
    if not board.stats:
        spot = next(iter(spots_of(board, Kind.PLAYER)), game_of(board).centre)
        board.stats.append(Stat(*spot, cycle=1))
        board[spot] = PLAYER
