"""The steps that bring stored worlds and sites up to date.

They work on plain data and use nothing of the game, because the game will change and they must not.
New content needs no step: see content/merging.py. Nor does a new field that has a default.
"""

from __future__ import annotations

from zztpp.migrations import Format

from . import version_2, version_3

WORLD = Format("fortress world", [version_2.upgrade_world, version_3.upgrade_world])
SITE = Format("fortress site", [version_2.upgrade_site, version_3.upgrade_site])
