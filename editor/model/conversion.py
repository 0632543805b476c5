"""Carrying tiles, stats and boards from one game into another, whose elements have other numbers."""

from __future__ import annotations

from dataclasses import replace
from functools import cache

from zztpp.editor.model.board_edits import (
    Thing,
    copy_things,
    ensure_player,
    move_player,
    player_spot,
    put_things,
    renumber_stats,
)
from zztpp.editor.model.games import GameFacts, game_of
from zztpp.editor.model.shapes import all_spots, nearest_spot
from zztpp.formats import Board, Stat, Tile
from zztpp.zzt.state.kinds import Kind


@cache
def _counterparts(source: GameFacts, target: GameFacts) -> dict[int, int]:
    """Pair the elements that have one name in both games, and those that have a stand-in."""
    ids = {element.name: element.id for element in target.elements} | dict(target.stand_ins)
    return {element.id: ids[element.name] for element in source.elements if element.name in ids}


def _converted_tile(tile: Tile, source: GameFacts, target: GameFacts) -> Tile:
    element = _counterparts(source, target).get(tile.element)
    return Tile() if element is None else Tile(element, tile.colour)


def _converted_stat(stat: Stat, element: int, source: GameFacts, target: GameFacts) -> Stat:
    """Copy a stat, and move each named setting to the field in which the other game keeps it."""
    new = replace(stat, under=_converted_tile(stat.under, source, target))
    fields = {setting.label: setting.field for setting in target.settings.get(element, ())}
    for label, field, _, _ in source.settings.get(element, ()):
        if fields.get(label, field) != field:
            setattr(new, field, 0)
            setattr(new, fields[label], getattr(stat, field))
    return new


def converted_things(things: list[Thing], source: GameFacts, target: GameFacts) -> list[Thing]:
    """Return the same things for another game. One that it lacks becomes empty."""
    if source is target:
        return things
    # The stats that remain are gathered on a spare board, so that their links follow when some are lost.
    spare, result = Board(stats=[Stat()]), []
    for old, stat in things:
        tile = _converted_tile(old, source, target)
        new = _converted_stat(stat, tile.element, source, target) if stat else None
        spare.stats += [new] if new else []
        result.append(Thing(tile, new if tile.element != Kind.EMPTY else None))
    kept = {id(stat) for _, stat in result if stat}
    renumber_stats(spare, [0, *(index for index, stat in enumerate(spare.stats) if id(stat) in kept)])
    return result


def converted_board(board: Board, target: GameFacts) -> Board:
    """Return a board for another game. If that has smaller boards, it keeps the part around the player."""
    source = game_of(board)
    if source is target:
        return board
    board = board.copy()
    ensure_player(board)
    new = target.layout.board_record.blank()
    new.title, old = board.title[: target.layout.title_room], board.settings
    new.settings = replace(
        target.new_settings, max_shots=old.max_shots, reenter=old.reenter, time_limit=old.time_limit
    )
    x, y = player_spot(board)
    left = max(min(x - target.width // 2, source.width - target.width), 0)
    top = max(min(y - target.height // 2, source.height - target.height), 0)
    ensure_player(new)
    move_player(new, nearest_spot(new, x - left, y - top))
    things = copy_things(board, {(x, y) for x, y in all_spots(board) if new.has_place(x - left, y - top)})
    spots = [(x - left, y - top) for x, y in things]
    put_things(new, dict(zip(spots, converted_things([*things.values()], source, target), strict=True)))
    return new
