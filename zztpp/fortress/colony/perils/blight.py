"""Blight, which takes one crop and spreads from the tile where it is first found."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from zztpp.fortress.calendar import DAY
from zztpp.fortress.colony.buildings.farms import FARM, Farm
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.jobs.farming import Harvest
from zztpp.fortress.colony.schedule import every
from zztpp.fortress.colony.threats.table import call_off, threat, warn
from zztpp.fortress.prose import counted
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import MAJOR, ROUTINE
from zztpp.fortress.site.scene import Scene

from .coming import Forewarning, in_days
from .records import Blight

BLIGHT = "blight"
FEWEST_TILES = 3


class BlightFound(Forewarning):
    pass


@dataclass
class BlightEnded(Event):
    topic = "threat"
    blight: Blight

    def announcement(self, scene: Scene) -> Announcement:
        crop, withered = self.blight.crop, self.blight.withered
        text = f"The blight has passed, and {crop} can be grown again. It took {counted(withered, 'tile')}."
        return Announcement(text, weight=MAJOR if withered > FEWEST_TILES**2 else ROUTINE)


def _growing(fort: Fort) -> dict[int, str]:
    """Return the crop on each tile that has one."""
    farms = fort.buildings.built(FARM.name)
    return {cell: crop for farm in farms for cell, (crop, _) in sorted(farm.state.crops.items())}


def _sameness(fort: Fort) -> float:
    """Blight is likeliest where every field has the same crop."""
    crops = Counter(_growing(fort).values())
    return 2 * max(crops.values()) / crops.total() if crops else 0


@threat(BLIGHT, urge=_sameness)
def find_blight(fort: Fort) -> bool:
    """It takes the commonest crop."""
    growing, tuning = _growing(fort), fort.raws.tuning.perils.blight
    if fort.colony.perils.blight or len(growing) < FEWEST_TILES:
        return False
    crop = Counter(growing.values()).most_common(1)[0][0]
    cell = fort.dice.pick([cell for cell, grown in growing.items() if grown == crop])
    text = f"Blight has been found on the {crop}. It will spread, and kill that crop for {tuning.days} days."
    advice = "It takes no other crop: sow another, gather shrubs, fish, or buy food."
    found = post(fort, BlightFound(text, advice, cell, cause=fort.colony.embarked))
    spreads_from = in_days(fort, tuning.warning_days)
    tiles = {cell: in_days(fort, tuning.warning_days + tuning.withers_days)}
    fort.colony.perils.blight = Blight(crop, spreads_from, in_days(fort, tuning.days), found, tiles)
    warn(fort, BLIGHT, text, spreads_from, cell, found, (tuning.days - tuning.warning_days) * DAY)
    return True


@every(DAY)
def spread_blight(fort: Fort) -> None:
    """The spores stay in a tile's soil, and kill that crop again if it is sown there."""
    blight, now, tuning = fort.colony.perils.blight, fort.world.now, fort.raws.tuning.perils.blight
    if not blight or now < blight.spreads_from:
        return
    if now >= blight.until:
        fort.colony.perils.blight = None
        call_off(fort, BLIGHT)
        post(fort, BlightEnded(blight, cause=blight.found))
        return
    hosts = [cell for cell, crop in _growing(fort).items() if crop == blight.crop]
    sound = [cell for cell in hosts if cell not in blight.tiles]
    beside = [cell for cell in sound if any(cell + side in blight.tiles for side in fort.ground.sides)]
    caught = [cell for cell in beside if fort.dice.chance(tuning.spreads / 100)]
    if sound and fort.dice.chance(tuning.leaps / 100):
        caught.append(fort.dice.pick(sound))
    blight.tiles |= dict.fromkeys(caught, in_days(fort, tuning.withers_days))
    _wither(fort, blight, {cell for cell in hosts if blight.tiles.get(cell, blight.until) <= now})


def _wither(fort: Fort, blight: Blight, cells: set[int]) -> None:
    for job in fort.jobs.of_kind(Harvest):
        if job.cell in cells:
            fort.jobs.end(job)
    for cell in cells:
        del fort.buildings.at[cell].state.crops[cell]
        fort.stock.produce("seed", blight.crop, cell)  # Or the crop could never be grown again.
        blight.tiles[cell] = in_days(fort, 2 * fort.raws.tuning.perils.blight.withers_days)
    blight.withered += len(cells)


def is_blighted(fort: Fort, cell: int) -> bool:
    """Tell whether a tile of a farm has the blight, and no other crop growing on it."""
    blight, farm = fort.colony.perils.blight, fort.buildings.at.get(cell)
    if not (blight and cell in blight.tiles and farm and isinstance(farm.state, Farm)):
        return False
    return cell not in farm.state.crops or farm.state.crops[cell][0] == blight.crop
