"""The steps that bring stored worlds and sites up to date.

They work on plain data and use nothing of the game, because the game will change and they must not.
New content needs no step: see content/merging.py. Nor does a new field that has a default.
"""

from __future__ import annotations

from zztpp.migrations import Format, Plain


def _world_1_to_2(contents: Plain) -> None:
    raws = contents["world"]["raws"]
    # Version 1 numbered materials by their place in two tables, so a new one would have shifted the rest.
    raws["material_numbers"] = list(raws["materials"] | raws["plants"])


def _site_1_to_2(contents: Plain) -> None:
    # Version 1 did not list its materials, but mixed their names into the digest of its world.
    contents["material_numbers"] = None


WORLD = Format("fortress world", [_world_1_to_2])
SITE = Format("fortress site", [_site_1_to_2])
