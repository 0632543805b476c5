"""What is stored of an adventure, apart from the place that it is in."""

from __future__ import annotations

from msgspec import Struct, field

from zztpp.fortress.site.entities import Creature, Item
from zztpp.fortress.site.log import Log, LogEntry

from .combat.records import Combat
from .folk.records import Folk
from .lives.records import Life
from .quests.records import Quests
from .road.records import Road
from .sites.records import Sites


class Journey(Struct):
    figure: int
    setting_out: int
    """The event of history with which it began."""
    square: int
    hero: Creature
    """While the adventurer is in a place, the scene's copy is the one that counts."""
    pack: list[Item] = []
    """What the adventurer carries while it is on the world map."""
    coins: int = 40
    heard_of: list[int] = []
    """The squares that rumours have pointed to, the latest last."""
    seen: set[int] = set()
    """The cells of the present place that have been in sight."""
    news: list[LogEntry] = []
    """The latest lines that the player has been shown."""
    log: Log = field(default_factory=Log)
    """The events of the whole life. Each place writes in it, so a cause may lie in an earlier place."""
    last_read: int = 0
    """The id of the last entry of the log that has been considered for the news."""
    life: Life = field(default_factory=Life)
    combat: Combat = field(default_factory=Combat)
    folk: Folk = field(default_factory=Folk)
    quests: Quests = field(default_factory=Quests)
    road: Road = field(default_factory=Road)
    sites: Sites = field(default_factory=Sites)
