"""How the webs and the lodes of the depths look, and what is said of them."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.fortress.content.raws import COLOURS, Raws
from zztpp.fortress.prose import capital, listed
from zztpp.fortress.site.depths.caverns import is_web, silks
from zztpp.fortress.site.depths.lodes import danger_beside, deep_metals
from zztpp.fortress.site.map.terrain import VEIN
from zztpp.fortress.site.scene import Scene
from zztpp.ui.fortress.colony.panels.additions import THE_GROUND, Symbol, in_legend
from zztpp.ui.toolkit.square_tiles.shapes import shape

WEB = "web"


@in_legend(THE_GROUND)
def web(raws: Raws) -> Iterator[Symbol]:
    yield Symbol(WEB, WEB, COLOURS["white"])


def shrub_shapes(scene: Scene) -> list[int]:
    """Return the shape of a shrub of each material."""
    spun = silks(scene)
    return [shape(WEB if name in spun else "shrub") for name in scene.raws.all_materials]


def about_deep_ground(scene: Scene, cell: int) -> str:
    """Describe a web or a tile of a lode. Any other tile gets nothing."""
    material = scene.ground.material(cell)
    if is_web(scene, cell):
        return f"A web of {material}, to be gathered"
    if scene.ground.elements[cell] == VEIN and material in deep_metals(scene):
        risks = [danger_beside(scene, cell), "mining it wakes the deep"]
        return capital(f"{material}, the best metal for arms. But {listed([one for one in risks if one])}")
    return ""
