"""ZZT's and Super ZZT's files as editable records. What is not edited is written back byte for byte."""

from zztpp.formats.board import build_board, parse_board
from zztpp.formats.layout import SUPER_ZZT, ZZT
from zztpp.formats.records import Board, FormatError, HighScore, Settings, Stat, SuperBoard, Tile
from zztpp.formats.scores import build_high_scores, parse_high_scores
from zztpp.formats.world import BoardList, World, build_world, layout_of, parse_world

__all__ = [
    "SUPER_ZZT",
    "ZZT",
    "Board",
    "BoardList",
    "FormatError",
    "HighScore",
    "Settings",
    "Stat",
    "SuperBoard",
    "Tile",
    "World",
    "build_board",
    "build_high_scores",
    "build_world",
    "layout_of",
    "parse_board",
    "parse_high_scores",
    "parse_world",
]
