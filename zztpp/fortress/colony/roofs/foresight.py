"""Warning of a roof that would fall, before the digging is ordered."""

from __future__ import annotations

from collections.abc import Collection

from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.work.prospects import Outlook, Prospect, Prospects

from .spans import unsafe_if_dug

UNSAFE_SPAN = Prospect(Outlook.UNSAFE, "the roof would fall; leave a pillar, or build a support")


def with_unsafe_spans(
    fort: Fort, prospects: Prospects, dug: Collection[int], props: Collection[int] = ()
) -> Prospects:
    """Add to some prospects where the roof would not hold, once those of `dug` that can be are hollow."""
    taken = [cell for cell in dug if prospects[cell].outlook is not Outlook.REFUSED]
    return prospects | dict.fromkeys(unsafe_if_dug(fort, taken, props), UNSAFE_SPAN)
