"""ZZT's files as typed, editable records. What is not edited is written back byte for byte."""

from zztpp.formats.board import build_board, parse_board
from zztpp.formats.records import Board, FormatError, HighScore, Settings, Stat, Tile
from zztpp.formats.scores import build_high_scores, parse_high_scores
from zztpp.formats.world import BoardList, World, build_world, parse_world

__all__ = [
    "Board",
    "BoardList",
    "FormatError",
    "HighScore",
    "Settings",
    "Stat",
    "Tile",
    "World",
    "build_board",
    "build_high_scores",
    "build_world",
    "parse_board",
    "parse_high_scores",
    "parse_world",
]
