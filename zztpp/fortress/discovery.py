"""Importing every module of a package, so that what they declare is in its table."""

from __future__ import annotations

from importlib import import_module
from pkgutil import walk_packages


def import_every_module(package: str) -> None:
    """A new module needs no entry in any list. No table may depend on the order of these imports."""
    for module in walk_packages(import_module(package).__path__, f"{package}."):
        import_module(module.name)
