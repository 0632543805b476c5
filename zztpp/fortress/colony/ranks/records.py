"""What is stored about the fortress's rank."""

from __future__ import annotations

from msgspec import Struct

from zztpp.fortress.colony.government.records import Demand
from zztpp.fortress.site.log import Cause


class Standing(Struct):
    rank: str = ""
    """A name in ranks.toml. With none, it has the lowest."""
    rise: Cause | None = None
    """The event in which it gained that rank."""
    reckoning: int = 0
    """The moment of the next yearly due or tribute."""
    owed: int = 0
    """What is owed to the realm: this year's due once it has been named, and any arrears."""
    in_arrears: bool = False
    demanded: Cause | None = None
    """The event in which that sum was named."""
    favours_asked: dict[str, int] = {}
    """By favour, when it was last asked."""
    caravan_due: int = 0
    """When the caravan that was sent for arrives, if one was."""
    noble: int = 0
    """The id of the dwarf who holds the title, or who held it last."""
    demand: Demand | None = None
    next_demand: int = 0
    offended_until: int = 0
    """After a demand is missed, the noble asks no favours of the realm until this moment."""
