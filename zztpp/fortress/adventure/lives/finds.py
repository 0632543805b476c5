"""Showing a town the things that have been brought out of ruins and hoards."""

from __future__ import annotations

from zztpp.fortress.adventure.hooks import Tidings, on_arriving
from zztpp.fortress.adventure.places import is_town
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.history import event_kinds
from zztpp.fortress.prose import counted
from zztpp.fortress.site.entities import Item


class FindsShown(Tidings):
    pass


@on_arriving
def show_finds(adventure: Adventure) -> None:
    """Show the townsfolk each treasure, and each thing from a fortress, that no town has seen yet."""
    place, journey = adventure.here, adventure.journey
    finds = [
        item
        for item in adventure.belongings
        if not item.recovered and (item.origin is not None or item.treasure is not None)
    ]
    if not (finds and place.site and is_town(adventure.world, place.site)):
        return
    records_unlocked = sum(_recover(adventure, item) for item in finds)
    best = max(finds, key=lambda item: item.name is not None)
    what = adventure.world.say(best.name) if best.name else f"the {place.describe(best)}"
    if len(finds) > 1:
        what += f" and {counted(len(finds) - 1, 'other find')}"
    place.scribe.record(
        event_kinds.RECOVER,
        place.site,
        adventure.figure,
        motive="wealth",
        cause=journey.setting_out,
        note=what,
    )
    adventure.announce(FindsShown(f"The townsfolk have crowded round {what}.", cause=journey.life.arrival))
    if records_unlocked:
        adventure.tell(f"The score list now has {records_unlocked} more of the lost records.")


def _recover(adventure: Adventure, item: Item) -> int:
    """Score a find, for the adventurer and for the game that made it. Return how many records it unlocks.

    A journal unlocks the record of each product that it mentions. Any other find unlocks its own.
    """
    item.recovered = True
    value = item.value(adventure.world.raws)
    adventure.score.points += value
    fortresses = adventure.legacy.fortress_scores(item.origin)
    if begun_before := [score for score in fortresses if score.began <= item.made]:
        begun_before[-1].points += value
    unlocked = 0
    for score in fortresses:
        for product in item.lines or [item.product]:
            if product not in score.unlocked and score.ledger.by_month(product):
                score.unlocked.append(product)
                unlocked += 1
    return unlocked
