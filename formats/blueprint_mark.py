"""The mark of a board that is meant as a fortress's blueprint. It is the board's message, which ZZT keeps."""

from __future__ import annotations

from zztpp.formats.records import Board

MARK = "zztpp blueprint "
"""The version of the mapping follows it."""


def mark_as_blueprint(board: Board, version: int) -> None:
    board.settings.message = f"{MARK}{version}"


def is_blueprint(board: Board) -> bool:
    return board.settings.message.startswith(MARK)


def blueprint_version(board: Board) -> int | None:
    version = board.settings.message.removeprefix(MARK).strip()
    return int(version) if is_blueprint(board) and version.isdecimal() else None
