"""Adventurers among townsfolk, and short cuts through their quests."""

from functools import cache

from tests.fortress.kit import campaign
from zztpp.fortress.adventure import hooks
from zztpp.fortress.adventure.folk.people import character, creature_of, figure_of, trade_of
from zztpp.fortress.adventure.folk.topics import topics_for
from zztpp.fortress.adventure.places import plot_of
from zztpp.fortress.adventure.quests import asking, offers, troubles
from zztpp.fortress.adventure.quests.table import scribe_of
from zztpp.fortress.adventure.sites import trades
from zztpp.fortress.calendar import DAY
from zztpp.fortress.saves.world_file import from_bytes, to_bytes
from zztpp.fortress.site.creatures.lifecycle import kill


@cache
def _begun(seed):
    game = campaign(seed)
    game.set_out("dwarf")
    return to_bytes(game)


def begun(seed=1):
    """A campaign, and its new adventurer in its first town."""
    game = from_bytes(_begun(seed))
    return game, game.game


def townsfolk(adventure):
    return list(adventure.here.creatures.sides["guest"].values())


def someone(adventure, *traits, trade=None, but=()):
    """A grown townsperson with just these traits, and with this post or else none."""
    for one in townsfolk(adventure):
        is_plain = trade_of(adventure, one) not in ("child", "ruler") and one.tactic != "hailing"
        if trades.trade_of(adventure.legacy, one.figure) == (trade or "") and is_plain and one not in but:
            character(adventure, figure_of(adventure, one)).traits = list(traits)
            return one
    raise AssertionError("nobody fits")


def say(adventure, creature, key):
    topic = next(topic for topic in topics_for(adventure, creature) if topic.key == key)
    return topic.rule(adventure, creature)


def answer(reply, key):
    return next(option for option in reply.options if option.key == key).act()


def go(adventure, site):
    """Arrive at once."""
    site = adventure.world.history.sites[site] if isinstance(site, int) else site
    if adventure.place:
        adventure.leave()
    adventure.enter(plot_of(adventure.legacy, site))
    return adventure.here


def pass_days(adventure, days):
    """On the road, for everyone but the adventurer."""
    if adventure.place:
        adventure.leave()
    for _ in range(days):
        adventure.world.now += DAY
        hooks.each_day.run(adventure)


def slay(adventure, creature):
    creature.attacker = adventure.hero.id
    kill(adventure.here, creature, "a blow")
    adventure.pass_time()


def take_quest(adventure, kind=None, giver=None):
    found = (offer.quest for offer in offers.offers(adventure))
    quest = next(one for one in found if kind in (None, one.kind) and giver in (None, one.giver))
    asking.accept(adventure, creature_of(adventure, quest.giver), quest)
    return quest


def troubled(adventure, trouble, *traits):
    """Bring a trouble on someone with these traits, and take the quest."""
    busy = [creature_of(adventure, offer.quest.giver) for offer in offers.offers(adventure)]
    giver = figure_of(adventure, someone(adventure, *traits, but=busy))
    assert trouble(troubles.Victim(adventure, scribe_of(adventure), adventure.here.site, giver, 0))
    return take_quest(adventure, giver=giver.id)


def report(adventure, quest):
    go(adventure, quest.town)
    return say(adventure, creature_of(adventure, quest.giver), "r")


def chain(adventure, quest):
    """The kinds of the events that led to a quest's last, from the first."""
    events, kinds, number = adventure.world.history.events, [], quest.latest
    while number is not None:
        kinds.insert(0, events[number].kind)
        number = events[number].cause
    return kinds


def told(adventure):
    return " ".join(entry.text for entry in adventure.journey.news)
