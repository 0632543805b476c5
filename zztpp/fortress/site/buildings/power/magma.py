"""The workshops that magma heats. Their entries in buildings.toml say whose recipes they do, with no fuel."""

from __future__ import annotations

from collections.abc import Sequence

from zztpp.fortress.site.buildings.behaviours import described, idle, sited_whole
from zztpp.fortress.site.buildings.kinds import BUILDINGS
from zztpp.fortress.site.entities import Building
from zztpp.fortress.site.map.terrain import DEPTH, HIDDEN, MAGMA
from zztpp.fortress.site.scene import Scene

MAGMA_WORKSHOPS = BUILDINGS.declare("magma smelter").id, BUILDINGS.declare("magma forge").id


@sited_whole(*MAGMA_WORKSHOPS)
def require_magma(scene: Scene, cells: Sequence[int]) -> str:
    """The heat comes through the floor. Magma that nobody has seen does not count, or this would find it."""
    ground, least = scene.ground, scene.raws.tuning.machines.forge_magma_depth
    is_heated = any(
        ground.fluid[below] & MAGMA
        and ground.fluid[below] & DEPTH >= least
        and not ground.marks[below] & HIDDEN
        for below in (cell - ground.up for cell in cells)
    )
    return "" if is_heated else f"it needs magma {least} deep on the level below"


@idle(*MAGMA_WORKSHOPS)
def why_cold(scene: Scene, workshop: Building) -> str:
    return "no magma below" if require_magma(scene, workshop.cells) else ""


@described(*MAGMA_WORKSHOPS)
def describe_magma_workshop(scene: Scene, workshop: Building) -> str:
    return f"{workshop.kind} ({why_cold(scene, workshop) or 'hot: it needs no fuel'})"
