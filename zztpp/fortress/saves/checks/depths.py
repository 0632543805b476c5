"""Checks on what a stored fortress says of its depths."""

from __future__ import annotations

from collections.abc import Iterator

from zztpp.fortress.colony.depths.waking import DEEP

from .table import StoredSite, checks_site, require, require_in


@checks_site
def check_depths(site: StoredSite) -> Iterator[int]:
    if not site.colony:
        return
    depths, figures = site.colony.depths, site.world.history.figures
    beasts = [coming.figure for coming in site.colony.perils.coming if coming.threat == DEEP]
    beasts += [depths.rising.figure] if depths.rising else []
    require_in("a figure", figures, beasts)
    for beast in beasts:
        is_deep = beast is not None and site.world.raws.creatures[figures[beast].race].nature
        require(is_deep, "what rises from the deep is no beast of the deep")
    yield from filter(None, [depths.disturbed])
