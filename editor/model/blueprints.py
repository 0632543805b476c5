"""Drawing a fortress's blueprint: the palette of its things, its levels, and what a tile stands for.

The fortress is slow to import, so this module is imported only once a blueprint is open.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from zztpp.editor.model.board_edits import Spot, Thing, player_spot, program_of, spots_of, stat_index_at
from zztpp.editor.model.board_order import append_board
from zztpp.editor.model.draft import Draft
from zztpp.formats import Board, Tile
from zztpp.formats.board import pack
from zztpp.formats.records import on_board
from zztpp.fortress.colony.blueprints.records import FLOOR, MOST_LEVELS, OPEN, RAMP, STAIR, WALL, Fixture
from zztpp.fortress.colony.blueprints.settings import settings_of
from zztpp.fortress.content.loading import read_raws
from zztpp.fortress.content.raws import Raws
from zztpp.fortress.tools.blueprints import legend
from zztpp.fortress.tools.blueprints.drawing import cover_board, rock_board
from zztpp.fortress.tools.blueprints.objects import read_label
from zztpp.fortress.tools.blueprints.reading import levels_of, read_levels
from zztpp.refusal import Refusal
from zztpp.zzt.state.kinds import Kind

standard_raws = cache(read_raws)
SHAPE_WORDS = {None: "rock", OPEN: "channel"}
PATCH = Tile(Kind.FAKE, 0x02)


class Swatch(NamedTuple):
    """One line of the palette."""

    name: str
    about: str
    thing: Thing
    reach: int = 0
    """How far its floor goes around it, as a workshop's does."""


def swatches(raws: Raws) -> Iterator[Swatch]:
    """Yield the ground, and then every building and every room that the data files have."""
    tiles = legend.SHAPE_TILES
    yield Swatch("floor", "Dug out, or built over air", Thing(tiles[FLOOR]))
    yield Swatch("rock", "Left as it is", Thing(legend.ROCK_TILE))
    yield Swatch("wall", "Built, unless rock is there", Thing(tiles[WALL]))
    yield Swatch("stair", "Joins a stair above or below", Thing(tiles[STAIR]))
    ramp = legend.object_stat(legend.RAMP_GLYPH, [f"@{RAMP}"])
    yield Swatch("ramp", "Cut in rock; leads up", Thing(Tile(Kind.OBJECT, legend.LABEL_COLOUR), ramp))
    yield Swatch("channel", "The floor is dug away", Thing(tiles[OPEN]))
    yield Swatch("patch", "Floor for one room or pile", Thing(PATCH))
    for name, facts in raws.buildings.items():
        if name in legend.SHAPE_NAMES:
            continue
        settings = {word: setting.usual for word, setting in settings_of(raws, name).items() if setting.usual}
        colour = legend.LABEL_COLOUR if legend.is_a_patch(raws, name) else legend.FURNITURE_COLOUR
        thing = Thing(
            Tile(Kind.OBJECT, colour), legend.fixture_stat(raws, Fixture(name, [], "", settings), [])
        )
        plain = legend.plain_tile(name)
        yield Swatch(name, facts.about, Thing(plain) if plain else thing, facts.size // 2)
    for name in raws.rooms:
        yield Swatch(
            name,
            "Room: names the floor around",
            Thing(Tile(Kind.OBJECT, legend.LABEL_COLOUR), legend.room_stat(name)),
        )


def meaning_at(raws: Raws, board: Board, spot: Spot) -> str:
    """Say in a word or two what a tile stands for."""
    element, index = board[spot].element, stat_index_at(board, spot)
    if spot == player_spot(board):
        return "handle"
    if index is not None and element in (Kind.OBJECT, Kind.SCROLL):
        label = read_label(raws, program_of(board, index), board.stats[index].p1, element == Kind.SCROLL)
        shape = SHAPE_WORDS.get(label.shape or FLOOR, label.shape or FLOOR)
        return (
            label.fixture.kind
            if label.fixture
            else next(iter(label.rooms), "unknown" if label.notes else shape)
        )
    shape_there, building, _ = legend.meaning_of(element)
    if building in raws.buildings:
        return building
    return "patch" if element == Kind.FAKE else SHAPE_WORDS.get(shape_there) or str(shape_there)


def workshops_on(raws: Raws, board: Board) -> list[Spot]:
    """List the middles of the buildings that cover more than one tile."""
    spots = ((stat.x, stat.y) for stat in board.stats if stat.program and on_board(stat.x, stat.y))
    large = {name for name, facts in raws.buildings.items() if facts.size > 1}
    return [spot for spot in spots if meaning_at(raws, board, spot) in large]


def mistakes_in(raws: Raws, draft: Draft) -> list[str]:
    """List what a fortress would not understand."""
    try:
        return read_levels(raws, "", levels_of(draft.world())).notes
    except ValueError as error:
        return [str(error)]


def add_level(draft: Draft, title: str) -> int:
    """Add a board of rock under the others, and return its number. A lone board first gains a title board."""
    if len(draft.boards) > MOST_LEVELS:
        raise Refusal(f"A blueprint has at most {MOST_LEVELS} levels.")
    draft.store()
    if len(draft.boards) == 1:
        draft.boards.insert(0, pack(cover_board()))
        draft.header.current_board = 1
        draft.reopen(1)
    above, level = draft.board_at(len(draft.boards) - 1), rock_board(title)
    # Stairs lead nowhere unless they line up, so they are carried down.
    for spot in spots_of(above, Kind.PASSAGE):
        level[spot] = above[spot]
    if above.stats and above.stats[0].under.element == Kind.PASSAGE and on_board(*player_spot(above)):
        level[player_spot(above)] = above.stats[0].under
    return append_board(draft, level)
