"""What a town does about an adventurer's crimes: a fine, and then swords."""

from __future__ import annotations

from dataclasses import dataclass

from zztpp.fortress.adventure import hooks
from zztpp.fortress.adventure.combat.events import HeroYielded
from zztpp.fortress.adventure.places import is_town
from zztpp.fortress.adventure.quest import Adventure
from zztpp.fortress.colony.people import traits
from zztpp.fortress.problems import Refused
from zztpp.fortress.prose import counted
from zztpp.fortress.renown import Deed
from zztpp.fortress.site.creatures import ai
from zztpp.fortress.site.creatures.tactics import tactic
from zztpp.fortress.site.entities import Creature
from zztpp.fortress.site.log import NOTABLE
from zztpp.fortress.site.scene import Scene

from . import deeds
from .hailing import hail, seek_a_word
from .people import CHILD, GUARD, figure_of, trade_of, traits_of
from .talk import conversation
from .topics import Option, Reply

FIGHTERS = {traits.BRAVE, traits.BRAWLER, traits.VENGEFUL}
SAFE_DISTANCE = 6


@dataclass
class TownRaised(hooks.Tidings):
    topic, weight = "threat", NOTABLE


@dataclass
class Fined(hooks.Tidings):
    weight = NOTABLE


def charges(adventure: Adventure) -> list[Deed]:
    """List the crimes that are known here and have not been paid for."""
    world = adventure.world
    return [d for d in deeds.known_here(adventure) if deeds.facts_of(world, d).fine and not d.atoned]


def fine_owed(adventure: Adventure) -> int:
    return sum(deeds.facts_of(adventure.world, deed).fine for deed in charges(adventure))


def _townsfolk(adventure: Adventure) -> list[Creature]:
    place = adventure.here
    return [one for one in place.creatures.sides["guest"].values() if one.home == place.site_id]


def _guards(adventure: Adventure) -> list[Creature]:
    return [one for one in _townsfolk(adventure) if trade_of(adventure, one) == GUARD]


@hooks.on_arriving
def demand_a_fine(adventure: Adventure) -> None:
    """A town with no guards left can only refuse to deal."""
    folk, place = adventure.journey.folk, adventure.here
    if folk.arrest or not is_town(adventure.world, place.site) or not (owed := fine_owed(adventure)):
        return
    if guard := min(_guards(adventure), key=lambda one: ai.apart(one, adventure.hero), default=None):
        folk.arrest = adventure.world.now + adventure.world.raws.tuning.folk.guards_patience * guard.cycle
        demand = f"You {charges(adventure)[-1].what}. Come here and pay {owed} coins, or leave, or we draw!"
        hail(adventure, guard, f'The guard {place.name_of(guard)} shouts: "{demand}"')


@hooks.witnesses(deeds.DeedDone)
def answer_a_theft(adventure: Adventure, done: deeds.DeedDone) -> None:
    if adventure.place and done.deed.kind == deeds.THEFT.name:
        demand_a_fine(adventure)


def _open_with_a_charge(adventure: Adventure, creature: Creature) -> Reply | None:
    if not adventure.journey.folk.arrest or trade_of(adventure, creature) != GUARD:
        return None
    owed = fine_owed(adventure)

    def pay() -> Reply:
        if adventure.journey.coins < owed:
            raise Refused(f"You have only {counted(adventure.journey.coins, 'coin')}. Leave town, or fight.")
        _pay(adventure)
        return Reply("That is the end of it, in law. People will remember what they like.")

    options = (
        Option(f"Pay {counted(owed, 'coin')}", pay, "y"),
        Option('"I am just leaving."', lambda: None, "n"),
        Option("Draw your weapon", lambda: raise_the_town(adventure, creature), "d"),
    )
    indictment = " ".join(f"You {deed.what}." for deed in charges(adventure)[-3:])
    return Reply(f"{indictment} The fine is {owed} coins.", f"You have {adventure.journey.coins}.", options)


conversation.OPENINGS.insert(0, _open_with_a_charge)


def _pay(adventure: Adventure) -> None:
    """Pay for as many of the crimes as the purse allows."""
    town, coins = adventure.here.site, 0
    assert town
    for deed in charges(adventure):
        fine = deeds.facts_of(adventure.world, deed).fine
        if coins + fine <= adventure.journey.coins:
            deed.atoned, coins = True, coins + fine
    adventure.journey.coins -= coins
    town.wealth += coins
    adventure.journey.folk.arrest = 0
    for guard in _guards(adventure):
        guard.tactic = "" if guard.tactic == seek_a_word.name else guard.tactic
    if coins:
        text = f"You pay a fine of {counted(coins, 'coin')} at {adventure.world.say(town.name)}."
        adventure.announce(Fined(text))


@hooks.each_turn
def lose_patience(adventure: Adventure) -> None:
    if 0 < adventure.journey.folk.arrest <= adventure.world.now:
        raise_the_town(adventure, None)


@hooks.on_leaving
def let_the_wanted_go(adventure: Adventure) -> None:
    adventure.journey.folk.arrest = 0


@tactic("cowering", "keeping out of the fight")
def cower(scene: Scene, bystander: Creature) -> bool:
    """Its side is that of captives for now, since a guest would fight the guards, and they it."""
    if enemy := next(iter(scene.creatures.crowd.near(bystander, ("hero",), SAFE_DISTANCE)), None):
        ai.flee(scene, bystander, enemy)
    return True


def raise_the_town(adventure: Adventure, victim: Creature | None) -> None:
    """Set the guards, the bold and those with a grudge on the adventurer. The rest keep out of the way."""
    place, hero = adventure.here, adventure.hero
    adventure.journey.folk.arrest = 0
    if not (place.site and is_town(adventure.world, place.site) and (townsfolk := _townsfolk(adventure))):
        return
    for one in townsfolk:
        figure, trade, held = (
            figure_of(adventure, one),
            trade_of(adventure, one),
            set(traits_of(adventure, one)),
        )
        has_cause = one is victim or held & FIGHTERS or (figure and adventure.figure.id in figure.grudges)
        fights = trade == GUARD or (has_cause and trade != CHILD and traits.COWARD not in held)
        if not figure or figure.death is None:
            place.creatures.change_side(one, "foe" if fights else "captive")
            one.tactic, one.errand = ("", "raid") if fights else (cower.name, "")
            one.attacker, one.path, one.shouted = hero.id if fights else 0, [], True
    adventure.announce(TownRaised(f"The people of {adventure.world.say(place.site.name)} rise against you."))


@hooks.witnesses(HeroYielded)
def fine_one_who_yields(adventure: Adventure, event: HeroYielded) -> None:
    """The guards take the fine. One who cannot pay it is given time to leave."""
    place = adventure.here
    if not is_town(adventure.world, place.site):
        return
    for one in [one for one in place.creatures.values() if one.home == place.site_id and one.side != "hero"]:
        if one.tactic == cower.name:
            place.creatures.change_side(one, "guest")
        one.tactic, one.errand, one.attacker, one.post = "", "", 0, one.cell
    _pay(adventure)
    demand_a_fine(adventure)
