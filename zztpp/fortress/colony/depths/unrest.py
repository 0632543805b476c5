"""What disturbs the depths. Breaking into the caverns does not, until something is taken from them."""

from __future__ import annotations

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.jobs.farming import Gathered, Harvested
from zztpp.fortress.colony.jobs.felling import Felled
from zztpp.fortress.colony.work.excavation import Excavated
from zztpp.fortress.site.depths.caverns import has_depths, is_cavern, wild_floor
from zztpp.fortress.site.depths.lodes import deep_metals
from zztpp.fortress.site.depths.spiders import bring_spiders
from zztpp.fortress.site.events import reacts
from zztpp.fortress.site.map.strata import CAVERN_LEVEL

from .records import Deed

REASONS: dict[Deed, str] = {
    "tree": "for the trees that were felled in its caverns",
    "gathering": "for what was gathered in its caverns",
    "harvest": "for the farms in its caverns",
    "digging": "because picks have broken its sleep",
    "ore": "for the metal that was cut from its bed",
}


def unrest(fort: Fort) -> int:
    return sum(fort.colony.depths.unrest.values())


def worst_deed(fort: Fort) -> Deed:
    deeds = fort.colony.depths.unrest
    return max(sorted(deeds), key=deeds.__getitem__)


def disturb(fort: Fort, deed: Deed, cell: int) -> None:
    """The first deed brings out the spiders, so a tunnel that only crosses a cavern meets none."""
    if has_depths(fort):
        depths = fort.colony.depths
        depths.unrest[deed] = depths.unrest.get(deed, 0) + getattr(fort.raws.tuning.depths.unrest, deed)
        if not depths.disturbed:
            bring_spiders(fort, wild_floor(fort.ground, hidden=False), fort.raws.tuning.depths.most_spiders)
        depths.disturbed = cell


@reacts(Felled, on=Fort)
def disturb_by_felling(fort: Fort, event: Felled) -> None:
    if is_cavern(fort.ground, event.cell):
        disturb(fort, "tree", event.cell)


@reacts(Gathered, on=Fort)
def disturb_by_gathering(fort: Fort, event: Gathered) -> None:
    if is_cavern(fort.ground, event.cell):
        disturb(fort, "gathering", event.cell)


@reacts(Harvested, on=Fort)
def disturb_by_farming(fort: Fort, event: Harvested) -> None:
    if is_cavern(fort.ground, event.farmer.cell):
        disturb(fort, "harvest", event.farmer.cell)


@reacts(Excavated, on=Fort)
def disturb_by_digging(fort: Fort, event: Excavated) -> None:
    if event.cell // fort.ground.up < CAVERN_LEVEL:
        disturb(fort, "ore" if event.material in deep_metals(fort) else "digging", event.cell)
