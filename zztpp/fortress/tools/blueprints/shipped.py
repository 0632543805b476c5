"""The blueprints that come with the game."""

from __future__ import annotations

from importlib.resources import files
from importlib.resources.abc import Traversable

from zztpp.fortress.colony.blueprints.records import Blueprint
from zztpp.fortress.content.raws import Raws

from .reading import read_blueprint


def shipped_files() -> dict[str, Traversable]:
    """Return each file by the name of its blueprint."""
    found = sorted((files("zztpp.fortress") / "data" / "blueprints").iterdir(), key=lambda file: file.name)
    return {file.name.rpartition(".")[0].lower(): file for file in found}


def shipped_blueprint(raws: Raws, name: str) -> Blueprint:
    return read_blueprint(raws, name, shipped_files()[name].read_bytes())
