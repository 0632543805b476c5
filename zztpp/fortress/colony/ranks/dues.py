"""The yearly reckoning with the realm: the due that a town pays, and the tribute that a capital is paid."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from zztpp.fortress.calendar import DAY, SEASON, YEAR
from zztpp.fortress.colony.alerts import Alert, Severity, standing_alert
from zztpp.fortress.colony.fort import Fort
from zztpp.fortress.colony.neighbours import home_realm
from zztpp.fortress.colony.petitions.goods import Treasure, give_up, in_words, riches, treasure_to_hand
from zztpp.fortress.colony.petitions.records import Petition
from zztpp.fortress.colony.petitions.terms import WORST_GOODWILL
from zztpp.fortress.colony.schedule import every
from zztpp.fortress.colony.threats.blockade import besiegers
from zztpp.fortress.history.records import Group
from zztpp.fortress.site.events import Announcement, Event, post
from zztpp.fortress.site.log import ROUTINE
from zztpp.fortress.site.scene import Scene

from .requirements import rank_of
from .rising import KEY

NOTICE = SEASON
"""The due is named this long before it is collected."""
GOODWILL_LOST = 15


@dataclass
class DueNamed(Event):
    topic, weight = "trade", ROUTINE
    owed: int

    def announcement(self, scene: Scene) -> Announcement:
        text = f"The realm will collect its due in {NOTICE // DAY} days: treasure worth ☼{self.owed:,}."
        return Announcement(text)


@dataclass
class DuePaid(Event):
    topic, weight = "trade", ROUTINE
    goods: str

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement(f"The realm's due has been paid, with {self.goods}.")


@dataclass
class DueMissed(Event):
    topic = "trade"
    owed: int

    def announcement(self, scene: Scene) -> Announcement:
        text = (
            f"The fortress could not pay its due of ☼{self.owed:,}, and the realm's caravans will be poorer."
        )
        return Announcement(text, advice="It grants no favours until there is treasure enough to pay.")


@dataclass
class TributeReceived(Event):
    topic, weight = "trade", ROUTINE
    goods: str

    def announcement(self, scene: Scene) -> Announcement:
        return Announcement(f"The realm has sent its yearly tribute: {self.goods}.", scene.entrance)


def living_realm(fort: Fort) -> Group | None:
    realm = home_realm(fort)
    return realm if realm and realm.ended is None else None


def share_of_wealth(fort: Fort, percent: int) -> int:
    """Work out a sum, in round tens."""
    return fort.colony.wealth * percent // 1000 * 10


def treasure_worth(fort: Fort) -> int:
    return sum(item.value(fort.raws) for item in treasure_to_hand(fort))


@every(DAY)
def reckon_with_the_realm(fort: Fort) -> None:
    """No collector gets through a siege, so the reckoning waits for its end."""
    standing, now = fort.colony.standing, fort.world.now
    if not standing.reckoning or besiegers(fort):
        return
    rank, realm = rank_of(fort)[1], living_realm(fort)
    if not realm:
        standing.owed, standing.in_arrears = 0, False
        return
    if standing.in_arrears:
        _pay(fort)
    if (
        now >= standing.reckoning - NOTICE
        and not standing.demanded
        and (due := share_of_wealth(fort, rank.due))
    ):
        standing.owed += due
        standing.demanded = post(fort, DueNamed(standing.owed, cause=standing.rise))
        standing.reckoning = now + NOTICE
    if now < standing.reckoning:
        return
    if standing.owed and not _pay(fort):
        standing.in_arrears = True
        realm.goodwill = max(realm.goodwill - GOODWILL_LOST, min(realm.goodwill, WORST_GOODWILL))
        post(fort, DueMissed(standing.owed, cause=standing.demanded))
    if tribute := share_of_wealth(fort, rank.tribute):
        gift = riches(fort, tribute)
        gift.apply(fort, Petition())
        post(fort, TributeReceived(gift.words(fort), cause=standing.rise))
    standing.reckoning, standing.demanded = now + YEAR, None


def _pay(fort: Fort) -> bool:
    standing = fort.colony.standing
    if treasure_worth(fort) < standing.owed:
        return False
    items = Treasure(standing.owed).items(fort)
    post(fort, DuePaid(in_words(fort, items), cause=standing.demanded or standing.rise))
    give_up(fort, items, "sold")
    standing.owed, standing.in_arrears = 0, False
    return True


@standing_alert
def due_unpaid(fort: Fort) -> Iterator[Alert]:
    standing = fort.colony.standing
    if standing.in_arrears:
        yield Alert(f"☼{standing.owed:,} in arrears", key=KEY)
    elif standing.owed:
        days = max((standing.reckoning - fort.world.now) // DAY, 0)
        yield Alert(f"☼{standing.owed:,} due in {days}d", severity=Severity.NOTICE, key=KEY)
